//! A draw goes every way that it could.

use multistate::state_machine;
use multistate_check::{Explorer, explore};

use crate::panic_of;

state_machine! {
    #[derive(Clone, Debug)]
    machine Reel(odds: f32) {
        #[derive(Default)]
        states { Lemon: (), Bell: (), Seven: () }
        random multi Face = [Lemon: 20, Bell: 1, Seven: *odds];
        default Lemon;

        #[derive(Clone, Debug)]
        enum ReelEvent;
        on Spin { _ => Face }
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Bandit(odds: f32) {
        #[derive(Default)]
        states { On: () runs(left: Reel, right: Reel) }
        default On;

        #[derive(Clone, Debug)]
        enum BanditEvent;
        on Spin { On => pass(left, right) }
    }
}

fn reel(mut odds: f32) -> Explorer<'static, Reel, f32> {
    explore(Reel::new(ReelStates::default(), &mut odds), odds).events([ReelEvent::Spin])
}

#[test]
fn the_dice_do_not_tell_situations_apart() {
    let found = reel(1.0).run();
    found.assert_ok();
    assert_eq!(found.situations(), 3);
}

#[test]
fn a_member_with_no_weight_is_never_drawn() {
    let found = reel(0.0).run();
    found.assert_ok();
    assert_eq!(found.unreached(), [ReelStateId::Seven]);
}

#[test]
fn a_member_that_no_seed_draws_is_owned_up_to() {
    assert!(panic_of(|| reel(1e-9).run().assert_ok()).contains("too rare"));
}

#[test]
fn parallel_draws_are_tried_in_every_combination_and_replay() {
    let bandit = Bandit::new(BanditStates::default(), &mut 1.0);
    let faces =
        |bandit: &Bandit| [&bandit.states().left, &bandit.states().right].map(Reel::current);
    let explorer = explore(bandit, 1.0).events([BanditEvent::Spin]);
    let explorer = explorer.always("no jackpot", |it, _| faces(it) != [ReelStateId::Seven; 2]);
    for found in [explorer.run(), explorer.walk(1, 40, 500)] {
        let trace = found.broken().unwrap();
        assert_eq!(trace.len(), 1);
        let (mut bandit, mut odds) = explorer.initial();
        explorer.moves(trace).into_iter().for_each(|next| next.apply(&mut bandit, &mut odds));
        assert_eq!(faces(&bandit), [ReelStateId::Seven; 2]);
    }
    assert_eq!(explorer.run().situations(), 9);
}

#[derive(multistate::CharacterState, Clone, Debug, Default)]
#[state(can_stay)]
struct Restless;

impl Restless {
    fn can_stay(&self) -> bool {
        false
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Cat {
        #[derive(Default)]
        states { Sit: (), Nap: Restless, Lick: Restless, Stare: Restless }
        auto random multi Fidget = [Nap, Lick, Stare];
        default Sit;
        on tick { Sit => Fidget, Stare => Sit }
    }
}

#[test]
fn a_watcher_does_not_wait_to_draw_the_member_that_it_is_leaving() {
    let found = explore(Cat::new(CatStates::default()), ()).run();
    found.assert_ok();
    assert_eq!(found.situations(), 4);
}

#[derive(multistate::CharacterState, Clone, Debug, Default)]
#[state(can_exit(never))]
struct Taunt;

state_machine! {
    #[derive(Clone, Debug)]
    machine Ogre {
        #[derive(Default)]
        states { Rest: (), Taunt, Slam: () lasts(3), Grab: () }
        timed;
        default Rest;
        random multi Attack = [Slam: 9, Grab];
        on tick { Rest => Taunt, Taunt => Attack, Taunt after(4) => cancel Attack }
    }
}

#[test]
fn a_draw_that_is_refused_does_not_stand_for_a_later_one_in_that_tick() {
    let found = explore(Ogre::new(OgreStates::default()), ()).run();
    assert!(found.is_complete() && found.unreached().is_empty(), "{found}");
    assert!(found.stuck().unwrap().to_string().contains("only ever be in Grab"));
}
