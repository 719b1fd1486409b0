//! No game at all: a connection with timeouts and retries, whose time is in milliseconds.

use multistate::{CharacterState, state_machine};

#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    attempts: u32,
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Link, can_enter)]
pub(crate) struct Backoff;

impl Backoff {
    fn can_enter(&self, link: &Link) -> bool {
        link.attempts < 3
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Connection(link: Link) {
        #[derive(Default)]
        states { Connecting: (), Online: (), Backoff, Failed: () }
        strict;

        multi Retry = [Backoff, Failed];
        initial Connecting;
        default Retry;

        on enter { Connecting => { link.attempts += 1 } }
        on Packet {
            Connecting => Online { link.attempts = 0 }
            Online => reset Online,
            Backoff | Failed => {}
        }
        on tick {
            Connecting after(1000) => finish,
            Online after(3000) => finish,
            Backoff after(250 << link.attempts) => Connecting,
        }

        #[derive(Clone, Copy, Debug)]
        enum ConnectionEvent;
    }
}

fn main() {
    const STEP: u32 = 50;
    let mut link = Link::default();
    let mut connection = Connection::new(ConnectionStates::default(), &mut link);
    for now in (1..=300).map(|step| step * STEP) {
        if let Some(change) = connection.tick_by(STEP, &mut link) {
            println!("{now:5} ms  {}", change.next());
        }
        if now == 1800 || now == 3000 {
            connection.handle(ConnectionEvent::Packet, &mut link);
            println!("{now:5} ms  a packet: {}", connection.current());
        }
    }
}
