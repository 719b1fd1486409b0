//! How long the level lives, and what a pause keeps.

use multistate_examples::game_flow::GameStateId::{InGame, Loading, Menu};
use multistate_examples::game_flow::{Assets, Game, GameStateId, GameStates, Key};

use crate::runs;

struct Session {
    game: Game,
    assets: Assets,
}

impl Session {
    fn started() -> Self {
        let mut assets = Assets::default();
        let game = Game::new(GameStates::default(), &mut assets);
        assert_eq!(assets.levels_in_memory(), 0);
        let mut session = Self { game, assets };
        session.press(Key::Start);
        session
    }

    fn press(&mut self, key: Key) {
        self.game.handle(key, &mut self.assets);
    }

    /// The screen and the number of levels, and for how many of these frames each held.
    fn play(&mut self, frames: u32) -> Vec<((GameStateId, usize), usize)> {
        runs((0..frames).map(|_| {
            self.game.tick(&mut self.assets);
            (self.game.current(), self.assets.levels_in_memory())
        }))
    }
}

#[test]
fn one_level_lives_from_the_start_of_loading_until_it_is_won() {
    let screens = Session::started().play(20);
    assert_eq!(screens, [((Loading, 1), 3), ((InGame, 1), 12), ((Menu, 0), 5)]);
}

#[test]
fn quitting_at_any_moment_frees_the_level_at_once() {
    for frames in 0..16 {
        for keys in [&[Key::Quit][..], &[Key::Pause, Key::Quit]] {
            let mut session = Session::started();
            session.play(frames);
            assert_eq!(session.assets.levels_in_memory(), 1);
            keys.iter().for_each(|&key| session.press(key));
            assert_eq!((session.game.current(), session.assets.levels_in_memory()), (Menu, 0));
        }
    }
}

#[test]
fn a_pause_loses_nothing_of_a_leap_or_of_its_cooldown() {
    let snapshot = |session: &Session| {
        format!("{:?} {:?}", session.game.in_game_data(), session.game.states().play.states())
    };
    for frames in 0..6 {
        let mut session = Session::started();
        session.play(4);
        session.press(Key::Jump);
        session.play(frames);
        let before = snapshot(&session);

        session.press(Key::Pause);
        session.press(Key::Jump);
        assert_eq!(session.play(100), [((InGame, 1), 100)]);
        session.press(Key::Pause);
        assert_eq!(snapshot(&session), before);
    }
}

#[test]
fn a_new_level_does_not_start_paused() {
    let mut session = Session::started();
    session.play(5);
    [Key::Pause, Key::Quit, Key::Start].into_iter().for_each(|key| session.press(key));
    assert_eq!(session.play(20), Session::started().play(20));
}
