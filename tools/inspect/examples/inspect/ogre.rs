//! The boss. Times are in steps.

use multistate::{CharacterState, state_machine};

use crate::arena::Arena;

#[derive(CharacterState, Clone, Debug)]
#[state(context = Arena, update)]
pub(crate) struct Approach {
    /// Centimetres a step.
    #[state(setting, default = 4, range = 1..=20)]
    speed: u32,
}

impl Approach {
    fn update(&mut self, arena: &mut Arena) {
        arena.distance = arena.distance.saturating_sub(self.speed);
    }
}

#[derive(CharacterState, Clone, Debug)]
pub(crate) struct Windup {
    /// How long the knight has to see the smash coming.
    #[state(setting, default = 36, range = 5..=90)]
    steps: u32,
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Arena, on_enter, can_exit(never))]
pub(crate) struct Blow {
    struck: u32,
}

impl Blow {
    fn on_enter(&mut self, arena: &mut Arena) {
        self.struck += 1;
        arena.ogre_strikes = true;
    }
}

#[derive(CharacterState, Clone, Debug)]
#[state(context = Arena, can_enter, can_stay, update)]
pub(crate) struct Flee {
    /// Below this health, fleeing starts to tempt it.
    #[state(setting, default = 45.0, range = 0.0..=100.0)]
    nerve: f32,
    /// Whether it heals as it runs.
    #[state(setting, default = true)]
    heals: bool,
}

impl Flee {
    fn fear(&self, arena: &Arena) -> f32 {
        self.nerve - arena.ogre_health as f32
    }

    fn can_enter(&self, arena: &Arena) -> bool {
        arena.is_close()
    }

    fn can_stay(&self, arena: &Arena) -> bool {
        arena.distance < 500
    }

    fn update(&mut self, arena: &mut Arena) {
        arena.distance += 5;
        arena.ogre_health += u32::from(self.heals && arena.distance.is_multiple_of(4));
    }
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Arena, on_exit)]
pub(crate) struct Dead;

impl Dead {
    /// The fight starts again.
    fn on_exit(&mut self, arena: &mut Arena) {
        *arena = Arena::new();
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Melee(arena: Arena) {
        #[derive(Default)]
        states {
            Approach,
            Windup lasts(self.windup.steps),
            Smash: Blow lasts(14),
            Spin: Blow cooldown(240) lasts(30),
            Recover: () lasts(40),
        }
        timed by updates;
        strict;
        settings;

        sequence Slam = [Windup, Smash, Recover];
        sequence Sweep = [Spin, Recover];
        random multi Attack = [Slam: 2, Sweep: 3];
        default Approach;

        on tick { Approach if arena.is_close() => Attack }
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Ogre(arena: Arena) {
        #[derive(Default)]
        states {
            Fight: () runs(melee: Melee),
            Flee cooldown(400),
            Wait: (),
            Stagger: () lasts(24),
            Dead lasts(120),
        }
        timed;
        strict;
        settings;

        best multi Urge margin(20) = [Flee: self.flee.fear(arena), Fight: 10];
        auto multi Life = [Urge, Wait];
        default Life;

        #[derive(Clone, Debug)]
        enum OgreEvent;

        on Hit(damage: u32) {
            _ if arena.ogre_health == 0 => force Dead,
            _ if damage > 8 => Stagger,
            _ => {}
        }
    }
}
