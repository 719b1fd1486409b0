use multistate_benchmarks::world::Trail;

use super::Event;

#[derive(Clone, Copy)]
pub enum Swimmer {
    Walk,
    Run,
    Sit,
    Dive,
}

impl Swimmer {
    #[inline(always)]
    fn handle(&mut self, event: Event, trail: &mut Trail) {
        let state = *self;
        *self = match pair!(state, event) {
            pair!(Self::Walk, Event::Faster) => {
                cross!(trail, [4], [5]);
                Self::Run
            }
            pair!(Self::Run, Event::Faster) => {
                cross!(trail, [5, 3, 2, 1], [8, 9, 10, 11]);
                Self::Dive
            }
            pair!(Self::Sit, Event::Faster) => {
                cross!(trail, [7, 6], [3, 4]);
                Self::Walk
            }
            pair!(Self::Walk, Event::Slower) => {
                cross!(trail, [4, 3], [6, 7]);
                Self::Sit
            }
            pair!(Self::Run, Event::Slower) => {
                cross!(trail, [5], [4]);
                Self::Walk
            }
            pair!(Self::Dive, Event::Slower) => {
                cross!(trail, [11, 10, 9, 8], [1, 2, 6, 7]);
                Self::Sit
            }
            pair!(Self::Walk, Event::Splash) => {
                cross!(trail, [4, 3, 2, 1], [8, 9, 10, 11]);
                Self::Dive
            }
            pair!(Self::Sit, Event::Splash) => {
                cross!(trail, [7, 6, 2, 1], [8, 9, 10, 11]);
                Self::Dive
            }
            pair!(Self::Dive, Event::Splash) => {
                cross!(trail, [11, 10, 9, 8], [1, 2, 3, 5]);
                Self::Run
            }
            _ => return,
        };
    }
}

swimmer!(
    Swimmer,
    Event,
    |trail| {
        cross!(trail, [], [1, 2, 3, 4]);
        Self::Walk
    },
    |self, event, trail| self.handle(event, trail)
);
