//! The README's programs, and the errors that it quotes.

use crate::pages::blocks;
use crate::reader::Project;

/// What the program prints. It must build with no warning, and succeed.
fn run(name: &str, source: &str) -> String {
    let project = Project::new(name, &format!("#![deny(warnings)]\n{source}"));
    let (succeeds, printed) = project.cargo(&["run", "--quiet"]);
    assert!(succeeds, "{printed}");
    printed
}

/// Replacing `right` with `wrong` gives `count` errors, and the first is the README's `quote`.
fn assert_refused(name: &str, source: &str, [right, wrong]: [&str; 2], quote: usize, count: usize) {
    assert_eq!(source.matches(right).count(), 1, "the program has `{right}` once");
    let (_, errors) =
        Project::new(name, &source.replace(right, wrong)).cargo(&["check", "--quiet"]);
    let words = &blocks("README.md", "text")[quote];
    assert!(errors.starts_with(words), "the README says:\n{words}\nThe compiler says:\n{errors}");
    assert!(errors.contains(&format!("due to {count} previous error")), "{errors}");
}

fn boss_with_main(body: &str) -> String {
    format!("{}fn main() {{ {body} }}", blocks("README.md", "rust")[1])
}

#[test]
fn the_first_program_runs_and_its_wrong_order_is_refused_in_the_quoted_words() {
    let program = &blocks("README.md", "rust")[0];
    assert_eq!(run("first", program), "");
    // The second error is that the default no longer ends in a catch-all.
    assert_refused("wrong_order", program, ["[WallSlide, Fall]", "[Fall, WallSlide]"], 0, 2);
}

#[test]
fn the_boss_attacks_is_parried_and_recovers() {
    let fight = boss_with_main(
        r#"
        let mut arena = Arena { distance: 1.0, is_enraged: false };
        let mut ogre = Ogre::new(OgreStates::default(), &mut arena);
        ogre.try_set(OgreTarget::Slam, &mut arena);
        for frame in 0..=61 {
            let parry = ogre.handle(OgreEvent::Parried, &mut arena).change();
            for change in parry.into_iter().chain(ogre.tick(&mut arena)) {
                print!("{frame} {}; ", change.next());
            }
        }
        ogre.tick(&mut arena);
        print!("{}", ogre.following().is_some());
        "#,
    );
    assert_eq!(run("boss", &fight), "20 Smash; 21 Stagger; 61 Chase; true");
}

#[test]
fn the_soft_lock_is_refused_in_the_quoted_words() {
    assert_refused("soft_lock", &boss_with_main(""), [" lasts(40)", ""], 1, 1);
}
