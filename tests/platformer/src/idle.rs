use multistate::platformer::{Clip, Idle, MobileIdle};

use crate::body::Body;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), Idle, MobileIdle }
        default Rest;
    }
}

#[test]
fn both_enter_anywhere_and_play_their_clip_once() {
    for (target, multiplier) in [(AloneTarget::Idle, 0.0), (AloneTarget::MobileIdle, 1.0)] {
        for mut body in [Body::standing(), Body::airborne(), Body::sliding()] {
            let mut machine = Alone::new(AloneStates::default(), &mut body);
            assert!(machine.try_set(target, &mut body).is_changed());
            for _ in 0..10 {
                assert_eq!(machine.tick(&mut body), None);
            }
            assert_eq!(body.clips, [Clip::Idle]);
            assert_eq!(machine.movement_speed_multiplier(), multiplier);
        }
    }
}
