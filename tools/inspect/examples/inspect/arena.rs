//! What the fighters' states read and write.

#[derive(Clone, Debug)]
pub(crate) struct Arena {
    /// In centimetres.
    pub(crate) distance: u32,
    pub(crate) ogre_health: u32,
    pub(crate) knight_stamina: u32,
    /// Blows struck in this step, for the fight to deliver.
    pub(crate) ogre_strikes: bool,
    pub(crate) knight_strikes: Option<u32>,
}

impl Arena {
    pub(crate) const FULL: u32 = 100;

    pub(crate) const fn new() -> Self {
        Self {
            distance: 500,
            ogre_health: Self::FULL,
            knight_stamina: Self::FULL,
            ogre_strikes: false,
            knight_strikes: None,
        }
    }

    pub(crate) const fn is_close(&self) -> bool {
        self.distance < 200
    }
}
