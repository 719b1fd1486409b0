//! The names that we derive from the user's.

use proc_macro2::Ident;

use crate::emit::located_at;
use crate::syntax::words;

/// The words that no edition lets a field be called.
const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

pub(super) fn is_keyword(word: &str) -> bool {
    word == "Self" || word.len() <= 8 && KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// `WallSlide` is `wall_slide`, `AIState` is `ai_state`, and `Jump2D` is `jump2d`.
pub(super) fn snake_case(name: &Ident) -> String {
    let letters: Vec<char> = words::text(name).chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let starts_word = index > 0 && letter.is_uppercase() && {
            let before = letters[index - 1];
            let opens_lower_case = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
            before.is_lowercase() || before != '_' && opens_lower_case
        };
        if starts_word {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// A state's field: `Move` is `move_`.
pub(super) fn field(state: &Ident) -> Ident {
    let mut field = snake_case(state);
    if is_keyword(&field) {
        field.push('_');
    }
    named_after(state, &field)
}

/// The id's method that tests for a multi or a parent: `in_jump`.
pub(super) fn membership(group: &Ident) -> Ident {
    named_after(group, &format!("in_{}", snake_case(group)))
}

/// One of the machine's types: `PlayerStates`.
pub(super) fn suffixed(machine: &Ident, suffix: &str) -> Ident {
    named_after(machine, &format!("{}{suffix}", words::text(machine)))
}

pub(super) fn named_after(source: &Ident, name: &str) -> Ident {
    Ident::new(name, located_at(source.span()))
}

pub(super) const ID: &str = "StateId";
pub(super) const TARGET: &str = "Target";
pub(super) const EVENT: &str = "Event";
pub(super) const STATES: &str = "States";
pub(super) const COOLDOWNS: &str = "Cooldowns";

/// The getter of a leaf's data: `loading_data`.
pub(super) fn data_getter(leaf: &Ident) -> Ident {
    named_after(leaf, &format!("{}_data", snake_case(leaf)))
}

/// The twin of a getter that lends mutably.
pub(super) fn mutable(getter: &Ident) -> Ident {
    named_after(getter, &format!("{}_mut", words::text(getter)))
}

/// The field that tells how an inner machine comes to its next tick.
pub(super) fn arrival(machine: &Ident) -> Ident {
    named_after(machine, &format!("arrival_of_{}", words::text(machine)))
}
