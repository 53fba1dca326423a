//! Runs cargo, with the flags that the app needs added to any that the caller has set.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::files::list;

/// What `.cargo/config.toml` asks for, and cargo drops as soon as `RUSTFLAGS` is set.
const ERASED_VIEWS: [&str; 2] = ["--cfg", "erase_components"];
const ENCODED_FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";
const FLAG_SEPARATOR: &str = "\x1f";

const APP: [&str; 5] =
    ["rustc", "--package=nim", "--bin=nim", "--target", "wasm32-unknown-unknown"];
const REPORT: &str = "--message-format=json-render-diagnostics";

/// Compiles the app for debugging, and returns where cargo put it.
pub fn debug_app() -> Result<PathBuf> {
    executable(cargo(&[]).args(APP).arg(REPORT))
}

/// The same for a release. The splitter needs the relocations to see what is reached from where.
pub fn release_app() -> Result<PathBuf> {
    let release = ["--release", "--locked", REPORT, "--", "-Clink-arg=--emit-relocs"];
    executable(cargo(&hidden_paths()).args(APP).args(release))
}

/// Compiles the worker, and for a release optimises it for speed.
pub fn worker(is_release: bool) -> Result<PathBuf> {
    // Naming the app as well gives both the same features, so they share compiled dependencies.
    let worker = ["build", "--package=nim", "--package=nim-worker", "--bin=nim-worker", REPORT];
    let mut command = cargo(&if is_release { hidden_paths() } else { Vec::new() });
    command.args(worker).args(["--target", "wasm32-unknown-unknown"]);
    if is_release {
        command.args(["--release", "--locked", "--config=profile.release.opt-level=3"]);
    }
    executable(&mut command)
}

/// Compiles one of the programs that only a release needs.
pub fn tool(package: &str) -> Result<Command> {
    executable(cargo(&[]).args(["build", "--locked", REPORT, "--package", package]))
        .map(Command::new)
}

/// What a program prints. Its complaints go straight to the terminal.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("running {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn cargo(own_flags: &[String]) -> Command {
    let mut flags = given_flags(env::var(ENCODED_FLAGS).ok(), env::var("RUSTFLAGS").ok());
    flags.extend(ERASED_VIEWS.map(String::from));
    flags.extend_from_slice(own_flags);
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.env(ENCODED_FLAGS, flags.join(FLAG_SEPARATOR));
    command
}

fn given_flags(encoded: Option<String>, plain: Option<String>) -> Vec<String> {
    match encoded {
        Some(flags) => flags.split_terminator(FLAG_SEPARATOR).map(String::from).collect(),
        None => plain.unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

/// A panic's location names its source file, and a dependency's lies in the builder's home.
fn hidden_paths() -> Vec<String> {
    let home = PathBuf::from(env::var_os("CARGO_HOME").unwrap_or(".cargo".into()));
    let registries = list(&home.join("registry/src")).unwrap_or_default();
    let hide = |folder: &Path| format!("--remap-path-prefix={}=", folder.display());
    // The last that matches is used.
    [home].iter().chain(&registries).map(|folder| hide(folder)).collect()
}

fn executable(command: &mut Command) -> Result<PathBuf> {
    let named = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    output(command)?.lines().rev().find_map(named).context("cargo named no program")
}

#[test]
fn the_callers_flags_are_read_as_cargo_reads_them() {
    let plain = || Some(" -D  warnings".into());
    assert_eq!(given_flags(None, plain()), ["-D", "warnings"]);
    assert_eq!(given_flags(Some("-L\x1fmy libs".into()), plain()), ["-L", "my libs"]);
    assert!(given_flags(Some(String::new()), plain()).is_empty());
}
