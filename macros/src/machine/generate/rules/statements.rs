//! Each step, as a statement.

use proc_macro2::TokenStream;

use super::Writer;
use super::reports::cause;
use crate::emit::{code, declared, number};
use crate::machine::ast::MultiKind;
use crate::machine::generate::paths::match_leaf;
use crate::machine::lower::steps::{Aim, Arrival, Clock, Fate, Hook, Mark, Step};
use crate::machine::model::MultiIndex;

impl Writer<'_> {
    /// A function's steps. The last needs no `return`.
    pub(super) fn body(&self, steps: &[Step]) -> TokenStream {
        match steps {
            [before @ .., Step::Return(answer)] => {
                let (before, answer) = (self.steps(before), self.answer(answer));
                code!(#before #answer)
            }
            _ => self.steps(steps),
        }
    }

    pub(super) fn steps(&self, steps: &[Step]) -> TokenStream {
        steps.iter().map(|step| self.statement(step)).collect()
    }

    fn statement(&self, step: &Step) -> TokenStream {
        let plan = self.plan;
        let (states, id, target, machine) =
            (&self.states, &plan.types.id, &plan.types.target, &plan.types.machine.ty);
        match step {
            Step::If(test, then, otherwise) => {
                let (test, then) = (self.test(test), self.steps(then));
                match &otherwise[..] {
                    [] => code!(if #test { #then }),
                    [next @ Step::If(..)] => {
                        let next = self.statement(next);
                        code!(if #test { #then } else #next)
                    }
                    _ => {
                        let otherwise = self.steps(otherwise);
                        code!(if #test { #then } else { #otherwise })
                    }
                }
            }
            Step::ByLeaf(subject, cases) => {
                let cases: Vec<_> = cases
                    .iter()
                    .map(|case| (case.leaves.clone(), self.block(&case.body)))
                    .collect();
                match_leaf(plan, &self.subject(*subject), &cases, &code!({}))
            }
            Step::ByWatcher(watchers, finished) => {
                let finished = self.steps(finished);
                let finished = code!(if __position.status & __status::FINISHED != 0 { #finished });
                if watchers.is_empty() {
                    return finished;
                }
                let cases =
                    watchers.iter().map(|(multi, steps)| self.case(plan.watch(*multi), steps));
                code!(match __position.status & (__status::WATCH | __status::FINISHED) { #(#cases)* _ => #finished })
            }
            Step::ByPlaceInSequence(cases) => {
                let cases = cases.iter().map(|(step, steps)| self.case(plan.step(*step), steps));
                code!(match __search.status & __status::STEP { #(#cases)* _ => {} })
            }
            Step::ByTarget(multis, leaf) => {
                let cases =
                    multis.iter().map(|(multi, steps)| self.case(plan.multi_target(*multi), steps));
                let leaf = self.block(leaf);
                code!(match __target { #(#cases)* _ => #leaf })
            }
            Step::Arms(arms) => self.arms(arms),
            Step::IfKept(handler, steps) => self.if_kept(*handler, &self.steps(steps)),
            Step::While(test, steps) => {
                let (test, steps) = (self.test(test), self.block(steps));
                code!(while #test #steps)
            }
            Step::Break => code!(break;),
            Step::Seldom => code!(__ms::cold_path();),
            Step::Do(call) => {
                let call = self.call(call);
                code!(#call;)
            }
            Step::Try(call) => {
                let call = self.call(call);
                code!(let __outcome = #call;)
            }
            Step::Route => {
                let route = self.route();
                code!(let mut __outcome = #route;)
            }
            Step::Return(answer) => {
                let answer = self.answer(answer);
                code!(return #answer;)
            }
            Step::Tell(note) => self.tell(note),
            Step::Foresee(sight) => self.sight(sight),

            Step::RememberCurrent(test) => {
                let test = self.test(test);
                code!(let __was_current = #test;)
            }
            Step::RecallHistory(parent) => {
                let parent = declared(&plan.machine.states[*parent].name);
                code!(let __ms::Place { leaf: __next, status: __recalled } = __ms::Position::last_in(__position, __history::#parent);)
            }
            Step::RecallTarget => code!(let __next = #id::ALL[__target as __ms::usize];),
            Step::OpenChange(aim) => {
                let (next, target) = (self.leaf_of(*aim), self.target_of(*aim));
                let is_stop = matches!(aim, Aim::Stop);
                let priority = if is_stop { code!(__priority) } else { code!(0) };
                code! {
                    let mut __change = __ms::Move {
                        previous: __ms::Some(__position.leaf), next: #next, target: #target, next_priority: #priority, is_stop: #is_stop,
                    };
                }
            }
            Step::OpenCatchUp { is_stop } => {
                let (previous, target) = (
                    is_stop.then(|| code!(__ms::Some(__position.leaf))),
                    self.target_of(Aim::CurrentLeaf),
                );
                let previous = previous.unwrap_or_else(|| code!(__ms::None::<#id>));
                code! {
                    let __change = __ms::Move { previous: #previous, next: __position.leaf, target: #target, next_priority: 0, is_stop: #is_stop };
                }
            }
            Step::OpenSearch(aim, manner) => {
                let (target, manner) = (self.target_of(*aim), self.manner(*manner));
                code!(let __search = &mut __ms::Search::new(__position, #target, #manner);)
            }
            Step::ReadPriority => {
                let change = self.change();
                code!(#change.next_priority = <#machine as __ms::Machine>::__reading(#states, #change.next);)
            }
            Step::Refuse { by_search, returns } => {
                let refusal = self.refusal(*by_search);
                let answer = returns.then(|| code!(return));
                code!(#answer __ms::refused(#refusal, __listener);)
            }
            Step::AdoptWinner => {
                code!(let __ms::Search { change: __change, status: __status, dice: __dice, .. } = *__search;)
            }
            Step::AdoptDice => code!(__position.dice = __dice;),
            Step::Run(hook, state) => {
                let (hooks, field) = (plan.hooks(state), &state.field);
                match hook {
                    Hook::OnEnter => {
                        code!(#hooks::run_on_enter(&mut #states.#field, __context, &__change);)
                    }
                    Hook::OnExit => {
                        let time = self.time();
                        code!(#hooks::run_on_exit(&mut #states.#field, __context, &__change, #time);)
                    }
                }
            }
            Step::StartCooldown(state) => {
                let field = &state.field;
                let time = state
                    .traits
                    .cooldown
                    .as_ref()
                    .map(|clause| plan.read(Some("u32"), &clause.expression, None));
                code!(__position.cooldowns.#field = #time;)
            }
            Step::HandOver(arm) => self.hand_over(*arm),
            Step::Move(status) => {
                let status = self.status(*status);
                code!(__position.status = #status; __position.leaf = __change.next;)
            }
            Step::Remember => code!(__ms::Position::remember(__position);),
            Step::Forget(parent) => {
                let parent = declared(&plan.machine.states[*parent].name);
                code!(__position.history[__history::#parent] = __ms::None;)
            }
            Step::Observe => {
                let turbofish = plan.turbofish();
                code!(#states.__observe #turbofish(__context, __ms::Change { __move: __change });)
            }

            Step::SetCandidate => code!(__search.change.next = __next;),
            Step::SetTarget(aim) => {
                let target = self.target_of(*aim);
                code!(__search.change.target = #target;)
            }
            Step::SetStatus(status) => {
                let status = self.status(*status);
                code!(__search.status = #status;)
            }
            Step::SetWatcher(multi) => {
                let watch = plan.watch(*multi);
                code!(__search.status = __search.status & !__status::WATCH | #watch;)
            }
            Step::RememberWatch => code!(let __watcher = __search.status & __status::WATCH;),
            Step::RestoreWatch => code!(__search.status |= __watcher;),
            Step::ResetSearch(manner) => {
                let manner = self.manner(Some(*manner));
                code!(*__search = __ms::Search::new(__position, __search.change.target, #manner);)
            }
            Step::BlameEntry => code!(if let __ms::Cause::NoMember = __search.cause {
                __search.cause = __ms::Cause::CannotEnter
            }),
            Step::SetCause(given) => {
                let cause = cause(*given);
                code!(__search.cause = #cause;)
            }
            Step::MarkStart => code!(__search.change.previous = __ms::None;),
            Step::Stay => code!(__search.stays = true;),
            Step::Rank(multi) => {
                let (name, figures) = (plan.multi_target(*multi), self.figures(*multi));
                code!(let __ranking = &mut __ms::Ranking::new(#name, #figures, __listener);)
            }
            Step::Favour(multi, member) => {
                let (member, multi) = (number(*member), &plan.machine.multis[*multi]);
                if multi.kind == MultiKind::Random {
                    return code!(__ms::Ranking::put_first(__ranking, #member););
                }
                let margin = self.margin(multi);
                code!(__ms::Ranking::add_margin(__ranking, #member, #margin);)
            }
            Step::TakeOut(member) => {
                let member = number(*member);
                code!(__ms::Ranking::take_out(__ranking, #member);)
            }
            Step::ByRank(multi, members) => self.by_rank(*multi, members),

            Step::LoneBlock(arm) => self.lone_block(arm),
            Step::Pass { arm, action, asks } => self.pass(arm, action, *asks),
            Step::RememberStatus => code!(let __before = __position.status;),
            Step::MarkFinished => {
                code!(__position.status |= __status::FINISHED; __listener.finishes();)
            }
            Step::NoteFinishedParent(parent) => {
                let (finished, level) = (plan.mark(Mark::FinishedParent), number(parent.depth + 1));
                code!(if #finished == 0 || #finished > #level { #finished = #level })
            }
            Step::MarkUnfinished => code!(__position.status &= !__status::FINISHED;),
            Step::EndSequence => code!(__position.status &= !__status::STEP;),
            Step::MarkDone => {
                code!(__position.status |= __status::FINISHED | __status::DONE; __ms::ended(__position.leaf, __listener);)
            }

            Step::ScaleTime => {
                let (factor, remainder) = (self.time_scale(), plan.mark(Mark::Remainder));
                code!(let __step = __ms::scaled(__step, #factor, &mut #remainder)?; __listener.scales_to(__step);)
            }
            Step::Freeze => {
                let factor = self.time_scale();
                code!(let __listener = __ms::Relay::freezing(__listener, __ms::is_frozen(#factor));)
            }
            Step::BeginCall => code!(let (mut __made, mut __has_changed) = (__ms::None, false);),
            Step::BeginTurn => code!(let __turn = &mut { __ms::Turn::NEW };),
            Step::Record => code!(if let __ms::Outcome::Changed(__change) = __outcome {
                __made = __ms::Some(__ms::joined(__made, __change));
                __has_changed = true;
            }),
            Step::Advance(clock) => self.advance(*clock),
            Step::NoteStride => {
                let stride = plan.mark(Mark::Stride);
                code!(#stride = __step;)
            }
            Step::Restart(clock) => self.restart(*clock),
            Step::ResetMarks => code!(__position.marks = __ms::Marks::ZERO;),
            Step::ReadDuration(state) => {
                let duration = self.duration(state);
                code!(let __duration = #duration;)
            }
            Step::DrawDuration(state) => self.draw_duration(state),
            Step::NoteLasted(state) => {
                let (clock, stride) = (plan.clock(Clock::of_state(state)), self.stride());
                code!(__ms::Turn::note_lasted(__turn, #clock, __duration, #stride);)
            }
            Step::DropOvershoot => code!(__turn.overshoot = 0;),
            Step::LimitCarry => code!(__ms::Turn::carry_into(__turn, __duration);),
            Step::GiveCarry(clock) => {
                let clock = plan.clock(*clock);
                code!(#clock = __turn.carry;)
            }
            Step::See(mark) => {
                let (local, unseen, clock) = (
                    self.unseen(*mark),
                    plan.mark(*mark),
                    mark.clock().map(|clock| plan.clock(clock)),
                );
                code!(let #local = __ms::replace(&mut #unseen, __ms::u32::saturating_add(#clock, 1));)
            }
            Step::PassBlocks(count) => {
                let count = number(*count);
                code!(__turn.next_block = #count;)
            }
            Step::CountDown(state) => {
                let field = &state.field;
                code!(__position.cooldowns.#field = __ms::u32::saturating_sub(__position.cooldowns.#field, __step);)
            }

            Step::Empty(handler, fate) => {
                let fate = match fate {
                    Fate::Replaced => code!(Replaced),
                    Fate::Spent => code!(Spent),
                };
                let slot = self.slot(*handler);
                code!(__ms::empty(&mut #slot, __ms::Fate::#fate, __listener);)
            }
            Step::KeepIfFrozen(handler) => self.keep_if_frozen(*handler),
            Step::Expire => {
                let overshoot = plan.storage.has_durations.then(|| code!(-__turn.overshoot));
                code!(__ms::expire(__kept, __step #overshoot, __listener);)
            }
            Step::Age => code!(__ms::age(__kept, __step, __listener);),
            Step::DropKept => code!(__ms::drop_kept(__kept, __listener);),

            Step::DiscountTime => {
                let inner = plan.storage.has_hosts.then(|| code!(let __inner_step = __step;));
                code!(#inner let __step = if let __ms::Arrival::Running = __arrival { __step } else { 0 };)
            }
            Step::Arrive(inner, arrival) => {
                let arrival = match arrival {
                    Arrival::Started => code!(__ms::Arrival::Started),
                    Arrival::Unpaused => code!(__ms::Arrival::Unpaused),
                    Arrival::AsOwn => code!(__arrival),
                };
                let mark = plan.arrival(*inner);
                code!(#mark = #arrival;)
            }
            Step::StartInner(inner, resumes) => self.start_inner(*inner, *resumes),
            Step::MarkStarted(inner, is_started) => {
                let started = plan.started(*inner);
                code!(#started = #is_started;)
            }
            Step::TickInner(inner) => self.tick_inner(*inner),
            Step::StopInner(inner, stop) => self.stop_inner(*inner, *stop),
            Step::NoteStop => code!(__position.marks.stop.0 = __stop;),
            Step::ForgetAll => self.forget_all(),
            Step::DropResult => code!(*__result = __ms::None;),
            Step::BeginHearing => code!(let mut __gives_way = false;),
            Step::TryNews(call) => self.try_news(call),
            Step::GiveBackResult => self
                .payload()
                .iter()
                .map(|given| &given.local)
                .map(|result| code!(*__unspent = __ms::Some(#result);))
                .collect(),
            Step::GiveWaySoon => code!(__gives_way = true;),
            Step::Then(call) => {
                let call = self.call(call);
                code!(__outcome = __ms::then(__outcome, #call);)
            }
            Step::Set(mark, is_set) => {
                let (mark, value) = (plan.mark(*mark), number(usize::from(*is_set)));
                code!(#mark = #value;)
            }
            Step::WatchEntries => {
                code!(__position.marks.entered.0 = __ms::u8::MAX; __position.marks.restarted.0 = __ms::u8::MAX;)
            }
            Step::NoteEntered(parent) | Step::NoteRestarted(parent) => {
                let mark = if matches!(step, Step::NoteEntered(_)) {
                    code!(entered)
                } else {
                    code!(restarted)
                };
                let level = number(parent.depth + 1);
                code!(if __position.marks.#mark.0 > #level { __position.marks.#mark.0 = #level })
            }
            Step::Rest(inner, is_active) => self.rest(*inner, &self.test(is_active)),
            Step::DropData => {
                let initial = declared(&plan.machine.initial().word);
                code!(if let __ms::Some(_) = __position.data { __ms::Position::stand_at(__position, #target::#initial) })
            }
        }
    }

    fn block(&self, steps: &[Step]) -> TokenStream {
        let steps = self.steps(steps);
        code!({ #steps })
    }

    fn case(&self, pattern: TokenStream, steps: &[Step]) -> TokenStream {
        let block = self.block(steps);
        code!(#pattern => #block)
    }

    fn by_rank(&self, multi: MultiIndex, members: &[Vec<Step>]) -> TokenStream {
        let name = self.plan.multi_target(multi);
        let next = match self.plan.machine.multis[multi].kind {
            MultiKind::Random => code!(draw(__ranking, #name, &mut __search.dice, __listener)),
            _ => code!(best(__ranking)),
        };
        let cases = members
            .iter()
            .zip((0..).map(number))
            .map(|(steps, member)| self.case(code!(#member), steps));
        code!(while let __ms::Some(__member) = __ms::Ranking::#next { match __member { #(#cases)* _ => break } })
    }
}
