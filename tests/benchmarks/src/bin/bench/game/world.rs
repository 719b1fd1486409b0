//! The context of the generated machines, and what drives them. It is copied into each program.

use std::cell::Cell;
use std::hint::black_box;

pub struct World {
    pub hash: u32,
    lowest_address: Cell<usize>,
}

impl World {
    pub fn allows(&self, salt: u32) -> bool {
        self.note_stack();
        !(self.hash >> 8).wrapping_add(salt).is_multiple_of(7)
    }

    pub fn mix(&mut self, salt: u32) {
        self.note_stack();
        self.hash = (self.hash ^ salt).wrapping_mul(0x0100_0193).rotate_left(5);
    }

    /// Hooks and conditions are the deepest that a call goes.
    fn note_stack(&self) {
        self.lowest_address.set(self.lowest_address.get().min(stack_address()));
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let local = 0_u8;
    black_box(&raw const local).addr()
}

/// Sends seeded events, with a tick after each. Returns a checksum, and the most stack that an
/// event took.
pub fn drive<M>(
    start: fn(&mut World) -> M,
    handle: fn(&mut M, usize, &mut World),
    tick: fn(&mut M, &mut World),
) -> (u32, usize) {
    let (start, handle, tick) = black_box((start, handle, tick));
    let mut world = World { hash: 1, lowest_address: Cell::new(usize::MAX) };
    let mut machine = start(&mut world);
    let mut most_stack = 0;
    for _ in 0..10_000 {
        let top = stack_address();
        world.lowest_address.set(top);
        handle(&mut machine, world.hash as usize >> 16, &mut world);
        most_stack = most_stack.max(top - world.lowest_address.get());
        tick(&mut machine, &mut world);
    }
    (world.hash, most_stack)
}
