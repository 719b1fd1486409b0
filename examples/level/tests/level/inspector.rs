//! The level under the inspector.

use std::io::{self, Write};
use std::net::TcpStream;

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

#[test]
fn the_page_gets_the_settings_of_every_machine() {
    let (inspector, mut game) = (Inspector::new(), Game::new(Level::default()));
    let server = inspector.serve(0).unwrap();
    game.inspect(&inspector);
    game.step(Input::default());

    for (id, setting) in
        [r#"["dash","speed"]"#, r#"["chase","notices_at"]"#, r#"["tactics","raise","weight"]"#]
            .iter()
            .enumerate()
    {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        let request = format!("GET /api/characters/{id}/settings HTTP/1.0");
        write!(stream, "{request}\r\nHost: {}\r\n\r\n", server.address()).unwrap();
        let answer = io::read_to_string(stream).unwrap();
        assert!(answer.contains(setting), "{answer}");
    }
}
