//! Where each screen leads, how long the level lives, and what a pause keeps.

use multistate_examples::game_flow::GameStateId::{
    GameOver, InGame, LoadFailed, Loading, Menu, Options,
};
use multistate_examples::game_flow::PagesStateId::{Difficulty, List};
use multistate_examples::game_flow::level::{Assets, BadRoom};
use multistate_examples::game_flow::{App, GameStateId, Signal};

use crate::runs;

struct Session {
    app: App,
}

impl Session {
    fn at_the_menu() -> Self {
        let app = App::new(Assets::default());
        assert_eq!(app.assets.levels_in_memory(), 0);
        Self { app }
    }

    fn started() -> Self {
        let mut session = Self::at_the_menu();
        session.press(Signal::Start);
        session
    }

    fn press(&mut self, key: Signal) {
        self.app.press(key);
    }

    /// The screen and the number of levels, and for how many of these frames each held.
    fn play(&mut self, frames: u32) -> Vec<((GameStateId, usize), usize)> {
        runs((0..frames).map(|_| {
            self.app.frame();
            (self.app.game().current(), self.app.assets.levels_in_memory())
        }))
    }
}

#[test]
fn one_level_lives_from_the_start_of_loading_until_it_is_won() {
    let screens = Session::started().play(20);
    assert_eq!(screens, [((Loading, 1), 2), ((InGame, 1), 13), ((Menu, 0), 5)]);
}

#[test]
fn quitting_at_any_moment_frees_the_level_at_once() {
    for frames in 0..16 {
        for keys in [&[Signal::Quit][..], &[Signal::Pause, Signal::Quit]] {
            let mut session = Session::started();
            session.play(frames);
            assert_eq!(session.app.assets.levels_in_memory(), 1);
            keys.iter().for_each(|key| session.press(key.clone()));
            assert_eq!(
                (session.app.game().current(), session.app.assets.levels_in_memory()),
                (Menu, 0)
            );
        }
    }
}

#[test]
fn a_pause_loses_nothing_of_a_leap_or_of_its_cooldown() {
    let snapshot = |session: &Session| {
        format!(
            "{:?} {:?}",
            session.app.game().in_game_data(),
            session.app.game().states().play.states()
        )
    };
    for frames in 0..6 {
        let mut session = Session::started();
        session.play(4);
        session.press(Signal::Jump);
        session.play(frames);
        let before = snapshot(&session);

        session.press(Signal::Pause);
        session.press(Signal::Jump);
        assert_eq!(session.play(100), [((InGame, 1), 100)]);
        session.press(Signal::Pause);
        assert_eq!(snapshot(&session), before);
    }
}

#[test]
fn a_new_level_does_not_start_paused() {
    let mut session = Session::started();
    session.play(5);
    [Signal::Pause, Signal::Quit, Signal::Start].into_iter().for_each(|key| session.press(key));
    assert_eq!(session.play(20), Session::started().play(20));
}

#[test]
fn a_failed_load_names_its_room_frees_the_level_and_can_be_tried_again() {
    let mut session = Session::at_the_menu();
    session.app.assets.is_scratched = true;
    for _ in 0..2 {
        session.press(Signal::Start);
        assert_eq!(session.play(5), [((Loading, 1), 1), ((LoadFailed, 0), 4)]);
        assert_eq!(session.app.game().load_failed_data(), Some(&BadRoom(1)));
    }
    session.app.assets.is_scratched = false;
    session.press(Signal::Start);
    assert_eq!(session.play(20), Session::started().play(20));
}

#[test]
fn each_back_closes_one_menu_even_with_no_tick_between() {
    let mut session = Session::at_the_menu();
    let screens = [Signal::Open, Signal::Open, Signal::Back, Signal::Back].map(|key| {
        session.press(key);
        (session.app.game().current(), session.app.game().states().pages.current())
    });
    assert_eq!(screens, [(Options, List), (Options, Difficulty), (Options, List), (Menu, List)]);
}

#[test]
fn a_fall_is_a_game_over_and_the_new_game_can_be_won() {
    let mut session = Session::at_the_menu();
    for key in [Signal::Open, Signal::Open, Signal::Open, Signal::Quit, Signal::Start] {
        session.press(key);
    }
    assert_eq!(session.play(9), [((Loading, 1), 2), ((InGame, 1), 5), ((GameOver, 0), 2)]);

    session.press(Signal::Start);
    assert_eq!(session.play(4), [((Loading, 1), 2), ((InGame, 1), 2)]);
    session.press(Signal::Jump);
    assert_eq!(session.play(9), [((InGame, 1), 3 + 5), ((Menu, 0), 1)]);
}

#[test]
fn a_new_game_does_not_go_on_with_the_leap_of_the_last() {
    let mut session = Session::started();
    session.play(4);
    [Signal::Jump, Signal::Pause, Signal::Quit, Signal::Start]
        .into_iter()
        .for_each(|key| session.press(key));
    assert_eq!(session.play(20), Session::started().play(20));
}
