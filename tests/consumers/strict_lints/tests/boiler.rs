//! The boiler and the machines inside it work, as seen from another crate.

use multistate_strict_lints::boiler::{Boiler, BoilerStates, BurnerStateId, Cellar, Command};

fn after(commands: &[Command<'_>]) -> (Boiler, Cellar) {
    let mut cellar = Cellar::default();
    let mut boiler = Boiler::new(BoilerStates::default(), &mut cellar);
    for &command in commands {
        boiler.handle(command, &mut cellar);
        boiler.tick(&mut cellar);
    }
    (boiler, cellar)
}

#[test]
fn two_burners_and_a_modem_run_side_by_side() {
    let packet = vec![0; 5];
    let (boiler, cellar) =
        after(&[Command::Run, Command::Light, Command::Packet(&packet), Command::Halt]);
    assert_eq!((cellar.tank.degrees, cellar.tank.stops, cellar.received), (2, 2, 5));
    assert_eq!(boiler.states().spare.current(), BurnerStateId::Flame);
}

#[test]
fn a_lent_tank_is_heated_and_returned() {
    let lend = Command::Lend { degrees: 20 };
    let (boiler, cellar) = after(&[lend, Command::Light, Command::Light, Command::Halt]);
    assert_eq!((boiler.returned_data(), cellar.tank.degrees), (Some(&20), 0));
}
