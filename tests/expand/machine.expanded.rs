use multistate_tests::{AirJump, Hero, Locomotion, WallJump, WallSlide};
const _: () = {
    use ::multistate::__private as __ms;
    impl __ms::Layout for PlayerStateId {
        const MULTIS: &'static [__ms::Multi<Self>] = &[
            __ms::Multi::auto(&[Self::WallSlide, Self::Locomotion]),
            __ms::Multi::of(&[Self::WallJump, Self::AirJump]),
        ];
        const WATCHERS: &'static [PlayerTarget] = &[PlayerTarget::Idle];
        const WATCHED: &'static [__ms::usize] = &[0, 1];
        const INITIAL: PlayerTarget = PlayerTarget::Idle;
        type Target = PlayerTarget;
        type Status = __ms::u8;
        type Clock = __ms::u32;
        type History = ();
        type Answers = [__ms::Answer; 2];
        type Extras = ();
    }
    impl PlayerStates {
        #[inline]
        fn __on_jump_pressed<__L: __ms::Listener>(
            &mut self,
            __turn: &mut __ms::Turn<'_, Player, __L>,
            __context: &mut Hero,
        ) {
            __ms::change(__turn, 0, __ms::Set, PlayerTarget::Jump, self, __context, ());
        }
        #[inline]
        fn __on_hit<__L: __ms::Listener>(
            &mut self,
            __turn: &mut __ms::Turn<'_, Player, __L>,
            __context: &mut Hero,
            push: f32,
        ) {
            let _ = push;
            let ref hero = *__context;
            let _ = hero;
            let __read_only = (&*self, &push);
            match __ms::current(__turn) {
                _ if (push > 1.0) => {
                    let _ = __read_only;
                    __ms::change(
                        __turn,
                        1,
                        __ms::Force,
                        PlayerTarget::Flinch,
                        self,
                        __context,
                        __ms::block(|__states, __context: &mut Hero| Self::__block_hit_1(
                            __states,
                            __context,
                            push,
                        )),
                    );
                }
                _ => {
                    __ms::stay(__turn, 2);
                }
            }
        }
        #[inline]
        fn __block_hit_1(&mut self, hero: &mut Hero, push: f32) {
            let _ = hero;
            let _ = push;
            hero.at_wall = false;
        }
        #[inline]
        fn __on_tick<__L: __ms::Listener>(
            &mut self,
            __turn: &mut __ms::Turn<'_, Player, __L>,
            __context: &mut Hero,
        ) {
            match __ms::current(__turn) {
                PlayerStateId::Flinch if __ms::after(__turn, __ms::None, 12) => {
                    __ms::finish(__turn, 3);
                }
                _ => {}
            }
        }
    }
    impl __ms::Default for PlayerStates {
        fn default() -> Self {
            Self {
                locomotion: <Locomotion as __ms::Default>::default(),
                wall_slide: <WallSlide as __ms::Default>::default(),
                wall_jump: <WallJump as __ms::Default>::default(),
                air_jump: <AirJump as __ms::Default>::default(),
                flinch: (),
            }
        }
    }
};
/// What the hero is doing.
///
/// Its default is `Idle`.
///
/// # Multis
///
/// - `Idle`, chosen again each tick: `WallSlide`, then `Locomotion`
/// - `Jump`: `WallJump`, then `AirJump`
///
/// # Events
///
/// - `JumpPressed`, buffered
/// - `Hit(push)`
pub struct Player {
    states: PlayerStates,
    position: ::multistate::__private::Position<PlayerStateId>,
    kept: ::multistate::__private::Slot<__PlayerKept>,
}
/// Every state of `Player`, current or not.
pub struct PlayerStates {
    /// The state `Locomotion`.
    pub locomotion: Locomotion,
    /// The state `WallSlide`.
    pub wall_slide: WallSlide,
    /// The state `WallJump`.
    pub wall_jump: WallJump,
    /// The state `AirJump`.
    pub air_jump: AirJump,
    /// The state `Flinch`.
    pub flinch: (),
}
/// The events that `Player` handles.
pub enum PlayerEvent {
    /// The event `JumpPressed`.
    JumpPressed,
    /// The event `Hit`.
    Hit(f32),
}
/// The leaves of `Player`: the states that can be current.
pub enum PlayerStateId {
    /// The state `Locomotion`.
    Locomotion,
    /// The state `WallSlide`.
    WallSlide,
    /// The state `WallJump`.
    WallJump,
    /// The state `AirJump`.
    AirJump,
    /// The state `Flinch`.
    Flinch,
}
#[automatically_derived]
#[doc(hidden)]
unsafe impl ::core::clone::TrivialClone for PlayerStateId {}
#[automatically_derived]
impl ::core::clone::Clone for PlayerStateId {
    #[inline]
    fn clone(&self) -> PlayerStateId {
        *self
    }
}
#[automatically_derived]
impl ::core::marker::Copy for PlayerStateId {}
#[automatically_derived]
impl ::core::marker::StructuralPartialEq for PlayerStateId {}
#[automatically_derived]
impl ::core::cmp::PartialEq for PlayerStateId {
    #[inline]
    fn eq(&self, other: &PlayerStateId) -> bool {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        __self_discr == __arg1_discr
    }
}
#[automatically_derived]
impl ::core::cmp::Eq for PlayerStateId {
    #[doc(hidden)]
    #[coverage(off)]
    fn assert_fields_are_eq(&self) {}
}
#[automatically_derived]
impl ::core::cmp::PartialOrd for PlayerStateId {
    #[inline]
    fn partial_cmp(
        &self,
        other: &PlayerStateId,
    ) -> ::core::option::Option<::core::cmp::Ordering> {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::PartialOrd::partial_cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::cmp::Ord for PlayerStateId {
    #[inline]
    fn cmp(&self, other: &PlayerStateId) -> ::core::cmp::Ordering {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::Ord::cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::hash::Hash for PlayerStateId {
    #[inline]
    fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        ::core::hash::Hash::hash(&__self_discr, state)
    }
}
/// What `Player` can be asked to enter: a leaf or a multi.
pub enum PlayerTarget {
    /// The state `Locomotion`.
    Locomotion,
    /// The state `WallSlide`.
    WallSlide,
    /// The state `WallJump`.
    WallJump,
    /// The state `AirJump`.
    AirJump,
    /// The state `Flinch`.
    Flinch,
    /// The multi `Idle`.
    Idle,
    /// The multi `Jump`.
    Jump,
}
#[automatically_derived]
#[doc(hidden)]
unsafe impl ::core::clone::TrivialClone for PlayerTarget {}
#[automatically_derived]
impl ::core::clone::Clone for PlayerTarget {
    #[inline]
    fn clone(&self) -> PlayerTarget {
        *self
    }
}
#[automatically_derived]
impl ::core::marker::Copy for PlayerTarget {}
#[automatically_derived]
impl ::core::marker::StructuralPartialEq for PlayerTarget {}
#[automatically_derived]
impl ::core::cmp::PartialEq for PlayerTarget {
    #[inline]
    fn eq(&self, other: &PlayerTarget) -> bool {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        __self_discr == __arg1_discr
    }
}
#[automatically_derived]
impl ::core::cmp::Eq for PlayerTarget {
    #[doc(hidden)]
    #[coverage(off)]
    fn assert_fields_are_eq(&self) {}
}
#[automatically_derived]
impl ::core::cmp::PartialOrd for PlayerTarget {
    #[inline]
    fn partial_cmp(
        &self,
        other: &PlayerTarget,
    ) -> ::core::option::Option<::core::cmp::Ordering> {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::PartialOrd::partial_cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::cmp::Ord for PlayerTarget {
    #[inline]
    fn cmp(&self, other: &PlayerTarget) -> ::core::cmp::Ordering {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::Ord::cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::hash::Hash for PlayerTarget {
    #[inline]
    fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        ::core::hash::Hash::hash(&__self_discr, state)
    }
}
#[doc(hidden)]
pub enum __PlayerKept {
    JumpPressed,
}
const _: () = {
    use ::multistate::__private as __ms;
    use __ms::locals::*;
    impl Player {
        /// Where the machine goes when a state has finished.
        pub const DEFAULT: PlayerTarget = <Self as __ms::Machine>::DEFAULT;
        /// The declaration as data, with `mermaid()` and `dot()`.
        pub const GRAPH: __ms::Graph = <Self as __ms::Machine>::GRAPH;
        /// Validates the states and forces the initial target.
        pub fn new(states: PlayerStates, context: &mut Hero) -> Self {
            __ms::Drive::new(states, context)
        }
        /// Validates the states and stands in `target`, with no guard, hook or `observe`.
        #[track_caller]
        pub fn at(states: PlayerStates, target: impl __ms::Into<PlayerTarget>) -> Self {
            __ms::Machine::at(states, target)
        }
        /// Runs the first arm of the event that matches.
        #[inline]
        pub fn handle(
            &mut self,
            event: PlayerEvent,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::handle(self, event, context, ())
        }
        /// `tick_by` one unit of time.
        #[inline]
        pub fn tick(&mut self, context: &mut Hero) -> __ms::Option<__ms::Change<Self>> {
            __ms::tick(self, 1, context, ())
        }
        /// Advances time by `step`, makes at most one change, then updates the current state.
        #[inline]
        pub fn tick_by(
            &mut self,
            step: __ms::u32,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Change<Self>> {
            __ms::tick(self, step, context, ())
        }
        /// Enters the target if the guards agree, unless it is already current.
        #[inline]
        pub fn try_set(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::try_set(self, target, context)
        }
        /// Enters the target if the guards agree, even if it is already current.
        #[inline]
        pub fn try_reset(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::try_reset(self, target, context)
        }
        /// Enters the target if its entry guards agree. Exit guards are not asked.
        #[inline]
        pub fn try_cancel(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::try_cancel(self, target, context)
        }
        /// Enters a leaf with no guard asked, or the first willing member of a multi.
        #[inline]
        pub fn force_set(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::force_set(self, target, context)
        }
        /// The leaf that `try_reset` would enter.
        pub fn can_set(
            &self,
            target: impl __ms::Into<PlayerTarget>,
            context: &Hero,
        ) -> __ms::Result<PlayerStateId, __ms::Refusal<Self>> {
            __ms::Drive::can_set(self, target, context)
        }
        /// Asks the same guards as `can_set`, and reports on every candidate.
        pub fn explain(
            &self,
            target: impl __ms::Into<PlayerTarget>,
            context: &Hero,
        ) -> __ms::Explanation<Self> {
            __ms::Drive::explain(self, target, context)
        }
        /// `try_set` on each target, up to the first that is not refused.
        pub fn try_set_any(
            &mut self,
            targets: impl __ms::IntoIterator<Item: __ms::Into<PlayerTarget>>,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Outcome<Self>> {
            __ms::Drive::try_set_any(self, targets, context)
        }
        /// `try_reset` on each target, up to the first that is not refused.
        pub fn try_reset_any(
            &mut self,
            targets: impl __ms::IntoIterator<Item: __ms::Into<PlayerTarget>>,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Outcome<Self>> {
            __ms::Drive::try_reset_any(self, targets, context)
        }
        /// `can_set` on each target, up to the first that is not refused.
        pub fn can_set_any(
            &self,
            targets: impl __ms::IntoIterator<Item: __ms::Into<PlayerTarget>>,
            context: &Hero,
        ) -> __ms::Option<PlayerStateId> {
            __ms::Drive::can_set_any(self, targets, context)
        }
        /// The current leaf.
        #[inline(always)]
        pub const fn current(&self) -> PlayerStateId {
            __ms::Position::current(&self.position)
        }
        /// The auto multi that chooses again each tick, if any.
        #[inline]
        pub fn watching(&self) -> __ms::Option<PlayerTarget> {
            __ms::Machine::watching(self)
        }
        /// Whether the current state has finished, and will give way in the next tick.
        #[inline]
        pub fn is_finished(&self) -> __ms::bool {
            __ms::Machine::is_finished(self)
        }
        /// Every state, current or not.
        pub const fn states(&self) -> &PlayerStates {
            &self.states
        }
        /// Every state. Call their `validate()` after editing settings.
        pub const fn states_mut(&mut self) -> &mut PlayerStates {
            &mut self.states
        }
        /// The priority of the current leaf.
        #[inline]
        pub fn priority(&self) -> __ms::i32 {
            __ms::Machine::priority(self)
        }
        /// The movement speed multiplier of the current leaf.
        #[inline]
        pub fn movement_speed_multiplier(&self) -> __ms::f32 {
            __ms::Machine::movement_speed_multiplier(self)
        }
        /// The time since the last change. It stops at `u32::MAX`.
        #[inline]
        pub const fn elapsed(&self) -> __ms::u32 {
            __ms::Position::elapsed(&self.position)
        }
        /// Whether an event is kept.
        #[inline]
        pub const fn is_buffering(&self) -> __ms::bool {
            __ms::Slot::is_buffering(&self.kept)
        }
        /// Drops every kept event.
        #[inline]
        pub fn clear_buffer(&mut self) {
            __ms::Buffering::clear_buffer(self);
        }
    }
    impl __ms::Dispatch<Hero> for Player {
        const HOOKS_OF_STATES: &'static [__ms::u16] = &[
            <Locomotion as __ms::Hooks<Hero, Player>>::LISTED,
            <WallSlide as __ms::Hooks<Hero, Player>>::LISTED,
            <WallJump as __ms::Hooks<Hero, Player>>::LISTED,
            <AirJump as __ms::Hooks<Hero, Player>>::LISTED,
        ];
        #[inline]
        fn ask_state<const __H: __ms::u16>(
            states: &PlayerStates,
            state: __ms::usize,
            context: &Hero,
            call: &__ms::Call<Self>,
        ) -> __ms::bool {
            match state {
                0 => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__H>(&states.locomotion, context, call)
                }
                1 => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__H>(&states.wall_slide, context, call)
                }
                2 => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__H>(&states.wall_jump, context, call)
                }
                3 => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__H>(&states.air_jump, context, call)
                }
                _ => true,
            }
        }
        #[inline]
        fn run_state<const __H: __ms::u16>(
            states: &mut PlayerStates,
            state: __ms::usize,
            context: &mut Hero,
            call: &__ms::Call<Self>,
        ) -> __ms::bool {
            match state {
                0 => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__H>(&mut states.locomotion, context, call)
                }
                1 => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__H>(&mut states.wall_slide, context, call)
                }
                2 => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__H>(&mut states.wall_jump, context, call)
                }
                3 => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__H>(&mut states.air_jump, context, call)
                }
                _ => false,
            }
        }
        #[inline]
        fn route_event<__L: __ms::Listener>(
            states: &mut PlayerStates,
            turn: &mut __ms::Turn<'_, Self, __L>,
            slots: &mut Self::BufferSlots,
            context: &mut Hero,
            event: Self::BorrowedEvent<'_>,
        ) {
            match event {
                PlayerEvent::JumpPressed => {
                    __ms::buffer(turn, states, slots, context, __PlayerKept::JumpPressed)
                }
                PlayerEvent::Hit(__0) => states.__on_hit(turn, context, __0),
            }
        }
        #[inline]
        fn route_kept_event<__L: __ms::Listener>(
            states: &mut PlayerStates,
            turn: &mut __ms::Turn<'_, Self, __L>,
            context: &mut Hero,
            event: &__PlayerKept,
        ) {
            match event {
                __PlayerKept::JumpPressed => states.__on_jump_pressed(turn, context),
            }
        }
        #[inline]
        fn buffer_time_of(
            states: &PlayerStates,
            context: &Hero,
            event: __PlayerKept,
        ) -> (__ms::u32, __PlayerKept) {
            match event {
                __PlayerKept::JumpPressed => (6, __PlayerKept::JumpPressed),
            }
        }
        #[inline(always)]
        fn run_tick_arms<__L: __ms::Listener>(
            states: &mut PlayerStates,
            turn: &mut __ms::Turn<'_, Self, __L>,
            context: &mut Hero,
        ) {
            states.__on_tick(turn, context);
        }
    }
    impl __ms::Storage<PlayerStateId, PlayerStates> for Player {
        type BufferSlots = __ms::Slot<__PlayerKept>;
        type LeafData = ();
        type BorrowedEvent<'__event> = PlayerEvent;
        type ContextUse = __ms::TakesContext;
        fn assemble(states: PlayerStates, position: __ms::PositionOf<Self>) -> Self {
            Self {
                states,
                position,
                kept: __ms::Slots::EMPTY,
            }
        }
        #[inline(always)]
        fn parts(machine: &Self) -> __ms::Parts<'_, Self> {
            (&machine.states, &machine.position, &machine.kept)
        }
        #[inline(always)]
        fn parts_mut(machine: &mut Self) -> __ms::PartsMut<'_, Self> {
            (&mut machine.states, &mut machine.position, &mut machine.kept)
        }
        fn validate_states(states: &mut PlayerStates) {
            states.validate();
        }
        #[inline]
        fn reading_of_leaf<__R: __ms::Reading>(
            states: &PlayerStates,
            leaf: __ms::usize,
        ) -> __R {
            use __ms::NotAState as _;
            match leaf {
                0 => __ms::State(&states.locomotion).reading(),
                1 => __ms::State(&states.wall_slide).reading(),
                2 => __ms::State(&states.wall_jump).reading(),
                3 => __ms::State(&states.air_jump).reading(),
                _ => __R::ZERO,
            }
        }
    }
    impl PlayerStates {
        /// Clamps every state's settings to their ranges, and calls its `on_validate`.
        pub fn validate(&mut self) {
            use __ms::NotAState as _;
            __ms::State(&mut self.locomotion).validate();
            __ms::State(&mut self.wall_slide).validate();
            __ms::State(&mut self.wall_jump).validate();
            __ms::State(&mut self.air_jump).validate();
        }
    }
    impl __ms::Buffered for __PlayerKept {
        const EVENTS: &'static [(&'static __ms::str, __ms::usize)] = &[
            ("JumpPressed", 0),
        ];
        fn number(event: &Self) -> __ms::usize {
            match event {
                Self::JumpPressed { .. } => 0,
            }
        }
    }
    impl __ms::Machine for Player {
        type StateId = PlayerStateId;
        type Target = PlayerTarget;
        type States = PlayerStates;
        type Event = PlayerEvent;
        const DEFAULT: PlayerTarget = PlayerTarget::Idle;
        const GRAPH: __ms::Graph = {
            use __ms::graph as __g;
            __g::new(
                ["Player", "Idle", "Idle"],
                &[
                    __g::leaf("Locomotion"),
                    __g::leaf("WallSlide"),
                    __g::leaf("WallJump"),
                    __g::leaf("AirJump"),
                    __g::leaf("Flinch"),
                ],
                &[
                    __g::auto(__g::multi("Idle", &["WallSlide", "Locomotion"])),
                    __g::multi("Jump", &["WallJump", "AirJump"]),
                ],
                &[
                    __g::arm("JumpPressed", &[], __g::Set, "Jump"),
                    __g::provided(
                        "push > 1.0",
                        __g::arm("Hit", &[], __g::Force, "Flinch"),
                    ),
                    __g::arm("Hit", &[], __g::Block, ""),
                    __g::after("12", __g::arm("tick", &["Flinch"], __g::Finish, "")),
                ],
                &[__g::buffer("JumpPressed", "6", false)],
            )
        };
    }
    impl __ms::HasClock for Player {}
    impl __ms::HasSlot for Player {}
    impl __ms::Timed for Player {
        fn elapsed(&self) -> __ms::u32 {
            Self::elapsed(self)
        }
    }
    const __NAMES: &[&__ms::str] = &[
        "Locomotion",
        "WallSlide",
        "WallJump",
        "AirJump",
        "Flinch",
        "Idle",
        "Jump",
    ];
    impl PlayerStateId {
        /// Every variant, in order.
        pub const ALL: &'static [Self] = &[
            Self::Locomotion,
            Self::WallSlide,
            Self::WallJump,
            Self::AirJump,
            Self::Flinch,
        ];
        /// The name as declared.
        pub const fn name(self) -> &'static __ms::str {
            __NAMES[self as __ms::usize]
        }
        /// The position in `ALL`.
        pub const fn index(self) -> __ms::usize {
            self as __ms::usize
        }
        /// The variant at that position in `ALL`.
        pub const fn from_index(index: __ms::usize) -> __ms::Option<Self> {
            __ms::nth(Self::ALL, index)
        }
        /// Whether this is a leaf of `Idle`.
        pub const fn in_idle(self) -> __ms::bool {
            match self as __ms::usize {
                0..=1 => true,
                _ => false,
            }
        }
        /// Whether this is a leaf of `Jump`.
        pub const fn in_jump(self) -> __ms::bool {
            match self as __ms::usize {
                2..=3 => true,
                _ => false,
            }
        }
    }
    impl __ms::Id for PlayerStateId {
        const ALL: &'static [Self] = Self::ALL;
        const __NAMES: &'static [&'static __ms::str] = __NAMES;
        #[inline(always)]
        fn index(self) -> __ms::usize {
            self as __ms::usize
        }
    }
    impl __ms::fmt::Display for PlayerStateId {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::fmt::Debug for PlayerStateId {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::FromStr for PlayerStateId {
        type Err = __ms::ParseNameError;
        fn from_str(name: &__ms::str) -> __ms::Result<Self, __ms::ParseNameError> {
            __ms::parse_name(name)
        }
    }
    impl PlayerTarget {
        /// Every variant, in order.
        pub const ALL: &'static [Self] = &[
            Self::Locomotion,
            Self::WallSlide,
            Self::WallJump,
            Self::AirJump,
            Self::Flinch,
            Self::Idle,
            Self::Jump,
        ];
        /// The name as declared.
        pub const fn name(self) -> &'static __ms::str {
            __NAMES[self as __ms::usize]
        }
        /// The position in `ALL`.
        pub const fn index(self) -> __ms::usize {
            self as __ms::usize
        }
        /// The variant at that position in `ALL`.
        pub const fn from_index(index: __ms::usize) -> __ms::Option<Self> {
            __ms::nth(Self::ALL, index)
        }
        /// The candidates, in the written order. A leaf has one: itself.
        pub const fn members(self) -> &'static [PlayerStateId] {
            __ms::candidates(self as __ms::usize)
        }
    }
    impl __ms::Id for PlayerTarget {
        const ALL: &'static [Self] = Self::ALL;
        const __NAMES: &'static [&'static __ms::str] = __NAMES;
        #[inline(always)]
        fn index(self) -> __ms::usize {
            self as __ms::usize
        }
    }
    impl __ms::fmt::Display for PlayerTarget {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::fmt::Debug for PlayerTarget {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::FromStr for PlayerTarget {
        type Err = __ms::ParseNameError;
        fn from_str(name: &__ms::str) -> __ms::Result<Self, __ms::ParseNameError> {
            __ms::parse_name(name)
        }
    }
    impl __ms::Target for PlayerTarget {
        type StateId = PlayerStateId;
        fn members(self) -> &'static [PlayerStateId] {
            self.members()
        }
    }
    impl __ms::From<PlayerStateId> for PlayerTarget {
        #[inline(always)]
        fn from(leaf: PlayerStateId) -> Self {
            Self::ALL[leaf as __ms::usize]
        }
    }
    impl __ms::From<&PlayerStateId> for PlayerTarget {
        fn from(leaf: &PlayerStateId) -> Self {
            Self::ALL[*leaf as __ms::usize]
        }
    }
    impl __ms::From<&Self> for PlayerTarget {
        fn from(target: &Self) -> Self {
            *target
        }
    }
    fn __rule_1<Idle>(_: &Hero) {
        <<WallSlide as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::MayComeEarly<WallSlide, Idle>>::HOLDS
    }
    fn __rule_2<Jump>(_: &Hero) {
        <<WallJump as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::MayComeEarly<WallJump, Jump>>::HOLDS
    }
    fn __rule_3<Idle>(_: &Hero) {
        <<Locomotion as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::EndsDefault<Locomotion, Idle>>::HOLDS
    }
};
fn main() {}
