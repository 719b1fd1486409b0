//! Each step, as a statement.

use proc_macro2::TokenStream;
use quote::ToTokens;

use super::Writer;
use crate::emit::{code, declared, number, word};
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::generate::paths::match_leaf;
use crate::machine::lower::steps::{Aim, Answer, Cause, Fate, Hook, Note, Status, Step};
use crate::machine::model::MultiIndex;
use crate::syntax::words;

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
                let finished = code!(if __position.status & __status::FINISHED != 0 { __ms::cold_path(); #finished });
                if watchers.is_empty() {
                    return finished;
                }
                let cases =
                    watchers.iter().map(|(multi, steps)| self.case(plan.watch(*multi), steps));
                code!(match __position.status & (__status::WATCH | __status::FINISHED) { #(#cases)* _ => #finished })
            }
            Step::ByStep(cases) => {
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
                code!(let __outcome = #route;)
            }
            Step::Return(answer) => {
                let answer = self.answer(answer);
                code!(return #answer;)
            }
            Step::Tell(note) => self.tell(note),

            Step::RememberCurrent(test) => {
                let test = self.test(test);
                code!(let __was_current = #test;)
            }
            Step::RecallHistory(parent) => {
                let parent = declared(&plan.machine.states[*parent].name);
                code!(let __ms::Place { leaf: __next, status: __status } = __ms::Position::last_in(__position, __history::#parent);)
            }
            Step::RecallCurrent => code!(let __next = __position.leaf;),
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
            Step::OpenSearch(aim, manner) => {
                let asks_exit = match manner.map(Manner::asks_exit) {
                    Some(asks_exit) => code!(#asks_exit),
                    None => code!(match __manner {
                        __ms::Set | __ms::Reset => true,
                        _ => false,
                    }),
                };
                let target = self.target_of(*aim);
                code!(let __search = &mut __ms::Search::new(__position, #target, #asks_exit);)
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
                let clock = plan.storage.has_clock.then(|| code!(__position.clock = 0;));
                let has_parents_to_settle =
                    !plan.storage.clocked.is_empty() || !plan.storage.resumed.is_empty();
                let settle =
                    has_parents_to_settle.then(|| code!(__ms::Position::settle(__position);));
                code!(__position.status = #status; __position.leaf = __change.next; #clock #settle)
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
            Step::KeepWatcher => code!(__search.status |= __position.status & __status::WATCH;),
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
                let member = number(*member);
                match self.margin(*multi) {
                    Some(margin) => code!(__ms::Ranking::add_margin(__ranking, #member, #margin);),
                    None => code!(__ms::Ranking::put_first(__ranking, #member);),
                }
            }
            Step::TakeOut(member) => {
                let member = number(*member);
                code!(__ms::Ranking::take_out(__ranking, #member);)
            }
            Step::ByRank(multi, members) => self.by_rank(*multi, members),

            Step::LoneBlock(arm) => self.lone_block(arm),
            Step::Pass(machines) => self.pass(machines),
            Step::Finish { for_good } => {
                let end = for_good.then(|| self.end_sequence());
                code! {
                    __position.status |= __status::FINISHED;
                    #end
                    __listener.finishes();
                }
            }
            Step::MarkDone => {
                let end = self.end_sequence();
                code!(__position.status |= __status::FINISHED | __status::DONE; #end __ms::ended(__position.leaf, __listener);)
            }

            Step::BeginTick => code!(let mut __made = __ms::None;),
            Step::Record => code!(if let __ms::Outcome::Changed(__change) = __outcome {
                __made = __ms::Some(__change)
            }),
            Step::MeasureSpans => {
                let span =
                    word(if plan.machine.is_timed_by_updates() { "by_updates" } else { "plain" });
                let clocks = plan.storage.spanned.iter().map(|&clock| plan.clock(clock));
                code!(let __spans = [#(__ms::Span::#span(#clocks, __step)),*];)
            }
            Step::Advance(clock) => {
                let clock = plan.clock(*clock);
                code!(#clock = __ms::u32::saturating_add(#clock, __step);)
            }
            Step::ResetClocks => {
                let count = number(plan.storage.clocked.len());
                code!(__position.clocks = [0; #count];)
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
            Step::Age => code!(__ms::age(__kept, __step, __listener);),
            Step::DropKept => code!(__ms::drop_kept(__kept, __listener);),

            Step::StartInner(inner, resumes) => self.start_inner(*inner, *resumes),
            Step::MarkStarted(inner) => {
                let started = plan.started(*inner);
                code!(#started = true;)
            }
            Step::TickInner(inner) => self.command(*inner, code!(__tick), self.step()),
            Step::StopInner(inner) => {
                self.command(*inner, code!(__stop), code!(__change.next_priority))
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

    fn end_sequence(&self) -> Option<TokenStream> {
        let settle = (!self.plan.storage.resumed.is_empty())
            .then(|| code!(__ms::Position::settle(__position);));
        (self.plan.storage.status.step != 0)
            .then(|| code!(__position.status &= !__status::STEP; #settle))
    }

    fn answer(&self, answer: &Answer) -> TokenStream {
        match answer {
            Answer::Whether(test) => self.test(test),
            Answer::Of(call) => self.call(call),
            Answer::Routed => self.route(),
            Answer::Outcome => code!(__outcome),
            Answer::Changed => code!(__ms::Outcome::Changed(__ms::Change { __move: __change })),
            Answer::Unchanged => code!(__ms::Outcome::Unchanged),
            Answer::Unspent => code!(__ms::Outcome::Buffered),
            Answer::Kept(handler) => self.keep(*handler),
            Answer::Made => code!(__made),
            Answer::Change => code!(__ms::Change { __move: __change }),
            Answer::Winner => code!(__ms::Ok(__search.change.next)),
            Answer::Refusal => {
                let refusal = self.refusal(true);
                code!(__ms::Err(#refusal))
            }
            Answer::Objection(None) => code!(__ms::None),
            Answer::Objection(Some(given)) => {
                let cause = cause(*given);
                code!(__ms::Some(#cause))
            }
        }
    }

    fn refusal(&self, by_search: bool) -> TokenStream {
        let (machine, change) = (&self.plan.types.machine.ty, self.change_of(by_search));
        let cause = if by_search { code!(__search.cause) } else { code!(__cause) };
        code!(__ms::refusal::<#machine>(__position.leaf, #change.target, #cause))
    }

    fn tell(&self, note: &Note) -> TokenStream {
        let change = self.change();
        let (method, argument) = match note {
            Note::Matched(arm) => {
                let arm = number(*arm);
                return code!(let __listener = __listener.arm(#arm););
            }
            Note::Changed => return code!(__ms::changed(&__change, __listener);),
            Note::Stopped => return code!(__ms::stopped(__position.leaf, __listener);),
            Note::Acts => ("acts", code!()),
            Note::AlreadyCurrent(aim) => ("is_already", self.target_of(*aim)),
            Note::Aimed { by_search: true } => ("aims_at", code!(__search.change.target)),
            Note::Aimed { by_search: false } => ("aims_at", code!(__change.target)),
            Note::Candidate => ("considers", code!(#change.next)),
            Note::Stayed => ("stays", code!()),
            Note::Retried(handler) => (
                "retries",
                self.event(*handler).map(|event| words::text(&event.name)).to_token_stream(),
            ),
            Note::ClockRead => ("reads_clock", code!()),
        };
        let method = word(method);
        code!(__listener.#method(#argument);)
    }

    fn status(&self, status: Status) -> TokenStream {
        let present = code!(__position.status & (__status::WATCH | __status::STEP));
        match status {
            Status::Clear => code!(0),
            Status::KeptOnReEntry => {
                let change = self.change();
                code!(if #change.next as __ms::usize == __position.leaf as __ms::usize { #present } else { 0 })
            }
            Status::Present => present,
            Status::Chosen | Status::Recalled => code!(__status),
            Status::Step(step) => self.plan.step(step),
        }
    }

    fn leaf_of(&self, aim: Aim) -> TokenStream {
        match aim {
            Aim::Leaf(_, word) => self.plan.id_of(word),
            Aim::GivenLeaf => code!(__next),
            _ => code!(__position.leaf),
        }
    }

    fn target_of(&self, aim: Aim) -> TokenStream {
        let (target, leaf) = (&self.plan.types.target, self.leaf_of(aim));
        match aim {
            Aim::Leaf(_, word) | Aim::Multi(_, word) => self.plan.target_of(word),
            Aim::GivenTarget => code!(__target),
            _ => code!(#target::ALL[#leaf as __ms::usize]),
        }
    }
}

fn cause(cause: Cause) -> TokenStream {
    match cause {
        Cause::CannotExit => code!(__ms::Cause::CannotExit),
        Cause::CannotEnter => code!(__ms::Cause::CannotEnter),
        Cause::NeedsData => code!(__ms::Cause::NeedsData),
        Cause::Given => code!(__cause),
    }
}
