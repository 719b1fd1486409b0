//! Which clip each of the hero's leaves plays.

use multistate::platformer::Clip;
use multistate_clips::{Animated, Stage};

use super::combo::Swing;
use super::{Acrobat, AcrobatStateId};
use crate::art::BLOW;

const GAITS: [(Clip, &str); 4] =
    [(Clip::Idle, "Idle"), (Clip::Walk, "Walk"), (Clip::Run, "Run"), (Clip::Fall, "Fall")];

impl Acrobat {
    pub(super) fn swing_of(&self, leaf: AcrobatStateId) -> Option<&Swing> {
        match leaf {
            AcrobatStateId::Cut => Some(&self.states().cut),
            AcrobatStateId::Backhand => Some(&self.states().backhand),
            AcrobatStateId::Cleave => Some(&self.states().cleave),
            _ => None,
        }
    }
}

impl Animated for Acrobat {
    fn animate(&self, leaf: AcrobatStateId, stage: &mut Stage<'_>) {
        if let Some(swing) = self.swing_of(leaf) {
            stage.play(&swing.clip).needs(BLOW);
        } else if leaf == AcrobatStateId::Locomotion {
            let playing = self.states().locomotion.playing().unwrap_or(Clip::Idle);
            for (gait, clip) in GAITS {
                stage.play_if(gait == playing, clip);
            }
        } else {
            stage.play(leaf.name());
        }
    }
}
