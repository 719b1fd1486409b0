//! The examples with machines inside machines.

use std::fmt::Debug;

use multistate::Drive;
use multistate_check::{Explorer, explore};
use multistate_examples::enemies::melee::Duel;
use multistate_examples::enemies::{
    Goblin, GoblinEvent, Knight, KnightEvent, Nerves, Ogre, OgreEvent, Troll, TrollEvent,
};
use multistate_examples::game_flow::level::{Assets, BadRoom, Level};
use multistate_examples::game_flow::{Game, GameStateId, GameStates, Signal};
use multistate_examples::legs_and_weapon::{Body, Input, Soldier, SoldierStates, WeaponStateId};

use crate::assert_sound;

/// An enemy whose target comes and goes. The damage only counts up, so the key leaves it out.
fn enemy<M, C>(duel: fn(&mut C) -> &mut Duel) -> Explorer<'static, M, C>
where
    M: Drive<C, States: Default> + Clone + Debug + 'static,
    C: Clone + Debug + Default + 'static,
{
    let mut context = C::default();
    explore(M::new(M::States::default(), &mut context), context)
        .vary("the target shows or hides", move |context| duel(context).sees_target ^= true)
        .vary("the target backs off", move |context| duel(context).distance = 4)
        .key(move |enemy, context| {
            let mut context = context.clone();
            duel(&mut context).damage_dealt = 0;
            format!("{enemy:?} {context:?}")
        })
}

#[test]
fn enemies() {
    assert_sound(enemy::<Ogre, Duel>(|duel| duel).events([OgreEvent::Parried]).run());

    assert_sound(enemy::<Troll, Duel>(|duel| duel).events([TrollEvent::Parried]).run());

    let knight = enemy::<Knight, Duel>(|duel| duel);
    assert_sound(knight.events([KnightEvent::Parried, KnightEvent::ShotAt]).run());

    let goblin = enemy::<Goblin, Nerves>(|nerves| &mut nerves.duel).events([GoblinEvent::Parried]);
    let goblin = goblin.vary("the others leave or return", |nerves| nerves.is_alone ^= true);
    // All of its times are even.
    assert_sound(goblin.tick_step(2).run());
}

#[test]
fn game_flow() {
    let game = Game::at(GameStates::default(), Game::DEFAULT);
    let level = |is_hard| {
        let mut assets = Assets::default();
        assets.is_hard = is_hard;
        Signal::Loaded(Level::new(&assets))
    };
    let loads = [level(false), level(true), Signal::Unreadable(BadRoom(1))];
    let explorer = explore(game, Assets::default())
        .events([
            Signal::Start,
            Signal::Quit,
            Signal::Pause,
            Signal::Jump,
            Signal::Open,
            Signal::Back,
        ])
        .events(loads)
        .always("a level is held in the game and nowhere else", |game, _| {
            game.in_game_data().is_some() == (game.current() == GameStateId::InGame)
        });
    assert_sound(explorer.run());
}

#[test]
fn legs_and_weapon() {
    let mut body = Body::default();
    let explorer = explore(Soldier::new(SoldierStates::default(), &mut body), body)
        .events([Input::Faster, Input::Halt, Input::Fire, Input::Killed, Input::Respawn])
        .always("the muzzle flashes only in a shot", |soldier, body| {
            !body.is_flashing || soldier.states().weapon.current() == WeaponStateId::Firing
        });
    assert_sound(explorer.run());
}
