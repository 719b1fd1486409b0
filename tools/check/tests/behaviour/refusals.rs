//! Where the checker cannot be sure, it fails, and says why.

use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use multistate::state_machine;
use multistate_check::{Explorer, explore, explore_with};

use crate::panic_of;

#[derive(Clone)]
struct Pad {
    is_locked: bool,
    shown_as: &'static str,
}

impl Debug for Pad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shown_as)
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Mage(pad: Pad) {
        #[derive(Default)]
        states { Stand: (), Cast: (), Floored: () }
        default Stand;

        #[derive(Clone, Debug)]
        enum MageEvent;
        on Spell { Stand => Cast { pad.is_locked = true } _ => {} }
        on Blast { _ => force Floored }
        on tick { Cast after(8) => Stand { pad.is_locked = false } Floored if !pad.is_locked => Stand }
    }
}

fn mage(shown_as: &'static str) -> Explorer<'static, Mage, Pad> {
    let mut pad = Pad { is_locked: false, shown_as };
    explore(Mage::new(MageStates::default(), &mut pad), pad)
        .events([MageEvent::Spell, MageEvent::Blast])
}

#[track_caller]
fn assert_refused<M: multistate::Machine>(found: multistate_check::Found<M>, words: &str) {
    let report = panic_of(|| found.assert_ok());
    assert!(report.contains(words) && !found.is_complete(), "{report}");
}

#[test]
fn a_debug_text_that_owns_up_to_an_omission() {
    for text in ["Pad { .. }", "Pad { size: 1, .. }", "Pad(..)", "[1, ..]"] {
        assert_refused(mage(text).run(), text);
    }
    assert!(
        !mage("Pad { reach: 1..3, more: 2.. }").run().to_string().contains("leaves something out")
    );
}

#[test]
fn a_debug_text_or_a_key_that_hides_what_matters() {
    assert_refused(mage("Pad").run(), r#"the last move of ["Spell", "Blast", "tick"]"#);
    assert_refused(mage("Pad").exact_limit(0).run(), "look alike");
    assert_refused(mage("Pad").key(|_, _| ()).run(), "look alike");
}

#[test]
fn a_key_cannot_leave_out_where_the_machine_stands() {
    let found = mage("Pad { .. }").key(|_, pad| pad.is_locked).run();
    assert!(found.is_complete(), "{found}");
    assert_eq!(found.stuck().unwrap().moves(), ["Spell", "Blast"]);
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Gun(ammo: Rc<RefCell<u32>>) {
        #[derive(Default)]
        states { Ready: (), Fire: () lasts(2), Jam: () }
        timed;
        default Ready;

        #[derive(Clone, Debug)]
        enum GunEvent;
        on Pull { Ready if *ammo.borrow() > 0 => Fire { *ammo.borrow_mut() -= 1 } Ready => Jam, _ => {} }
        on Load { Ready => { *ammo.borrow_mut() = 3 } _ => {} }
    }
}

#[test]
fn clones_that_share_a_cell() {
    let start = || (Gun::at(GunStates::default(), Gun::DEFAULT), Rc::new(RefCell::new(3)));
    let (gun, ammo) = start();
    assert_refused(
        explore(gun, ammo).events([GunEvent::Pull, GunEvent::Load]).run(),
        "Use `explore_with`",
    );
    let found = explore_with(start).events([GunEvent::Pull, GunEvent::Load]).run();
    assert!(found.is_complete());
    assert_eq!(found.stuck().unwrap().len(), 3 * 3 + 1);
}

#[test]
fn a_move_that_goes_by_something_global() {
    let calls = AtomicU32::new(0);
    let (mage, pad) = mage("Pad").initial();
    let explorer = explore(mage, pad).key(|_, pad| pad.is_locked);
    let explorer =
        explorer.vary("rolls", |pad| pad.is_locked = calls.fetch_add(1, Ordering::Relaxed) > 50);
    assert_refused(explorer.run(), "look alike");
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Drill {
        #[derive(Default)]
        states { Off: (), On: (), Burst: () lasts(1) cooldown(40), Spark: () lasts(1) }
        timed;
        random multi Glitch = [Spark, Off];
        default Off;

        #[derive(Clone, Debug)]
        enum DrillEvent;
        on Press { Off => On, _ => Off }
        on Boost { _ => Burst }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    ReadsClock,
    ReadsCooldown,
    Draws,
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Miner(habit: Habit) {
        #[derive(Default)]
        states { Work: () runs(drill: Drill), Burnt: () }
        default Work;

        #[derive(Clone, Debug)]
        enum MinerEvent;
        on Press { Work => pass(drill), _ => {} }
        on Boost { Work => pass(drill), _ => {} }
        on Kick { Work if *habit == Habit::Draws => { self.drill.force_set(DrillTarget::Glitch); } _ => {} }
        on tick {
            Work if *habit == Habit::ReadsClock && self.drill.current() == DrillStateId::On && self.drill.elapsed() == 30 => Burnt,
            Work if *habit == Habit::ReadsCooldown && self.drill.cooldowns().burst == 17 => Burnt,
        }
    }
}

fn miner(mut habit: Habit) -> Explorer<'static, Miner, Habit> {
    explore(Miner::new(MinerStates::default(), &mut habit), habit).events([
        MinerEvent::Press,
        MinerEvent::Boost,
        MinerEvent::Kick,
    ])
}

#[test]
fn what_a_host_reads_of_its_machines_time_is_never_skipped() {
    for (habit, moves) in [(Habit::ReadsClock, 1 + 31), (Habit::ReadsCooldown, 1 + 25)] {
        let found = miner(habit).horizon(31).exact_limit(0).run();
        assert!(found.is_complete(), "{found}");
        assert_eq!(found.stuck().unwrap().len(), moves, "{found}");
    }
}

#[test]
fn nor_is_what_a_rule_reads() {
    let drill = explore(Drill::new(DrillStates::default()), ())
        .always("not 50", |it, _| it.elapsed() != 50);
    assert_eq!(drill.run().broken().unwrap().len(), 50);
    assert_refused(drill.run(), "Set `horizon`");
}

#[test]
fn a_horizon_that_is_too_low() {
    assert_refused(miner(Habit::ReadsClock).horizon(5).run(), "raise any `horizon`");
}

#[test]
fn a_draw_that_a_block_makes() {
    assert_refused(miner(Habit::Draws).run(), "Use `pass`");
}
