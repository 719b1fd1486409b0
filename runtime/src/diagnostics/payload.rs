//! The payloads that have to be cloned.

/// Declares a trait that is `Clone` under another name, so that the error says why it is needed.
macro_rules! cloned_payload {
    ($name:ident: $($diagnostic:tt)*) => {
        #[diagnostic::on_unimplemented($($diagnostic)*)]
        pub trait $name: Sized {
            fn copy(&self) -> Self;
        }

        #[diagnostic::do_not_recommend]
        impl<T: Clone> $name for T {
            #[inline(always)]
            fn copy(&self) -> Self {
                self.clone()
            }
        }
    };
}

cloned_payload! {
    BufferedPayload:
    message = "`{Self}` is the payload of a buffered event, so it must be `Clone`",
    label = "each try of a kept event needs a copy of its own",
    note = "add `#[derive(Clone)]` to it, or remove the `buffer`"
}

cloned_payload! {
    PassedPayload:
    message = "`{Self}` is passed to several machines, so it must be `Clone`",
    label = "each machine but the last gets a copy",
    note = "add `#[derive(Clone)]` to it, or pass it to one machine"
}
