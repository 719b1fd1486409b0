//! Commas are optional wherever Rust's own are.

use multistate::{CharacterState, state_machine};

use crate::states::{Gate, Tally};

#[test]
fn trailing_commas() {
    #[derive(CharacterState)]
    #[rustfmt::skip]
    #[state(can_exit(never,), priority = 3,)]
    struct Stuck<T,> {
        #[state(default = 9, range = 1..=5,)]
        depth: u8,
        load: T,
    }

    state_machine! {
        machine Cart<T: Default,>(miles: u32,) where T: Copy, {
            #[derive(Default,)]
            #[cfg_attr(test, allow(dead_code,),)]
            states { Moving: () { Gate = Gate::SHUT, Tally, }, Stuck: Stuck<T,>, }
            #[cfg(test,)]
            multi Go = [Gate, Tally,];
            default Go;
            on Mud(load: T, distance: u32,) buffer(2,) {
                Moving => Stuck { self.stuck.load = load; *miles += distance },
                _ => wait,
            }
            on tick { Stuck after(1,) => finish, }
            on finish { _ => Go, }
            observe(change,) { *miles += change.next_priority() as u32 }
        }
    }
    let mut miles = 0;
    let mut cart = Cart::new(CartStates::default(), &mut miles);
    cart.handle(CartEvent::Mud('x', 10), &mut miles);
    cart.tick(&mut miles);
    let CartStates { stuck, tally, .. } = cart.states();
    assert_eq!((miles, stuck.depth, stuck.load, tally.entries), (13, 5, 'x', 2));
}

#[test]
fn no_comma_after_a_block() {
    state_machine! {
        machine Dial(turns: u32) {
            #[derive(Default)]
            states { Low: (), Middle: (), High: () }
            default Low;
            on Turn() {
                Low => Middle { *turns += 1 }
                | Middle if *turns > 1 => High {}
                Middle => { *turns += 1 }
                _ => {}
            }
            on tick {}
        }
    }
    let mut turns = 0;
    let mut dial = Dial::new(DialStates::default(), &mut turns);
    let changes = [(); 4].map(|()| dial.handle(DialEvent::Turn, &mut turns).is_changed());
    assert_eq!(changes, [true, false, true, false]);
}

#[test]
fn commas_inside_expressions_end_nothing() {
    #[derive(CharacterState)]
    #[state(priority = size_of::<Result<u8, u8>>(), movement_speed_multiplier = 0.5)]
    struct Folded {
        #[state(default = [1, 2].into_iter().fold(0, |sum, n| sum * 2 + n), range = 0..=1 << 4)]
        sum: u8,
        #[state(default = |a, b| a < b)]
        order: fn(u8, u8) -> bool,
    }

    state_machine! {
        machine Sums {
            #[derive(Default)]
            states { Gate = Gate { open: Ok::<u8, u8>(1).is_ok() }, Folded }
            default Gate;
            on tick {
                _ if match self.folded.sum { 4 => (self.folded.order)(1, 2), _ => false } => Folded,
            }
        }
    }
    assert_eq!(Sums::new(SumsStates::default()).tick().unwrap().next_priority(), 2);
}
