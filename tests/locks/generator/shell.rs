//! The machine around the hero: a pause menu, and the end of the game.

use super::draft::Timer::{After, Untimed};
use super::draft::Writer;
use super::slot::Purpose::{Ending, Rare, Staple};

impl Writer<'_> {
    pub(super) fn shell(&mut self) {
        self.draft().host = "Play";
        self.timing();
        let play = format!("Play: (){}", self.runs("Play"));
        let default = self.pick(&["Play", "Play", "Menu"]);
        let draft = self.draft();
        draft.states = vec![play, "Menu: ()".into(), "Over: () final".into()];
        draft.items.push(format!("default {default};"));
        draft.leaves = vec!["Play", "Menu", "Over"];
        (draft.defaults, draft.last_candidates) = (vec![default], vec![default]);
        draft.finals = vec!["Over"];

        self.arm(Staple, "Escape", "Play", Untimed, "Menu");
        self.arm(Staple, "Escape", "Menu", Untimed, "Play");
        self.arm(Ending, "Escape", "Over", Untimed, "Play");
        self.arm(Rare, "tick", "Menu", After, "Play");
        let interruption = self.pick(&["force Menu", "Menu", "Over"]);
        self.arm(Rare, "tick", "_", Untimed, interruption);
        self.arm(Rare, "Kill", "_", Untimed, "force Over");
        let jolt = self.pick(&["reset Play", "force Menu"]);
        self.arm(Rare, "Hit", "_", Untimed, jolt);
        self.arm(Rare, "Use", "Play", Untimed, "pass(hero) else Menu");
        self.arm(Rare, "hero.Dead", "_", Untimed, "force Over");
        self.arm(Rare, "hero.done", "_", Untimed, "Over");
        for event in ["Attack", "Dodge", "Use", "Hit", "Kill"] {
            self.arm(Staple, event, "Play", Untimed, "pass(hero)");
        }
    }
}
