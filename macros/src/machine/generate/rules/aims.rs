//! The leaf, the target and the status that a change is bound for.

use proc_macro2::TokenStream;

use super::Writer;
use crate::emit::code;
use crate::machine::lower::steps::{Aim, Status};

impl Writer<'_> {
    pub(super) fn status(&self, status: Status) -> TokenStream {
        let present = code!(__position.status & (__status::WATCH | __status::STEP));
        match status {
            Status::Clear => code!(0),
            Status::KeptOnReEntry => {
                let change = self.change();
                code!(match #change.previous { __ms::Some(__previous) if __previous as __ms::usize == #change.next as __ms::usize => #present, _ => 0 })
            }
            Status::Present => present,
            Status::Chosen => code!(__status),
            Status::Recalled => code!(__recalled & !__status::FINISHED),
            Status::Step(step) => self.plan.step(step),
        }
    }

    pub(super) fn leaf_of(&self, aim: Aim) -> TokenStream {
        match aim {
            Aim::Leaf(_, word) => self.plan.id_of(word),
            Aim::GivenLeaf | Aim::Resumed(_) => code!(__next),
            _ => code!(__position.leaf),
        }
    }

    pub(super) fn target_of(&self, aim: Aim) -> TokenStream {
        let (target, leaf) = (&self.plan.types.target, self.leaf_of(aim));
        match aim {
            Aim::Leaf(_, word) | Aim::Multi(_, word) => self.plan.target_of(word),
            Aim::GivenTarget => code!(__target),
            _ => code!(#target::ALL[#leaf as __ms::usize]),
        }
    }
}
