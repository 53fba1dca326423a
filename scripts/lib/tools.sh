# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced, from the project's root.
# What is installed already comes first, then the ordinary installs, then conda-forge.

TOOLS="${NIM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nim-tools}"
PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH:$HOME/.cargo/bin:$TOOLS/checks/bin"
export PATH

WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
# Later versions need a newer Rust than Nim does.
TRUNK=0.21.14

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

give_up() {
  printf '\n%s\n' "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return 1
  local verb=create
  [[ -d "$TOOLS/$1/conda-meta" ]] && verb=install
  say "Installing ${*:2} from conda-forge into $TOOLS"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
  local status=$?
  hash -r
  return $status
}

from_crates() {
  say "Building $1 into $TOOLS, which takes a few minutes once"
  cargo install --root "$TOOLS" "$@" && hash -r
}

has_rust_for_wasm() {
  local oldest found
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  found=$(rustc --version 2>/dev/null | cut -d' ' -f2)
  [[ -n $found ]] && printf '%s\n' "$oldest" "$found" | sort -C -t. -k1,1n -k2,2n &&
    [[ -d "$(rustc --print target-libdir --target $WASM)" ]]
}

need_rust() {
  has_rust_for_wasm && return
  has rustup && say "Adding the $WASM target" && rustup target add $WASM && has_rust_for_wasm && return
  from_conda conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" "trunk=$TRUNK" && return
  give_up "Nim needs a current Rust with the $WASM target. Install rustup from https://rustup.rs,
or run: rustup update && rustup target add $WASM"
}

need_builder() {
  need_rust
  has trunk || from_crates trunk --version $TRUNK --locked || from_conda conda "trunk=$TRUNK" ||
    give_up "Nim needs Trunk. Run: cargo install trunk --version $TRUNK --locked"
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $version"* ]] ||
    from_crates wasm-bindgen-cli --version "$version" --bin wasm-bindgen --force ||
    give_up "Nim needs wasm-bindgen. Run: cargo install wasm-bindgen-cli --version $version"
  # Trunk downloads wasm-opt by itself where there is none. With it here, Trunk needs no network.
  if has wasm-opt || from_conda conda binaryen; then
    cargo fetch --quiet --locked
    export TRUNK_OFFLINE=true
  fi
}

need_lints() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy ||
    give_up "The checks need rustfmt and clippy. Run: rustup component add rustfmt clippy"
}

need_node() {
  has npm || give_up "The browser tests need Node.js 20.19 or later, from https://nodejs.org"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_chromium() {
  need_node
  [[ -n "${NIM_CHROMIUM:-}" ]] || has chromium || has chromium-browser || has google-chrome ||
    npx playwright install chromium ||
    give_up "The browser tests need Chromium. Install it, or give its path in NIM_CHROMIUM."
}

# A tool whose check is skipped, and named, where it cannot be had.
may_have() { has "$1" || from_conda checks "$1"; }
