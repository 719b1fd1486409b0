//! Every machine in `multistate-inspect`.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use bevy::prelude::*;
use multistate_bevy::multistate_inspect::Inspector;
use multistate_bevy::{Fresh, Inspection, InspectorPlugin, MachineCommands, MachinePlugin};
use serde_json::Value;

use crate::logs;
use crate::sentry::*;

/// The data that a saved page holds under this path.
fn part(app: &App, path: &str) -> Value {
    let page = app.world().resource::<Inspection>().inspector().html();
    let (_, rest) = page.split_once(&format!("id=\"data:{path}\">")).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn calls_of_the_only_character(app: &App) -> Vec<Value> {
    let [character] = &part(app, "overview")["characters"].as_array().unwrap().clone()[..] else {
        panic!("not one character")
    };
    part(app, &format!("characters/{}/calls", character["id"]))["lines"].as_array().unwrap().clone()
}

#[test]
fn one_line_serves_every_kind_of_machine_whenever_its_plugin_is_added() {
    let mut app = app();
    app.add_plugins(InspectorPlugin::serve(0));
    app.add_plugins(MachinePlugin::<Door>::new());
    let sentry = app.world_mut().spawn((fresh(), Name::new("North tower"))).id();
    let loaded_door = app.world_mut().spawn(Door::new(default())).id();
    app.steps(1);

    let address = app.world().resource::<Inspection>().address().unwrap();
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET /api/overview HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n")
        .unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    for name in [format!("North tower {sentry}"), format!("Door {loaded_door}")] {
        assert!(answer.contains(&name), "no {name} in {answer}");
    }
}

#[test]
fn every_call_is_recorded_in_its_frame_and_does_what_it_did() {
    let play = |app: &mut App| {
        let sentry = app.world_mut().spawn(fresh()).id();
        app.steps(2);
        app.blow(sentry);
        app.steps(1);
        app.world_mut().entity_mut(sentry).force_set::<Sentry>(SentryStateId::Search);
        app.world_mut().despawn(sentry);
        (app.hooks(), app.heard())
    };
    let mut recorded = app_with(SentryPlugin::new().recording(|recorder| recorder.with_values()));
    recorded.add_plugins(InspectorPlugin::new(Inspector::new()));
    assert_eq!(play(&mut recorded), play(&mut app()));

    let calls = calls_of_the_only_character(&recorded);
    assert_eq!(Vec::from_iter(calls.iter().map(|call| &call[0])), [0, 0, 1, 2, 2, 3, 3]);
    let words =
        [(0, "start"), (0, "Logged"), (3, "event"), (5, "force_set(Search)"), (6, "stopped")];
    for (call, word) in words {
        assert!(calls[call].to_string().contains(word), "no {word} in {}", calls[call]);
    }
}

/// `.ci/inspector` opens the file in a browser.
#[test]
fn a_game_is_saved_as_a_page() {
    let mut app = app_with(SentryPlugin::new().recording(|recorder| recorder.with_values()));
    app.add_plugins(InspectorPlugin::new(Inspector::new()));
    let sentry = app.world_mut().spawn((fresh(), Name::new("North tower"))).id();
    app.world_mut().spawn((fresh(), Name::new("South tower")));
    app.steps(2);
    app.world_mut().entity_mut(sentry).force_set::<Sentry>(SentryStateId::Search);
    app.steps(1);
    app.world_mut().despawn(sentry);
    app.steps(2);

    let characters = &part(&app, "overview")["characters"];
    assert_eq!([&characters[0]["gone"], &characters[1]["gone"]], [true, false]);
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/sentries.html");
    app.world().resource::<Inspection>().inspector().save(path).unwrap();
}

#[test]
fn a_machine_that_is_replaced_keeps_its_lane() {
    let mut app = app();
    app.add_plugins(InspectorPlugin::new(Inspector::new()));
    let sentry = app.sentry();
    app.world_mut().entity_mut(sentry).insert(Fresh::<Sentry>::default());
    assert_eq!(calls_of_the_only_character(&app).len(), 3);
}

#[test]
fn a_taken_port_is_logged_and_the_game_goes_on() {
    logs::listen();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut app = app();
    app.add_plugins(InspectorPlugin::serve(port));
    app.sentry();
    assert_eq!(app.world().resource::<Inspection>().address(), None);
    assert_eq!(logs::with(&port.to_string()).len(), 1);
    assert_eq!(calls_of_the_only_character(&app).len(), 1);
}
