//! What a check says before the game starts.

use crate::drawing::Drawing;
use crate::machines::{Life, LifeStates, body, slashing};

#[test]
fn each_misspelt_name_has_a_line_with_the_nearest() {
    let drawing = Drawing::of(&[100; 4])
        .tag("Stand", [0, 0], "forward", 0)
        .tag("slash", [1, 3], "forward", 1)
        .tag("actve", [2, 2], "forward", 0)
        .marker(2, "woosh")
        .slice("blades", &[[2, 0, 0, 1, 1]]);
    let error = drawing.sheet(60).check(&slashing(60).0).unwrap_err().to_string();
    let expected = [
        r#"`Stand` of `Knight` plays "stand", but there is no such clip; did you mean "Stand"?"#,
        r#"`Slash` of `Knight` needs the marker, window or box "blade", but "slash" has none of that name; did you mean "blades"?"#,
        r#"`Slash` of `Knight` needs the marker "whoosh", but "slash" has none of that name; did you mean "woosh"?"#,
        r#"`Slash` of `Knight` needs the window "active", but "slash" has none of that name; did you mean "actve"?"#,
    ];
    assert_eq!(Vec::from_iter(error.lines()), expected);
}

#[test]
fn a_leaf_with_no_clip_is_found_and_so_are_an_inner_machines_mistakes() {
    let mut body = body(Drawing::of(&[100]).tag("stand", [0, 0], "forward", 0).sheet(60));
    let life = Life::new(LifeStates::default(), &mut body);
    let error = body.art.check(&life).unwrap_err().to_string();
    let expected = [
        r#"`Slash` of `Knight` plays "slash", but there is no such clip; did you mean "stand"?"#,
        "`Dead` of `Life` has no clip; play one for it in `animate`",
    ];
    assert_eq!(Vec::from_iter(error.lines()), expected);
}
