//! A sound case gets one fault that is known to be a lock. Pauses, hits and death must not hide it.

use std::sync::Mutex;

use fastrand::Rng;

use crate::MOST_SITUATIONS;
use crate::blueprint::Trap;
use crate::case::{Case, Move, Vary};
use crate::drawing::{self, pick};
use crate::running::{Failures, each_tree};
use crate::slot::{Purpose, Slot};
use crate::subject::{Mode, Subject};
use crate::trees::{IS_QUICK, SUBJECTS};
use crate::world::{Condition, Effect, Entry, Input};

const HOSTS_PER_TREE: usize = if IS_QUICK { 1 } else { 4 };
/// Some trees have few sound cases, or none.
const TRIES_PER_TREE: usize = HOSTS_PER_TREE * 15;
const MODES: &[Mode] = if IS_QUICK { &[Mode::SKIPPING] } else { &[Mode::EXACT, Mode::SKIPPING] };

#[derive(Clone, Copy, Debug)]
enum Plant {
    EndingRemoved,
    GuardNeverOpens,
    WindowMissed,
}

#[test]
fn in_spite_of_pauses_hits_and_death() {
    let (counts, failures) = (Mutex::new([0; 3]), Failures::default());
    each_tree(|subject| {
        let mut dice = Rng::with_seed(!subject.blueprint().seed);
        let hosts: Vec<_> = (0..TRIES_PER_TREE)
            .filter_map(|_| sound_case(subject, &mut dice))
            .take(HOSTS_PER_TREE)
            .collect();
        for (sound, trap) in hosts {
            for plant in [Plant::EndingRemoved, Plant::GuardNeverOpens, Plant::WindowMissed] {
                let Some(case) = planted(&sound, trap, plant, &mut dice) else { continue };
                let machine = case.blueprint.machines[trap.machine].name;
                let title = format!("{plant:?} in {machine}'s {}", trap.leaf);
                let solved = subject.solve(&case, usize::MAX).expect("there is no limit");
                let verdict = solved.verdict();
                if verdict.stuck_depth.is_none() {
                    failures.add(&case, "", format!("{title}: brute force sees no lock"));
                    continue;
                }
                counts.lock().unwrap()[plant as usize] += 1;

                for &mode in MODES {
                    let answer = solved.check(mode);
                    if answer.stuck_end.and_then(|end| verdict.stuck_machines[end]).is_none() {
                        failures.add(
                            &case,
                            &answer.report,
                            format!("{title}, {mode:?}: not found"),
                        );
                    }
                }
            }
        }
    });
    let counts = counts.into_inner().unwrap();
    println!("Endings removed, guards that never open, and windows missed: {counts:?}");
    failures.assert_none();
    assert!(
        SUBJECTS.len() < 16 || counts.iter().all(|&count| count >= 3),
        "too few plants: {counts:?}"
    );
}

/// A case in which a trap is entered, and only its ending keeps that from being a lock.
fn sound_case(subject: &dyn Subject, dice: &mut Rng) -> Option<(Case, &'static Trap)> {
    let blueprint = subject.blueprint();
    // Few traps have a window, so those get a second chance.
    let traps = [dice.choice(blueprint.traps)?, dice.choice(blueprint.traps)?];
    let trap = traps[usize::from(traps[1].window.is_some())];
    let mut case = drawing::case(blueprint, dice);
    for (index, &(_, slot)) in blueprint.slots.iter().enumerate() {
        let is_ending = |index: usize| blueprint.slots[index].1 == Slot::Switch(Purpose::Ending);
        case.table[index] = match (slot, case.table[index]) {
            _ if trap.other_exits.contains(&index) => Entry::If(Condition::Never),
            (Slot::Switch(Purpose::Staple | Purpose::Ending), _) => Entry::If(Condition::Always),
            (Slot::Guard, Entry::If(_)) => Entry::If(Condition::Always),
            (_, Entry::Window(start, _)) if is_ending(index - 1) => Entry::Window(start, None),
            (Slot::Period, Entry::Time(0)) if is_ending(index - 1) => Entry::Time(2),
            // Dying by ticks alone would excuse a missed window.
            (_, Entry::Do(Effect::Wound)) => Entry::Do(Effect::Nothing),
            (_, entry) => entry,
        };
    }

    // A request would be a way out, and a hit that is no hazard is the harder one to see through.
    case.rule = None;
    case.moves.retain(|next| matches!(next, Move::Tick(_) | Move::Vary(_)));
    case.moves.extend(
        [Input::Attack, Input::Dodge, Input::Use, Input::Kill, Input::Escape].map(Move::Event),
    );
    case.moves.push(pick(dice, &[Move::Event, Move::Event, Move::Hazard])(Input::Hit));

    let solved = subject.solve(&case, MOST_SITUATIONS)?;
    let verdict = solved.verdict();
    (verdict.stuck_depth.is_none() && verdict.dwellings.contains(&(trap.machine, trap.leaf)))
        .then_some((case, trap))
}

fn planted(sound: &Case, trap: &Trap, plant: Plant, dice: &mut Rng) -> Option<Case> {
    let mut case = sound.clone();
    match plant {
        Plant::EndingRemoved => case.table[trap.ending] = Entry::If(Condition::Never),
        Plant::GuardNeverOpens => {
            case.table[trap.ending] = Entry::If(Condition::Overhealed);
            let healing = Move::Vary(Vary::Undergo(Effect::Heal));
            if !case.moves.contains(&healing) {
                case.moves.push(healing);
            }
        }
        Plant::WindowMissed => {
            let window = &mut case.table[trap.window?];
            let Entry::Window(start, _) = *window else { unreachable!("the slot is a window's") };
            *window = Entry::Window(start, Some(start + dice.u32(1..=10)));
        }
    }
    Some(case)
}
