# shellcheck shell=bash
# What the scripts here share. It is sourced from the repository's root.

# Each build is made once, so what speeds up the next would only cost time and disk.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
conda_folder=$PWD/target

step() { printf '\n== %s, at %d s\n' "$*" "$SECONDS"; }

# Usage: from_debian PROGRAM [PACKAGE..]. Installs the packages, or the one of its name, if the program is missing.
from_debian() {
    if command -v "$1" >/dev/null; then return; fi
    [ $# = 1 ] || shift
    local sudo
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq "$@"
}

# Usage: from_conda_forge NAME PACKAGE... Puts the packages on the path, installed once under that name.
from_conda_forge() {
    local prefix=$conda_folder/conda-$1
    [ -d "$prefix/bin" ] || micromamba create --quiet --yes --prefix "$prefix" -c conda-forge "${@:2}"
    export PATH="$prefix/bin:$PATH"
}
