//! The arms of a hero or a limb.

use super::actor_states::Actor;
use super::draft::Timer::{After, At, During, Every, Untimed};
use super::draft::{Name, Writer};
use super::slot::Purpose::{Ending, Entrance, Extra, Rare, Staple};
use super::slot::Slot;

const BUTTONS: [Name; 3] = ["Attack", "Dodge", "Use"];

impl Writer<'_> {
    /// The order matters, since the first arm of an event that matches decides.
    pub(super) fn actor_arms(&mut self, actor: &Actor) {
        self.buffers(actor);
        self.hits_and_death(actor);
        self.endings(actor);
        self.entrances(actor);
        for _ in 0..if actor.is_hero { 5 } else { 2 } {
            self.stray_arm(actor);
        }
        self.blocks(actor);
        self.finishing(actor);
        self.passing_and_news(actor);
    }

    fn buffers(&mut self, actor: &Actor) {
        for event in ["Attack", "Dodge"] {
            if actor.is_hero != self.one_in(4) {
                let (time, apart) = (self.slot(Slot::Buffer), self.pick(&["", " apart"]));
                self.draft().headers.push((event, format!(" buffer(world.time({time})){apart}")));
            }
        }
    }

    fn hits_and_death(&mut self, actor: &Actor) {
        let revival = format!("force {} {{ world.hp = 2 }}", actor.default);
        self.arm(Extra, "Use", "Dead", Untimed, &revival);
        self.arm(Staple, "Hit", "Dead", Untimed, "{}");
        if actor.is_hero {
            self.arm(Staple, "tick", "_", Untimed, "force Dead");
            // The journal's block is already there, so only the condition is left to mend.
            let death = self.draft().arms.last_mut().expect("it was just added");
            death.text = death.text.replacen(" =>", " && world.hp == 0 =>", 1);
        }
        if let Some(limbs) = self.limbs() {
            let host = self.draft().host;
            self.arm(Extra, "Hit", host, Untimed, &format!("pass({limbs})"));
        }
        let hurt = self.aim(if actor.is_hero { "Flinch" } else { "Stun" });
        self.arm(Staple, "Hit", "_", Untimed, &format!("force {hurt}"));
        let death = self.pick(&["Dead", "force Dead"]);
        self.arm(Staple, "Kill", "_", Untimed, death);
    }

    /// One for each leaf that would not end by itself.
    fn endings(&mut self, actor: &Actor) {
        for leaf in self.draft().leaves.clone() {
            if ["Idle", "Dead"].contains(&leaf) || self.draft().lasting.contains(&leaf) {
                continue;
            }
            let (button, default) = (self.pick(&BUTTONS), actor.default);
            let (handler, timer) = match leaf {
                "Stun" => self.pick(&[(button, During), (button, During), ("tick", During)]),
                _ => self.pick(&[
                    ("tick", After),
                    ("tick", After),
                    ("tick", Untimed),
                    ("tick", Every),
                    (button, Untimed),
                    (button, After),
                    (button, During),
                ]),
            };
            let action =
                self.pick(&["finish".into(), "finish".into(), format!("cancel {default}")]);
            self.arm(Ending, handler, leaf, timer, &action);
        }
    }

    fn entrances(&mut self, actor: &Actor) {
        for &target in &actor.targets {
            let button = self.pick(&BUTTONS);
            let (handler, timer) = self.pick(&[
                (button, Untimed),
                (button, Untimed),
                (button, Untimed),
                (button, During),
                ("tick", After),
            ]);
            let action = self.aim(target);
            self.arm(Entrance, handler, "Idle", timer, &action);
        }
    }

    /// Any pattern, any trigger and any action.
    fn stray_arm(&mut self, actor: &Actor) {
        let pattern = if self.one_in(3) { "_" } else { self.any_state() };
        let button = self.pick(&BUTTONS);
        let (handler, timer) = self.pick(&[
            (button, Untimed),
            (button, During),
            (button, After),
            ("tick", After),
            ("tick", During),
            ("tick", Every),
        ]);
        let action = if self.one_in(6) { "finish".into() } else { self.any_change(actor) };
        self.arm(if pattern == "_" { Rare } else { Extra }, handler, pattern, timer, &action);
    }

    fn blocks(&mut self, actor: &Actor) {
        let state = self.any_state();
        let mut places = vec![("tick", state, self.pick(&[At, During]))];
        if actor.is_hero {
            let parent = self.pick(&self.tree.drafts[self.machine].parents.clone()).0;
            let beating = self.any_state();
            places.extend([("tick", self.pick(&[parent, beating]), Every), ("tick", "_", Every)]);
            places.push(("tick", parent, self.pick(&[At, During])));
            places.push(("enter", self.any_state(), Untimed));
            places.push(("exit", self.any_state(), self.pick(&[Untimed, After, During])));
        }
        for (handler, pattern, timer) in places {
            // An arm for `Carry` reads its data in the condition, which only events and ticks do here.
            if pattern != "Carry" || handler == "tick" {
                let block = self.effect();
                self.arm(
                    if timer == Every { Rare } else { Extra },
                    handler,
                    pattern,
                    timer,
                    &block,
                );
            }
        }
    }

    fn finishing(&mut self, actor: &Actor) {
        let block = self.effect();
        self.arm(Extra, "finish", "Strike", Untimed, &block);
        let pattern = self.pick(&["Strike", "Dash", "Stun", "_"]);
        let change = self.any_change(actor);
        self.arm(Extra, "finish", pattern, Untimed, &change);

        let (handler, timer) = self.pick(&[("finish", Untimed), ("tick", After), ("Use", Untimed)]);
        let pattern = self.pick(&["Strike", "Dash", "Stun"]);
        self.arm(if actor.is_hero { Rare } else { Extra }, handler, pattern, timer, "done");
    }

    fn passing_and_news(&mut self, actor: &Actor) {
        let Some(limbs) = self.limbs() else { return };
        let host = self.draft().host;
        for button in BUTTONS {
            let otherwise = if self.one_in(2) {
                format!(" else {}", self.any_change(actor))
            } else {
                String::new()
            };
            let purpose = if otherwise.is_empty() { Staple } else { Entrance };
            self.arm(purpose, button, host, Untimed, &format!("pass({limbs}){otherwise}"));
        }
        for limb in limbs.split(", ") {
            for news in [self.pick(&["Strike", "Stun", "Dead"]), "done"] {
                let change = self.any_change(actor);
                self.arm(Extra, &format!("{limb}.{news}"), "_", Untimed, &change);
            }
        }
    }

    fn limbs(&self) -> Option<String> {
        let fields: Vec<_> = self.tree.inner(self.machine).map(|(limb, _)| limb.field()).collect();
        (!fields.is_empty()).then(|| fields.join(", "))
    }

    fn any_state(&mut self) -> Name {
        let draft = self.draft();
        let parents = draft.parents.iter().map(|&(parent, _)| parent);
        let states: Vec<_> = draft.leaves.iter().copied().chain(parents).collect();
        self.pick(&states)
    }

    fn any_change(&mut self, actor: &Actor) -> String {
        let mut targets = vec![actor.default, actor.default, "Idle", "Strike", "Dash", "Dead"];
        targets.extend(actor.targets.iter().filter(|target| !target.starts_with("Carry")));
        if actor.is_hero {
            targets.push("resume Alive");
        }
        let target = self.pick(&targets);
        // Only what is sure to be entered can be forced.
        let can_force = !["Combo", "Pick"].contains(&target) && !target.starts_with("resume");
        let manner =
            self.pick(&["", "", "reset ", "cancel ", if can_force { "force " } else { "" }]);
        format!("{manner}{}", self.aim(target))
    }

    fn aim(&mut self, target: Name) -> String {
        let only = if self.draft().watched.contains(&target) { "only " } else { "" };
        format!("{only}{target}")
    }
}
