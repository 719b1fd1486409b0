//! Stopping a machine, and asking whether it may be stopped.

use super::Interpreter;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Context, InnerId, Mode, StateId, Target};
use crate::record::{Change, Refuser};
use crate::world::{World, nowhere};

impl Interpreter<'_> {
    pub(super) fn first_inner_to_refuse_stop(
        &self,
        host: StateId,
        next_priority: i32,
        world: &World,
    ) -> Option<Refuser> {
        self.machine.run_by(host).into_iter().rev().find_map(|id| {
            let (inner, declared) = (&self.inner[id.0], &self.machine.inner[id.0]);
            saw_if(declared.mode != Mode::Pause && inner.is_over(), Rule::FinishedInnerIsNotAsked);
            if declared.mode == Mode::Pause || inner.is_over() {
                return None;
            }
            let world = match declared.context {
                Context::Same => world,
                Context::Room => &world.rooms[0],
                Context::Data => &self.data.as_ref().expect("the host is current").world,
                Context::None => &nowhere(),
            };
            let refuser = inner.first_to_refuse_exit(inner.stop_for(next_priority), world);
            saw_if(refuser.is_some(), Rule::InnerRefusesToStop);
            refuser.map(|refuser| Refuser { inside: refuser.inside.or(Some(id)), ..refuser })
        })
    }

    pub(super) fn stop_inner_machines(
        &mut self,
        host: StateId,
        next_priority: i32,
        is_in_a_final_stop: bool,
        world: &mut World,
    ) {
        for id in self.machine.run_by(host).into_iter().rev() {
            let mode = self.machine.inner[id.0].mode;
            self.with_inner(id, world, |inner, world| {
                saw_if(!inner.hosted.is_started, Rule::HostIsLeftBeforeItWasEntered);
                let is_final = is_in_a_final_stop || mode == Mode::Restart || inner.done;
                saw_if(
                    mode == Mode::Pause && is_in_a_final_stop,
                    Rule::FinalStopReachesAnActivePause,
                );
                saw_if(
                    mode == Mode::Pause && !is_in_a_final_stop && inner.done,
                    Rule::DonePauseIsStopped,
                );
                inner.hosted.is_started = mode == Mode::Resume || !is_final;
                inner.hosted.news.clear();
                if is_final || mode == Mode::Resume {
                    inner.stop(next_priority, is_final, world);
                }
            });
        }
    }

    /// After a final stop, nothing inside will go on.
    pub(super) fn stop(&mut self, next_priority: i32, is_final: bool, world: &mut World) {
        saw_if(self.done, Rule::DoneMachineIsStopped);
        if is_final {
            self.stop_paused_machines(&self.active_states(), next_priority, world);
        }
        self.leave(self.stop_for(next_priority), is_final, world);
        if self.data.take().is_some() {
            saw(Rule::StopDropsData);
            self.stand_at(self.machine.initial_target());
        }
    }

    /// Those of every host but the active ones, also inside machines that wait to be resumed.
    fn stop_paused_machines(&mut self, active: &[StateId], next_priority: i32, world: &mut World) {
        for (index, declared) in self.machine.inner.iter().enumerate().rev() {
            let is_waiting =
                !active.contains(&declared.host) && self.inner[index].hosted.is_started;
            // The generator leaves nothing paused in a machine whose context is gone.
            if !is_waiting || declared.context == Context::Data {
                continue;
            }
            self.with_inner(InnerId(index), world, |inner, world| match declared.mode {
                Mode::Restart => {}
                Mode::Resume => inner.stop_paused_machines(&[], next_priority, world),
                Mode::Pause => {
                    saw(if active.is_empty() {
                        Rule::FinalStopGoesThroughAResume
                    } else {
                        Rule::FinalStopReachesAnIdlePause
                    });
                    inner.stop(next_priority, true, world);
                    inner.hosted.is_started = false;
                }
            });
        }
    }

    fn stop_for(&self, next_priority: i32) -> Change {
        let leaf = self.current().leaf;
        Change { next_priority, is_stop: true, ..self.change_to(leaf, Target::Leaf(leaf)) }
    }
}
