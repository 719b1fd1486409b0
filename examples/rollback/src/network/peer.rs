//! A match between two peers that share nothing but UDP packets.

use std::error::Error;
use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use ggrs::{Frame, GgrsError, P2PSession, PlayerType, SessionBuilder, SessionState};

use super::socket::LoopbackSocket;
use super::{Rules, Simulation};
use crate::Input;

/// Far more than a match needs, so that a busy computer does not end one.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// Taking turns makes inputs late by a number of frames, whatever the clock does. A turn is longer
/// than the 8 frames that ggrs will predict, so each peer overtakes the other and has to guess.
const FRAMES_PER_TURN: u32 = 12;

pub struct Peer {
    pub simulation: Simulation,
    session: P2PSession<Rules>,
    player: usize,
}

impl Peer {
    fn new(player: usize, socket: LoopbackSocket, other: SocketAddr) -> Result<Self, GgrsError> {
        let session = SessionBuilder::new()
            .with_disconnect_timeout(TIME_LIMIT)
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), 1 - player)?
            .start_p2p_session(socket)?;
        Ok(Self { simulation: Simulation::default(), session, player })
    }

    fn advance(&mut self, seed: u64) -> Result<(), GgrsError> {
        if self.session.current_state() == SessionState::Synchronizing {
            self.session.poll_remote_clients();
            return Ok(());
        }
        let input = Input::random(seed, self.player, self.session.current_frame());
        self.session.add_local_input(self.player, input)?;
        for request in self.session.advance_frame()? {
            self.simulation.fulfil(request);
        }
        Ok(())
    }

    /// Whether it has saved this frame, and no rollback can change that any more.
    fn has_settled(&self, frame: Frame) -> bool {
        self.session.confirmed_frame() >= frame && self.session.current_frame() > frame
    }
}

/// Plays random input on 127.0.0.1 until both peers have settled `last_frame`.
pub fn play_on_loopback(seed: u64, last_frame: Frame) -> Result<[Peer; 2], Box<dyn Error>> {
    let (first, second) = (LoopbackSocket::bind()?, LoopbackSocket::bind()?);
    let addresses = [first.address()?, second.address()?];
    let mut peers = [Peer::new(0, first, addresses[1])?, Peer::new(1, second, addresses[0])?];

    let start = Instant::now();
    while !peers.iter().all(|peer| peer.has_settled(last_frame)) {
        if start.elapsed() > TIME_LIMIT {
            return Err(format!("frame {last_frame} was not settled in {TIME_LIMIT:?}").into());
        }
        for peer in &mut peers {
            for _ in 0..FRAMES_PER_TURN {
                peer.advance(seed)?;
            }
            // Leaves the processor to the system, which has packets to deliver.
            thread::sleep(Duration::from_micros(100));
        }
    }
    Ok(peers)
}
