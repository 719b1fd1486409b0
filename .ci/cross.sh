# shellcheck shell=bash
# Sourced after `common.sh`. Gets a Rust that builds for `$wasm`, and for `$bare` by `on_bare_metal`.
export CARGO_TARGET_DIR="$PWD/target/cross"
bare=thumbv7em-none-eabihf
wasm=wasm32-unknown-unknown

on_bare_metal() { cargo build --locked --target "$bare" "$@"; }

if ! rustup target add "$bare" "$wasm" 2>/dev/null; then
    echo 'rustup has no targets to offer: using the Rust of conda-forge'
    from_conda_forge rustc rust=1.96.0 rust-src=1.96.0 "rust-std-$wasm=1.96.0"
    # It has no bare-metal target, so `core` is built from source, and `alloc` only if asked for.
    on_bare_metal() {
        RUSTC_BOOTSTRAP=1 cargo build --locked --target "$bare" "-Zbuild-std=${libraries:-core}" "$@"
    }
fi
