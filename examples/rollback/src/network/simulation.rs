//! Does what a ggrs session asks: save, load and advance.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use ggrs::{Frame, GgrsRequest};

use crate::{Input, World};

/// The types that ggrs works with.
#[derive(Debug)]
pub struct Rules;

impl ggrs::Config for Rules {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = World;
    type Address = SocketAddr;
}

#[derive(Default)]
pub struct Simulation {
    pub world: World,
    pub rollbacks: u32,
    /// From the start of each frame. A rollback replaces those that came of a wrong prediction.
    pub checksums: BTreeMap<Frame, u64>,
}

impl Simulation {
    pub fn fulfil(&mut self, request: GgrsRequest<Rules>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let checksum = self.world.checksum();
                self.checksums.insert(frame, checksum);
                cell.save(frame, Some(self.world.clone()), Some(checksum.into()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                self.rollbacks += 1;
                self.world = cell.load().expect("ggrs loads only what it had saved");
            }
            GgrsRequest::AdvanceFrame { inputs } => self.world.advance([inputs[0].0, inputs[1].0]),
        }
    }
}
