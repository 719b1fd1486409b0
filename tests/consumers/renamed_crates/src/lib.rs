//! A facade, such as a game engine, whose users need not depend on `multistate` themselves.

/// The library, under a path that is not a crate's name.
pub mod machines {
    pub use fsm::*;
}

/// Declares a state that counts its entries, and a machine that toggles between it and `Off`.
#[macro_export]
macro_rules! toggle {
    ($vis:vis $machine:ident, $state:ident) => {
        #[derive($crate::machines::CharacterState)]
        #[state(crate = $crate::machines, on_enter)]
        $vis struct $state {
            #[state(default = 0, range = ..=9)]
            entries: u8,
        }

        impl $state {
            fn on_enter(&mut self) {
                self.entries += 1;
            }
        }

        $crate::machines::state_machine! {
            crate = $crate::machines;

            $vis machine $machine {
                #[derive(Default)]
                states { Off: (), #[cfg(test)] $state, #[cfg(not(test))] Missing }
                default Off;
                on Press buffer(1) { Off => $state, _ => Off }
            }
        }
    };
}
