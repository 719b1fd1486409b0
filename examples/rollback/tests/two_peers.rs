//! Two sessions over real UDP, each of which has to guess the other's input.

use multistate_rollback_example::{Input, World, play_on_loopback};

const SEED: u64 = 11;
const LAST_FRAME: i32 = 2000;

#[test]
fn both_peers_agree_with_an_offline_match_in_every_frame() {
    let simulations = play_on_loopback(SEED, LAST_FRAME).unwrap().map(|peer| peer.simulation);
    for simulation in &simulations {
        assert!(simulation.rollbacks >= 20, "only {} rollbacks", simulation.rollbacks);
    }

    let mut offline = World::default();
    for frame in 0..=LAST_FRAME {
        let checksums = simulations.each_ref().map(|simulation| simulation.checksums[&frame]);
        assert_eq!(checksums, [offline.checksum(); 2], "in frame {frame}");
        offline.advance([0, 1].map(|player| Input::random(SEED, player, frame)));
    }
    assert!(offline.fighters.iter().any(|fighter| fighter.deaths > 0), "nobody was hit hard");
}
