//! Short scenes, each with a machine of its own.

use std::any::Any;

use multistate::state_machine;
use multistate_inspect::Inspector;

use crate::acrobat::{Acrobat, AcrobatEvent};

state_machine! {
    #[derive(Debug)]
    machine Door {
        #[derive(Default)]
        states { Shut: (), Open: () }
        default Shut;
        on Pushed { _ => Open }
    }
}

state_machine! {
    machine Diver(air: u32) {
        #[derive(Default)]
        states { Stand: (), Swim: (), Dash: () cooldown(10), Carry(u8): () }
        default Stand;
        on Kick { Stand if *air > 1 => Dash, Swim if *air > 2 => Dash, _ => {} }
        on Lift { _ => Carry(1) }
    }
}

enum Input {
    Squat,
    Wave,
}

state_machine! {
    machine Legs {
        #[derive(Default)]
        states { Straight: (), Bent: () }
        default Straight;
        events Input;
        on Squat { _ => Bent }
        on _ { _ => {} }
    }
}

state_machine! {
    machine Puppet {
        #[derive(Default)]
        states { Alive: () runs(legs: Legs) }
        default Alive;
        events Input;
        on _ { Alive => pass(legs) }
    }
}

#[derive(Debug)]
struct Level {
    coins: u32,
}

state_machine! {
    #[derive(Debug)]
    machine Load -> u32 {
        #[derive(Default)]
        states { Waiting: (), Slow: () }
        default Waiting;
        on tick { Waiting after(2) => Slow, Slow after(2) => done(7) }
    }
}

state_machine! {
    #[derive(Debug)]
    machine Quiz(speed: f32) {
        #[derive(Default)]
        states {
            Loading: () runs(load: Load),
            Playing(Level): () lasts(8),
            Menu: (),
            Credits: () lasts(random 30..=30),
        }
        timed;
        time_scale(*speed);
        initial Loading;
        default Menu;
        on Quit buffer(20) { Menu => Credits, _ => wait }
        on load.Slow { _ => {} }
        on load.done(coins: u32) { _ if coins == 0 => Menu, _ => Playing(Level { coins }) }
        on tick {
            Playing(level) at(2) => { level.coins += 10 }
            Playing(level) during(4..=6) => { level.coins += 1 }
        }
    }
}

/// Gives the recorder, so that its character stays.
pub(crate) fn play(inspector: &Inspector, name: &str) -> Box<dyn Any> {
    let frames = |count| (0..count).for_each(|_| inspector.next_frame());
    match name {
        "door" => {
            let mut recorder = inspector.recorder("Door").with_values();
            recorder.handle(&mut Door::new(Default::default()), DoorEvent::Pushed, &mut ());
            Box::new(recorder)
        }
        "diver" => {
            let (mut recorder, air) = (inspector.recorder("Diver"), &mut 0);
            let diver = &mut Diver::new(Default::default(), air);
            recorder.handle(diver, DiverEvent::Kick, air);
            frames(1);
            diver.force_set(DiverStateId::Swim, air);
            frames(2);
            recorder.handle(diver, DiverEvent::Kick, air);
            frames(1);
            _ = recorder.try_set(diver, DiverStateId::Carry, air);
            frames(1);
            _ = recorder.try_set(diver, DiverStateId::Dash, air);
            _ = recorder.try_reset(diver, DiverStateId::Dash, air);
            frames(1);
            recorder.handle(diver, DiverEvent::Lift, air);
            Box::new(recorder)
        }
        "puppet" => {
            let (mut recorder, mut puppet) =
                (inspector.recorder("Puppet"), Puppet::new(Default::default()));
            for input in [Input::Wave, Input::Squat, Input::Wave] {
                recorder.handle(&mut puppet, input, &mut ());
                frames(1);
            }
            Box::new(recorder)
        }
        "quiz" => {
            let mut recorder = inspector.recorder("Quiz").with_data();
            let mut quiz = Quiz::new(Default::default(), &mut 1.0);
            for frame in 0..20 {
                let speed = &mut [1.0, 0.0, 2.0][(frame / 2_usize).saturating_sub(7)];
                if frame == 10 {
                    recorder.handle(&mut quiz, QuizEvent::Quit, speed);
                }
                recorder.tick(&mut quiz, speed);
                frames(1);
            }
            Box::new(recorder)
        }
        "acrobat" => {
            let (mut recorder, stamina) = (inspector.recorder("Acrobat"), &mut 0);
            let mut acrobat = Acrobat::new(Default::default(), stamina);
            recorder.handle(&mut acrobat, AcrobatEvent::Boost, stamina);
            frames(1);
            recorder.handle(&mut acrobat, AcrobatEvent::Landed, stamina);
            for _ in 0..5 {
                frames(1);
                recorder.handle(&mut acrobat, AcrobatEvent::Onward, stamina);
            }
            Box::new(recorder)
        }
        _ => panic!("unknown scene: {name}"),
    }
}
