//! States as objects that know their parents. A change walks the two chains at run time.

use multistate_benchmarks::world::Trail;

use super::Event;

trait State {
    /// Its parents, outermost first, and then itself.
    fn chain(&self) -> [&'static dyn Hooks; 4];
    fn handle(&self, event: Event) -> Option<Box<dyn State>>;
}

trait Hooks {
    fn number(&self) -> u64;

    fn on_enter(&self, trail: &mut Trail) {
        trail.enter(self.number());
    }

    fn on_exit(&self, trail: &mut Trail) {
        trail.exit(self.number());
    }
}

struct Level<const NUMBER: u64>;

impl<const NUMBER: u64> Hooks for Level<NUMBER> {
    fn number(&self) -> u64 {
        NUMBER
    }
}

macro_rules! state {
    ($name:ident [$($level:literal),*] $($event:pat => $next:expr),*) => {
        struct $name;

        impl State for $name {
            fn chain(&self) -> [&'static dyn Hooks; 4] {
                [$(&Level::<$level>),*]
            }

            fn handle(&self, event: Event) -> Option<Box<dyn State>> {
                match event {
                    $($event => Some(Box::new($next)),)*
                    #[allow(unreachable_patterns, reason = "some states take every event")]
                    _ => None,
                }
            }
        }
    };
}

state!(Walk [1, 2, 3, 4] Event::Faster => Run, Event::Slower => Sit, Event::Splash => Dive);
state!(Run [1, 2, 3, 5] Event::Faster => Dive, Event::Slower => Walk);
state!(Sit [1, 2, 6, 7] Event::Faster => Walk, Event::Splash => Dive);
state!(Dive [8, 9, 10, 11] Event::Slower => Sit, Event::Splash => Run);

pub struct Swimmer(Box<dyn State>);

impl Swimmer {
    fn handle(&mut self, event: Event, trail: &mut Trail) {
        let Some(next) = self.0.handle(event) else { return };
        let (from, to) = (self.0.chain(), next.chain());
        let shared = from.iter().zip(to).take_while(|(a, b)| a.number() == b.number()).count();
        from[shared..].iter().rev().for_each(|level| level.on_exit(trail));
        to[shared..].iter().for_each(|level| level.on_enter(trail));
        self.0 = next;
    }
}

swimmer!(
    Swimmer,
    Event,
    |trail| {
        cross!(trail, [], [1, 2, 3, 4]);
        Self(Box::new(Walk))
    },
    |self, event, trail| self.handle(event, trail)
);
