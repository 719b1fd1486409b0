//! The steps of `due_in`, and an arm's timer and condition as it asks them.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;

use super::Writer;
use crate::emit::{code, word};
use crate::machine::ast::{Timer, TimerKind};
use crate::machine::lower::steps::{Clock, Mark, Routine, Sight};
use crate::machine::model::{Arm, Trigger};
use crate::syntax::{Expression, words};

impl Writer<'_> {
    pub(super) fn foresees(&self) -> bool {
        matches!(self.routine, Routine::Foresee(_))
    }

    pub(super) fn sight(&self, sight: &Sight) -> TokenStream {
        match sight {
            Sight::Freeze => {
                let factor = self.time_scale();
                code!(let __factor = #factor; if __ms::is_frozen(__factor) { return __ms::Due::NEVER; })
            }
            Sight::Begin => {
                let by_updates = self.plan.machine.is_timed_by_updates();
                code!(let __due = &__ms::Foresight::new(#by_updates); let __listener = __due;)
            }
            Sight::Cooldown(state) => {
                let field = &state.field;
                code!(__due.runs_out_in(__position.cooldowns.#field);)
            }
            Sight::Expiry => code!(__ms::foresee_expiry(__kept, __due);),
            Sight::Change => code!(__due.changes();),
            Sight::Work => code!(__due.works();),
            Sight::Shut { has_window } => code!(__due.shuts(#has_window);),
            Sight::MovesInner => code!(__due.moves_inner();),
        }
    }

    pub(super) fn foreseen(&self) -> TokenStream {
        if self.plan.machine.time_scale.is_none() {
            return code!(__due.due());
        }
        let remainder = self.plan.mark(Mark::Remainder);
        code!(__due.due().before_scaling(__factor, #remainder))
    }

    pub(super) fn foreseen_timer(
        &self,
        arm: &Arm,
        timer: &Timer,
        time: &TokenStream,
    ) -> TokenStream {
        let is_on_tick =
            self.handler().is_some_and(|handler| matches!(handler.trigger, Trigger::Tick));
        let id = Clock::of(arm);
        let clock = self.plan.clock(id);
        let (rule, reading) = match timer.kind {
            TimerKind::After if is_on_tick => ("after", clock),
            TimerKind::During if !is_on_tick => ("is_within", clock),
            // Any other timer outside `on tick` has had its error.
            _ if !is_on_tick => {
                ("has_reached", if id == Clock::Machine { code!(0) } else { clock })
            }
            TimerKind::During if !arm.is_lone_block() => {
                let unseen = self.plan.mark(Mark::Unseen(id));
                ("during", code!((#unseen, #clock)))
            }
            TimerKind::During => ("block_during", self.whole_time(id)),
            kind => (kind.word(), self.whole_time(id)),
        };
        let (rule, reads) =
            (word(rule), self.note_of_reading(&timer.clause.expression).into_iter());
        code!(#(#reads &&)* __due.#rule(#reading, #time))
    }

    /// A test that always holds, if the expression's value may differ from tick to tick.
    pub(super) fn note_of_reading(&self, expression: &Expression) -> Option<TokenStream> {
        let machine = self.plan.machine;
        let names_timing = |name| words::is_mentioned(name, &expression.to_token_stream());
        (self.foresees()
            && (machine.time_binding().is_some_and(names_timing)
                || machine.may_read_inner_time(expression)))
        .then(|| code!(__due.reads_time()))
    }
}

/// Whether it calls one of the machine's methods on `self`. The tick's copy of it gets an error, unless the
/// user has given the states such a method, and then to ask it in every tick is still right.
pub(super) fn misplaces_a_method(condition: TokenStream) -> bool {
    let trees = Vec::from_iter(condition);
    let is_call = |trees: &[TokenTree]| {
        let [receiver, dot, name, arguments] = trees else { return false };
        words::is_word(receiver, &["self"])
            && words::is_punct(dot, '.')
            && words::is_word(name, &["elapsed", "is_finished"])
            && words::is_group(arguments, Delimiter::Parenthesis)
    };
    trees.windows(4).any(is_call)
        || trees.iter().any(
            |tree| matches!(tree, TokenTree::Group(group) if misplaces_a_method(group.stream())),
        )
}
