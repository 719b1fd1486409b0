//! Inner machines, sequences, cooldowns and data in the log.

use multistate::state_machine;

use super::recorder::events_of;

state_machine! {
    machine Melee {
        #[derive(Default)]
        states { Ready: (), Windup: () lasts(1) cooldown(9), Smash: () }
        timed;
        sequence Slam = [Windup, Smash];
        default Ready;

        on Attack { _ => reset Slam }
        on Yield { _ => done }
    }
}

state_machine! {
    machine Ogre {
        #[derive(Default)]
        states { Idle: (), Fight: () runs(melee: Melee), Eat(u8): () }
        default Idle;

        on Attack { Fight => pass(melee), _ => Fight }
        on Yield { Fight => pass(melee), _ => Eat(1) }
    }
}

/// The messages of `action` on an ogre, after these events.
fn log<T, const N: usize>(events: [OgreEvent; N], action: fn(&mut Ogre) -> T) -> Vec<String> {
    let mut ogre = Ogre::new(OgreStates::default());
    events.into_iter().for_each(|event| _ = ogre.handle(event));
    let events = events_of(|| action(&mut ogre));
    events.iter().map(|event| event.strip_prefix("DEBUG multistate: ").unwrap().into()).collect()
}

use OgreEvent::{Attack, Yield};

#[test]
fn an_inner_start_is_a_change_with_no_previous_after_that_of_its_host() {
    assert_eq!(
        log([], |ogre| ogre.handle(Attack)),
        [
            "changed machine=Ogre previous=Idle next=Fight requested=Fight",
            "changed machine=Melee next=Ready requested=Ready",
        ]
    );
}

#[test]
fn each_step_is_a_change_for_the_sequence() {
    assert_eq!(
        log([Attack, Attack], Ogre::tick),
        ["changed machine=Melee previous=Windup next=Smash requested=Slam"]
    );
}

#[test]
fn a_cooldown_and_a_lack_of_data_are_refusals() {
    assert_eq!(
        log([Attack, Attack], |ogre| ogre.handle(Attack)),
        ["refused machine=Melee current=Windup requested=Slam cause=NoMember"]
    );
    assert_eq!(
        log([], |ogre| ogre.try_set(OgreTarget::Eat)),
        ["refused machine=Ogre current=Idle requested=Eat cause=NeedsData"]
    );
}

#[test]
fn being_done_and_being_stopped_have_messages_of_their_own() {
    assert_eq!(
        log([Attack], |ogre| (ogre.handle(Yield), ogre.tick(), ogre.tick())),
        [
            "done machine=Melee current=Ready",
            "stopped machine=Melee current=Ready",
            "changed machine=Ogre previous=Fight next=Idle requested=Idle",
        ]
    );
}
