//! The level under the inspector.

use multistate_inspect::Inspector;
use multistate_level::Game;
use multistate_level::input::{Input, Presses};
use multistate_level::level::Level;

#[test]
fn a_recorded_level_plays_as_any_other_and_every_machine_is_in_the_recording() {
    let inspector = Inspector::new();
    let [mut plain, mut recorded] = [(); 2].map(|()| Game::new(Level::default()));
    recorded.inspect(&inspector);
    for step in 0..120 {
        let presses = Presses { jump: step % 50 == 20, ..Presses::default() };
        let input = Input { stick: 1.0, presses, ..Input::default() };
        plain.step(input);
        recorded.step(input);
        inspector.next_frame();
        assert_eq!(recorded.hero.player, plain.hero.player);
    }
    let page = inspector.html();
    for call in
        [r#"\"subject\":\"JumpPressed\""#, r#"\"leaf\":\"Patrol\""#, r#"\"leaf\":\"Sleep\""#]
    {
        assert!(page.contains(call), "{call} was not recorded");
    }
}
