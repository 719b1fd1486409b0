//! The mistakes in a state's options that show without its types.

use super::model::{Field, Range, State};
use crate::emit::code;
use crate::errors::Errors;

pub(super) fn state(state: &State, errors: &mut Errors) {
    priority_is_an_integer(state, errors);
    settings_have_their_feature(state, errors);
    for field in &state.fields {
        range_is_in_order(field, errors);
        setting_has_a_name(field, errors);
        defaults_agree(field, errors);
    }
}

/// The cast to `i32` would cut a fraction off without a word.
fn priority_is_an_integer(state: &State, errors: &mut Errors) {
    if let Some(priority) = &state.priority
        && priority.is_other_than_an_integer()
    {
        errors
            .over(priority, "a priority is an `i32`; write an integer or a fieldless enum's value");
    }
}

fn settings_have_their_feature(state: &State, errors: &mut Errors) {
    if let Some(setting) = state.fields.iter().find_map(|field| field.setting.as_ref())
        && !cfg!(feature = "serde")
    {
        errors.at(setting.word, "for settings, turn on the feature `serde` of `multistate`");
    }
}

fn setting_has_a_name(field: &Field, errors: &mut Errors) {
    if let Some(setting) = &field.setting
        && field.member.to_string().starts_with(|first: char| first.is_ascii_digit())
    {
        errors.at(setting.word, "a file finds a setting by its name; give the struct named fields");
    }
}

/// serde would give an old save the type's default, such as 0, in place of the field's own.
fn defaults_agree(field: &Field, errors: &mut Errors) {
    if let (Some(of_serde), Some(own)) = (&field.serde_default, &field.default)
        && own.number() != Some(0.0)
        && own.text != "false"
    {
        let message = format!(
            "a save that lacks this field would not load it as `{}`; move `#[serde(default)]` to the struct",
            own.text
        );
        errors.over(of_serde, message);
    }
}

fn range_is_in_order(field: &Field, errors: &mut Errors) {
    if let Some(Range::Written { lower: Some(lower), upper: Some(upper) }) = &field.range
        && let (Some(low), Some(high)) = (lower.number(), upper.number())
        && low > high
    {
        let (from, to) = (&upper.text, &lower.text);
        let message = format!("the ends of this range are swapped; write `{from}..={to}`");
        errors.over(code!(#lower #upper), message);
    }
}
