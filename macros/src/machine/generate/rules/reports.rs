//! What a routine answers, and what it tells the listener.

use proc_macro2::TokenStream;
use quote::ToTokens;

use super::Writer;
use crate::emit::{code, number, word};
use crate::machine::lower::steps::{Answer, Cause, Note};
use crate::syntax::words;

impl Writer<'_> {
    pub(super) fn answer(&self, answer: &Answer) -> TokenStream {
        match answer {
            Answer::Whether(test) => self.test(test),
            Answer::Of(call) => self.call(call),
            Answer::Routed => self.route(),
            Answer::Outcome => code!(__outcome),
            Answer::Changed => code!(__ms::Outcome::Changed(__ms::Change { __move: __change })),
            Answer::Unchanged => code!(__ms::Outcome::Unchanged),
            Answer::Unspent => code!(__ms::Outcome::Buffered),
            Answer::Kept(handler) => self.keep(*handler),
            Answer::Made => code!(__made),
            Answer::MadeOrUnchanged => code!(__ms::Option::map_or(
                __made,
                __ms::Outcome::Unchanged,
                __ms::Outcome::Changed
            )),
            Answer::Nothing => code!(),
            Answer::Change => code!(__ms::Change { __move: __change }),
            Answer::Winner => code!(__ms::Ok(__search.change.next)),
            Answer::Refusal => {
                let refusal = self.refusal(true);
                code!(__ms::Err(#refusal))
            }
            Answer::Due => self.foreseen(),
            Answer::AlwaysDue => code!(__ms::Due::BUSY),
            Answer::Objection(None) => code!(__ms::None),
            Answer::Objection(Some(given)) => {
                let cause = cause(*given);
                code!(__ms::Some(#cause))
            }
        }
    }

    pub(super) fn refusal(&self, by_search: bool) -> TokenStream {
        let (machine, change) = (&self.plan.types.machine.ty, self.change_of(by_search));
        let cause = if by_search { code!(__search.cause) } else { code!(__cause) };
        code!(__ms::refusal::<#machine>(__position.leaf, #change.target, #cause))
    }

    pub(super) fn tell(&self, note: &Note) -> TokenStream {
        let change = self.change();
        let (method, argument) = match note {
            Note::Matched(arm) => {
                let arm = number(*arm);
                return code!(let __listener = __listener.arm(#arm););
            }
            Note::Changed => {
                return code!(if __L::HEARS_CHANGES {
                    __ms::changed(__change, __listener)
                });
            }
            Note::Stopped => return code!(__ms::stopped(__position.leaf, __listener);),
            Note::Acts => ("acts", code!()),
            Note::Took => ("takes_event", code!()),
            Note::AlreadyCurrent(aim) => ("is_already", self.target_of(*aim)),
            Note::Aimed { by_search: true } => ("aims_at", code!(__search.change.target)),
            Note::Aimed { by_search: false } => ("aims_at", code!(__change.target)),
            Note::Candidate => ("considers", code!(#change.next)),
            Note::Stayed => ("stays", code!()),
            Note::Retried(handler) => (
                "retries",
                self.event(*handler).map(|event| words::text(&event.name)).to_token_stream(),
            ),
            Note::Tries(Some(sequence)) => ("tries", self.plan.multi_target(*sequence)),
            Note::Tries(None) => ("gives_up_sequence", code!()),
            Note::ClockRead => ("reads_clock", code!()),
        };
        let method = word(method);
        code!(__listener.#method(#argument);)
    }
}

pub(super) fn cause(cause: Cause) -> TokenStream {
    match cause {
        Cause::CannotExit => code!(__ms::Cause::CannotExit),
        Cause::CannotEnter => code!(__ms::Cause::CannotEnter),
        Cause::NeedsData => code!(__ms::Cause::NeedsData),
        Cause::Given => code!(__cause),
    }
}
