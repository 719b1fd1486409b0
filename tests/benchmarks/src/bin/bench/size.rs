//! The size of the Crowd's player as code and as data, and whether it can panic.

use std::path::Path;
use std::process::Command;

use crate::crowd::BYTES;
use crate::options::Options;
use crate::shell::{PACKAGE, cargo, scratch_package, stdout, succeed, table_head, table_row};

/// The four things that the Crowd asks of a player, as functions that the linker cannot drop.
const ENTRY_POINTS: &str = "
    use multistate_benchmarks::world::Hero;
    pub trait Character {
        fn spawn(hero: &mut Hero) -> Self;
        fn jump(&mut self, hero: &mut Hero);
        fn attack(&mut self, hero: &mut Hero);
        fn hit(&mut self, push: f32, hero: &mut Hero);
        fn step(&mut self, hero: &mut Hero);
    }
    type P = player::Player;
    static ENTRY_POINTS: (fn(&mut P, &mut Hero), fn(&mut P, &mut Hero), fn(&mut P, f32, &mut Hero), fn(&mut P, &mut Hero)) =
        (P::jump, P::attack, P::hit, P::step);
    fn main() { std::hint::black_box((&ENTRY_POINTS, P::spawn as fn(&mut Hero) -> P)); }
";

pub fn report(_: Options) {
    let dependencies =
        format!("{}\nmultistate-benchmarks = {{ path = '{PACKAGE}' }}", crate::package::OURS);
    let package = scratch_package("size", &dependencies);
    let crowd = Path::new(PACKAGE).join("src/bin/bench/crowd");
    let players = [
        format!("#[path = {:?}] mod player;", crowd.join("hand_written.rs")),
        format!(
            "mod player {{ use multistate_benchmarks::crowd_states::*; include!({:?}); }}",
            crowd.join("machine.rs")
        ),
    ];
    table_head(&["The Crowd's player", "Code", "Data", "Calls that can panic"]);
    for ((name, player), bytes) in ["hand-written", "multistate"].iter().zip(players).zip(BYTES) {
        std::fs::write(package.join("src/main.rs"), player + ENTRY_POINTS)
            .expect("the target folder is writable");
        let object = package.join("player.o");
        let emit = format!("--emit=obj={}", object.display());
        succeed(cargo(&package).args(["rustc", "--release", "--", "-Ccodegen-units=1", &emit]));

        let symbols = stdout(
            Command::new("nm").args(["--demangle", "--print-size", "--radix=d"]).arg(&object),
        );
        let panics = symbols
            .lines()
            .filter(|line| {
                line.contains(" U ") && (line.contains("panic") || line.contains("fail"))
            })
            .count();
        let code: usize = symbols.lines().filter_map(size_of_our_function).sum();
        table_row([
            name.to_string(),
            format!("{code} bytes"),
            format!("{bytes} bytes"),
            panics.to_string(),
        ]);
    }
}

/// Reads a line of `nm`, and leaves out the start-up code that both programs have.
fn size_of_our_function(line: &str) -> Option<usize> {
    let [_, size, kind, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let is_ours = name.contains("player") || name.contains("multistate");
    (kind.eq_ignore_ascii_case("t") && is_ours).then(|| size.parse().ok())?
}
