//! An expression means in our macros what it means after `let x =`.

#![allow(clippy::all, reason = "the expressions are odd on purpose")]

mod every_place;
mod fragments;
mod ranges;
mod with_commas;
