//! A race: a signal that comes only once is thrown away by the state before the one that waits for
//! it.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug, Default)]
pub(crate) struct Loader {
    is_busy: bool,
    has_news: bool,
}

macro_rules! lost_signal {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Portal(loader: Loader) {
                #[derive(Default)]
                states { Play: (), FadeOut: () lasts(10), Black: () }
                timed;
                default Play;

                #[derive(Clone, Debug)]
                enum PortalEvent;
                on Enter { Play => FadeOut { loader.is_busy = true } _ => {} }
                on tick {
                    Black if loader.has_news => Play { loader.has_news = false }
                    #[cfg(not($is_mended))]
                    _ => { loader.has_news = false }
                }
                on finish { FadeOut => Black }
            }
        }

        pub(super) fn check() -> Found<Portal> {
            explore(Portal::at(PortalStates::default(), Portal::DEFAULT), Loader::default())
                .events([PortalEvent::Enter])
                .vary("the level loads", |loader| {
                    loader.has_news |= std::mem::take(&mut loader.is_busy)
                })
                .run()
        }
    };
}
planted_and_mended!(lost_signal);

#[test]
fn a_fast_disk_leaves_the_screen_black() {
    let moves = ["Enter", "the level loads"];
    crate::assert_stuck(planted::check(), &moves, "can only ever be in FadeOut or Black");
}
