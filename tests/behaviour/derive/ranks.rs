//! `priority` and `movement_speed_multiplier`.

use multistate::CharacterState;

fn figures(state: &impl CharacterState) -> (i32, f32) {
    (state.priority(), state.movement_speed_multiplier())
}

#[test]
fn both_are_zero_unless_given() {
    #[derive(CharacterState)]
    struct Plain;

    assert_eq!(figures(&Plain), (0, 0.0));
    assert_eq!(figures(&()), (0, 0.0));
}

#[test]
fn both_may_read_the_state() {
    #[derive(CharacterState)]
    #[state(priority = self.level + 1, movement_speed_multiplier = 1.0 / f32::from(self.level))]
    struct Carry {
        level: u8,
    }

    assert_eq!(figures(&Carry { level: 4 }), (5, 0.25));
}

#[test]
fn a_priority_may_be_a_fieldless_enum() {
    #[derive(Clone, Copy)]
    enum Rank {
        Low = -2,
        High = 7,
    }

    #[derive(CharacterState)]
    #[state(priority = Rank::High)]
    struct Fixed;

    #[derive(CharacterState)]
    #[state(priority = self.0)]
    struct Chosen(Rank);

    assert_eq!((Fixed.priority(), Chosen(Rank::Low).priority()), (7, -2));
}

#[test]
fn an_enum_state_may_match_on_itself() {
    #[derive(CharacterState)]
    #[state(priority = match self { Self::Light => -1, Self::Heavy { weight } => *weight })]
    #[state(movement_speed_multiplier = if matches!(self, Self::Light) { 1.0 } else { 0.5 })]
    enum Blow {
        Light,
        Heavy { weight: i32 },
    }

    assert_eq!(figures(&Blow::Light), (-1, 1.0));
    assert_eq!(figures(&Blow::Heavy { weight: 3 }), (3, 0.5));
}
