//! What counts as home, and what as a way there.

use multistate::{CharacterState, state_machine};
use multistate_check::{Explorer, explore};

#[derive(Clone, Debug)]
struct Fighter {
    health: u8,
    stun_ends: bool,
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Hero(hero: Fighter) {
        #[derive(Default)]
        states { Stand: (), Swing: () lasts(6), Stun: (), Flinch: () lasts(2), Dead: () final }
        timed;
        default Stand;

        #[derive(Clone, Debug)]
        enum HeroEvent;
        on Attack { Stand => Swing, _ => {} }
        on Shock { Stand => Stun, _ => {} }
        on Hit { Dead => {}, _ => force Flinch }
        on Kill { _ => Dead }
        on Slap { Stun => force Flinch, _ => {} }
        on Respawn { _ => force Stand { hero.health = 1 } }
        on tick { _ if hero.health == 0 => force Dead, Stun after(4) if hero.stun_ends => finish }
    }
}

fn hero(stun_ends: bool) -> Explorer<'static, Hero, Fighter> {
    let mut fighter = Fighter { health: 1, stun_ends };
    explore(Hero::new(HeroStates::default(), &mut fighter), fighter)
        .events([HeroEvent::Attack, HeroEvent::Shock, HeroEvent::Hit, HeroEvent::Kill])
        .vary("is poisoned", |hero| hero.health = 0)
        .force_set(HeroStateId::Flinch)
}

#[test]
fn being_struck_is_no_way_out_and_a_state_that_it_cuts_short_is_not_stuck() {
    for exact_limit in [0, 10_000] {
        hero(true).exact_limit(exact_limit).run().assert_ok();
        let found = hero(false).exact_limit(exact_limit).run();
        assert_eq!(found.stuck().unwrap().moves(), ["Shock"]);
        assert!(found.to_string().contains("being struck is no way out"), "{found}");
    }
    assert_eq!(hero(false).walk(0, 50, 20).stuck().unwrap().moves(), ["Shock"]);
}

#[test]
fn an_arm_that_names_the_state_or_aims_at_the_default_is_one_unless_it_is_a_hazard() {
    for event in [HeroEvent::Slap, HeroEvent::Respawn] {
        hero(false).events([event.clone()]).run().assert_ok();
        assert!(hero(false).hazards([event]).run().stuck().is_some());
    }
    hero(false).force_set(HeroStateId::Stand).run().assert_ok();
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = bool, can_enter)]
struct Fall;

impl Fall {
    fn can_enter(&self, _: &bool) -> bool {
        true
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Ogre(recovers: bool) {
        #[derive(Default)]
        states {
            Wait: () lasts(5),
            Windup: () lasts(20),
            Recover: (),
            Sky: () { Fall, Glide: (), Tumble: (), default Air; }
        }
        timed by updates;
        sequence Slam = [Windup, Recover];
        random multi Attack = [Slam];
        multi Act = [Attack, Wait];
        auto multi Air = [Fall, Glide];
        default Act;

        #[derive(Clone, Debug)]
        enum OgreEvent;
        on Thrown { _ => Sky }
        on Gust { Fall => Tumble, _ => {} }
        on tick { Recover after(9) if *recovers => finish }
    }
}

fn ogre(mut recovers: bool) -> Explorer<'static, Ogre, bool> {
    explore(Ogre::new(OgreStates::default(), &mut recovers), recovers)
}

#[test]
fn the_default_is_home_when_it_is_chosen_and_not_in_all_that_it_lists() {
    let found = ogre(true).run();
    found.assert_ok();
    assert!(found.unreached().contains(&OgreStateId::Wait));
    assert!(ogre(false).run().stuck().unwrap().is_empty());
}

#[test]
fn a_leaf_that_a_parents_default_watches_is_home() {
    ogre(true).events([OgreEvent::Thrown]).run().assert_ok();
    let found = ogre(true).events([OgreEvent::Thrown, OgreEvent::Gust]).run();
    assert_eq!(found.stuck().unwrap().moves(), ["Thrown", "Gust"]);
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Round(stun_ends: bool) {
        #[derive(Default)]
        states { Fight: (), Stunned: () }
        default Fight;
        on tick { Fight after(3) => Stunned, Stunned after(3) if *stun_ends => Fight }
    }
}

macro_rules! game {
    ($test:ident, $($restart:ident)?, $pausing_frees:literal) => {
        mod $test {
            use super::*;

            state_machine! {
                #[derive(Clone, Debug)]
                machine Game(stun_ends: bool) {
                    #[derive(Default)]
                    states { Playing: () runs($($restart)? round: Round), Menu: (), Over: () final }
                    default Playing;

                    #[derive(Clone, Debug)]
                    enum GameEvent;
                    on Escape { Playing => Menu, Menu => Playing, Over => {} }
                    on Hit { _ => force Menu }
                }
            }

            fn is_sound(mut stun_ends: bool, event: GameEvent) -> bool {
                let game = Game::new(GameStates::default(), &mut stun_ends);
                let found = explore(game, stun_ends).events([event]).try_set(GameStateId::Playing).run();
                assert!(found.is_complete());
                found.stuck().is_none()
            }

            #[test]
            fn only_a_stop_for_good_frees_it() {
                assert!(is_sound(true, GameEvent::Escape) && is_sound(true, GameEvent::Hit));
                assert_eq!(is_sound(false, GameEvent::Escape), $pausing_frees);
                assert!(!is_sound(false, GameEvent::Hit));
            }
        }
    };
}

game!(a_machine_that_pauses, pause, false);
game!(a_machine_that_resumes, resume, false);
game!(a_machine_that_starts_afresh, , true);

state_machine! {
    #[derive(Clone, Debug)]
    machine Duelist {
        #[derive(Default)]
        states { Bow: () lasts(2), Wait: (), Stun: (), Stance: () { Guard: (), default Guard; } }
        timed;
        sequence Opening = [Bow, Wait];
        initial Stun;
        default Opening;

        #[derive(Clone, Debug)]
        enum DuelistEvent;
        on Rally { _ => cancel resume Stance }
        on Begin { Stun => Opening, _ => {} }
    }
}

#[test]
fn a_resume_may_aim_at_a_default() {
    let duelist = || explore(Duelist::new(DuelistStates::default()), ());
    duelist().events([DuelistEvent::Rally]).run().assert_ok();
    let found = duelist().events([DuelistEvent::Begin]).run();
    assert_eq!(found.stuck().unwrap().moves(), ["Begin", "tick", "tick"]);
}

#[test]
fn a_machine_that_stays_frozen_is_stuck_even_in_its_default() {
    state_machine! {
        #[derive(Clone, Debug)]
        machine Boxer(hit_stop: u8) {
            #[derive(Default)]
            states { Stand: () }
            time_scale(if *hit_stop > 0 { 0.0 } else { 1.0 });
            default Stand;

            #[derive(Clone, Debug)]
            enum BoxerEvent;
            on Hit { _ => force Stand { *hit_stop = 3 } }
            on tick { _ if *hit_stop > 0 => { *hit_stop -= 1 } }
        }
    }
    for exact_limit in [0, 10_000] {
        let boxer = || {
            let boxer = Boxer::new(BoxerStates::default(), &mut 0);
            explore(boxer, 0).events([BoxerEvent::Hit]).exact_limit(exact_limit)
        };
        let found = boxer().run();
        assert_eq!(found.stuck().unwrap().moves(), ["Hit"]);
        assert!(found.to_string().contains("stays frozen"), "{found}");
        boxer().each_tick(|_, hit_stop| *hit_stop = hit_stop.saturating_sub(1)).run().assert_ok();
    }
}
