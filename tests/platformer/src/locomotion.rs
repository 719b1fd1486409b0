use multistate::platformer::{Clip, Locomotion, PlayerEvent};

use crate::body::Body;
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), Locomotion }
        default Rest;
    }
}

#[test]
fn enters_anywhere_with_the_clip_that_fits() {
    let table = [
        (true, [0.0, 0.0], false, Clip::Idle),
        (true, [0.0, 0.0], true, Clip::Idle),
        (true, [0.0, 1.0], false, Clip::Idle),
        (true, [0.1, 0.0], false, Clip::Walk),
        (true, [-1.0, 0.0], false, Clip::Walk),
        (true, [-1.0, 0.0], true, Clip::Run),
        (false, [0.0, 0.0], false, Clip::Fall),
        (false, [1.0, 0.0], true, Clip::Fall),
    ];
    for (grounded, stick, runs, clip) in table {
        let mut body = Body { grounded, stick, runs, ..Body::standing() };
        let mut machine = Alone::new(AloneStates::default(), &mut body);
        machine.try_set(AloneTarget::Locomotion, &mut body);
        assert_eq!(body.clips, [clip], "{body:?}");
    }
}

#[test]
fn the_player_starts_each_clip_once() {
    let mut game = Game::new(Body::standing());
    game.run(3);
    game.body.stick = [1.0, 0.0];
    game.run(3);
    game.body.runs = true;
    game.run(3);
    game.body.leave_ledge();
    game.run(3);
    assert_eq!(game.body.clips, [Clip::Walk, Clip::Run, Clip::Fall]);
}

#[test]
fn the_player_restarts_the_same_clip_after_another_state() {
    let mut game = Game::new(Body::standing());
    game.send(PlayerEvent::AttackPressed);
    game.run(30);
    assert_eq!(game.body.clips, [Clip::Attack(0), Clip::Idle]);
}
