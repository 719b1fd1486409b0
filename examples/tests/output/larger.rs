//! The stories of the examples whose machines are in the library.

use super::lines_of;

#[test]
fn the_hero_plays_three_kept_presses_then_parries_and_cancels() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_frame_data")),
        [
            "  0 Struck",
            "  0     Flinch",
            " 11 AttackPressed",
            " 11 JumpPressed",
            " 11 DashPressed",
            " 12     Dash",
            " 18     Charge",
            " 30 Struck",
            " 64     Smash",
            " 90     Ready",
            "100 ParryPressed",
            "100     Parry",
            "103 Struck",
            "103     Slash",
            "112 DashPressed",
            "115     Dash",
            "124     Ready",
            "wounds: 1, damage dealt: 5"
        ]
    );
}

#[test]
fn the_boss_comes_back_from_a_stagger_and_rampages_until_it_dies() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_boss")),
        [
            " 40 Coil (Sweep)",
            " 50 Staggered",
            " 90 Coil (Sweep)",
            "105 Lash (Sweep)",
            "113 Recover (Sweep)",
            "138 Stalk",
            "178 Raise (Slam)",
            "208 Pound (Slam)",
            "212 Recover (Slam)",
            "237 Stalk",
            "250 Rampage",
            "260 Inhale (Breath)",
            "300 Burn (Breath)",
            "320 Recover (Breath)",
            "345 Rampage",
            "355 Coil (Sweep)",
            "370 Lash (Sweep)",
            "378 Recover (Sweep)",
            "403 Rampage",
            "413 Raise (Slam)",
            "443 Pound (Slam)",
            "447 Recover (Slam)",
            "472 Rampage",
            "482 Coil (Sweep)",
            "497 Lash (Sweep)",
            "500 Dead"
        ]
    );
}

#[test]
fn the_villager_dithers_only_with_no_margin() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_villager")),
        [
            "margin  0: EWEWSWESWSEWSWEWSWESWSWESWEWSWSEWSWESWWESWSEWSWESWWSEWSWESWE",
            "margin 30: EEEEEEWWWWWWWWWSSSSSSSSSSSSSWWWWWWWWEEEEEEEEEWWWWWWWWSSSSSSS"
        ]
    );
}

#[test]
fn four_enemies_fight_at_their_own_pace() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_enemies")),
        [
            "   ogre            goblin          knight          troll",
            " 0 Fight/Approach  Fight/Approach  Fight/Approach  Seize",
            "10 Fight/Windup    Fight/Strike    Fight/Windup    Fight/Approach",
            "20 Fight/Windup    Fight/Windup    Fight/Recover   Fight/Recover",
            "30 Fight/Recover   Fight/Approach  Fight/Windup    Fight/Windup",
            "40 Fight/Windup    Fight/Recover   Fight/Recover   Fight/Approach",
            "50 Fight/Windup    Lurk            Watch           Wait",
            "60 Fight/Approach  Lurk            Watch           Wait",
            "damage: [18, 3, 8, 4]"
        ]
    );
}

#[test]
fn the_weapon_follows_the_legs_until_both_die() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_legs_and_weapon")),
        [
            "Faster  legs Walk    weapon AtHip",
            "Faster  legs Sprint  weapon Lowered",
            "Fire    legs Sprint  weapon Lowered",
            "Halt    legs Stand   weapon Aimed",
            "Fire    legs Stand   weapon Firing",
            "Faster  legs Walk    weapon Firing",
            "Killed  dead",
            "Faster  dead",
            "Respawn legs Stand   weapon Aimed"
        ]
    );
}

#[test]
fn the_game_is_won_and_then_retries_a_load_and_a_harder_level() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_game_flow")),
        [
            " 0 levels: 1  Loading",
            " 1 levels: 0  Menu",
            " 2 levels: 1  Loading",
            " 3 levels: 1  Loading",
            " 4 levels: 1  InGame/Playing/Run at 0",
            " 5 levels: 1  InGame/Playing/Run at 1",
            " 6 levels: 1  InGame/Playing/Leap at 3",
            " 7 levels: 1  InGame/Paused/Leap at 3",
            " 8 levels: 1  InGame/Paused/Leap at 3",
            " 9 levels: 1  InGame/Playing/Leap at 5",
            "10 levels: 1  InGame/Playing/Leap at 7",
            "11 levels: 1  InGame/Playing/Run at 8",
            "12 levels: 1  InGame/Playing/Run at 9",
            "13 levels: 1  InGame/Playing/Run at 10",
            "14 levels: 1  InGame/Playing/Run at 11",
            "15 levels: 1  InGame/Playing/Run at 12",
            "16 levels: 0  Menu",
            "17 levels: 0  Menu",
            "18 levels: 0  Options/List, hard: false",
            "19 levels: 0  Options/Difficulty, hard: false",
            "20 levels: 0  Options/Difficulty, hard: true",
            "21 levels: 0  Options/List, hard: true",
            "22 levels: 0  Menu",
            "23 levels: 1  Loading",
            "24 levels: 0  LoadFailed at room 1",
            "25 levels: 1  Loading",
            "26 levels: 1  Loading",
            "27 levels: 1  InGame/Playing/Run at 0",
            "28 levels: 1  InGame/Playing/Run at 1",
            "29 levels: 1  InGame/Playing/Run at 2",
            "30 levels: 1  InGame/Playing/Run at 3",
            "31 levels: 1  InGame/Playing/Run at 4",
            "32 levels: 0  GameOver",
            "33 levels: 0  GameOver",
            "34 levels: 1  Loading",
            "35 levels: 1  Loading",
            "36 levels: 1  InGame/Playing/Run at 0",
            "37 levels: 1  InGame/Playing/Run at 1"
        ]
    );
}

#[test]
fn the_client_gives_up_one_connect_and_has_a_heartbeat_answered_on_the_next() {
    assert_eq!(
        lines_of(env!("CARGO_BIN_EXE_client")),
        [
            "Connecting",
            "Backoff",
            "Connecting",
            "Online",
            "Beating",
            "Online",
            "Backoff",
            "inbox: hello"
        ]
    );
}
