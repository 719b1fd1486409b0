//! `pass .. else`, and passing another event.

use multistate::{Outcome, state_machine};

use crate::support::entered;

state_machine! {
    machine Page(log: Vec<u8>) {
        #[derive(Default)]
        states { Top: (), Detail: () }
        default Top;
        on Open { _ => Detail }
        on Back { Detail => Top, _ => {} }
        on Scroll(lines: u8) { Detail => { log.push(lines) } _ => {} }
    }
}

state_machine! {
    machine Menu(log: Vec<u8>) {
        #[derive(Default)]
        states { Shown: () runs(page: Page), Hidden: () }
        default Shown;
        on Open { Shown => pass(page), _ => Shown }
        on Back { Shown => pass(page) else Hidden, _ => {} }
        on Wheel(turns: u8) buffer(3) { Shown => pass(page.Scroll(turns * 3)), _ => {} }
    }
}

state_machine! {
    machine Game(log: Vec<u8>) {
        #[derive(Default)]
        states { Title: () runs(menu: Menu), Quit: () }
        default Title;
        on Open { Title => pass(menu), _ => {} }
        on Back { Title => pass(menu) else Quit, _ => {} }
    }
}

#[test]
fn each_press_of_back_goes_to_the_innermost_machine_that_takes_it() {
    let log = &mut Vec::new();
    let mut game = Game::new(GameStates::default(), log);
    game.handle(GameEvent::Open, log);
    assert_eq!(game.handle(GameEvent::Back, log), Outcome::Unchanged);
    assert_eq!(game.states().menu.current(), MenuStateId::Shown);
    assert_eq!(game.handle(GameEvent::Back, log), Outcome::Unchanged);
    assert_eq!(game.states().menu.current(), MenuStateId::Hidden);
    assert_eq!(entered(game.handle(GameEvent::Back, log)), Some(GameStateId::Quit));
}

#[test]
fn a_buffered_event_stays_kept_until_a_machine_takes_what_is_passed_for_it() {
    let log = &mut Vec::new();
    let mut menu = Menu::new(MenuStates::default(), log);
    assert_eq!(menu.handle(MenuEvent::Wheel(2), log), Outcome::Buffered);
    menu.handle(MenuEvent::Open, log);
    menu.tick(log);
    assert_eq!((&log[..], menu.is_buffering()), (&[6][..], false));
}
