//! Contexts that borrow, or that are open, on either side of `runs`.

use multistate::{CharacterState, state_machine};
use multistate_strict_lints::probe::{Bus, Probe, ProbeStateId, ProbeStates, Sample, Sensor};

struct Page<'a, 'b> {
    word: &'a str,
    text: &'b mut String,
}

#[derive(CharacterState, Default)]
#[state(context = Page<'_, '_>, update, on_exit)]
struct Write;

impl Write {
    fn update(&mut self, page: &mut Page<'_, '_>) {
        page.text.push_str(page.word);
    }

    fn on_exit(&mut self, page: &mut Page<'_, '_>) {
        page.text.push('.');
    }
}

state_machine! {
    machine Pen(page: Page<'_, '_>) {
        #[derive(Default)]
        states { Write cooldown(page.word.len() as u32), Lift: () }
        random multi Any = [Write: page.word.len()];
        multi Begin = [Any, Lift];
        default Begin;
        on Quote(word: &str) { _ => { page.text.push_str(word) } }
    }
}

#[test]
fn the_same_context_may_borrow_anew_in_each_call() {
    state_machine! {
        machine Author(page: Page<'_, '_>) {
            #[derive(Default)]
            states { Working: () runs(pen: Pen), Resting: () }
            default Working;
            on Quote(word: &str) { Working => pass(pen), Resting => {} }
        }
    }

    let mut text = String::new();
    let mut author = Author::new(Default::default(), &mut Page { word: "a", text: &mut text });
    for word in ["b", "c"].map(String::from) {
        let page = &mut Page { word: &word, text: &mut text };
        author.tick(page);
        author.handle(AuthorEvent::Quote(&word.to_uppercase()), page);
    }
    author.try_set(AuthorTarget::Resting, &mut Page { word: "", text: &mut text });
    assert_eq!(text, "bBcC.");
}

#[test]
fn a_place_may_borrow_or_lie_behind_a_reference() {
    struct Desk<'a, 'b> {
        page: Page<'a, 'b>,
        count: &'b mut u32,
    }

    state_machine! {
        machine Counter(count: u32) {
            #[derive(Default)]
            states { Counting: () }
            default Counting;
            on tick { _ => { *count += 1 } }
        }
    }
    state_machine! {
        machine Author(desk: Desk<'_, '_>) {
            #[derive(Default)]
            states { Working: () runs(pen: Pen with desk.page, counter: Counter with *desk.count) }
            default Working;
        }
    }

    let (mut text, mut count) = (String::new(), 0);
    let desk = &mut Desk { page: Page { word: "a", text: &mut text }, count: &mut count };
    Author::new(AuthorStates::default(), desk).tick(desk);
    assert_eq!((&*text, count), ("a", 1));
}

struct Steady;

impl Sensor for Steady {
    fn read(&self) -> i16 {
        20
    }
}

#[test]
fn an_open_context_reaches_a_generic_machine_whose_states_borrow() {
    state_machine! {
        machine Station<'a>(bus: Bus<'_, '_, impl Sensor>) {
            states { Manned: () runs(probe: Probe<'a, (), u8, 1>) }
            default Manned;
            on Measure(extra: u8) { _ => pass(probe) }
        }
    }

    let (offsets, mut reading) = ([2], 0);
    let states = ProbeStates { sample: Sample { offsets: &offsets, taken: 0 }, rest: () };
    let probe = Probe::at(states, ProbeStateId::Rest);
    let bus = &mut Bus { sensor: &Steady, reading: &mut reading };
    Station::new(StationStates { manned: (), probe }, bus).handle(StationEvent::Measure(0), bus);
    assert_eq!(reading, 22);
}

#[test]
fn a_context_may_be_a_trait_object() {
    state_machine! {
        machine Gauge(sensor: dyn Sensor) {
            #[derive(Default)]
            states { Blank: (), Showing(i16): () }
            default Blank;
            on tick { Blank => Showing(sensor.read()) }
        }
    }
    state_machine! {
        machine Panel(sensor: dyn Sensor) {
            #[derive(Default)]
            states { Lit: () runs(gauge: Gauge) }
            default Lit;
        }
    }

    let mut panel = Panel::new(PanelStates::default(), &mut Steady);
    panel.tick(&mut Steady);
    assert_eq!(panel.states().gauge.showing_data(), Some(&20));
}
