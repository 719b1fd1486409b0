//! The boss's whole behaviour: its life, and inside that its tactics. Times are in steps.

use multistate::state_machine;
use multistate_clips::Plays;

use super::attacks::{Aim, Rush, Smash, Soar, WindUp};
use super::golem::Golem;
use super::states::{Retreat, Sleep, Stalk};

state_machine! {
    /// Whether the golem fights.
    #[derive(Clone, Debug)]
    pub machine Boss(golem: Golem) {
        #[derive(Default)]
        states {
            Sleep,
            Roar: Plays = Plays::new("Roar") lasts(golem.length_of(&self.roar.clip)),
            // Leaving it stops the inner machine, and so calls off any attack.
            Fight: () runs(tactics: Tactics),
            Retreat,
            Defeated: () final,
        }
        timed by updates;
        strict;
        settings;

        initial Sleep;
        default Fight;

        #[derive(Clone, Copy, Debug)]
        enum BossEvent;

        /// One of the hero's swings has landed.
        on Struck(damage: f32) {
            Sleep | Defeated => {}
            _ if damage >= golem.health => Defeated { golem.health = 0.0 }
            Fight if golem.would_be_enraged_by(damage) => Roar { golem.health -= damage }
            _ => { golem.health -= damage }
        }
        /// The hero has gone back to the start.
        on Rematch { Sleep | Roar | Fight | Retreat | Defeated => reset Sleep { golem.go_home() } }

        on tick {
            Sleep if golem.sees_hero_within(self.sleep.wakes_at) => Roar,
            Roar | Fight if golem.to_hero.is_none() => Retreat,
            Retreat if golem.to_hero.is_some() => Fight,
        }
        on finish { Retreat => Sleep }
    }
}

state_machine! {
    /// How the golem fights. Each attack is a wind-up, a blow, and an opening for the hero.
    #[derive(Clone, Debug)]
    pub machine Tactics(golem: Golem) {
        #[derive(Default)]
        states {
            Stalk,
            Raise: WindUp = WindUp::new("Raise", Aim::Ahead, 3.0, 3.6, 0)
                lasts(golem.length_of(&self.raise.clip)) cooldown(self.raise.cooldown),
            Pound: Smash = Smash::new("Pound") lasts(golem.length_of(&self.pound.clip)),
            Crouch: WindUp = WindUp::new("Crouch", Aim::Lane, 2.0, 9.0, 120)
                lasts(golem.length_of(&self.crouch.clip)) cooldown(self.crouch.cooldown),
            Rush,
            Squat: WindUp = WindUp::new("Squat", Aim::AtHero, 6.0, 14.0, 200)
                lasts(golem.length_of(&self.squat.clip)) cooldown(self.squat.cooldown),
            Soar lasts(golem.length_of("Soar")),
            Crash: Smash = Smash::new("Crash") lasts(golem.length_of(&self.crash.clip)),
            Recover: Plays = Plays::new("Recover") lasts(golem.length_of(&self.recover.clip)),
        }
        timed by updates;
        strict;
        settings;

        sequence Slam = [Raise, Pound, Recover];
        sequence Charge = [Crouch, Rush, Recover];
        sequence Pounce = [Squat, Soar, Crash, Recover];
        random multi Attack = [
            Slam: self.raise.weight,
            Charge: self.crouch.weight,
            Pounce: if golem.is_enraged() { self.squat.weight } else { 0.0 },
        ];
        default Stalk;

        on tick {
            Stalk after(self.stalk.steps) => Attack,
            Stalk after(self.stalk.enraged_steps) if golem.is_enraged() => Attack,
        }
    }
}
