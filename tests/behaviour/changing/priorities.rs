//! The two ready-made exit guards.

use multistate::{Cause, CharacterState, state_machine};

use crate::support::{cause, entered};
use KnightStateId::{Dead, Equal, High, Low, Swing};

#[derive(CharacterState)]
#[state(priority = self.0)]
struct Ranked(i32);

#[derive(CharacterState)]
#[state(can_exit(higher_priority), priority = self.0)]
struct Proud(i32);

#[derive(CharacterState, Default)]
#[state(can_exit(never))]
struct Locked;

state_machine! {
    machine Knight {
        #[derive(Default)]
        states {
            Low: Ranked = Ranked(-1),
            Equal: Ranked = Ranked(5),
            High: Ranked = Ranked(6),
            Swing: Proud = Proud(5),
            Dead: Locked,
            Armoured: Proud = Proud(5) { Brace: Ranked = Ranked(100), Shuffle: () }
        }
        default Low;

        on Finish { _ => finish }
    }
}

fn knight_at(leaf: KnightStateId) -> Knight {
    Knight::at(KnightStates::default(), leaf)
}

#[test]
fn higher_priority_yields_only_to_a_strictly_higher_leaf() {
    let causes = [Low, Equal, Swing, High].map(|leaf| cause(knight_at(Swing).try_reset(leaf)));
    let refused = Some(Cause::CannotExit);
    assert_eq!(causes, [refused, refused, refused, None]);
}

#[test]
fn priorities_are_read_afresh() {
    let mut knight = knight_at(Swing);
    knight.states_mut().low.0 = 6;
    assert_eq!(knight.can_set(Low), Ok(Low));
    knight.states_mut().swing.0 = 6;
    assert!(knight.can_set(Low).is_err());
}

#[test]
fn a_priority_alone_guards_nothing() {
    assert_eq!(entered(knight_at(High).try_set(Low)), Some(Low));
}

#[test]
fn a_parent_compares_with_its_own_priority_and_not_its_leafs() {
    let knight = knight_at(KnightStateId::Brace);
    assert_eq!(knight.can_set(High), Ok(High));
    assert!(knight.can_set(Equal).is_err());
    assert_eq!(knight.can_set(KnightStateId::Shuffle), Ok(KnightStateId::Shuffle));
}

#[test]
fn never_refuses_every_leaf_even_itself() {
    for &leaf in KnightStateId::ALL {
        assert_eq!(cause(knight_at(Dead).try_reset(leaf)), Some(Cause::CannotExit));
    }
}

#[test]
fn both_give_way_when_forced_cancelled_or_finished() {
    for leaf in [Swing, Dead] {
        assert_eq!(entered(knight_at(leaf).force_set(Low)), Some(Low));
        assert_eq!(entered(knight_at(leaf).try_cancel(Low)), Some(Low));

        let mut knight = knight_at(leaf);
        knight.handle(KnightEvent::Finish);
        assert_eq!(entered(knight.try_set(Low)), Some(Low));
    }
}
