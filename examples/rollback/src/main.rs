//! Plays a minute of random input between two peers on this computer, as fast as it can.

use std::error::Error;

use multistate_rollback_example::play_on_loopback;

const SEED: u64 = 1;
const LAST_FRAME: i32 = 3600;

fn main() -> Result<(), Box<dyn Error>> {
    for (number, peer) in play_on_loopback(SEED, LAST_FRAME)?.into_iter().enumerate() {
        let simulation = peer.simulation;
        println!(
            "peer {number}: {} rollbacks, {} deaths, checksum {:016x} at frame {LAST_FRAME}",
            simulation.rollbacks,
            simulation.world.fighters[number].deaths,
            simulation.checksums[&LAST_FRAME],
        );
    }
    Ok(())
}
