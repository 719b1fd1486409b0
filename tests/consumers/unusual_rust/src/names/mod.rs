//! No name of the user's may be taken, and none in their scope may change what the output means.

#[macro_use]
mod sample;

mod declared;
#[macro_use]
mod host_in_scope;
mod in_scope;
mod locals;
mod lookalikes;
