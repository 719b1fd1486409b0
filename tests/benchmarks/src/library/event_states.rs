//! The five states of the CD player. They are derived, which is more work for us than `()`.

macro_rules! states {
    ($($name:ident),*) => {$(
        #[derive(multistate::CharacterState, Default)]
        pub struct $name;
    )*};
}

states!(Empty, Open, Stopped, Playing, Paused);
