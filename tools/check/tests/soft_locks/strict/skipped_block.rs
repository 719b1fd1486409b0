//! The block that counts the tries never runs, since its target is already current.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    tries: u8,
}

macro_rules! skipped_block {
    ($is_mended:tt $(, $strict:ident)?) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Lobby(link: Link) {
                #[derive(Default)]
                states { Menu: (), Dial: () }
                $($strict;)?
                default Menu;

                #[derive(Clone, Debug)]
                enum LobbyEvent;
                on Join { Menu => Dial { link.tries = 0 } _ => {} }
                on Timeout {
                    #[cfg(not($is_mended))]
                    Dial if link.tries < 3 => Dial { link.tries += 1 }
                    #[cfg($is_mended)]
                    Dial if link.tries < 3 => reset Dial { link.tries += 1 }
                    _ => Menu,
                }
            }
        }

        pub(super) fn check() -> Found<Lobby> {
            let lobby = Lobby::at(LobbyStates::default(), Lobby::DEFAULT);
            explore(lobby, Link::default()).events([LobbyEvent::Join, LobbyEvent::Timeout]).run()
        }
    };
}
planted_and_mended!(skipped_block, strict);

#[test]
fn the_search_agrees() {
    crate::assert_stuck(planted::check(), &["Join"], "Dial is already current");
}
