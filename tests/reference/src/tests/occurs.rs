//! What the tests of the generator share.

/// Asserts that at least one of the items fits each of the patterns.
macro_rules! assert_each_occurs {
    ($items:expr; $($pattern:pat $(if $guard:expr)?),+ $(,)?) => {{
        let items: Vec<_> = $items.collect();
        $(assert!(
            items.iter().any(|&item| matches!(item, $pattern $(if $guard)?)),
            "the quick set has no `{}`",
            stringify!($pattern $(if $guard)?),
        );)+
    }};
}
