//! Plays a checker's trace into a recording.

use std::fmt::Debug;

use multistate::Drive;
use multistate_check::{Explorer, Trace, TraceMove};

use super::link::Link;
use crate::Inspector;
use crate::format::story::Call;

impl Inspector {
    /// A recording of a trace that this explorer found, with the states' values and the context.
    ///
    /// Frame 0 is the start, and each move has the frame of its number. A move that panics is
    /// recorded, and the panic goes no further.
    ///
    /// # Panics
    ///
    /// If the trace has a move that the explorer does not know.
    ///
    /// ```
    #[doc = include_str!("../door.md")]
    /// let explorer = multistate_check::explore(door, ()).events([DoorEvent::Pushed]);
    /// let found = explorer.run();
    /// let page = Inspector::from_trace(&explorer, found.stuck().unwrap()).html();
    /// assert!(page.contains("Pushed"));
    /// ```
    #[must_use]
    pub fn from_trace<'a, M, C>(explorer: &Explorer<'a, M, C>, trace: &Trace) -> Self
    where
        M: Drive<C, States: Debug> + 'a,
        C: Debug + 'a,
    {
        let inspector = Self::with_memory(usize::MAX);
        let mut link = Link::<M>::new(inspector.clone(), M::GRAPH.name());
        link.values = Some(|machine| machine.states());
        let (mut machine, mut context) = explorer.initial();
        link.tape.show("context", &context);
        link.note(&machine, Call::Note, format_args!("the trace starts"));

        for name in trace {
            inspector.next_frame();
            let parts = explorer.moves([name]);
            let (call, subject) =
                match parts.iter().find(|part| !matches!(part, TraceMove::Seed(_))) {
                    Some(TraceMove::Tick(_)) => {
                        (Call::Tick, name.trim_start_matches("tick").trim_start())
                    }
                    Some(TraceMove::Event(_)) => (Call::Event, &**name),
                    Some(TraceMove::Vary(..)) => (Call::Note, &**name),
                    _ => (Call::Request, &**name),
                };
            _ = link.run(&mut machine, call, format_args!("{subject}"), |machine, listener| {
                parts
                    .into_iter()
                    .for_each(|part| part.apply_aloud(machine, &mut context, listener));
            });
            link.tape.show("context", &context);
            link.end(&machine);
        }
        link.note(&machine, Call::Note, format_args!("{trace}"));
        inspector
    }
}
