//! The source of a program with game-sized machines, written with the macros or by hand.

use crate::shell::lines;

const PARENTS: usize = 4;

/// Each machine has four parents, five hooks on every state, and in each event a conditional arm
/// for each parent.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub machines: usize,
    /// A multiple of four.
    pub leaves: usize,
    pub events: usize,
}

#[derive(Clone, Copy)]
pub enum Writer {
    Macro,
    Hand,
}

impl Game {
    /// The program prints a checksum, and the most stack that one event took.
    pub fn source(self, writer: Writer) -> String {
        let machines = lines(self.machines, |number| self.module(number, writer));
        let runs = lines(self.machines, |number| format!("m{number}::run(),"));
        format!(
            "mod world {{\n{}}}\n{machines}
            fn main() {{
                let runs = [{runs}];
                let checksum = runs.iter().fold(0_u32, |sum, run| sum.wrapping_add(run.0));
                println!(\"{{checksum}} {{}}\", runs[0].1);
            }}",
            include_str!("world.rs")
        )
    }

    fn module(self, number: usize, writer: Writer) -> String {
        let (machine, start) = match writer {
            Writer::Macro => (self.declared(), "Player::new(PlayerStates::default(), world)"),
            Writer::Hand => (self.hand_written(), "Player::new(world)"),
        };
        let salt = |index: usize| (number * 1000 + index) * 5;
        let parents = lines(PARENTS, |n| state(&format!("P{n}"), salt(n), writer));
        let leaves = lines(self.leaves, |n| state(&format!("L{n}"), salt(PARENTS + n), writer));
        let (count, events) = (self.events, lines(self.events, |n| format!("{n} => E{n},")));
        format!(
            "mod m{number} {{
                use crate::world::{{World, drive}};
                {parents} {leaves} {machine}
                fn event(number: usize) -> PlayerEvent {{
                    use PlayerEvent::*;
                    match number % {count} {{ {events} _ => unreachable!() }}
                }}
                pub fn run() -> (u32, usize) {{
                    drive(
                        |world| {start},
                        |player, number, world| {{ player.handle(event(number), world); }},
                        |player, world| {{ player.tick(world); }},
                    )
                }}
            }}"
        )
    }

    /// The condition and the target leaf of an event's arm for a parent.
    fn arm(self, event: usize, parent: usize) -> (String, usize) {
        let condition = format!("world.allows({})", event * PARENTS + parent);
        (condition, (event * 7 + parent * 3 + 5) % self.leaves)
    }

    fn leaves_of(self, parent: usize) -> impl Iterator<Item = String> {
        let each = self.leaves / PARENTS;
        (parent * each..(parent + 1) * each).map(|leaf| format!("L{leaf}"))
    }

    fn declared(self) -> String {
        let states = lines(PARENTS, |parent| {
            format!("P{parent} {{ {} }},", self.leaves_of(parent).collect::<Vec<_>>().join(", "))
        });
        let events = lines(self.events, |event| {
            let arms = lines(PARENTS, |parent| {
                let (condition, target) = self.arm(event, parent);
                format!("P{parent} if {condition} => L{target},")
            });
            format!("on E{event} {{ {arms} _ => {{}} }}")
        });
        format!(
            "multistate::state_machine! {{ machine Player(world: World) {{
                #[derive(Default)] states {{ {states} }} default L0; {events}
            }} }}"
        )
    }

    /// One function, `go`, asks the guards and runs the hooks of every change.
    fn hand_written(self) -> String {
        let (parents, leaves) = (Level('P', PARENTS), Level('L', self.leaves));
        let parent_of = lines(PARENTS, |parent| {
            let pattern: Vec<_> = self.leaves_of(parent).map(|leaf| format!("L::{leaf}")).collect();
            format!("{} => P::P{parent},", pattern.join(" | "))
        });
        let arms = lines(self.events * PARENTS, |index| {
            let (event, parent) = (index / PARENTS, index % PARENTS);
            let (condition, target) = self.arm(event, parent);
            format!("(P::P{parent}, PlayerEvent::E{event}) if {condition} => L::L{target},")
        });
        let events = lines(self.events, |event| format!("E{event},"));
        let types = parents.variants() + &leaves.variants();
        let fields = parents.fields() + &leaves.fields();
        let [parent_can_exit, parent_exits] =
            ["can_exit", "on_exit"].map(|hook| parents.call("old", hook));
        let [parent_can_enter, parent_enters, parent_updates] =
            ["can_enter", "on_enter", "update"].map(|hook| parents.call("new", hook));
        let [can_exit, exits, updates] =
            ["can_exit", "on_exit", "update"].map(|hook| leaves.call("self.leaf", hook));
        let [can_enter, enters] = ["can_enter", "on_enter"].map(|hook| leaves.call("to", hook));
        format!(
            "{types} enum PlayerEvent {{ {events} }}
            #[derive(Default)] struct States {{ {fields} }}
            struct Player {{ leaf: L, states: States }}
            fn parent_of(leaf: L) -> P {{ match leaf {{ {parent_of} }} }}
            impl Player {{
                fn new(world: &mut World) -> Self {{
                    let mut states = States::default();
                    states.p0.on_enter(world);
                    states.l0.on_enter(world);
                    Self {{ leaf: L::L0, states }}
                }}
                fn go(&mut self, to: L, world: &mut World) {{
                    let (old, new) = (parent_of(self.leaf), parent_of(to));
                    if to == self.leaf || !({can_exit}) || (old != new && !({parent_can_exit})) {{ return; }}
                    if !({parent_can_enter}) || !({can_enter}) {{ return; }}
                    {exits}
                    if old != new {{ {parent_exits} {parent_enters} }}
                    self.leaf = to;
                    {enters}
                }}
                fn handle(&mut self, event: PlayerEvent, world: &mut World) {{
                    let to = match (parent_of(self.leaf), event) {{ {arms} _ => return }};
                    self.go(to, world);
                }}
                fn tick(&mut self, world: &mut World) {{
                    let new = parent_of(self.leaf);
                    {parent_updates} {updates}
                }}
            }}"
        )
    }
}

/// The twin's parents or its leaves: the letter that names them and their enum, and how many.
struct Level(char, usize);

impl Level {
    fn variants(&self) -> String {
        let &Self(letter, count) = self;
        let variants = lines(count, |n| format!("{letter}{n},"));
        format!("#[derive(Clone, Copy, PartialEq)] enum {letter} {{ {variants} }}\n")
    }

    fn fields(&self) -> String {
        let &Self(letter, count) = self;
        lines(count, |n| format!("{}{n}: {letter}{n},", letter.to_ascii_lowercase()))
    }

    fn call(&self, state: &str, hook: &str) -> String {
        let &Self(letter, count) = self;
        let field = letter.to_ascii_lowercase();
        let arm = |n| format!("{letter}::{letter}{n} => self.states.{field}{n}.{hook}(world),");
        format!("match {state} {{ {} }}", lines(count, arm))
    }
}

fn state(name: &str, salt: usize, writer: Writer) -> String {
    let derive = match writer {
        Writer::Macro => {
            "#[derive(multistate::CharacterState)]
            #[state(context = World, can_enter, can_exit, on_enter, on_exit, update)]"
        }
        Writer::Hand => "",
    };
    format!(
        "{derive} #[derive(Default)] struct {name} {{ frames: u32 }}
        impl {name} {{
            fn can_enter(&self, world: &World) -> bool {{ world.allows({salt}) }}
            fn can_exit(&self, world: &World) -> bool {{ world.allows(self.frames) }}
            fn on_enter(&mut self, world: &mut World) {{ self.frames = 0; world.mix({salt} + 1) }}
            fn on_exit(&mut self, world: &mut World) {{ world.mix({salt} + 2) }}
            fn update(&mut self, world: &mut World) {{ self.frames += 1; world.mix({salt} + 3) }}
        }}"
    )
}
