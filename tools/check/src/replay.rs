//! Makes the moves of a trace again, by their names.

use std::rc::Rc;

use multistate::Drive;

use crate::model::{Heard, Situation};
use crate::moves::{Choice, Deed};
use crate::{Explorer, TraceMove};

impl<'a, M: Drive<C> + 'a, C: 'a> Explorer<'a, M, C> {
    /// Makes these moves from the start, and gives the machine and context that they lead to.
    ///
    /// It takes a [`&Trace`](crate::Trace), or names, which may end in a count: `"tick x20"`.
    ///
    /// # Panics
    ///
    /// With the story so far, if a move panics or breaks an `always`. Also if a name is unknown.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let (door, _) = explore(door, room).events([DoorEvent::Push]).replay(["Push", "tick x3"]);
    /// assert_eq!(door.current(), DoorStateId::Shut);
    /// ```
    #[track_caller]
    pub fn replay(&self, moves: impl IntoIterator<Item: AsRef<str>>) -> (M, C) {
        let (moves, mut situation) = (self.choices(moves), self.model.source.start());
        let (mut fault, mut made, mut heard) =
            (self.model.check_rules(&situation), 0, Heard::default());
        while let (None, Some(&choice)) = (&fault, moves.get(made)) {
            fault = self.model.make(choice, &mut situation, &mut heard);
            made += 1;
        }
        assert!(fault.is_none(), "{}", self.model.tell(&moves[..made]).0);
        (situation.machine, situation.context)
    }

    /// A copy of the machine and context that every trace starts from.
    pub fn initial(&self) -> (M, C) {
        let Situation { machine, context } = self.model.source.start();
        (machine, context)
    }

    /// The moves that [`replay`](Self::replay) would make, for code that makes them itself: to record
    /// them, say, or to stop in a debugger at a panic.
    ///
    /// # Panics
    ///
    /// If a name is unknown.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// use multistate_check::TraceMove;
    ///
    /// let explorer = explore(door, room).events([DoorEvent::Push]);
    /// let (mut door, mut room) = explorer.initial();
    /// let mut changes = Vec::new();
    /// for next in explorer.moves(["Push", "tick x3"]) {
    ///     match next {
    ///         TraceMove::Tick(step) => changes.extend(door.tick_by(step, &mut room)),
    ///         other => other.apply(&mut door, &mut room),
    ///     }
    /// }
    /// assert_eq!(changes.len(), 1);
    /// ```
    #[track_caller]
    pub fn moves(&self, moves: impl IntoIterator<Item: AsRef<str>>) -> Vec<TraceMove<'a, M, C>> {
        let mut all = Vec::new();
        for Choice { input, seed } in self.choices(moves) {
            let input = &self.model.inputs[input as usize];
            all.extend(seed.map(|seed| TraceMove::Seed(seed.into())));
            all.push(input.as_data());
            for step in
                self.model.each_tick.iter().filter(|_| matches!(input.deed, Deed::Tick(_))).cloned()
            {
                all.push(TraceMove::GameStep(Rc::new(move |machine, context| {
                    step(machine, context)
                })));
            }
        }
        all
    }

    #[track_caller]
    fn choices(&self, names: impl IntoIterator<Item: AsRef<str>>) -> Vec<Choice> {
        let mut choices = Vec::new();
        for name in names {
            let Some((choice, count)) = Choice::parse(name.as_ref(), &self.model.inputs) else {
                let known: Vec<_> = self.model.inputs.iter().map(|input| &input.name).collect();
                panic!("no move is called {:?}; the moves are {known:?}", name.as_ref());
            };
            choices.extend(std::iter::repeat_n(choice, count));
        }
        choices
    }
}
