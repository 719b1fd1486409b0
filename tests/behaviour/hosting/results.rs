//! `-> Type`, `done(value)`, `on inner.done`, and what `if let` binds.

use multistate::state_machine;

use crate::support::probes::Run;
use crate::support::{World, entered};

/// It cannot be cloned, so it has to be moved all the way.
#[derive(Debug, PartialEq)]
struct Socket(u16);

state_machine! {
    machine Dial -> Result<Socket, &'static str> {
        #[derive(Default)]
        states { Waiting: () }
        default Waiting;
        on Greeted(port: u16) { _ => done(Ok(Socket(port))) }
        on tick { Waiting after(9) => done(Err("timeout")) }
    }
}

state_machine! {
    machine Client(world: World) {
        #[derive(Default)]
        states { Offline: (), Opening: () runs(dial: Dial), Racing: () runs(near: Dial, far: Dial), Online(Socket): Run }
        initial Opening;
        default Offline;

        on Greeted(_port: u16) { Opening => pass(dial), Racing => pass(near), _ => {} }
        on Adopt(found: Option<Socket>) {
            _ if let Some(socket) = found && socket.0 > 0 => Online(socket),
            _ => {}
        }
        on near.done(result: Result<Socket, &'static str>) { _ if let Ok(socket) = result => Online(socket) }
        on dial.done(result: Result<Socket, &'static str>) {
            _ if let Ok(socket) = result => Online(socket),
            _ if let Err(why) = result => Offline { world.note(why) }
        }
    }
}

fn opening() -> (Client, World) {
    (Client::new(ClientStates::default(), &mut World::default()), World::default())
}

#[test]
fn a_machine_with_no_host_gives_its_result_once() {
    let mut dial = Dial::new(DialStates::default());
    assert_eq!(dial.take_result(), None);
    dial.handle(DialEvent::Greeted(80));
    assert_eq!((dial.take_result(), dial.take_result()), (Some(Ok(Socket(80))), None));
}

#[test]
fn a_start_drops_a_result_that_was_not_taken() {
    let mut dial = Dial::new(DialStates::default());
    dial.handle(DialEvent::Greeted(80));
    multistate::start(&mut dial, &mut ());
    assert_eq!(dial.take_result(), None);
}

#[test]
fn the_host_owns_the_result_in_the_same_call() {
    let (mut client, mut world) = opening();
    let outcome = client.handle(ClientEvent::Greeted(80), &mut world);
    assert_eq!(entered(outcome), Some(ClientStateId::Online));
    assert_eq!(client.online_data(), Some(&Socket(80)));

    let (mut client, mut world) = opening();
    client.tick_by(9, &mut world);
    assert_eq!((client.current(), world.calls()), (ClientStateId::Offline, "timeout".into()));
}

#[test]
fn a_result_whose_target_refuses_waits_while_its_host_is_active() {
    let (mut client, mut world) =
        (Client::at(Default::default(), ClientTarget::Racing), World::default());
    client.handle(ClientEvent::Greeted(80), &mut World::denying(&["Run.can_enter"]));
    client.tick(&mut World::denying(&["Run.can_enter"]));
    assert_eq!(client.current(), ClientStateId::Racing);
    client.tick(&mut world);
    assert_eq!(client.online_data(), Some(&Socket(80)));
}

#[test]
fn a_host_that_no_arm_takes_away_gives_way_once_all_its_machines_are_done() {
    let outcome =
        opening().0.handle(ClientEvent::Greeted(80), &mut World::denying(&["Run.can_enter"]));
    assert_eq!(entered(outcome), Some(ClientStateId::Offline));
}

#[test]
fn the_rest_of_the_condition_sees_a_binding_and_the_target_owns_it() {
    let (mut client, mut world) = opening();
    client.handle(ClientEvent::Adopt(Some(Socket(0))), &mut world);
    assert_eq!(client.current(), ClientStateId::Opening);

    client.handle(ClientEvent::Adopt(Some(Socket(7))), &mut world);
    assert_eq!(client.online_data(), Some(&Socket(7)));
}
