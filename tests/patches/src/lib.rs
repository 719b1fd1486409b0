//! Patches random machines in random ways, and loads their saves.
#![cfg(test)]

mod subject;

mod games {
    use crate::subject::Release;

    include!(concat!(env!("OUT_DIR"), "/games.rs"));
}

use std::collections::BTreeSet;

use fastrand::Rng;

use games::{GAMES, PATCHES};
use subject::{Format, Leaf, Release, Subject, World};

const SAVES: usize = 150;

/// A release in mid-game, and a later one.
struct Upgrade<'a> {
    old: &'a dyn Subject,
    leaf: &'static Leaf,
    world: &'a World,
    to: &'static Release,
}

fn each_upgrade(mut check: impl FnMut(Upgrade<'_>, &mut Rng)) {
    for &(seed, releases) in GAMES {
        let mut dice = Rng::with_seed(seed);
        for (index, from) in releases.iter().enumerate() {
            let mut world = World::default();
            let mut old = (from.start)(&mut world);
            for _ in 0..SAVES {
                old.play(&mut dice, &mut world);
                for to in &releases[index..] {
                    world.story = format!("seed {seed}, from\n{}\nto\n{}", from.source, to.source);
                    check(
                        Upgrade { old: &*old, leaf: from.leaf_of(&*old), world: &world, to },
                        &mut dice,
                    );
                }
            }
        }
    }
}

#[test]
fn with_field_names_a_save_opens_in_the_same_leaf_and_its_hooks_pair() {
    let (mut opened, mut refused) = (0, 0);
    each_upgrade(|Upgrade { old, leaf, world, to }, dice| {
        let format = if dice.bool() { Format::Json } else { Format::Ron };
        let save = old.save(format);
        let mut world = world.with_only(to.probes);
        world.story += &format!("\nwith {}", String::from_utf8_lossy(&save));

        let heir =
            to.leaves.iter().find(|new| new.id == leaf.id || new.stands_in_for.contains(&leaf.id));
        // Data is dropped only with a retired leaf, and is never made up.
        let is_retired = to.source.contains(&format!("retired = {:?}", leaf.name.to_lowercase()));
        let heir = heir.filter(|new| new.has_data == leaf.has_data || is_retired && !new.has_data);
        let mut new = match ((to.load)(format, &save), heir) {
            (Ok(new), Some(heir)) if to.leaf_of(&*new).id == heir.id => new,
            (Err(error), None) if error.contains(leaf.name) || error.contains("holds data") => {
                return refused += 1;
            }
            (loaded, _) => panic!("{:?} in {}", loaded.map(|new| new.leaf()), world.story),
        };
        if dice.bool() {
            let again = new.save(Format::Postcard);
            new = (to.load)(Format::Postcard, &again)
                .unwrap_or_else(|error| panic!("{error} in {}", world.story));
        }
        for _ in 0..dice.usize(..12) {
            new.play(dice, &mut world);
        }
        new.stop(&mut world);
        assert!(world.entered.is_empty(), "{:?} never left, in {}", world.entered, world.story);
        opened += 1;
    });
    assert!(opened > 10 * refused && refused > 0, "{opened} opened, and {refused} were refused");
}

#[test]
fn in_a_positional_format_a_save_opens_exactly_or_is_refused() {
    let (mut opened, mut refused) = (0, 0);
    each_upgrade(|Upgrade { old, world, to, .. }, _| {
        match (to.load)(Format::Postcard, &old.save(Format::Postcard)) {
            Ok(new) => {
                assert_eq!(new.save(Format::Json), old.save(Format::Json), "{}", world.story);
                opened += 1;
            }
            Err(_) => refused += 1,
        }
    });
    let unpatched = SAVES * GAMES.iter().map(|(_, releases)| releases.len()).sum::<usize>();
    assert!(opened >= unpatched && refused > 0, "{opened} opened, and {refused} were refused");
}

#[test]
fn every_kind_of_patch_is_made() {
    let releases = GAMES.iter().flat_map(|&(_, releases)| releases);
    let made: BTreeSet<_> = releases.flat_map(|release| release.patches).collect();
    assert_eq!(made, PATCHES.iter().collect());
}
