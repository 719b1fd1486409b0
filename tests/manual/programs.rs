//! The tutorial and the README's boss, built as a reader would build them: each as the
//! `src/main.rs` of a new crate. So the messages are the compiler's own, down to the line numbers.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use multistate_tests::repository::path;

use crate::blocks;

/// Runs a cargo command on a crate of that name and source.
fn cargo(command: &str, name: &str, source: &str) -> Output {
    let crates = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    let folder = crates.join(name);
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nmultistate.path = {:?}\n",
        path("runtime"),
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), source).unwrap();
    // The workspace's versions are already downloaded.
    fs::copy(path("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    Command::new(env!("CARGO"))
        .args([command, "--offline", "--quiet", "--color=never", "--target-dir"])
        .arg(crates.join("target"))
        .current_dir(folder)
        .output()
        .expect("cargo starts")
}

/// What the program prints. It must build with no warning, and succeed.
fn run(name: &str, source: &str) -> String {
    let output = cargo("run", name, &format!("#![deny(warnings)]\n{source}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Replacing `right` with `wrong` gives one error, with these words in it.
fn assert_refused(name: &str, source: &str, [right, wrong]: [&str; 2], words: &str) {
    assert_eq!(source.matches(right).count(), 1, "the program has `{right}` once");
    let output = cargo("check", name, &source.replace(right, wrong));
    let errors = String::from_utf8(output.stderr).unwrap().replace("src\\", "src/");
    assert!(errors.contains(words), "the manual says:\n{words}\nThe compiler says:\n{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}

fn tutorial() -> String {
    blocks("docs/tutorial.md", "rust").concat()
}

fn tutorial_quote(index: usize) -> String {
    blocks("docs/tutorial.md", "text").swap_remove(index)
}

fn boss_with_main(body: &str) -> String {
    format!("{}fn main() {{ {body} }}", blocks("README.md", "rust")[1])
}

#[test]
fn the_tutorial_runs_with_no_warning_and_prints_what_it_quotes() {
    let printed = run("tutorial", &tutorial());
    assert!(printed.starts_with(&tutorial_quote(0)), "{printed}");
}

#[test]
fn the_tutorials_slash_that_never_ends_is_refused_in_the_quoted_words() {
    let edit =
        ["Slash | Flinch after(4) => finish", "Slash after(4) => Idle, Flinch after(4) => finish"];
    assert_refused("endless_slash", &tutorial(), edit, &tutorial_quote(1));
}

#[test]
fn the_tutorials_idle_button_is_refused_in_the_quoted_words() {
    let edit = ["on AttackPressed { _ => Slash }", "on AttackPressed { _ => {} }"];
    assert_refused("idle_button", &tutorial(), edit, &tutorial_quote(2));
}

#[test]
fn the_readmes_boss_attacks_is_parried_and_recovers() {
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
fn the_readmes_soft_lock_is_refused_in_the_quoted_words() {
    let words = &blocks("README.md", "text")[1];
    assert_refused("soft_lock", &boss_with_main(""), [" lasts(40)", ""], words);
}
