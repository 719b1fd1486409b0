//! Runs each example, and checks the story that it prints.

mod larger;

use std::process::Command;

fn lines_of(program: &str) -> Vec<String> {
    let output = Command::new(program).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn the_scene_finds_three_jumps_behind_one_button() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_scene")),
        [
            "The hero starts in Locomotion, and runs toward a wall.",
            "tick  10  at (1.0, 0.0)  HoldJump  (from Jump)",
            "tick  32  at (3.7, 2.8)  AirJump  (from Jump)",
            "tick  42  Jump from AirJump: refused",
            "  1. WallJump  no: WallJump.can_enter",
            "  2. AirJump   no: AirJump.can_enter",
            "  3. HoldJump  no: HoldJump.can_enter",
            "tick  61  at (6.0, 6.1)  WallSlide  (from Idle)",
            "tick  90  at (6.0, 4.5)  WallJump  (from Jump)",
            "tick 105  at (5.3, 6.6)  Attack",
            "tick 112  at (5.3, 7.0)  Flinch",
            "tick 127  at (5.0, 6.8)  Locomotion  (from Idle)",
            "tick 156  at (5.0, 0.0)  Land",
            "tick 166  at (5.0, 0.0)  Locomotion  (from Idle)",
        ]
    );
}

#[test]
fn the_combo_chains_timely_presses_and_drops_an_early_one() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_combo")),
        [
            " 0 press: Slash",
            " 5 press: kept",
            " 8 Thrust",
            "13 press: kept",
            "16 Smash",
            "32 Ready",
            "40 press: Slash",
            "41 press: kept",
            "48 Ready",
        ]
    );
}

#[test]
fn the_guard_resumes_the_chase_after_a_blow() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_guard")),
        [
            "   raises the lantern",
            " 2 Chase",
            "   drops the lantern",
            " 5 Stunned",
            "   raises the lantern",
            " 7 Chase",
            "11 Search",
            "16 Patrol",
        ]
    );
}

#[test]
fn the_connection_backs_off_and_fails_after_three_attempts() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_connection")),
        [
            " 1000 ms  Backoff",
            " 1500 ms  Connecting",
            " 1800 ms  a packet: Online",
            " 3000 ms  a packet: Online",
            " 6000 ms  Backoff",
            " 6250 ms  Connecting",
            " 7250 ms  Backoff",
            " 7750 ms  Connecting",
            " 8750 ms  Backoff",
            " 9750 ms  Connecting",
            "10750 ms  Failed",
        ]
    );
}
