//! The changes that code asks for, and what else the Bevy plugin needs.

use std::fmt;

use multistate::__tools::{self as tools, Manner, Note};
use multistate::{Drive, Machine, Outcome};

use super::Recorder;
use crate::format::story::{Call, Step};

/// For `multistate-bevy`, which is pinned to this version. These are not public API.
#[doc(hidden)]
impl<M: Machine> Recorder<M> {
    pub fn __request<C: ?Sized>(
        &mut self,
        machine: &mut M,
        manner: Manner,
        target: M::Target,
        context: &mut C,
    ) -> Outcome<M>
    where
        M: Drive<C>,
    {
        let method = match manner {
            Manner::Set => "try_set",
            Manner::Reset => "try_reset",
            Manner::Cancel => "try_cancel",
            Manner::Force => "force_set",
        };
        self.record_request(machine, format_args!("{method}({target})"), |it, listener| {
            tools::request(it, manner, target, context, listener)
        })
    }

    pub fn __is_recording(&self) -> bool {
        self.0.is_some()
    }

    /// For each change of the latest call, whether it was the outer machine's, and the leaf that it left.
    pub fn __latest_changes(&self) -> impl Iterator<Item = (bool, Option<&'static str>)> {
        let notes = self.0.as_ref().map_or(&[][..], |link| &link.tape.latest().notes);
        let mut depth = 0;
        notes.iter().filter_map(move |note| {
            match *note {
                Step::In { .. } => depth += 1,
                Step::Out => depth -= 1,
                Step::Changed { from, .. } => return Some((depth == 0, from)),
                _ => {}
            }
            None
        })
    }

    fn record_request<T>(
        &mut self,
        machine: &mut M,
        subject: fmt::Arguments<'_>,
        drive: impl FnOnce(&mut M, &dyn Fn(Note)) -> T,
    ) -> T {
        match &mut self.0 {
            Some(link) => link.record(machine, Call::Request, subject, drive),
            None => drive(machine, &|_| ()),
        }
    }
}

impl<M: Machine> Recorder<M> {
    /// [`multistate::stop`].
    pub fn stop<C: ?Sized>(&mut self, machine: &mut M, context: &mut C)
    where
        M: Drive<C>,
    {
        self.record_request(machine, format_args!("stop"), |it, listener| {
            tools::stop(it, context, listener);
        });
    }
}

macro_rules! requests {
    ($($method:ident: $manner:ident),*) => {
        impl<M: Machine> Recorder<M> {$(
            #[doc = concat!("[`Drive::", stringify!($method), "`].")]
            pub fn $method<C: ?Sized>(
                &mut self,
                machine: &mut M,
                target: impl Into<M::Target>,
                context: &mut C,
            ) -> Outcome<M>
            where
                M: Drive<C>,
            {
                if self.0.is_none() {
                    return machine.$method(target, context);
                }
                self.__request(machine, Manner::$manner, target.into(), context)
            }
        )*}
    };
}

requests!(try_set: Set, try_reset: Reset, try_cancel: Cancel, force_set: Force);
