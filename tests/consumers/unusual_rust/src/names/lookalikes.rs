//! Items of the user's that are named like a primitive type, a local or a method of the output.

#[expect(dead_code, non_camel_case_types, reason = "the output must use none of these")]
mod with_primitives_hidden {
    struct bool;
    struct str;
    struct u8;
    struct u16;
    struct u32;
    struct u64;
    struct usize;
    struct i32;
    struct i128;
    struct f32;
    struct f64;

    machine_and_test!();
}

/// A `let` or a parameter cannot hide a unit struct, a constant or a static, whatever its hygiene.
macro_rules! items_named {
    ($($name:ident)*) => {
        #[expect(dead_code, non_camel_case_types)]
        mod with_unit_structs_named_like_locals {
            $(struct $name;)*
            machine_and_test!();
        }

        #[expect(dead_code, non_upper_case_globals)]
        mod with_constants_named_like_locals {
            $(const $name: u8 = 0;)*
            machine_and_test!();
        }

        #[expect(dead_code, non_upper_case_globals)]
        mod with_statics_named_like_locals {
            $(static $name: u8 = 0;)*
            machine_and_test!();
        }
    };
}

items_named! {
    cooldowns data deserializer dice figures seed serializer timing visit
    change chooser context delivery event f finished formatter id index kept leaf machine name other
    outcome parent position state step target targets text time value waiting watch watcher
}

/// A method that takes `self` is found before an inherent one that takes `&self`.
macro_rules! blanket_methods_named {
    ($($name:ident)*) => {
        #[expect(dead_code, reason = "the output must call none of these")]
        #[expect(clippy::wrong_self_convention, reason = "these are the ones that come first")]
        mod with_blanket_methods_by_value {
            trait Everything: Sized { $(fn $name(self) {})* }
            impl<T> Everything for T {}
            machine_and_test!();
        }

        #[expect(dead_code, reason = "the output must call none of these")]
        mod with_blanket_methods_by_reference {
            trait Everything { $(fn $name(&self) {})* }
            impl<T: ?Sized> Everything for T {}
            machine_and_test!();
        }
    };
}

blanket_methods_named! {
    contains cooldowns is_done retune seed settings step
    change clone current elapsed eq finish fmt handle has_lasted index into is_finished is_none
    is_some is_watched_by keep last_in map members name next next_priority priority speed states
    take tick tick_by validate watching
}
