//! The generator has not lost a construct.

use crate::trees::{IS_QUICK, SUBJECTS};

const CONSTRUCTS: &[&str] = &[
    "  multi ",
    "auto multi ",
    "best multi ",
    "random multi ",
    "sequence ",
    "initial ",
    "lasts(world",
    "lasts(random ",
    "cooldown(",
    "timed;",
    "timed by updates;",
    "time_scale(",
    " after(",
    " at(",
    " during(",
    "_ every(",
    ")) {\n",
    ")) apart {\n",
    "=> wait",
    "Stance: () lasts(",
    "default Guard;",
    "default Hold;",
    "=> resume ",
    "=> reset ",
    "=> cancel ",
    "=> finish",
    ": Choosy<",
    ": Clingy<",
    ": Firm",
    "on finish",
    "on enter",
    "on exit",
    " final",
    "Carry(u8)",
    "runs(hand",
    "runs(resume ",
    "runs(pause hero",
    "runs(pause hand",
    "pass(hand, foot)",
    ") else ",
    ".done {",
    ".Dead {",
    "=> done",
    "=> force Flinch",
    "world.hp == 0 => force Dead",
];

#[test]
fn in_the_quick_set() {
    if !IS_QUICK {
        return;
    }
    let source: String = SUBJECTS.iter().map(|subject| subject.blueprint().declaration).collect();
    let mut missing: Vec<_> =
        CONSTRUCTS.iter().filter(|construct| !source.contains(**construct)).collect();

    let has_any = |texts: &[&str]| texts.iter().any(|text| source.contains(text));
    if !has_any(&["Alive every(", "Stance every("]) {
        missing.push(&"a parent's `every`");
    }
    if !has_any(&["Windup every(", "Dash every(", "Strike every(", "Flinch every("]) {
        missing.push(&"a leaf's `every`");
    }
    assert!(missing.is_empty(), "{missing:?}");
}
