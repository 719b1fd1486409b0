//! Which clip each of the boss's leaves plays.

use multistate_clips::{Animated, Stage};

use super::{Boss, BossStateId, Tactics, TacticsStateId};
use crate::art::BLOW;

impl Animated for Boss {
    fn animate(&self, leaf: BossStateId, stage: &mut Stage<'_>) {
        match leaf {
            BossStateId::Fight => stage.show(&self.states().tactics),
            BossStateId::Roar => stage.play(&self.states().roar.clip),
            BossStateId::Retreat => stage.play("Stalk"),
            BossStateId::Sleep | BossStateId::Defeated => stage.play(leaf.name()),
        };
    }
}

impl Animated for Tactics {
    fn animate(&self, leaf: TacticsStateId, stage: &mut Stage<'_>) {
        let states = self.states();
        match leaf {
            TacticsStateId::Raise => stage.play(&states.raise.clip),
            TacticsStateId::Crouch => stage.play(&states.crouch.clip),
            TacticsStateId::Squat => stage.play(&states.squat.clip),
            TacticsStateId::Recover => stage.play(&states.recover.clip),
            TacticsStateId::Pound => stage.play(&states.pound.clip).needs(BLOW),
            TacticsStateId::Crash => stage.play(&states.crash.clip).needs(BLOW),
            TacticsStateId::Rush => stage.play(leaf.name()).needs(BLOW),
            TacticsStateId::Stalk | TacticsStateId::Soar => stage.play(leaf.name()),
        };
    }
}
