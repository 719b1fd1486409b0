//! Runs `multistate-check` on the example's own machine. Its context borrows from the ECS, so here
//! it gets a stand-in that can be cloned.

#[path = "../examples/torch/machine.rs"]
mod machine;

use machine::{Torch, TorchEvent, TorchStates};
use multistate_check::explore;

type Mut<'world, T> = T;

#[derive(Clone, Debug)]
struct Fuel(u32);

#[test]
fn the_torch_cannot_get_stuck() {
    for mut fuel in [0, 1, 20].map(Fuel) {
        let torch = Torch::new(TorchStates::default(), &mut fuel);
        let found = explore(torch, fuel)
            .events([TorchEvent::Spark])
            .key(|torch, fuel| (torch.current(), fuel.0))
            .run();
        found.assert_ok();
        assert!(found.unreached().is_empty(), "{found}");
    }
}
