//! A machine in bevy-inspector-egui, drawn with no window.

use bevy::prelude::*;
use bevy_inspector_egui::egui::{self, Event, PointerButton, Pos2, RawInput, Shape};
use bevy_inspector_egui::{DefaultInspectorConfigPlugin, bevy_inspector};

use crate::knight::*;
use crate::sentry::Script;

struct Editor {
    app: App,
    knight: Entity,
    egui: egui::Context,
    /// What the latest frame drew, and where.
    texts: Vec<(String, Pos2)>,
}

impl Editor {
    /// With the knight's component unfolded.
    fn open() -> Self {
        let mut app = knight_app();
        // A whole game has this registered, and the inspector counts on it.
        app.register_type::<bevy::asset::uuid::Uuid>();
        app.add_plugins(DefaultInspectorConfigPlugin);
        let knight = busy_knight(&mut app);
        let egui = egui::Context::default();
        egui.all_styles_mut(|style| style.animation_time = 0.0);
        let mut editor = Self { app, knight, egui, texts: Vec::new() };
        editor.send([]);
        editor.click("Knight");
        editor
    }

    /// A frame for each event, and then some for the layout to settle.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for events in events.into_iter().map(|event| vec![event]).chain(vec![vec![]; 6]) {
            let output = self.egui.run_ui(RawInput { events, ..default() }, |ui| {
                bevy_inspector::ui_for_entity(self.app.world_mut(), self.knight, ui);
            });
            let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Text(it) => {
                    Some((it.galley.text().into(), it.visual_bounding_rect().center()))
                }
                _ => None,
            });
            self.texts = texts.collect();
        }
    }

    fn click(&mut self, text: &str) {
        let found = self.texts.iter().rfind(|(drawn, _)| drawn == text);
        let &(_, pos) = found.unwrap_or_else(|| panic!("no {text} in {}", self.words()));
        let (button, modifiers) = (PointerButton::Primary, default());
        let button = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.send([Event::PointerMoved(pos), button(true), button(false)]);
    }

    fn words(&self) -> String {
        let texts = self.texts.iter().map(|(text, _)| text.as_str());
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn it_shows_the_current_state_and_the_fields_of_each_state() {
    let mut editor = Editor::open();
    let words = editor.words();
    for shown in ["position current Casting", "march pace 2.5", "position current Raised"] {
        assert!(words.contains(shown), "no `{shown}` in: {words}");
    }
    assert!(!words.contains("opaque") && !words.contains("Reflected"), "an error in: {words}");

    editor.app.steps(4);
    editor.send([]);
    assert!(editor.words().contains("position current Lunge"), "{}", editor.words());
}

#[test]
fn a_field_can_be_edited() {
    let mut editor = Editor::open();
    editor.click("2.5");
    editor.send([Event::Text("8".into())]);
    editor.click("pace");
    assert_eq!(machine(&editor.app, editor.knight).states().march.pace, 8.0);
}

#[test]
fn choosing_another_state_from_the_list_changes_nothing() {
    let mut editor = Editor::open();
    let before = machine(&editor.app, editor.knight).clone();
    editor.click("Casting");
    editor.click("Lunge");
    assert_eq!(machine(&editor.app, editor.knight), &before);
    assert!(editor.words().contains("position current Casting"), "{}", editor.words());
}
