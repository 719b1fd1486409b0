//! The two ways to count: time advances first in a tick, or with `by updates`, last.

/// One machine that counts in the given way, and what can be measured of it.
macro_rules! counting {
    ($($way:tt)*) => {
        use multistate::state_machine;

        use crate::support::probes::Jump;
        use crate::support::{World, timeline};

        state_machine! {
            machine Hero(world: World) {
                #[derive(Default)]
                states { Stand: (), Air: () { Jump lasts(3) cooldown(4) } }
                timed $($way)*;
                auto multi Watch = [Jump, Stand];
                default Stand;

                on Press buffer(2) { _ => only Jump }
                on tick { Air after(0) if !world.ask("steady") => only Stand }
            }
        }

        fn at(target: HeroTarget) -> Hero {
            Hero::at(HeroStates::default(), target)
        }

        /// A jump that an event, a buffer and a watcher each start.
        pub(super) fn jumps() -> [String; 3] {
            let [mut pressed, mut kept] = [(); 2].map(|()| at(HeroTarget::Stand));
            pressed.handle(HeroEvent::Press, &mut World::default());
            kept.handle(HeroEvent::Press, &mut World::denying(&["Jump"]));
            let heroes = [pressed, kept, at(HeroTarget::Watch)];
            heroes.map(|mut hero| timeline(&mut hero, &mut World::default(), 4))
        }

        /// The clock and the cooldown after a tick that leaves the jump.
        pub(super) fn after_a_change() -> (u32, u32) {
            let mut hero = at(HeroTarget::Jump);
            hero.tick_by(1, &mut World::denying(&["steady"]));
            (hero.elapsed(), hero.cooldowns().jump)
        }

        /// In how many ticks a kept press is tried.
        pub(super) fn tries() -> usize {
            let (mut hero, mut world) = (at(HeroTarget::Stand), World::denying(&["Jump"]));
            hero.handle(HeroEvent::Press, &mut world);
            world.forget();
            timeline(&mut hero, &mut world, 5);
            world.calls().matches("Jump.can_enter").count()
        }
    };
}

mod first {
    counting!();
}

mod last {
    counting!(by updates);
}

#[test]
fn by_default_a_state_entered_between_ticks_gets_one_update_fewer() {
    assert_eq!(first::jumps(), ["Jump*2 Stand*2", "Jump*3 Stand*1", "Jump*3 Stand*1"]);
}

#[test]
fn by_updates_a_state_gets_as_many_as_it_lasts_whatever_entered_it() {
    assert_eq!(last::jumps(), ["Jump*3 Stand*1"; 3]);
}

#[test]
fn clocks_and_cooldowns_advance_at_the_same_point() {
    assert_eq!(first::after_a_change(), (0, 4));
    assert_eq!(last::after_a_change(), (1, 3));
}

#[test]
fn kept_events_age_alike() {
    assert_eq!((first::tries(), last::tries()), (2, 2));
}
