//! Values that hold nothing, and enums inside our own, which not every format has a way to write.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

use super::formats::Format;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Level {
    Town,
    Dungeon(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Lead(Option<u8>);

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    machine Quest -> Option<u8> {
        #[derive(Default)]
        states { Menu: (), Playing(Level): (), Searching(Option<u8>): (), Tracking(Lead): () }
        default Menu;
        on Play(level: Level) { _ => Playing(level) }
        on Search(clue: Option<u8>) { _ => Searching(clue) }
        on Track(clue: Option<u8>) { _ => Tracking(Lead(clue)) }
        on End(score: Option<u8>) { _ => done(score) }
        on Nudge buffer(5) apart { _ => wait }
        on Travel(_to: Level) buffer(5) apart { _ => wait }
        on Ask(_clue: Option<u8>) buffer(5) apart { _ => wait }
        on Aim(_x: u8, _y: f32) buffer(5) apart { _ => wait }
    }
}

fn after(events: impl IntoIterator<Item = QuestEvent>) -> Quest {
    let mut quest = Quest::new(QuestStates::default());
    events.into_iter().for_each(|event| _ = quest.handle(event));
    quest
}

fn quests_with_no_enum_of_their_own() -> Vec<Quest> {
    use QuestEvent::{Aim, Ask, End, Nudge, Search, Track};
    let each = [None, Some(4)]
        .map(|clue| [Search(clue), Track(clue), End(clue), Ask(clue)].map(|event| after([event])));
    each.into_iter().flatten().chain([after([]), after([Nudge, Ask(None), Aim(1, 0.1)])]).collect()
}

#[test]
fn each_format_holds_units_nones_and_enums_as_data_payloads_and_results() {
    let levels = [Level::Town, Level::Dungeon(3)];
    let with_levels =
        levels.map(|level| after([QuestEvent::Play(level.clone()), QuestEvent::Travel(level)]));
    for quest in quests_with_no_enum_of_their_own().into_iter().chain(with_levels) {
        for format in Format::every() {
            assert_eq!(format.load(format.save(&quest)).as_ref(), Ok(&quest), "{format:?}");
        }
    }
}

#[test]
fn each_format_with_names_holds_them_inside_flatten_and_tagged_enums() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Whole(Quest),
        Flat {
            slot: u8,
            #[serde(flatten)]
            quest: Quest,
        },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", content = "save")]
    enum Beside {
        Quest(Quest),
    }

    for quest in quests_with_no_enum_of_their_own() {
        // There RON takes the game's own newtype for a list.
        let is_beyond_ron = matches!(quest.tracking_data(), Some(Lead(Some(_))));
        let all = (
            Tagged::Whole(quest.clone()),
            Tagged::Flat { slot: 2, quest: quest.clone() },
            Beside::Quest(quest),
        );
        for format in
            Format::NAMED.into_iter().filter(|&format| !(is_beyond_ron && format == Format::Ron))
        {
            assert_eq!(format.load(format.save(&all.0)).as_ref(), Ok(&all.0), "{format:?}");
            assert_eq!(format.load(format.save(&all.1)).as_ref(), Ok(&all.1), "{format:?}");
            assert_eq!(format.load(format.save(&all.2)).as_ref(), Ok(&all.2), "{format:?}");
        }
    }
}

#[test]
fn toml_refuses_a_unit_struct_as_it_is_written() {
    #[derive(CharacterState, Serialize)]
    struct Off;

    state_machine! {
        #[derive(Serialize)]
        machine Lamp { states { Off } default Off; }
    }
    let error = toml::to_string(&Lamp::new(LampStates { off: Off })).unwrap_err();
    assert_eq!(error.to_string(), "unsupported Off type");
}

#[test]
fn json_cannot_load_a_state_with_an_infinity_and_names_it() {
    #[derive(CharacterState, Debug, Serialize, Deserialize)]
    struct Fall(f32);

    state_machine! {
        #[derive(Debug, Serialize, Deserialize)]
        machine Stone { states { Fall } default Fall; }
    }
    let stone = Stone::new(StoneStates { fall: Fall(f32::INFINITY) });
    for format in Format::every() {
        match format.load::<Stone>(format.save(&stone)) {
            Ok(loaded) => {
                assert_eq!((loaded.states().fall.0, format != Format::Json), (f32::INFINITY, true))
            }
            Err(error) => assert!(format == Format::Json && error.contains("in `fall`"), "{error}"),
        }
    }
}
