//! The checksum of each frame of a long match, for `.ci/checksums` to compare between platforms.

use multistate_rollback_example::{Input, World};

const SEED: u64 = 7;
const FRAMES: i32 = 60_000;

fn checksums() -> impl Iterator<Item = String> {
    let mut world = World::default();
    (0..FRAMES).map(move |frame| {
        world.advance([0, 1].map(|player| Input::random(SEED, player, frame)));
        format!("{:016x}", world.checksum())
    })
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    checksums().for_each(|checksum| println!("{checksum}"));
}

/// Bare wasm can neither read nor print. So the native program's output is compiled in, and the
/// exit code is the number of frames that differ from it, up to 255.
#[cfg(target_family = "wasm")]
fn main() -> std::process::ExitCode {
    let mut native = include_str!(env!("NATIVE_CHECKSUMS")).lines();
    let differing = checksums().filter(|checksum| native.next() != Some(checksum)).count();
    u8::try_from(differing).unwrap_or(u8::MAX).into()
}
