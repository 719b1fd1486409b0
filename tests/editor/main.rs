//! What rust-analyzer offers inside a half-typed declaration.

mod server;

use multistate_tests::scratch::new_crate;
use server::Server;

/// `STATE` and `ITEM` are replaced by a case's text.
const PROGRAM: &str = "
struct Hero { stamina: u32 }
enum Input { Jump, Duck }

multistate::state_machine! {
    machine Legs {
        #[derive(Default)]
        states { Stand: (), Stumble: () }
        default Stand;
        on Trip { _ => Stumble }
    }
}

multistate::state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Alive: () runs(legs: Legs) { Walk: (), Wade: (), STATE }, Dead: () }
        ITEM
        sequence Wander = [Walk, Wade];
        default Walk;
    }
}

fn main() {}
";

const NAMES: &[&str] = &["Alive", "Wade", "Walk", "Wander", "legs"];

/// Text with a `$` at the cursor, and what must be on offer there.
const ITEMS: [(&str, &[&str]); 13] = [
    ("on Hit { Wa$ }", NAMES),
    ("on Hit { Dead | Wa$ => Dead, _ => {} }", NAMES),
    ("on Hit { _ => Wa$ }", NAMES),
    ("on Hit { _ => force Wa$ }", NAMES),
    ("on Hit { _ => $ }", NAMES),
    ("multi Move = [Walk, Wa$];", NAMES),
    ("initial Wa$", NAMES),
    ("strict(Wa$);", NAMES),
    ("on Trip { Alive => pass(le$), _ => {} }", NAMES),
    ("on le$.done { _ => Dead }", NAMES),
    ("events Input; on Ju$ { _ => Dead } on _ { _ => {} }", &["Jump"]),
    ("on tick { Walk if hero.sta$ => Dead }", &["stamina"]),
    ("on tick { Walk => { self.wa$ } }", &["wade", "walk"]),
];

#[test]
fn names_and_expressions_complete() {
    let program = |state, item| PROGRAM.replace("STATE", state).replace("ITEM", item);
    let folder = new_crate(env!("CARGO_TARGET_TMPDIR"), "editor", &program("", ""));
    let mut server = Server::start(&folder);
    let items = ITEMS.map(|(item, names)| (item, program("", item), names));
    let cases = items.into_iter().chain([("default Wa$", program("default Wa$", ""), NAMES)]);

    let mut missing = Vec::new();
    for (typed, source, names) in cases {
        let offered = server.completions(&source);
        let absent = names.iter().filter(|&name| !offered.iter().any(|offer| offer == name));
        missing.extend(absent.map(|name| format!("`{typed}` does not offer `{name}`")));
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}
