//! Situations that only the large set of random machines reaches, each cut down to its core.

use multistate::{Outcome, state_machine};

state_machine! {
    machine Weapon {
        #[derive(Default)]
        states { Fire: () cooldown(5), Ready: () }
        default Fire;

        on tick { Fire => Ready }
    }
}

state_machine! {
    machine Arms {
        #[derive(Default)]
        states { Armed: () runs(pause weapon: Weapon), Bare: () }
        default Armed;

        on Sheathe { _ => Bare }
    }
}

state_machine! {
    machine Hero {
        #[derive(Default)]
        states { Alive: () runs(arms: Arms) }
        default Alive;

        on Sheathe { Alive => pass(arms) }
        on Retire { _ => done }
    }
}

/// How far the weapon's cooldown falls in a tick of 2, once the hero is done.
fn fall_of_the_cooldown(events: impl IntoIterator<Item = HeroEvent>) -> u32 {
    let cooldown = |hero: &Hero| hero.states().arms.states().weapon.cooldowns().fire;
    let mut hero = Hero::new(HeroStates::default());
    hero.tick();
    for event in events {
        hero.handle(event);
    }
    assert!(hero.is_done());
    assert_eq!(cooldown(&hero), 5);
    hero.tick_by(2);
    5 - cooldown(&hero)
}

#[test]
fn a_done_machine_cools_a_pause_machine_two_levels_down_only_while_its_host_is_active() {
    assert_eq!(fall_of_the_cooldown([HeroEvent::Retire]), 2);
    assert_eq!(fall_of_the_cooldown([HeroEvent::Sheathe, HeroEvent::Retire]), 0);
}

state_machine! {
    machine Boxer {
        #[derive(Default)]
        states { Jab: (), Hook: () }
        random multi Punch = [Hook, Jab];
        sequence Combo = [Punch];
        auto multi Fight = [Combo];
        default Jab;

        on Rest { _ => done }
    }
}

#[test]
fn a_watcher_that_starts_a_sequence_draws_though_its_first_step_has_the_current_leaf() {
    let entered: Vec<_> = (0..20)
        .map(|seed| {
            // Being done ends the sequence, and re-entering the leaf keeps the watch.
            let mut boxer = Boxer::at(BoxerStates::default(), BoxerTarget::Fight);
            boxer.handle(BoxerEvent::Rest);
            assert!(matches!(boxer.try_reset(BoxerTarget::Jab), Outcome::Changed(_)));
            assert_eq!((boxer.watching(), boxer.following()), (Some(BoxerTarget::Fight), None));

            boxer.seed(seed);
            let drawn = boxer.can_set(BoxerTarget::Punch).unwrap();
            assert_eq!(boxer.tick().map(|change| change.next()), Some(drawn));
            drawn
        })
        .collect();
    assert!(entered.contains(&BoxerStateId::Hook) && entered.contains(&BoxerStateId::Jab));
}
