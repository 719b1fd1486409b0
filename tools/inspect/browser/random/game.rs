//! Plays the machines of `machines.js` with little memory, and sometimes goes past the recorder.
//! It saves the page, and prints what the machines' own code saw: a line of JSON for each call.

use std::cell::{Cell, RefCell};
use std::env;

use multistate::CharacterState;
use multistate_inspect::Inspector;

thread_local! {
    static DICE: Cell<u64> = const { Cell::new(1) };
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn below(count: usize) -> usize {
    DICE.set(DICE.get() * 48_271 % 2_147_483_647);
    DICE.get() as usize / 64 % count
}

fn log(line: String) {
    LOG.with_borrow_mut(|log| log.push(line));
}

fn holds(machine: &str, condition: u32) -> bool {
    let answer = below(3) == 0;
    log(format!("{machine} {condition} {answer}"));
    answer
}

fn guard(state: &str, hook: &str) -> bool {
    let answer = below(4) != 0;
    log(format!("{state}.{hook} {answer}"));
    answer
}

macro_rules! states {
    ($($guarded:ident)*; $open:ident) => {
        $(
            states!($guarded, can_enter, can_stay, can_exit);
        )*
        states!($open);
    };
    ($state:ident $(, $hook:ident)*) => {
        #[derive(CharacterState, Debug, Default)]
        #[state(on_enter $(, $hook)*)]
        pub struct $state {
            entries: u32,
        }

        impl $state {
            fn on_enter(&mut self) {
                self.entries += 1;
                log(format!("{} entered", stringify!($state)));
            }

            $(fn $hook(&self) -> bool {
                guard(stringify!($state), stringify!($hook))
            })*
        }
    };
}

/// Makes one call in this frame.
type Actor = Box<dyn FnMut(u32)>;

macro_rules! actor {
    () => {
        pub fn actor(inspector: &Inspector, id: usize) -> Actor {
            let mut recorder = inspector.recorder(format!("Actor {id}")).with_values();
            let mut machine = Outer::new(Default::default());
            let leaves = |machine: &Outer| {
                let is_hosting = ["Outer0", "Outer1", "Outer2"].contains(&machine.current().name());
                let inner = is_hosting.then(|| machine.states().inner.current().name());
                Vec::from_iter([machine.current().name()].into_iter().chain(inner))
            };
            Box::new(move |frame| {
                let (before, recorded) = (leaves(&machine), below(7) != 0);
                let mut off = Default::default();
                let driver = if recorded { &mut recorder } else { &mut off };
                let target = OuterTarget::ALL[below(OuterTarget::ALL.len())];
                LOG.take();
                match below(10) {
                    0..3 => _ = driver.handle(&mut machine, OuterEvent::Tap, &mut ()),
                    3 => _ = driver.handle(&mut machine, OuterEvent::Hold, &mut ()),
                    4 => _ = driver.try_reset(&mut machine, target, &mut ()),
                    5 => _ = driver.force_set(&mut machine, target, &mut ()),
                    _ => _ = driver.tick(&mut machine, &mut ()),
                }
                println!(
                    r#"{{"id":{id},"frame":{frame},"recorded":{recorded},"before":{before:?},"after":{:?},"log":{:?},"elapsed":{},"states":{:?}}}"#,
                    leaves(&machine),
                    LOG.take(),
                    machine.elapsed(),
                    format!("{:?}", machine.states()),
                );
            })
        }
    };
}

include!("machines.rs");

fn main() -> std::io::Result<()> {
    let [seed, path] = [1, 2].map(|at| env::args().nth(at).expect("usage: game SEED FILE"));
    DICE.set(seed.parse::<u64>().expect("a seed") + 1);
    let inspector = Inspector::with_memory(28_000 * ACTORS.len());
    let mut actors =
        Vec::from_iter(ACTORS.iter().zip(0..).map(|(actor, id)| actor(&inspector, id)));
    for frame in 0..300 {
        for actor in &mut actors {
            (0..below(3)).for_each(|_| actor(frame));
        }
        inspector.next_frame();
    }
    inspector.save(path)
}
