//! A host hears what its machines have done.

use super::Interpreter;
use super::arms::Scope;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{InnerId, News, StateId, Topic};
use crate::prize::Prize;
use crate::record::Outcome;
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn hear(&mut self, world: &mut World) {
        self.turn.has_finished = false;
        let mut hosts_that_changed = Vec::new();
        for id in self.machine.inner_ids() {
            if self.hear_machine(id, world) {
                hosts_that_changed.push(self.machine.inner[id.0].host);
            }
        }
        if self.done {
            return;
        }
        for host in self.active_states() {
            if self.notice_that_all_are_done(host) {
                match hosts_that_changed.contains(&host) {
                    true => saw(Rule::ArmKeepsItsHostFromFinishing),
                    false => {
                        self.finish(host, world);
                        self.turn.has_finished = true;
                    }
                }
            }
        }

        let has_finished = self.turn.has_finished;
        if has_finished || !hosts_that_changed.is_empty() {
            saw_if(self.is_buffering(), Rule::KeptEventIsTriedAfterHearing);
            self.retry_kept_events(world);
        }
        if has_finished && self.finished && !self.done {
            saw(if self.turn.step > 0 {
                Rule::HostGivesWayInATick
            } else {
                Rule::HostGivesWayAtOnce
            });
            self.give_way(world);
            self.retry_kept_events(world);
        }
    }

    /// Returns whether one of its arms has changed the state.
    fn hear_machine(&mut self, id: InnerId, world: &mut World) -> bool {
        let mut blocks: Vec<_> = self.machine.news.iter().filter(|news| news.from == id).collect();
        blocks.sort_by_key(|news| !matches!(news.topic, Topic::Leaf(_)));
        let mut has_changed = false;
        for news in blocks {
            if self.done || !self.active_states().contains(&self.machine.inner[id.0].host) {
                break;
            }
            let outcome = match news.topic {
                Topic::Leaf(leaf) => self.hear_of_a_leaf(news, leaf, world),
                Topic::Done | Topic::Result => self.hear_of_done(news, world),
            };
            has_changed |= outcome.change().is_some();
        }
        has_changed
    }

    fn hear_of_a_leaf(&mut self, news: &News, leaf: StateId, world: &mut World) -> Outcome {
        let inner = &mut self.inner[news.from.0];
        if !inner.hosted.news.contains(&leaf) {
            return Outcome::Unchanged;
        }
        saw(if inner.current().leaf == leaf {
            Rule::NewsOfALeaf
        } else {
            Rule::NewsOfALeafThatIsLeft
        });
        inner.hosted.news.retain(|&other| other != leaf);
        let outcome = self.run_news_arms(news, Scope::default(), world);
        if matches!(outcome, Outcome::Refused(_)) {
            saw(Rule::NewsWaits);
            self.inner[news.from.0].hosted.news.push(leaf);
        }
        outcome
    }

    fn hear_of_done(&mut self, news: &News, world: &mut World) -> Outcome {
        let inner = &mut self.inner[news.from.0];
        if !inner.done || inner.hosted.is_heard_to_be_done {
            return Outcome::Unchanged;
        }
        saw(if inner.result.is_some() { Rule::NewsOfAResult } else { Rule::NewsOfDone });
        inner.hosted.is_heard_to_be_done = true;
        let result = inner.result.take();
        let prize = result.as_ref().map(|prize| (prize.amount(), matches!(prize, Prize::Won(_))));
        let outcome = self.run_news_arms(news, Scope { prize, ..Scope::default() }, world);
        if matches!(outcome, Outcome::Refused(_)) {
            saw_if(result.is_some(), Rule::ResultWaits);
            let inner = &mut self.inner[news.from.0];
            (inner.hosted.is_heard_to_be_done, inner.result) = (false, result);
        }
        outcome
    }

    fn run_news_arms(&mut self, news: &News, scope: Scope, world: &mut World) -> Outcome {
        let Some(acted) = self.run_first_match(&news.arms, scope, world) else {
            saw(Rule::NewsMatchesNoArm);
            return Outcome::Unchanged;
        };
        saw_if(self.done, Rule::DoneInNews);
        acted.outcome
    }

    /// Is true only once in a stay of the host.
    fn notice_that_all_are_done(&mut self, host: StateId) -> bool {
        let ids = self.machine.run_by(host);
        let done = ids.iter().filter(|id| self.inner[id.0].done).count();
        saw_if(0 < done && done < ids.len(), Rule::SomeMachinesAreDone);
        if done == 0 || done < ids.len() {
            return false;
        }
        saw_if(done > 1, Rule::AllMachinesAreDone);
        !std::mem::replace(&mut self.inner[ids[0].0].hosted.has_ended_its_host, true)
    }

    pub(super) fn has_waiting_news(&self) -> bool {
        self.machine.news.iter().any(|news| {
            let waiting = &self.inner[news.from.0].hosted.news;
            matches!(news.topic, Topic::Leaf(leaf) if waiting.contains(&leaf))
        })
    }
}
