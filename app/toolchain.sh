# shellcheck shell=bash
# Sourced from the top of the repository. It leaves a cargo on the PATH that can build for $target, which
# is WebAssembly unless the caller has set it.

target=${target:-wasm32-unknown-unknown}
if [ ! -d "$(rustc --print target-libdir --target "$target")" ] && ! rustup target add "$target"; then
    # Where rustup cannot fetch the target, conda-forge has a compiler and a library that match.
    rust=$PWD/target/tools/rust-$target
    if [ ! -x "$rust/bin/cargo" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "error: Rust's $target target is missing: add it with rustup, or install micromamba" >&2
            exit 2
        fi
        micromamba create --yes --quiet --prefix "$rust" --channel conda-forge rust=1.96.0 "rust-std-$target=1.96.0"
    fi
    PATH=$rust/bin:$PATH
fi
