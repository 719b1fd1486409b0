#[macro_use]
mod occurs;

mod agreement;
mod basic_constructs;
mod optional_constructs;
mod rules;
mod strict;
mod talking_constructs;
