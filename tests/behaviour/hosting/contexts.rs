//! Which context an inner machine gets.

use multistate::state_machine;

state_machine! {
    machine Counter(count: u32) {
        #[derive(Default)]
        states { Counting: () }
        default Counting;
        on Add(amount: u32) { _ => { *count += amount } }
        on tick { _ => { *count += 1 } }
        observe(_) { *count += 100 }
    }
}

state_machine! {
    machine Clock {
        #[derive(Default)]
        states { Going: () }
        timed;
        default Going;
    }
}

#[derive(Debug, Default, PartialEq)]
struct Scores {
    home: u32,
    away: [u32; 2],
}

#[test]
fn by_default_it_is_the_same_or_none() {
    state_machine! {
        machine Host(count: u32) {
            #[derive(Default)]
            states { Both: () runs(counter: Counter, clock: Clock) }
            default Both;
        }
    }

    let mut count = 0;
    let mut host = Host::new(HostStates::default(), &mut count);
    host.tick(&mut count);
    assert_eq!((count, host.states().clock.elapsed()), (101, 1));
}

#[test]
fn with_names_a_place_in_the_outer_one() {
    state_machine! {
        machine Host(scores: Scores) {
            #[derive(Default)]
            states { Both: () runs(home: Counter with scores.home, away: Counter with scores.away[1]) }
            default Both;
            on Add(amount: u32) { _ => pass(away) }
        }
    }

    let mut scores = Scores::default();
    let mut host = Host::new(HostStates::default(), &mut scores);
    host.tick(&mut scores);
    host.handle(HostEvent::Add(10), &mut scores);
    assert_eq!(scores, Scores { home: 101, away: [0, 111] });
}

#[test]
fn on_a_leaf_with_data_its_name_is_the_data_or_leads_into_it() {
    state_machine! {
        machine Host {
            #[derive(Default)]
            states {
                Idle: (),
                Solo(u32): () runs(counter: Counter with Solo),
                Match(Scores): () runs(home: Counter with Match.home),
            }
            default Idle;
            on Next {
                Idle => Solo(5),
                Solo(count) => Match(Scores { home: count, away: [0; 2] }),
                Match => Idle,
            }
            on Add(amount: u32) { Solo => pass(counter), _ => {} }
        }
    }

    let mut host = Host::new(HostStates::default());
    host.handle(HostEvent::Next);
    host.handle(HostEvent::Add(10));
    host.tick();
    assert_eq!(host.solo_data(), Some(&116));
    host.handle(HostEvent::Next);
    assert_eq!(host.match_data().map(|scores| scores.home), Some(216));
}
