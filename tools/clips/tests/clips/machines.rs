//! A machine that goes by a sheet.

use multistate::state_machine;
use multistate_clips::{Animated, Plays, Sheet, Stage};

use crate::drawing::knight;

#[derive(Clone)]
pub(crate) struct Body {
    pub(crate) art: Sheet,
    heard: Vec<&'static str>,
}

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    pub(crate) machine Knight(body: Body) {
        #[derive(Default)]
        states {
            Stand: (),
            Slash: Plays = Plays::new("slash") lasts(body.art.clip(&self.slash.clip).length()),
        }
        timed by updates;
        settings;
        default Stand;
        on Attack { _ => Slash }
        on tick {
            Slash at(body.art.clip(&self.slash.clip).marker("whoosh")) => { body.heard.push("whoosh") }
            Slash during(body.art.clip(&self.slash.clip).window("active")) => { body.heard.push("active") }
        }
    }
}

impl Animated for Knight {
    fn animate(&self, leaf: KnightStateId, stage: &mut Stage<'_>) {
        match leaf {
            KnightStateId::Stand => stage.play("stand"),
            KnightStateId::Slash => stage.play(&self.states().slash.clip).needs("blade"),
        };
    }
}

state_machine! {
    pub(crate) machine Life(body: Body) {
        #[derive(Default)]
        states { Alive: () runs(knight: Knight), Dead: () }
        timed by updates;
        default Alive;
        on Die { _ => Dead }
    }
}

impl Animated for Life {
    fn animate(&self, leaf: LifeStateId, stage: &mut Stage<'_>) {
        if leaf == LifeStateId::Alive {
            stage.show(&self.states().knight);
        }
    }
}

pub(crate) fn body(art: Sheet) -> Body {
    Body { art, heard: Vec::new() }
}

pub(crate) fn slashing(rate: u32) -> (Knight, Body) {
    let mut body = body(knight(100).sheet(rate));
    let mut knight = Knight::new(KnightStates::default(), &mut body);
    knight.handle(KnightEvent::Attack, &mut body);
    (knight, body)
}

/// For each tick of the slash: its frame, what was heard, and whether it has the blade.
fn film(knight: &mut Knight, body: &mut Body) -> Vec<(usize, String, bool)> {
    let mut film = Vec::new();
    while knight.tick(body).is_none() {
        let picture = body.art.picture(knight);
        film.push((
            picture.frame(),
            std::mem::take(&mut body.heard).join(" "),
            picture.area("blade").is_some(),
        ));
    }
    film
}

fn script([wind_up, active, rest]: [usize; 3]) -> Vec<(usize, String, bool)> {
    let runs =
        [(wind_up, 2, ""), (1, 3, "whoosh active"), (active - 1, 3, "active"), (rest, 4, "")];
    runs.into_iter()
        .flat_map(|(ticks, frame, heard)| vec![(frame, heard.to_owned(), frame == 3); ticks])
        .collect()
}

#[test]
fn the_picture_the_marker_and_the_window_agree_at_each_rate_and_after_each_rollback() {
    for (rate, ticks) in [(30, [3, 2, 4]), (60, [6, 3, 9]), (144, [14, 8, 21])] {
        let (mut knight, mut body) = slashing(rate);
        let expected = script(ticks);
        for tick in 0..expected.len() {
            let saved = knight.clone();
            assert_eq!(
                film(&mut knight, &mut body),
                expected[tick..],
                "at {rate}, from tick {tick}"
            );
            knight = saved;
            knight.tick(&mut body);
            body.heard.clear();
        }
    }
}

#[test]
fn a_reloaded_file_changes_the_slash_that_is_under_way() {
    let (mut machine, mut body) = slashing(60);
    machine.tick_by(4, &mut body);
    body.art = knight(200).sheet(60);
    body.art.check(&machine).unwrap();
    assert_eq!(film(&mut machine, &mut body), script([12, 3, 9])[4..]);
}

#[test]
fn a_clip_is_a_setting() {
    let (mut knight, mut body) = slashing(60);
    knight.retune(&serde_json::json!({ "slash": { "clip": "stand" } })).unwrap();
    assert_eq!(film(&mut knight, &mut body).len(), 60);
}

#[test]
fn a_host_shows_its_inner_machine_and_a_leaf_with_no_clip_shows_nothing() {
    let mut body = body(knight(100).sheet(60));
    let mut life = Life::new(LifeStates::default(), &mut body);
    life.tick_by(31, &mut body);
    assert_eq!(body.art.picture(&life).frame(), 1);
    life.handle(LifeEvent::Die, &mut body);
    assert_eq!(body.art.picture(&life).cell().size, [0, 0]);
}

state_machine! {
    machine Statue(pace: f32) {
        #[derive(Default)]
        states { Stand: () }
        timed;
        time_scale(*pace);
        default Stand;
    }
}

impl Animated for Statue {
    fn animate(&self, _: StatueStateId, stage: &mut Stage<'_>) {
        stage.play("stand");
    }
}

#[test]
fn a_time_scale_slows_the_clip() {
    let (art, mut statue) = (knight(100).sheet(60), Statue::new(StatueStates::default(), &mut 0.5));
    let frames = [59, 1].map(|ticks| {
        statue.tick_by(ticks, &mut 0.5);
        art.picture(&statue).frame()
    });
    assert_eq!(frames, [0, 1]);
}
