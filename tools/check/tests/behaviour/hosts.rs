//! Machines inside machines.

use multistate::state_machine;
use multistate_check::{Explorer, explore};

state_machine! {
    #[derive(Clone, Debug)]
    machine Gun {
        #[derive(Default)]
        states { Ready: (), Jammed: (), Golden: () }
        default Ready;

        #[derive(Clone, Debug)]
        enum GunEvent;
        on Fire { Ready after(2) => Jammed, Golden => Ready, _ => {} }
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Arms {
        #[derive(Default)]
        states { Armed: () runs(gun: Gun) }
        default Armed;

        #[derive(Clone, Debug)]
        enum ArmsEvent;
        on Fire { Armed => pass(gun) }
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Soldier {
        #[derive(Default)]
        states { Fight: () runs(arms: Arms), Rest: () lasts(1) }
        timed;
        default Fight;

        #[derive(Clone, Debug)]
        enum SoldierEvent;
        on Fire { Fight => pass(arms), _ => {} }
        on Holster { _ => Rest }
        on Surrender { _ => done }
    }
}

fn soldier() -> Explorer<'static, Soldier, ()> {
    explore(Soldier::new(SoldierStates::default()), ()).events([SoldierEvent::Fire])
}

#[test]
fn an_inner_machine_can_be_stuck_while_its_host_is_at_home() {
    let story = soldier().run().stuck().unwrap().to_string();
    let expected = r#"It starts in Fight, arms: Armed, arms.gun: Ready.
  1. tick x2
  3. Fire: `Fight => pass(arms)`; arms: `Armed => pass(gun)`; arms.gun: `Ready after(2) => Jammed`; arms.gun: Ready -> Jammed
Now arms.gun: Gun can only ever be in Jammed, and never gets back to Ready.
To see it again: .replay(["tick x2", "Fire"])"#;
    assert_eq!(story, expected);
}

#[test]
fn it_is_freed_when_its_host_is_left_or_is_done() {
    soldier().events([SoldierEvent::Holster]).run().assert_ok();
    soldier().events([SoldierEvent::Surrender]).run().assert_ok();
}

#[test]
fn only_the_report_lists_what_an_inner_machine_never_did() {
    let found = soldier().events([SoldierEvent::Holster, SoldierEvent::Surrender]).run();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty());
    let tail = "Never current:\n  arms.gun: Golden\n\nNever acted:\n  arms.gun: `on Fire { Golden => Ready }`";
    assert!(found.to_string().ends_with(tail), "{found}");
    assert!(found.cases().any(|case| case.to_string().contains("So arms.gun: Jammed is reached.")));
}
