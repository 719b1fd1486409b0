//! Each test, as a `bool`.

use proc_macro2::TokenStream;

use super::Writer;
use super::inner::stop_name;
use crate::emit::{code, declared, number, word};
use crate::machine::generate::paths::{inner_machine, joined, match_leaf};
use crate::machine::lower::steps::{
    Clock, Guard, Has, Mark, Routine, Status, StepOf, Subject, Test,
};
use crate::machine::model::State;
use crate::machine::naming;
use crate::syntax::words;

impl Writer<'_> {
    pub(super) fn test(&self, test: &Test) -> TokenStream {
        let plan = self.plan;
        let (states, target) = (&self.states, &plan.types.target);
        let is_current =
            |leaf: TokenStream| code!(__position.leaf as __ms::usize == #leaf as __ms::usize);
        match test {
            Test::Always(holds) => code!(#holds),
            Test::All(parts) => joined(
                &code!(&&),
                parts.iter().map(|part| self.operand(part, matches!(part, Test::Any(_)))),
            ),
            Test::Any(parts) => {
                joined(&code!(||), parts.iter().map(|part| self.operand(part, false)))
            }
            Test::Not(inner) => {
                let inner = self.test(inner);
                if is_one_term(&inner) { code!(!#inner) } else { code!(!(#inner)) }
            }
            Test::ByLeaf(subject, cases) => {
                let cases: Vec<_> =
                    cases.iter().map(|case| (case.leaves.clone(), self.test(&case.body))).collect();
                match_leaf(plan, &self.subject(*subject), &cases, &code!(true))
            }
            Test::Holds(call) => self.call(call),

            Test::AnyState(has) => {
                let (machine, context, has) =
                    (&plan.types.machine.ty, &plan.types.context, word(constant(*has)));
                code!(__ms::AnyState::<#machine, #context>::#has)
            }
            Test::IsAskedOnce(state) => {
                let hooks = plan.hooks(state);
                code!(#hooks::IS_ASKED_ONCE)
            }
            Test::StaysByEnter(state) => {
                let hooks = plan.hooks(state);
                code!(#hooks::STAYS_BY_ENTER)
            }
            Test::TakesTiming(state) => {
                let hooks = plan.hooks(state);
                code!(#hooks::TAKES_TIMING)
            }
            Test::HasUpdate(state) => {
                let hooks = plan.hooks(state);
                code!(#hooks::HAS_UPDATE)
            }
            Test::UpdateMayFinish(state) => {
                let hooks = plan.hooks(state);
                code!(#hooks::MAY_FINISH)
            }
            Test::InnerCanBeDone(inner) => {
                let machine = inner_machine(plan.storage.inner[*inner].1);
                code!(#machine::CAN_BE_DONE)
            }
            Test::InnerMayCool(inner) => {
                let machine = inner_machine(plan.storage.inner[*inner].1);
                code!(#machine::MAY_COOL)
            }
            Test::Listens => code!(__L::LISTENS),
            Test::Rehearses => code!(__L::REHEARSES),

            Test::In(subject, state) => self.is_in(&self.subject(*subject), state),
            Test::InAny(leaves) => {
                let leaves = leaves.iter().map(|&leaf| plan.leaf_id(leaf));
                code!((match __position.leaf { #(#leaves)|* => true, _ => false }))
            }
            Test::IsInRecalled => is_current(code!(__next)),
            Test::IsInTarget => is_current(code!(__target)),
            Test::Finished => code!(__position.status & __status::FINISHED != 0),
            Test::GivenWay => code!(
                __position.status & __status::FINISHED != 0 && !__has_next_step(__position.status)
            ),
            Test::HasNextStep(Status::Recalled) => code!(__has_next_step(__recalled)),
            Test::HasNextStep(_) => code!(__has_next_step(__position.status)),
            Test::HadFinished => code!(__before & __status::FINISHED != 0),
            Test::HadNextStep => code!(__has_next_step(__before)),
            Test::IsFinishing => code!(__is_finishing),
            Test::IsGivingWay => code!(__is_giving_way),
            Test::HasFinishedAround(parent) => {
                let (finished, level) = (plan.mark(Mark::FinishedParent), number(parent.depth + 1));
                code!((#finished != 0 && #finished <= #level))
            }
            Test::HasHistory(parent) => {
                let parent = declared(&parent.name);
                code!(__ms::Option::is_some(&__position.history[__history::#parent]))
            }
            Test::RecalledHadFinished => code!(__recalled & __status::FINISHED != 0),
            Test::Done => code!(__position.status & __status::DONE != 0),
            Test::Watching(multi) => {
                let watch = plan.watch(*multi);
                code!(__position.status & __status::WATCH == #watch)
            }
            Test::Following(None) => code!(__position.status & __status::STEP == 0),
            Test::Following(Some(sequence)) => {
                let last = plan.machine.multis[*sequence].entries.len().saturating_sub(1);
                let [first, last] =
                    [0, last].map(|index| plan.step(StepOf { sequence: *sequence, index }));
                code!((match __position.status & __status::STEP { #first..=#last => true, _ => false }))
            }
            Test::IsInStep(step) => {
                let step = plan.step(*step);
                code!(__position.status & __status::STEP == #step)
            }
            Test::Lasted(state) => {
                let clock = plan.clock(Clock::of_state(state));
                let id = plan.clock_id(Clock::of_state(state));
                code!(__ms::after(#clock, __duration, #id, __listener))
            }
            Test::IsAtZero(clock) => {
                let clock = plan.clock(*clock);
                code!(#clock == 0)
            }
            Test::HasLasted => code!(__turn.has_lasted),
            Test::HasOvershoot => code!(__turn.overshoot > 0),
            Test::HasCarried => code!(__turn.carry > 0),
            Test::IsYetToRun(place) => {
                let first = if let Routine::TimedBlocks(_) = self.routine {
                    code!(__first)
                } else {
                    code!(__turn.next_block)
                };
                let after = number(place + 1);
                code!(#first < #after)
            }
            Test::AnyKept if plan.storage.slots_apart.is_some() => {
                code!(__ms::Apart::is_buffering(__kept))
            }
            Test::AnyKept => code!(let __ms::Some(_) = __kept.0),
            Test::WasCurrent => code!(__was_current),

            Test::Ask(guard, state) => {
                let (hooks, field, name) =
                    (plan.hooks(state), &state.field, words::text(&state.name));
                let (change, time) = (self.change(), self.time());
                let (guard, time) = match guard {
                    Guard::Enter => (code!(ask_can_enter), code!()),
                    Guard::Stay => (code!(ask_can_stay), code!(#time,)),
                    Guard::Exit => (code!(ask_can_exit), code!(#time,)),
                };
                code!(#hooks::#guard(&#states.#field, __context, &#change, #time #name, __listener))
            }
            Test::HasCooled(state, is_active) => {
                let (field, is_active, name) =
                    (&state.field, self.test(is_active), words::text(&state.name));
                code!(__ms::has_cooled(__position.cooldowns.#field, #is_active, #name, __listener))
            }
            Test::Leaves(parent) => {
                let change = self.change();
                let stays = self.is_in(&code!(#change.next), parent);
                code!((!#stays || #change.is_stop))
            }
            Test::Enters(parent) => {
                let (change, was_in) = (self.change(), self.is_in(&code!(__previous), parent));
                code!(!(match #change.previous { __ms::Some(__previous) => #was_in, __ms::None => false }))
            }
            Test::ReEnters => {
                let change = self.change();
                code!(#change.previous == __ms::Some(#change.next))
            }
            Test::WinnerIsCurrent => is_current(code!(__search.change.next)),
            Test::TargetIs(multi) => {
                let (change, multi) = (self.change(), plan.multi_target(*multi));
                code!(#change.target == #multi)
            }
            Test::Tries(steps) => {
                let steps = steps.iter().map(|&step| plan.step(step));
                code!((match __search.status & __status::STEP { #(#steps)|* => true, _ => false }))
            }
            Test::HasStarted(sequence) => {
                // Re-entering a first step by its name keeps the sequence, and does not start it.
                let first = plan.step(StepOf { sequence: *sequence, index: 0 });
                code!(__position.status & __status::STEP == #first && __change.target as __ms::usize != __change.next as __ms::usize)
            }
            Test::Is(manner) => {
                let (given, manner) = (self.manner(None), self.manner(Some(*manner)));
                code!(#given as __ms::u8 == #manner as __ms::u8)
            }
            Test::ExitGuardsSay(agree) => {
                let agree = self.test(agree);
                code!({ let __agree = #agree; __ms::Search::exit_guards_say(__search, __agree) })
            }
            Test::Refuses(call) => {
                let call = self.call(call);
                code!(let __ms::Some(__cause) = #call)
            }
            Test::Allows(call) => {
                let call = self.call(call);
                code!(__ms::Option::is_none(&#call))
            }
            Test::Stays => code!(__search.stays),
            Test::IsRanked(member) => {
                let member = number(*member);
                code!(__ms::Ranking::is_in(__ranking, #member))
            }
            Test::TargetHoldsData => {
                let leaves = plan
                    .machine
                    .states
                    .iter()
                    .filter(|state| state.data.is_some())
                    .map(|leaf| declared(&leaf.name));
                code!((match __target { #(#target::#leaves)|* => true, _ => false }))
            }
            Test::Resumes => code!(__resumes),

            Test::Changed => code!(__ms::Outcome::is_changed(&__outcome)),
            Test::Refused => code!(__ms::Outcome::is_refused(&__outcome)),
            Test::Spent => code!(__ms::is_spent(&__outcome)),
            Test::HasChanged => code!(__has_changed),
            Test::UpdateFinishes(state) => {
                let (hooks, field, time) = (plan.hooks(state), &state.field, self.time());
                code!(#hooks::run_update(&mut #states.#field, __context, #time))
            }

            Test::MayStop(inner) => self.may_stop(*inner),
            Test::InnerHasJustStarted(inner) => has_just_started(&plan.arrival(*inner)),
            Test::HasJustStarted => has_just_started(&code!(__arrival)),
            Test::StopIs(stop) => {
                let stop = stop_name(*stop);
                code!(__stop as __ms::u8 == #stop as __ms::u8)
            }
            Test::StopsForGood => {
                code!((__change.is_stop && __position.marks.stop.0 == __ms::Stop::Final))
            }
            Test::WasTaken => code!(__was_taken),
            Test::IsSet(mark) => {
                let mark = plan.mark(*mark);
                code!(#mark != 0)
            }
            Test::IsFrozen => code!(__listener.is_frozen()),
            Test::GivesWay => code!(__gives_way),
            Test::Reaches(level) => {
                let above = number(level + 1);
                code!(__level < #above)
            }
            Test::IsStarted(inner) => plan.started(*inner),
            Test::InnerIsDone(inner) => self.inner_is_done(*inner),

            Test::WillHaveLasted(state) => {
                let clock = plan.clock(Clock::of_state(state));
                code!(__due.has_reached(#clock, __duration))
            }
            Test::InnerIsDue(inner) => self.inner_is_due(*inner),
            Test::IsFirstRound => code!(__due.is_first_round()),
            Test::HasNextRound => code!(__due.next_round()),
            Test::IsShut => code!(__due.is_shut()),
        }
    }

    fn operand(&self, test: &Test, needs_parentheses: bool) -> TokenStream {
        let written = self.test(test);
        if needs_parentheses || matches!(test, Test::ByLeaf(..)) {
            code!((#written))
        } else {
            written
        }
    }

    pub(super) fn subject(&self, subject: Subject) -> TokenStream {
        let change = self.change();
        match subject {
            Subject::Current => code!(__position.leaf),
            Subject::Next => code!(#change.next),
        }
    }

    fn is_in(&self, leaf: &TokenStream, state: &State) -> TokenStream {
        let id = &self.plan.types.id;
        if state.is_leaf {
            let own = declared(&state.name);
            code!((#leaf as __ms::usize == #id::#own as __ms::usize))
        } else {
            let is_in = naming::membership(&state.name);
            code!(#id::#is_in(#leaf))
        }
    }

    /// The `Timing` for a hook.
    pub(super) fn time(&self) -> TokenStream {
        let step = self.step();
        if self.plan.storage.has_clock {
            code!(__ms::Timing::new(__position.clock, #step))
        } else {
            code!(__ms::NO_TIME)
        }
    }
}

/// Whether it has no operator outside brackets, so that `!` can stand before it as it is.
fn is_one_term(test: &TokenStream) -> bool {
    let is_operator = |tree| {
        ['&', '|', '=', '<', '>'].into_iter().any(|operator| words::is_punct(&tree, operator))
    };
    !test.clone().into_iter().any(is_operator)
}

fn has_just_started(arrival: &TokenStream) -> TokenStream {
    code!(#arrival as __ms::u8 == __ms::Arrival::Started as __ms::u8)
}

fn constant(has: Has) -> &'static str {
    match has {
        Has::Say => "HAS_A_SAY",
        Has::CanExit => "HAS_CAN_EXIT",
        Has::CanExitUnderWatch => "HAS_CAN_EXIT_UNDER_WATCH",
        Has::OnEnter => "HAS_ON_ENTER",
        Has::OnExit => "HAS_ON_EXIT",
        Has::Update => "HAS_UPDATE",
        Has::Priority => "HAS_PRIORITY",
        Has::Timing => "READS_TIME",
    }
}
