/// A seeded source of choices.
pub struct Dice(pub u64);

impl Dice {
    /// A number below `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        let mut random = fastrand::Rng::with_seed(self.0);
        let roll = random.u64(..sides as u64);
        self.0 = random.get_seed();
        roll as usize
    }

    /// One of the items.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())].clone()
    }
}
