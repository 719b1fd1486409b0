//! `cfg` on hosts, their machines, and the members of sequences and weighted multis.

use multistate::state_machine;

state_machine! {
    machine Dance {
        #[derive(Default)]
        states {
            Bow: () lasts(1),
            #[cfg(any())]
            Twirl: Missing lasts(missing) cooldown(missing),
            Step: () lasts(1),
            #[cfg(any())]
            Lift(Missing): Missing,
            Rest: (),
        }
        timed by updates;
        sequence Waltz = [Bow, Twirl, Step];
        best multi Mood = [Twirl: missing, Waltz: 2, Rest: 1];
        default Rest;

        on Music { _ => Mood }
        on tick { Lift(partner) => { partner.missing() } }
    }
}

state_machine! {
    machine Ball {
        #[derive(Default)]
        states {
            Floor: () runs(#[cfg(any())] ghost: Missing, #[cfg(test)] dance: Dance),
            #[cfg(any())]
            Balcony: () runs(chat: Missing),
        }
        default Floor;

        on Music { Floor => pass(ghost, dance) }
    }
}

#[test]
fn what_is_disabled_drops_out_with_its_figures_and_machines() {
    let mut ball = Ball::new(BallStates::default());
    ball.handle(BallEvent::Music);
    let leaves = [(); 3].map(|()| {
        ball.tick();
        ball.states().dance.current().name()
    });
    assert_eq!(leaves, ["Bow", "Step", "Rest"]);
}
