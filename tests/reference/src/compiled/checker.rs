//! The real machines, driven by `multistate-check`.

use std::fmt::Debug;

use multistate::{Drive, Machine};
use multistate_check::{Explorer, Found};

use super::translate;
use crate::declaration::{Declaration, Manner, StateId};
use crate::log;
use crate::script::Input;
use crate::source::{self, Purpose};
use crate::world::World;

/// Counters and moods never repeat, so no search would end by itself.
const SITUATIONS: usize = 400;

/// What the build script implements for the outermost machine of a seed.
pub(super) trait Explored:
    Drive<World> + Machine<States: Default, Event: Clone + Debug> + Clone + Debug + 'static
{
    fn event(input: Input) -> Self::Event;
}

/// What a search saw.
pub(crate) struct Seen {
    pub(crate) reached: Vec<StateId>,
    /// By their places among `Declaration::arms`.
    pub(crate) acted: Vec<usize>,
}

/// Searches from the start. Then, for each of the leaves that it reached, searches on from there.
pub(crate) type Explore = fn(&Declaration, &[StateId]) -> (Seen, Vec<(StateId, Seen)>);

pub(super) fn explore<M: Explored>(
    declaration: &Declaration,
    leaves: &[StateId],
) -> (Seen, Vec<(StateId, Seen)>) {
    log::begin_step(0);
    let mut world = World::new(0);
    let from_start = explorer(declaration, M::new(Default::default(), &mut world), world);
    let found = from_start.run();
    let onward = leaves.iter().filter_map(|&leaf| {
        let id = format!("{leaf:?}").parse().expect("the machine has every leaf");
        let (machine, world) = from_start.replay(found.way_to(id)?);
        Some((leaf, seen(declaration, &explorer(declaration, machine, world).run())))
    });
    (seen(declaration, &found), onward.collect())
}

fn explorer<M: Explored>(
    declaration: &Declaration,
    machine: M,
    world: World,
) -> Explorer<'static, M, World> {
    let events =
        declaration.inputs().into_iter().map(|(event, _)| M::event(Input { event, amount: 13 }));
    let explorer = multistate_check::explore(machine, world)
        .events(events)
        .tick_by(3)
        .vary("changes its mood", |world| world.stir(0))
        .limit(SITUATIONS);
    declaration.requests.iter().fold(explorer, |explorer, &(manner, target)| {
        let target = translate::real_target::<M>(target);
        match manner {
            Manner::Set => explorer.try_set(target),
            Manner::Reset => explorer.try_reset(target),
            Manner::Cancel => explorer.try_cancel(target),
            Manner::Force => explorer.force_set(target),
        }
    })
}

fn seen<M: Explored>(declaration: &Declaration, found: &Found<M>) -> Seen {
    assert!(found.broken().is_none(), "{}\n{found}", source::module(declaration, Purpose::Checker));
    let mut reached = declaration.leaves();
    reached.retain(|&leaf| !found.unreached().iter().any(|&id| translate::leaf(id) == leaf));

    let events = declaration.events.iter().map(|event| format!("E{}", event.name));
    let triggers = events.chain(["_", "tick", "finish"].map(String::from));
    let in_graph: Vec<_> = triggers
        .flat_map(|trigger| {
            let arms = M::GRAPH.arms().iter().enumerate();
            arms.filter(move |(_, arm)| arm.trigger() == trigger).map(|(index, _)| index)
        })
        .collect();
    // Those of `on enter`, `on exit` and news come last, and are left to the interpreter's trial.
    let of_news: usize = declaration.news.iter().map(|news| news.arms.len()).sum();
    let left_out = declaration.on_enter.len() + declaration.on_exit.len() + of_news;
    assert_eq!(in_graph.len() + left_out, declaration.arms().count());
    let acted = (0..in_graph.len()).filter(|&arm| found.way_to_arm(in_graph[arm]).is_some());
    Seen { reached, acted: acted.collect() }
}
