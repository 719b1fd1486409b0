//! Each test, as a `bool`.

use proc_macro2::TokenStream;

use super::Writer;
use crate::emit::{code, declared, number, word};
use crate::machine::generate::paths::{joined, match_leaf};
use crate::machine::lower::steps::{Guard, Has, StepOf, Subject, Test};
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
                let inner = self.operand(inner, !is_one_term(inner));
                code!(!#inner)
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
            Test::HasNextStep => code!(__has_next_step(__position.status)),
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
            Test::Lasted(state, clock) => {
                let clock = plan.clock(*clock);
                let time = state
                    .traits
                    .lasts
                    .as_ref()
                    .map(|clause| plan.read(Some("u32"), &clause.expression, None));
                code!(__ms::after(#clock, #time, __listener))
            }
            Test::AnyKept => {
                let slots =
                    if plan.storage.slots_apart.is_some() { code!(Apart) } else { code!(Slot) };
                code!(__ms::#slots::is_buffering(__kept))
            }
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
                code!((match #change.previous { __ms::Some(__previous) => !#was_in, __ms::None => true }))
            }
            Test::ReEnters => {
                let change = self.change();
                code!(#change.previous == __ms::Some(#change.next))
            }
            Test::Starts(sequence) => {
                let first = plan.step(StepOf { sequence: *sequence, index: 0 });
                code!(__search.status == #first)
            }
            Test::Is(manner) => {
                let manner = word(manner.name());
                code!(__manner as __ms::u8 == __ms::#manner as __ms::u8)
            }
            Test::AsksExit => code!(__search.asks_exit),
            Test::ExitGuardsSay(agree) => {
                let agree = self.test(agree);
                code!({ let __agree = #agree; __ms::Search::exit_guards_say(__search, __agree) })
            }
            Test::Refuses(call) => {
                let call = self.call(call);
                code!(let __ms::Some(__cause) = #call)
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
            Test::Spent => code!(__ms::is_spent(&__outcome)),
            Test::TickChanged => code!(
                (match __made {
                    __ms::Some(_) => true,
                    __ms::None => false,
                })
            ),
            Test::UpdateFinishes(state) => {
                let (hooks, field, time) = (plan.hooks(state), &state.field, self.time());
                code!(#hooks::run_update(&mut #states.#field, __context, #time))
            }

            Test::MayStop(inner) => self.may_stop(*inner),
            Test::IsStarted(inner) => plan.started(*inner),
            Test::InnerIsDone(inner) => self.inner_is_done(*inner),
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

/// Whether `!` can stand before it as it is.
fn is_one_term(test: &Test) -> bool {
    !matches!(
        test,
        Test::All(_)
            | Test::Any(_)
            | Test::IsInRecalled
            | Test::IsInTarget
            | Test::Finished
            | Test::GivenWay
            | Test::Done
            | Test::Watching(_)
            | Test::Following(None)
            | Test::ReEnters
            | Test::Starts(_)
            | Test::Is(_)
    )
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
