//! What generated code names. None of it is public API: the macros are pinned to this version.

pub use crate::calls::clocks::{
    Turn, advance, after, draw_duration, ends_of, has_cooled, is_frozen, scaled, stop_clock,
    timing, whole,
};
pub use crate::calls::data::{data_is_missing, discard, hand_over};
pub use crate::calls::foresight::{Due, Foresight};
pub use crate::calls::hint::cold_path;
pub use crate::calls::hooks::{AnyState, HasClock, Hooks, NO_TIME};
pub use crate::calls::inner::{
    ContextUseOf, DataOf, EventOf, GivenTo, InnerMachine, OwnedEventOf, ResultOf, StateIdOf, Takes,
};
pub use crate::calls::kept::{
    age, aging_on_panic, drop_kept, empty, expire, foresee_expiry, is_spent, keep,
};
pub use crate::calls::names::{nth, parse_name};
pub use crate::calls::ranking::Ranking;
pub use crate::calls::relay::Relay;
pub use crate::calls::report::{changed, ended, joined, refusal, refused, stopped, then};
pub use crate::calls::search::Search;
pub use crate::calls::spans::{Span, Stretch, at, during, edges, every};
pub use crate::calls::user_code::{Context, in_own_frame, no_longer_matches, read, run};
pub use crate::context::{ContextUse, TakesContext, TakesNone};
pub use crate::diagnostics::listing::Declared;
pub use crate::diagnostics::order::{
    CatchAll, EndsDefault, EndsForced, EndsInitial, Entry, Guarded, MayComeEarly, MayResume,
};
pub use crate::diagnostics::payload::{BufferedPayload, PassedPayload};
pub use crate::diagnostics::signature::{Finishes, may_finish};
pub use crate::diagnostics::{listing, signature, strict};
pub use crate::drive::Manner::{self, Cancel, Force, Reset, Set};
pub use crate::drive::{Arrival, Stop};
pub use crate::graph::build as graph;
pub use crate::hook_set::{
    CAN_ENTER, CAN_EXIT, CAN_STAY, NEVER, ON_ENTER, ON_EXIT, ONCE, PRIORITY, SPEED, STAYS_BY_ENTER,
    TIME, UPDATE, union,
};
pub use crate::listener::Listener;
pub use crate::machine::{PositionOf, tend};
pub use crate::moves::{Move, MoveOf};
pub use crate::note::{Fate, Guard};
pub use crate::peek::{Peeked, peek};
pub use crate::range::{at_least, at_most, saturate, within};
pub use crate::reading::{NotAState, Reading, State};
#[cfg(feature = "serde")]
pub use crate::save::{
    machine::{Envelope, load, save},
    nothing::{load_unit, save_unit},
};
#[cfg(feature = "serde")]
pub use crate::settings::{
    defaults::Tuned,
    fields::{Look, Pair, Settings},
    probing::{DefaultOf, Inner, NoDefault, NotNumbers, Untuned, ends},
    reading::{Nested, read_group, read_value},
    tunable::{SettingInfo, Tunable},
};
pub use crate::storage::chore::Chore;
pub use crate::storage::counters::ClockId;
pub use crate::storage::layout::{Extent, Hosted, Layout, Multi, Place};
pub use crate::storage::marks::{Debtor, Mark, Marks, Passing};
pub use crate::storage::multi::candidates;
pub use crate::storage::position::Position;
pub use crate::storage::slots::{Apart, Buffered, Kept, NoSlots, Slot, Slots};
pub use crate::storage::stores::{Array, Bits, Clock, Cooldowns, Dice, Nothing, Owned};
pub use crate::storage::survey::Surveyor;
pub use crate::verdict::Answer;
pub use crate::{
    Buffering, Cause, Change, CharacterState, Drive, Explanation, Graph, Id, Machine, MultiKind,
    Outcome, ParseNameError, Refusal, Restart, Target, Timed, Timing,
};

// Generated code reaches all that it names through this module, so it needs no prelude.
pub use core::cell::Cell;
pub use core::convert::{From, Into};
pub use core::default::Default;
pub use core::fmt::{self, Formatter};
pub use core::iter::IntoIterator;
pub use core::marker::{PhantomData, Sized};
pub use core::mem::{replace, swap};
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, f32, i32, i128, str, u8, u16, u32, u64, usize};
pub use core::result::Result::{self, Err, Ok};
pub use core::str::FromStr;
#[cfg(feature = "serde")]
pub use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

#[cfg(feature = "ron")]
pub use ron::error::SpannedError as RonError;
#[cfg(feature = "json")]
pub use serde_json::Error as JsonError;
#[cfg(feature = "toml")]
pub use toml::de::Error as TomlError;

/// Hides the user's constants and unit structs that are named like the output's locals.
///
/// Those would turn a parameter into a pattern. A function of the same name does not, and a glob
/// import of these shadows the user's in the one scope that holds none of their expressions.
pub mod locals {
    macro_rules! locals {
        ($($name:ident)*) => { $(pub const fn $name() {})* };
    }

    locals! {
        chore context data deserializer event f index leaf machine name number position seed serializer state value
        states step surveyor target targets text visit
    }
}
