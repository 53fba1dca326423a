# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced, from the project's root.
# What is installed already comes first if it is recent enough, then conda-forge's builds, then the makers' own.

TOOLS="${NIM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nim-tools}"
PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH:$HOME/.cargo/bin:$TOOLS/checks/bin"
export PATH
# Trunk.toml says why Trunk would warn that it finds no Rust project.
export RUST_LOG="${RUST_LOG:-error,trunk=info,trunk::pipelines=error}"

WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
# Later versions need a newer Rust than Nim does.
TRUNK=0.21.14
BINARYEN=121
# Before this, wasm-opt breaks a module with two tables, and says nothing.
OLDEST_BINARYEN=110
OLDEST_TRUNK=0.21
OLDEST_NODE=20.19

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

# has_at_least TOOL VERSION
has_at_least() {
  local found
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -1)
  [[ -n $found ]] && printf '%s\n' "$2" "$found" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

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

# from_github REPOSITORY TAG ARCHIVE FOLDER [TAR OPTION...]
from_github() {
  say "Downloading $3 into $TOOLS"
  mkdir -p "$4"
  curl --fail --silent --show-error --location --connect-timeout 10 \
    "https://github.com/$1/releases/download/$2/$3" | tar -xzf - -C "$4" "${@:5}" && hash -r
}

has_rust_for_wasm() {
  has_at_least rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" &&
    [[ -d "$(rustc --print target-libdir --target $WASM)" ]]
}

need_rust() {
  has_rust_for_wasm && return
  has rustup && say "Adding the $WASM target" && rustup target add $WASM && has_rust_for_wasm && return
  from_conda conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" "trunk=$TRUNK" && return
  give_up "Nim needs a current Rust with the $WASM target. Install rustup from https://rustup.rs,
or run: rustup update && rustup target add $WASM"
}

need_trunk() {
  need_rust
  has_at_least trunk $OLDEST_TRUNK && return
  from_conda conda "trunk=$TRUNK" && return
  local host
  host=$(rustc --print host-tuple)
  # The musl build runs on a Linux of any age.
  from_github trunk-rs/trunk "v$TRUNK" "trunk-${host/%gnu/musl}.tar.gz" "$TOOLS/bin" && return
  say "No prebuilt Trunk could be had; compiling it takes about ten minutes, once"
  cargo install --root "$TOOLS" trunk --version $TRUNK --locked ||
    give_up "Nim needs Trunk $TRUNK. See https://trunkrs.dev"
}

need_wasm_opt() {
  has_at_least wasm-opt $OLDEST_BINARYEN && return
  from_conda conda "binaryen=$BINARYEN" && return
  local system=linux archive
  [[ $(uname) == Darwin ]] && system=macos
  archive="binaryen-version_$BINARYEN-$(uname -m)-$system.tar.gz"
  from_github WebAssembly/binaryen "version_$BINARYEN" "$archive" "$TOOLS" --strip-components 1 ||
    give_up "A release needs wasm-opt $OLDEST_BINARYEN or later, from https://github.com/WebAssembly/binaryen"
}

need_lints() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy ||
    give_up "The checks need rustfmt and clippy. Run: rustup component add rustfmt clippy"
}

need_node() {
  has npm && has_at_least node $OLDEST_NODE || give_up "The browser tests need Node.js 22.18 or later, from https://nodejs.org"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_chromium() {
  need_node
  [[ -n "${NIM_CHROMIUM:-}" ]] || has chromium || has chromium-headless-shell || has chromium-browser || has google-chrome ||
    npx playwright install chromium ||
    give_up "The browser tests need Chromium. Install it, or give its path in NIM_CHROMIUM."
}

# A tool whose check is skipped, and named, where it cannot be had.
may_have() { has "$1" || from_conda checks "$1"; }
