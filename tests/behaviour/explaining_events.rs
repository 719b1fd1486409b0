//! `explain_event` foretells `handle`, and changes nothing.

use multistate::{ArmAction, Outcome, Verdict, explain_event, state_machine};

use crate::support::World;
use crate::support::probes::{Alive, Duck, Flip, Hurt, Jump, Run, Stand, Walk};
use crate::support::script::script;

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    machine Arms(world: World) {
        #[derive(Default)]
        states { Duck, Stand }
        default Stand;
        on Wave { _ => reset Duck }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    machine Hero(world: World) {
        #[derive(Default)]
        states {
            Alive runs(arms: Arms) { Stand, Walk, Run lasts(2), Jump cooldown(3), Flip }
            Carry(u8): (),
            Hurt,
        }
        timed;
        sequence Sprint = [Run, Walk];
        random multi Leap = [Jump: 2, Flip];
        default Stand;
        #[derive(Clone, Copy, Debug)]
        enum HeroEvent;

        on Go { Hurt => resume Alive, _ => Sprint { world.note("block") } }
        on Press buffer(4) { Hurt => wait, _ => Leap }
        on Lift(weight: u8) buffer(weight.into()) apart { _ => Carry({ world.note("value"); weight }) }
        on Hit(push: u8) {
            Carry(load) if *load > push => { *load -= push }
            _ if world.ask("condition") => force Hurt,
            _ after(2) => cancel Stand,
            _ => finish,
        }
        on Wave { Alive => pass(arms), _ => {} }
        on Quit { _ => done { world.note("block") } }
        observe(_) { world.note("observe") }
    }
}

fn hero_in(target: HeroTarget) -> Hero {
    let mut hero = Hero::new(HeroStates::default(), &mut World::default());
    hero.force_set(target, &mut World::default());
    hero
}

fn story(hero: &mut Hero, event: HeroEvent, denied: &[&'static str]) -> String {
    explain_event(hero, event, &mut World::denying(denied)).to_string()
}

#[test]
fn over_a_long_script_it_foretells_handle_asks_the_same_and_changes_nothing() {
    use HeroEvent::{Go, Hit, Lift, Press, Quit, Wave};
    const EVENTS: [HeroEvent; 9] = [Go, Go, Press, Press, Lift(0), Lift(3), Hit(1), Wave, Quit];
    const DENIED: [&[&str]; 6] = [
        &[],
        &["condition"],
        &["condition", "Jump.can_enter", "Run.can_enter"],
        &["Jump.can_enter", "Flip.can_enter"],
        &["Stand.can_exit", "Run.can_exit"],
        &["Duck.can_exit", "condition"],
    ];
    let (mut hero, world) = (hero_in(HeroTarget::Stand), &mut World::default());
    let mut kinds = std::collections::HashSet::new();
    for number in script(3000) {
        let event = EVENTS[number % 9];
        world.deny(DENIED[number / 9 % 6]);
        world.forget();
        let before = hero.clone();

        let why = explain_event(&mut hero, event, world);
        let asked = world.calls();
        assert_eq!(hero, before, "{why}");
        assert_eq!(why.outcome(), hero.handle(event, world), "{why}");

        let is_question = |call: &&str| call.contains(".can_") || *call == "condition";
        let calls = world.calls();
        let questions: Vec<_> = calls.split(' ').filter(is_question).collect();
        assert_eq!(asked, questions.join(" "), "{why}");

        kinds.insert(std::mem::discriminant(&why.outcome()));
        match number / 54 % 4 {
            0 if hero.is_done() => _ = multistate::start(&mut hero, world),
            1 | 2 => _ = hero.tick(world),
            _ => {}
        }
    }
    assert_eq!(kinds.len(), 4, "the script meets every kind of outcome");
}

#[test]
fn it_gives_the_arm_and_the_verdicts_behind_a_kept_event() {
    let mut hero = hero_in(HeroTarget::Stand);
    hero.cooldowns_mut().jump = 2;
    let why = explain_event(&mut hero, HeroEvent::Press, &mut World::denying(&["Flip.can_enter"]));
    assert_eq!((why.outcome(), why.arm().unwrap().target()), (Outcome::Buffered, Some("Leap")));
    let verdicts: Vec<_> = why.explanation().unwrap().candidates().map(|c| c.verdict()).collect();
    assert_eq!(verdicts, [Verdict::CoolingDown, Verdict::CannotEnter]);
}

#[test]
fn the_text_says_what_would_happen_and_by_which_arm() {
    use HeroEvent::{Go, Hit, Press, Quit, Wave};
    use HeroTarget::{Hurt, Sprint, Stand};
    for (start, event, denied, text) in [
        (Hurt, Press, "-", "Press in Hurt: would be kept for later, by `Hurt => wait`"),
        (Hurt, Wave, "-", "Wave in Hurt: no change is asked for, by `_ => { .. }`"),
        (Stand, Wave, "-", "Wave in Stand: would be passed on, by `Alive => pass(arms)`"),
        (Stand, Hit(1), "condition", "Hit in Stand: would finish the state, by `_ => finish`"),
        (Stand, Quit, "-", "Quit in Stand: would end the machine's work, by `_ => done`"),
        (Sprint, Go, "-", "Go in Run: Sprint is already current, by `_ => Sprint`"),
        (
            Stand,
            Go,
            "Run.can_enter",
            "Go in Stand: would be refused, by `_ => Sprint`\n\
             Sprint from Stand: refused\n  1. Run  no: Run.can_enter",
        ),
        (
            Hurt,
            Go,
            "-",
            "Go in Hurt: would enter Stand, by `Hurt => resume Alive`\n\
             Stand from Hurt: would enter Stand\n  1. Stand  yes",
        ),
    ] {
        assert_eq!(story(&mut hero_in(start), event, &[denied]), text);
    }
}

#[test]
fn an_inner_machine_that_holds_its_host_back_is_named() {
    let mut hero = hero_in(HeroTarget::Stand);
    hero.handle(HeroEvent::Wave, &mut World::default());
    let text = story(&mut hero, HeroEvent::Lift(0), &["Duck.can_exit"]);
    assert!(text.ends_with("1. Carry  no: Duck.can_exit, in arms"), "{text}");
}

#[test]
fn a_machine_that_is_done_has_no_arm() {
    let (mut hero, world) = (hero_in(HeroTarget::Stand), &mut World::default());
    hero.handle(HeroEvent::Quit, world);
    let why = explain_event(&mut hero, HeroEvent::Go, world);
    assert_eq!((why.outcome(), why.arm(), why.explanation()), (Outcome::Unchanged, None, None));
    assert_eq!(why.to_string(), "the machine is done, in Stand, and ignores events");
}

#[test]
fn it_takes_your_own_enum_with_a_borrow_and_no_context() {
    enum Input<'a> {
        Say(&'a str),
        Nod,
    }

    state_machine! {
        machine Door {
            #[derive(Default)]
            states { Shut: (), Open: () }
            default Shut;
            events Input<'_>;
            on Say(word: &str) { _ if word == "sesame" => Open, _ => {} }
            on _ { _ => finish }
        }
    }

    let (mut door, word) = (Door::new(DoorStates::default()), String::from("sesame"));
    assert!(explain_event(&mut door, Input::Say(&word), &mut ()).outcome().is_changed());
    assert!(!explain_event(&mut door, Input::Say(&word[1..]), &mut ()).outcome().is_changed());
    let arm = explain_event(&mut door, Input::Nod, &mut ()).arm().unwrap();
    assert_eq!((arm.trigger(), arm.action()), ("_", ArmAction::Finish));
    assert_eq!((door.current(), door.is_finished()), (DoorStateId::Shut, false));
}
