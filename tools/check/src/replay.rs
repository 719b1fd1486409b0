//! Makes the moves of a trace again, by their names.

use multistate::Drive;

use crate::moves::Choice;
use crate::situation::Situation;
use crate::{Explorer, TraceMove};

impl<'a, M: Drive<C> + Clone, C: Clone> Explorer<'a, M, C> {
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
        let (moves, mut situation) = (self.choices(moves), self.start.clone());
        let (mut fault, mut made, mut notes) = (self.check_rules(&situation), 0, Vec::new());
        while let (None, Some(&choice)) = (&fault, moves.get(made)) {
            fault = self.make(choice, &mut situation, &mut notes);
            made += 1;
        }
        assert!(fault.is_none(), "{}", self.tell(&moves[..made]).0);
        (situation.machine, situation.context)
    }

    /// A copy of the machine and context that every trace starts from.
    pub fn initial(&self) -> (M, C) {
        let Situation { machine, context } = self.start.clone();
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
        let with_seed = |Choice { input, seed }| {
            let seed = seed.map(|seed| TraceMove::Seed(seed.into()));
            seed.into_iter().chain([(self.inputs[input as usize].make)()])
        };
        self.choices(moves).into_iter().flat_map(with_seed).collect()
    }

    #[track_caller]
    fn choices(&self, names: impl IntoIterator<Item: AsRef<str>>) -> Vec<Choice> {
        let mut choices = Vec::new();
        for name in names {
            let Some((choice, count)) = Choice::parse(name.as_ref(), &self.inputs) else {
                let known: Vec<_> = self.inputs.iter().map(|input| &input.name).collect();
                panic!("no move is called {:?}; the moves are {known:?}", name.as_ref());
            };
            choices.extend(std::iter::repeat_n(choice, count));
        }
        choices
    }
}
