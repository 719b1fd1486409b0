//! A short scripted scene. The script only presses buttons: guards and physics decide the rest.

mod hero;
mod player;

use hero::Hero;
use multistate::platformer::Movement;
use multistate::{Change, Outcome};
use player::{Player, PlayerEvent, PlayerStates};

fn stick(tick: u32) -> f32 {
    if tick < 90 { 1.0 } else { 0.0 }
}

fn event(tick: u32) -> Option<PlayerEvent> {
    match tick {
        10 | 32 | 42 | 90 => Some(PlayerEvent::JumpPressed),
        105 => Some(PlayerEvent::AttackPressed),
        112 => Some(PlayerEvent::Hit([-4.0, 3.0].into())),
        _ => None,
    }
}

fn print_change(tick: u32, change: Change<Player>, hero: &Hero) {
    let [x, y] = hero.position;
    let (next, target) = (change.next(), change.target());
    let way = if target == next.into() { String::new() } else { format!("  (from {target})") };
    println!("tick {tick:3}  at ({x:.1}, {y:.1})  {next}{way}");
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    println!("The hero starts in {}, and runs toward a wall.", player.current());

    for tick in 0..200 {
        hero.stick = stick(tick);
        match event(tick).map(|event| player.handle(event, &mut hero)) {
            Some(Outcome::Changed(change)) => print_change(tick, change, &hero),
            Some(Outcome::Refused(refusal)) => {
                println!("tick {tick:3}  {}", player.explain(refusal.target(), &hero));
            }
            _ => {}
        }
        if let Some(change) = player.tick(&mut hero) {
            print_change(tick, change, &hero);
        }
        Movement::default().steer(&mut hero, player.movement_speed_multiplier());
        hero.physics();
    }
}
