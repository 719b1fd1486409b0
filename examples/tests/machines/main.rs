//! Drives the machines of the larger examples, and checks what each example claims.

mod boss;
mod client;
mod enemies;
mod frame_data;
mod game_flow;
mod legs_and_weapon;
mod villager;

/// Each run of equal items, with its length.
fn runs<T: Copy + PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let items: Vec<_> = items.into_iter().collect();
    items.chunk_by(T::eq).map(|run| (run[0], run.len())).collect()
}
