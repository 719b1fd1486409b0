//! A search that skips time loses no window, and gives the same answer on any number of cores.

use multistate::state_machine;
use multistate_check::{Explorer, explore};

use crate::knight::{KnightStateId, knight};

#[test]
fn a_whole_hero_is_searched_to_the_end() {
    let explorer = knight(false).exact_limit(0);
    let found = explorer.par_run();
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
    let (knight, _) = explorer.replay(found.way_to(KnightStateId::Smash).unwrap());
    assert_eq!(knight.current(), KnightStateId::Smash);
}

#[derive(Clone, Copy, Debug)]
struct Times {
    /// When the one frame comes in which a grab can be broken.
    window: u32,
    cooldown: u32,
    /// Whether a grab also ends by itself, after 900.
    lets_go: bool,
    /// Counts the frames of a rest.
    rested: u32,
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Wrestler(times: Times) {
        #[derive(Default)]
        states { Stand: (), Dash: () lasts(10) cooldown(times.cooldown), Grabbed: (), Pinned: (), Rest: () lasts(70) }
        timed by updates;
        default Stand;

        #[derive(Clone, Debug)]
        enum WrestlerEvent;
        on Dodge buffer(5) { Stand | Pinned => Dash, Grabbed during(times.window..=times.window) => Dash, _ => wait }
        on Grab { Stand => Grabbed, _ => {} }
        on Pin { Dash => Pinned, _ => {} }
        on Sit { Stand => Rest { times.rested = 0 } _ => {} }
        on tick {
            Grabbed after(900) if times.lets_go => Stand,
            Rest during(0..) => { times.rested += 1 }
            _ every(30) => {}
        }
        on exit { Rest => { assert_eq!(std::mem::take(&mut times.rested), 70) } }
    }
}

fn wrestler(lets_go: bool, event: WrestlerEvent) -> Explorer<'static, Wrestler, Times> {
    let mut times = Times { window: 400, cooldown: 2_000, lets_go, rested: 0 };
    let wrestler = Wrestler::new(WrestlerStates::default(), &mut times);
    explore(wrestler, times).events([WrestlerEvent::Dodge, event]).exact_limit(0).limit(5_000)
}

#[test]
fn a_window_of_one_frame_is_kept_and_so_is_missing_it() {
    let found = wrestler(true, WrestlerEvent::Grab).run();
    found.assert_ok();
    assert!(found.way_to_arm(1).unwrap().len() > 400);

    let explorer = wrestler(false, WrestlerEvent::Grab);
    let found = explorer.run();
    assert!(found.is_complete(), "{found}");
    let (wrestler, _) = explorer.replay(found.stuck().unwrap());
    assert_eq!((wrestler.current(), wrestler.elapsed()), (WrestlerStateId::Grabbed, 401));
}

#[test]
fn a_cooldown_is_waited_out_where_that_is_the_only_way() {
    wrestler(true, WrestlerEvent::Pin).run().assert_ok();
}

#[test]
fn a_state_whose_ticks_count_something_is_not_skipped() {
    wrestler(true, WrestlerEvent::Sit).run().assert_ok();
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let story = |found: multistate_check::Found<Wrestler>| {
        found.cases().fold(found.to_string(), |story, case| format!("{story}\n{case}"))
    };
    let explorer = || wrestler(false, WrestlerEvent::Grab).events([WrestlerEvent::Pin]);
    let expected = story(explorer().run());
    for cores in [1, 2, 7] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        assert_eq!(pool.install(|| story(explorer().par_run())), expected);
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Hand {
        #[derive(Default)]
        states { Swing: () cooldown(1), Idle: () }
        auto multi Act = [Swing, Idle];
        default Act;

        #[derive(Clone, Debug)]
        enum HandEvent;
        on Attack { Idle => only Swing, _ => {} }
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Fencer {
        #[derive(Default)]
        states { Alive: () runs(hand: Hand) }
        default Alive;

        #[derive(Clone, Debug)]
        enum FencerEvent;
        on Attack buffer(3) { Alive => pass(hand) }
        on Again { Alive => reset Alive }
    }
}

#[test]
fn a_cooldown_may_give_two_answers_in_one_tick() {
    let fencer = explore(Fencer::new(FencerStates::default()), ());
    fencer.events([FencerEvent::Attack, FencerEvent::Again]).exact_limit(0).run().assert_ok();
}
