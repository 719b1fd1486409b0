# shellcheck shell=bash
# What `packages` and `tools` share: a folder outside the checkout, and packages unpacked there.
repository=$PWD
version=$(cargo pkgid -p multistate | sed 's/.*[@#]//')
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

# Usage: links PAGE. Prints the files that it links to.
links() { grep -oP '\]\(\K(?![a-z]+://)[^)#]+' "$1"; }

# Usage: first_program PAGE. Prints its first Rust block, inside a `main` if it has none.
first_program() {
    local block
    block=$(awk '$0 == "```rust" { on = 1; next } on && /^```/ { exit } on' "$1")
    if [[ $block == *'fn main('* ]]; then echo "$block"; else printf 'fn main() {\n%s\n}\n' "$block"; fi
}

# Usage: unpack CRATE.. Packages these crates of the current workspace, and checks their files.
unpack() {
    local crate file page link
    cargo package --locked --allow-dirty --no-verify --exclude-lockfile \
        --target-dir "$outside/packaging" "${@/#/--package=}"
    for crate in "$@"; do
        tar -xzf "$outside/packaging/package/$crate-$version.crate" -C "$outside"
        for file in LICENSE-MIT LICENSE-APACHE; do
            cmp "$repository/$file" "$outside/$crate-$version/$file"
        done
        [ "$crate" = multistate-macros ] || grep -q '^```rust' "$outside/$crate-$version/README.md"
        find "$outside/$crate-$version" -name '*.md' | while read -r page; do
            for link in $(links "$page"); do
                [ -e "${page%/*}/$link" ] || { echo "${page#"$outside"/} links to $link, which is not packaged"; exit 1; }
            done
        done
    done
}
