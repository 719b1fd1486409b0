//! Follows the guide as a reader does: it edits the files, and runs the commands.

use std::fs;

use multistate_tests::repository::{path, read};

use crate::pages::{Block, all_blocks, book, is_guide, quotes};
use crate::reader::Project;

/// A line that stands for any text.
const GAP: &str = "...\n";

#[test]
fn each_step_does_what_the_guide_says() {
    let project = Project::new("ogre", "");
    let mut wrong_quotes = Vec::new();
    for page in book().iter().filter(|page| is_guide(page)) {
        for block in all_blocks(page) {
            if block.language == "console" {
                wrong_quotes
                    .extend(run(&project, &block.code).err().map(|why| format!("{page}: {why}")));
            } else {
                write(&project, &block);
            }
        }
    }
    assert!(wrong_quotes.is_empty(), "{}", wrong_quotes.join("\n"));
    assert!(read(&project.folder.join("fight.html")).contains("The fight"));
}

/// Puts the block in the file that its lead names last.
fn write(project: &Project, Block { lead, language, code }: &Block) {
    let is_file = |quote: &&str| quote.starts_with("src/") || quote.ends_with(".toml");
    let name = quotes(lead).filter(is_file).last();
    let file = project.folder.join(name.unwrap_or_else(|| panic!("no file is named for:\n{code}")));
    let text =
        if language == "diff" { code.split(GAP).fold(read(&file), patched) } else { code.clone() };
    fs::write(file, text).unwrap();
}

fn patched(text: String, hunk: &str) -> String {
    let side = |other: char| -> String {
        let lines = hunk.lines().filter(|line| !line.starts_with(other));
        lines.flat_map(|line| ["\n", line.get(1..).unwrap_or("")]).chain(["\n"]).collect()
    };
    let (text, old) = (format!("\n{text}"), side('+'));
    assert_eq!(text.matches(&old).count(), 1, "this must fit in one place:\n{hunk}\nin:{text}");
    text.replace(&old, &side('-'))[1..].to_owned()
}

/// Runs the commands. The last must print what follows them, and fail just if that has an error.
fn run(project: &Project, session: &str) -> Result<(), String> {
    let (commands, quote): (Vec<_>, Vec<_>) =
        session.split_inclusive('\n').partition(|line| line.starts_with("$ "));
    let shows_error = quote.iter().any(|line| line.starts_with("error"));
    let mut printed = String::new();
    // `Project::new` has made the crate.
    let is_made = |command: &&&str| ["$ cargo new ogre\n", "$ cd ogre\n"].contains(command);
    for (index, command) in commands.iter().enumerate().filter(|(_, command)| !is_made(command)) {
        let repository = format!("{}/", path("").display());
        let words =
            command.strip_prefix("$ cargo ").expect("a command of cargo").split_whitespace();
        let words: Vec<_> = words.map(|word| word.replace("../multistate/", &repository)).collect();
        let succeeds;
        (succeeds, printed) = project.cargo(&words.iter().map(String::as_str).collect::<Vec<_>>());
        let must_fail = shows_error && index + 1 == commands.len();
        if succeeds == must_fail || printed.contains("warning") {
            return Err(format!("{command}{printed}"));
        }
    }
    let mut rest = printed.as_str();
    for piece in quote.concat().split(GAP).map(str::trim_end) {
        let found = rest.split_once(piece);
        (_, rest) = found.ok_or_else(|| format!("it shows:\n{piece}\nbut gets:\n{printed}"))?;
    }
    Ok(())
}
