//! An action hero whose frame data is all in the declaration. No state counts frames.
//!
//! Frames count from 0, so `lasts(9)` is the frames 0 to 8, and `during(6..)` the last three.

use multistate::{CharacterState, state_machine};

state_machine! {
    /// What the hero is doing.
    #[derive(Clone, Debug)]
    pub machine Hero(stage: Stage) {
        #[derive(Default)]
        states {
            Ready: (),
            Dash lasts(9) cooldown(20),
            Jump: Committed lasts(24),
            Charge: (),
            Slash: Committed lasts(14),
            Smash lasts(22),
            Parry: Committed lasts(18),
            // A blow hurts only by starting a flinch, so this cooldown is invulnerability.
            Flinch: Committed lasts(12) cooldown(30),
        }
        timed(time) by updates;
        // In hit-stop, windows, cooldowns and kept presses all wait.
        time_scale(if stage.tempo.current() == TempoStateId::HitStop { 0.0 } else { 1.0 });
        strict;
        default Ready;

        // Each button has a slot of its own. Of several that could act, the first here does.
        on DashPressed buffer(10) apart { Slash during(8..) => cancel Dash, _ => Dash }
        on JumpPressed buffer(10) apart { Dash during(6..) => cancel Jump, _ => Jump }
        on AttackPressed buffer(10) apart { Jump => cancel Charge, _ => Charge }
        on ParryPressed { _ => Parry }

        on Struck {
            Parry during(2..6) => cancel Slash,
            _ => cancel Flinch { stage.wounds += 1 }
        }
        on tick {
            Charge after(30) if !stage.attack_is_held => Smash {
                self.smash.damage = time.elapsed().min(60) / 10;
            }
            Charge if !stage.attack_is_held => Slash,
            Slash at(4) => { stage.strike(1) }
            Smash at(8) => { stage.strike(self.smash.damage) }
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        enum HeroEvent;
    }
}

state_machine! {
    /// Whether the action runs, or stands still to give a blow its weight.
    #[derive(Clone, Debug)]
    pub machine Tempo {
        #[derive(Default)]
        states { Running: (), HitStop: () lasts(4) }
        timed by updates;
        strict;
        default Running;

        on Impact { _ => reset HitStop }
    }
}

impl Hero {
    /// Plays one frame. The tempo is ticked from outside, since a frozen hero could not thaw itself.
    pub fn frame(&mut self, stage: &mut Stage) {
        stage.tempo.tick();
        self.tick(stage);
    }
}

/// A move that plays to its end, unless an arm cancels it.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(never))]
pub struct Committed;

/// A burst of speed.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Stage, can_exit(never), update)]
pub struct Dash;

impl Dash {
    fn update(&mut self, stage: &mut Stage) {
        stage.position += 1;
    }
}

/// The attack that a long charge releases.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(never))]
pub struct Smash {
    damage: u32,
}

/// What the hero reads and acts on.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Whether the attack button is down.
    pub attack_is_held: bool,
    /// Whether an attack would connect.
    pub foe_is_in_reach: bool,
    /// How far the hero has dashed.
    pub position: u32,
    /// The blows that have hurt the hero.
    pub wounds: u32,
    /// The damage that the foe has taken.
    pub damage_dealt: u32,
    /// Whether there is hit-stop.
    pub tempo: Tempo,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            attack_is_held: false,
            foe_is_in_reach: false,
            position: 0,
            wounds: 0,
            damage_dealt: 0,
            tempo: Tempo::new(TempoStates::default()),
        }
    }
}

impl Stage {
    fn strike(&mut self, damage: u32) {
        if self.foe_is_in_reach {
            self.damage_dealt += damage;
            self.tempo.handle(TempoEvent::Impact);
        }
    }
}
