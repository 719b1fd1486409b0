use multistate_benchmarks::world::Counts;

use super::Event;

trait State {
    fn handle(&self, event: Event, counts: &mut Counts) -> Option<Box<dyn State>>;
}

macro_rules! state {
    ($name:ident: $($event:ident => $next:ident $index:literal),*) => {
        struct $name;

        impl State for $name {
            fn handle(&self, event: Event, counts: &mut Counts) -> Option<Box<dyn State>> {
                match event {
                    $(Event::$event => {
                        counts[$index] += 1;
                        Some(Box::new($next))
                    })*
                    _ => None,
                }
            }
        }
    };
}

state!(Empty: OpenClose => Open 2, Detected => Stopped 8);
state!(Open: OpenClose => Empty 1);
state!(Stopped: Play => Playing 0, OpenClose => Open 3);
state!(Playing: OpenClose => Open 4, Stop => Stopped 6, Pause => Paused 9);
state!(Paused: OpenClose => Open 5, Stop => Stopped 7, EndPause => Playing 10);

pub struct Player(Box<dyn State>);

cd_player!(Player, Event, |_| Self(Box::new(Empty)), |self, event, counts| {
    if let Some(next) = self.0.handle(event, counts) {
        self.0 = next;
    }
});
