//! Writes random expressions and types. In a form, `$e` is an expression, `$t` a type, `$p` a
//! pattern and `$b` a bound.

use multistate_parser_tests::Dice;
use syn::parse::Parse;

/// The forms of one kind of syntax. The simple ones have no `$`.
type Forms = &'static [&'static str];

#[rustfmt::skip]
const EXPRESSIONS: Forms = &[
    "a", "self.b", "1", "2.5", "1.", "'c'", "\"=>, {\"", "b\"x\"", "true", "r#match", "()", "UPPER",
    "::m::C", "x.0.1", "mac!(, =>)", "mac![;]", "mac! { A, B }", "raw", "union", "default", "auto",
    "after", "finish", "done", "lasts", "runs", "continue", "return", "..",
    "$e + $e", "$e - $e", "$e * $e", "$e & $e", "$e | $e", "$e || $e", "$e && $e", "$e ^ $e",
    "$e < $e", "$e > $e", "$e <= $e", "$e >= $e", "$e == $e", "$e != $e", "$e << $e", "$e >> $e",
    "$e = $e", "$e -= $e", "$e >>= $e", "$e <<= $e", "$e |= $e",
    "-$e", "!$e", "*$e", "&$e", "&&$e", "&mut $e", "&raw const $e", "&raw mut $e",
    "$e as $t", "$e as $t", "$e?", "$e.await", "$e.field", "$e[$e]", "$e($e, $e)",
    "$e.method::<$t, $t>($e)", "f::<$t, { $e }, -1>()", "<$t>::C", "<$t as Tr<$t, $t>>::f($e)",
    "$e .. $e", "$e ..= $e", "$e ..", ".. $e", "..= $e",
    "($e)", "($e,)", "[$e, $e]", "[$e; $e]", "{ $e }", "{ let $p: $t = $e; $e }",
    "S { a: $e, b }", "S::<$t, $t> { a: $e, ..$e }", "m::S { 0: $e }", "S {}",
    "|| $e", "|a, b| $e", "move |a: $t, ($p): $t| $e", "|a| -> $t { $e }", "async |a, b| $e",
    "for<'a, 'b> |a: &'a $t, b: &'b u8| -> $t { $e }",
    "if $e { $e }", "if $e { $e } else { $e }", "if $e { $e } else if $e { A } else { B }",
    "if let $p = $e && $e { $e } else { $e }",
    "match $e { $p => $e, _ if $e => $e }", "match $e { A => $e }",
    "loop { $e }", "'l: loop { break 'l $e }", "'l: { $e }", "while $e { $e }",
    "while let $p = $e { $e }", "for $p in $e { $e }",
    "const { $e }", "unsafe { $e }", "async { $e }", "async move { $e }",
    "return $e", "break $e", "break 'l",
];

/// None leaves a lifetime or an `impl Trait` open, since the macros rightly rewrite those.
#[rustfmt::skip]
const TYPES: Forms = &[
    "u8", "Word", "::m::Word", "()", "r#type", "mac!(, >)", "mac! { A }", "fn()", "fn() -> !",
    "fn(&u8) -> &u8", "Signed<-1>", "Letter<'>'>", "Borrows<'static>", "Empty<>",
    "Vec<$t>", "Map<$t, $t>", "m::Map::<$t, $t,>", "Outer<$t>::Inner<$t>", "Block<{ $e }, $t>",
    "<$t>::Item", "<$t as Tr<$t, $t>>::Item", "<<$t as A>::B as C>::D<$t>",
    "&'static $t", "&'static mut $t", "*const $t", "*mut $t", "[$t]", "[$t; $e]",
    "($t)", "($t,)", "($t, $t)", "fn($t, name: $t) -> $t", "unsafe extern \"C\" fn($t, ...) -> $t",
    "for<'a, 'b> fn(&'a $t, &'b u8) -> &'a $t",
    "Box<dyn $b>", "Box<dyn $b + Send + 'static>", "&'static (dyn $b + Send)", "*const dyn $b",
];

#[rustfmt::skip]
const BOUNDS: Forms = &[
    "Tr", "::m::Tr", "Fn(&u8)",
    "Tr<$t, $t>", "Tr<Item = $t>", "Fn($t, $t) -> $t", "for<'a> Fn(&'a $t) -> &'a u8", "($b)",
];

#[rustfmt::skip]
const PATTERNS: Forms = &[
    "_", "a", "ref mut a", "1..=3", "-1..", "m::A",
    "$p | $p", "a @ $p", "&$p", "Some($p)", "($p, ..)", "[$p, ..]", "S { a: $p, .. }",
    "S::<$t, $t>($p)",
];

const DEPTH: usize = 3;

fn fill(form: &str, depth: usize, dice: &mut Dice) -> String {
    let mut pieces = form.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (kind, rest) = piece.split_at(1);
        let mut forms = match kind {
            "e" => EXPRESSIONS,
            "t" => TYPES,
            "b" => BOUNDS,
            "p" => PATTERNS,
            _ => panic!("`${kind}` in `{form}`"),
        }
        .to_vec();
        forms.retain(|form| depth > 0 || !form.contains('$'));
        text += &format!("{} {rest}", fill(dice.pick(&forms), depth.saturating_sub(1), dice));
    }
    text
}

/// Endless fillings of `form` that syn reads as a `T`. Precedence rules many others out.
pub(crate) fn samples<T: Parse>(form: &str, seed: u64) -> impl Iterator<Item = (String, T)> {
    let mut dice = Dice(seed);
    let texts = (0..).map(move |round| fill(form, 1 + round % DEPTH, &mut dice));
    texts.filter_map(|text| Some((text.clone(), syn::parse_str(&text).ok()?)))
}
