//! The game that the browser's tests watch. It moves only when told to, one command a line, and
//! answers each with the size of its heap.

mod acrobat;
mod crash;
#[path = "../../tests/support/hero.rs"]
mod hero;
mod large;
mod scenes;
mod wizard;

use std::{env, io};

use multistate_inspect::{Inspector, Recorder};
use peak_alloc::PeakAlloc;

use crate::hero::{Hero, HeroEvent, HeroStateId, World};
use crate::large::{Quest, QuestEvent, QuestStates};
use crate::wizard::Wizard;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> io::Result<()> {
    let [port, memory] = [1, 2].map(|at| env::args().nth(at).expect("usage: stage PORT BYTES"));
    let inspector = Inspector::with_memory(memory.parse().expect("a number of bytes"));
    let _server = inspector.serve(port.parse().expect("a port"))?;
    let mut heroes: Vec<(Recorder<Hero>, (Hero, World))> = Vec::new();
    let mut wizards: Vec<(Recorder<Wizard>, Wizard)> = Vec::new();
    // These get no further calls.
    let mut idle = Vec::new();
    let mut frames = 0..;

    for line in io::stdin().lines() {
        let line = line?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("spawn", name) => {
                let recorder = inspector.recorder(name).with_values().with_settings();
                heroes.push((recorder, hero::hero()));
            }
            ("despawn", _) => drop(heroes.pop()),
            ("dismiss", _) => drop(heroes.remove(0)),
            ("passers-by", count) => {
                for number in 0..count.parse().expect("a count") {
                    let name = format!("A passer-by with a long name {number}");
                    let (mut hero, mut world) = hero::hero();
                    inspector.recorder(name).tick(&mut hero, &mut world);
                }
            }
            ("wizard", name) => {
                let wizard = Wizard::new(Default::default());
                wizards.push((inspector.recorder(name).with_values().with_settings(), wizard));
            }
            ("reads-back", path) => wizard::assert_reads_back(&wizards[0].1, path),
            ("scene", name) => idle.push(scenes::play(&inspector, name)),
            ("crash", words) => crash::save(words),
            ("shout", _) => heroes[0].1.0.states_mut().jump.sound = "} ho, ".repeat(20_000),
            ("step", count) => {
                for frame in frames.by_ref().take(count.parse().expect("a count")) {
                    for (recorder, (hero, world)) in &mut heroes {
                        hero::play(frame, recorder, hero, world);
                    }
                    for (recorder, wizard) in &mut wizards {
                        recorder.tick(wizard, &mut ());
                    }
                    inspector.next_frame();
                }
            }
            ("say", words) => {
                let (recorder, (hero, _)) = &mut heroes[0];
                words.clone_into(&mut hero.states_mut().jump.sound);
                recorder.note(hero, words);
            }
            ("quest", _) => {
                let mut recorder = inspector.recorder("Quest");
                let mut quest = Quest::new(QuestStates::default());
                for _ in 0..52 {
                    recorder.handle(&mut quest, QuestEvent::Won, &mut ());
                    inspector.next_frame();
                }
                recorder.handle(&mut quest, QuestEvent::Lost, &mut ());
            }
            ("trace", path) => {
                let (hero, world) = hero::hero();
                let explorer = multistate_check::explore(hero, world)
                    .events([HeroEvent::JumpPressed])
                    .limit(200)
                    .vary("reaches a wall", |world| world.is_at_wall = true)
                    .always("no wall jump", |hero, _| hero.current() != HeroStateId::WallJump);
                let found = explorer.run();
                Inspector::from_trace(&explorer, found.broken().expect("a trace")).save(path)?;
            }
            ("save", path) => inspector.save(path)?,
            _ => panic!("unknown command: {line}"),
        }
        println!("{}", HEAP.current_usage());
    }
    Ok(())
}
