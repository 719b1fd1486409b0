//! The examples that are one file each.

use multistate_check::explore;

use crate::assert_sound;

#[test]
fn combo() {
    use crate::combo::{Fighter, FighterEvent, FighterStates};
    let fighter = Fighter::new(FighterStates::default());
    assert_sound(explore(fighter, ()).events([FighterEvent::Attack]).run());
}

#[test]
fn connection() {
    use crate::connection::{Connection, ConnectionEvent, ConnectionStates, Link};
    let mut link = Link::default();
    let connection = Connection::new(ConnectionStates::default(), &mut link);
    assert_sound(explore(connection, link).events([ConnectionEvent::Packet]).tick_step(50).run());
}

#[test]
fn guard() {
    use crate::guard::{Guard, GuardEvent, GuardStates, Senses};
    let guard = Guard::at(GuardStates::default(), Guard::DEFAULT);
    let explorer = explore(guard, Senses { sees_thief: false })
        .events([GuardEvent::Blow])
        .vary("the thief shows or hides", |senses| senses.sees_thief ^= true);
    assert_sound(explorer.run());
}
