/// Makes a struct that is generic over a machine `Copy`, `Debug` and `Eq`.
///
/// The standard derives would ask the same of the machine, of which only ids are stored.
macro_rules! impl_plain_value {
    ($name:ident { $($field:ident),* }) => {
        impl_plain_value!(@comparable $name { $($field),* });

        impl<M: Machine> core::fmt::Debug for $name<M> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))
                    $(.field(stringify!($field), &self.$field))*
                    .finish()
            }
        }
    };
    (@comparable $name:ident { $($field:ident),* }) => {
        impl<M: Machine> Clone for $name<M> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<M: Machine> Copy for $name<M> {}

        impl<M: Machine> PartialEq for $name<M> {
            fn eq(&self, other: &Self) -> bool {
                $(self.$field == other.$field)&&*
            }
        }

        impl<M: Machine> Eq for $name<M> {}
    };
}

pub(crate) use impl_plain_value;
