//! Clocks, durations and timers.

use proc_macro2::TokenStream;

use super::Writer;
use crate::emit::{code, word};
use crate::machine::ast::{Timer, TimerKind};
use crate::machine::generate::paths::match_leaf;
use crate::machine::lower::steps::{Clock, Mark, Routine, Stretch};
use crate::machine::model::{Arm, State, Trigger};
use crate::syntax::words;

impl Writer<'_> {
    pub(super) fn advance(&self, clock: Clock) -> TokenStream {
        let (own, overtime) = (self.plan.clock(clock), Mark::Overtime(clock));
        if clock == Clock::Machine {
            code!(#own = __ms::whole(__step, #own);)
        } else if self.plan.storage.marks.contains(&overtime) {
            let overtime = self.plan.mark(overtime);
            code!(__ms::advance(&mut #own, &mut #overtime, __step);)
        } else {
            code! {
                #own = __ms::u32::wrapping_add(#own, __step);
                if #own < __step { __ms::stop_clock(&mut #own) }
            }
        }
    }

    pub(super) fn restart(&self, clock: Clock) -> TokenStream {
        let own = self.plan.storage.has_clock.then(|| self.plan.clock(clock));
        let marks = self.plan.storage.marks.iter().filter(|mark| mark.clock() == Some(clock));
        own.into_iter()
            .chain(marks.map(|&mark| self.plan.mark(mark)))
            .map(|counter| code!(#counter = 0;))
            .collect()
    }

    /// How long the state lasts this time.
    pub(super) fn duration(&self, state: &State) -> TokenStream {
        let written = self.lasts(state);
        if !state.traits.lasts_at_random {
            return written;
        }
        let drawn = self.plan.mark(Mark::Duration(Clock::of_state(state)));
        code!(match #drawn { 0 => #written.1, __drawn => __drawn - 1 })
    }

    pub(super) fn draw_duration(&self, state: &State) -> TokenStream {
        let (drawn, range) =
            (self.plan.mark(Mark::Duration(Clock::of_state(state))), self.lasts(state));
        let name = words::text(&state.name);
        code!(#drawn = __ms::draw_duration(#range, &mut __position.dice, #name, __listener);)
    }

    /// The step that brought the clocks to where they are.
    pub(super) fn stride(&self) -> TokenStream {
        if self.plan.storage.marks.contains(&Mark::Stride) {
            self.plan.mark(Mark::Stride)
        } else {
            self.step()
        }
    }

    pub(super) fn stretch(&self, stretch: Stretch) -> TokenStream {
        let (step, stride) = (self.step(), self.stride());
        match stretch {
            Stretch::Step if self.plan.storage.has_durations && self.routine == Routine::Tick => {
                code!(__ms::Stretch::Step { step: #step, carry: __turn.carry })
            }
            Stretch::Step | Stretch::Remaining | Stretch::Late => {
                code!(__ms::Stretch::Step { step: #step, carry: 0 })
            }
            Stretch::HeadStart => code!(__ms::Stretch::HeadStart(__turn.carry)),
            Stretch::End => code!(__ms::Stretch::End(#stride)),
        }
    }

    /// The local that holds a mark's value from before the arms.
    pub(super) fn unseen(&self, mark: Mark) -> TokenStream {
        let name = word(&format!("__{}", mark.name(self.plan.machine)));
        code!(#name)
    }

    /// `data` binds the leaf's data for the timer's expression.
    pub(super) fn timer(
        &self,
        arm: &Arm,
        timer @ Timer { kind, clause }: &Timer,
        data: Option<&TokenStream>,
    ) -> TokenStream {
        let time = if *kind == TimerKind::During {
            let range = self.plan.read(None, &clause.expression, data);
            code!(__ms::edges(#range))
        } else {
            self.plan.read(Some("u32"), &clause.expression, data)
        };
        if self.foresees() {
            return self.foreseen_timer(arm, timer, &time);
        }
        let is_on_tick =
            self.handler().is_some_and(|handler| matches!(handler.trigger, Trigger::Tick));
        let clock = self.plan.clock(Clock::of(arm));
        let reading = match kind {
            TimerKind::After => clock,
            TimerKind::During if !is_on_tick => code!(__ms::Span::instant(#clock)),
            // Any other timer outside `on tick` has had its error.
            _ if !is_on_tick => code!(__ms::Span::instant(0)),
            TimerKind::During if !arm.is_lone_block() => {
                let unseen = self.unseen(Mark::Unseen(Clock::of(arm)));
                code!(__ms::Span::unseen(#unseen, #clock))
            }
            _ => self.span(arm),
        };
        let rule = word(kind.word());
        let id = self.plan.clock_id(Clock::of(arm));
        code!(__ms::#rule(#reading, #time, #id, __listener))
    }

    /// With what has run past `u32::MAX`.
    pub(super) fn whole_time(&self, clock: Clock) -> TokenStream {
        let (own, overtime) = (self.plan.clock(clock), self.plan.mark(Mark::Overtime(clock)));
        if clock == Clock::Machine { own } else { code!(__ms::whole(#own, #overtime)) }
    }

    fn span(&self, arm: &Arm) -> TokenStream {
        let (plan, clock) = (self.plan, Clock::of(arm));
        let now = self.whole_time(clock);
        let stretch = match self.routine {
            Routine::TimedBlocks(_) => code!(__stretch),
            _ => self.stretch(Stretch::Step),
        };
        let lasts = |state: &State| {
            let duration = state
                .traits
                .lasts
                .as_ref()
                .filter(|_| arm.is_lone_block())
                .map(|_| self.duration(state))?;
            Some(code!(__ms::Some(#duration)))
        };
        let lasts = match clock {
            Clock::Machine => None,
            Clock::Parent(parent) => lasts(&plan.machine.states[parent]),
            Clock::Leaf if arm.reach.len() == 1 => {
                arm.reach.iter().find_map(|leaf| lasts(plan.machine.leaf(leaf)))
            }
            Clock::Leaf => {
                let cases: Vec<_> = arm
                    .reach
                    .iter()
                    .filter_map(|leaf| Some((leaf..leaf + 1, lasts(plan.machine.leaf(leaf))?)))
                    .collect();
                (!cases.is_empty())
                    .then(|| match_leaf(plan, &code!(__position.leaf), &cases, &code!(__ms::None)))
            }
        };
        let lasts = lasts.unwrap_or_else(|| code!(__ms::None));
        if plan.machine.is_timed_by_updates() {
            code!(__ms::Span::by_updates(#now, #stretch, #lasts))
        } else {
            code!(__ms::Span::plain(#now, #stretch, #lasts))
        }
    }
}
