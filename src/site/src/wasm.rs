//! Splits the release program in two, and shrinks both halves.
//!
//! The split has to come before wasm-bindgen, and Trunk has no hook there. So this starts again
//! from what cargo built, and replaces what Trunk made of it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::{bindings, files_in, prune, read};

const LINK_MODULE: &str = "./split.js";
const SHRINK: [&str; 11] = [
    "-Oz",
    "--converge",
    "--low-memory-unused",
    "--strip-producers",
    "--strip-target-features",
    "--reorder-functions-by-name",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-reference-types",
    "--enable-multivalue",
];

/// A tool on the PATH, or else the copy that Trunk has downloaded.
fn tool(name: &str) -> Command {
    let on_path = Command::new(name).arg("--version").output().is_ok();
    let cache = directories::ProjectDirs::from("dev", "trunkrs", "trunk").filter(|_| !on_path);
    let folders = cache.and_then(|cache| files_in(cache.cache_dir()).ok()).unwrap_or_default();
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let copies =
        folders.iter().flat_map(|folder| [folder.join(&file), folder.join("bin").join(&file)]);
    Command::new(copies.rev().find(|copy| copy.is_file()).unwrap_or(name.into()))
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let output =
        command.output().with_context(|| format!("running {name}; scripts/build sets it up"))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

/// Writes `nim.wasm` and `extras.wasm` into the site, and returns the glue for them.
pub fn split(source: &Path, site: &Path) -> Result<String> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(source.join("target"), PathBuf::from);
    let work = target.join("split");
    let first = work.join("nim.wasm");
    let whole = prune::prune(&fs::read(target.join("wasm32-unknown-unknown/release/nim.wasm"))?)?;
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&work, &first, LINK_MODULE);
    let parts = transform(options)
        .map_err(|cause| anyhow!("splitting the program: {cause:#}"))?
        .split_modules;
    let [second] = parts.as_slice() else {
        return Err(anyhow!("expected one lazy part, found {parts:?}"));
    };

    let bindgen = ["--target=web", "--keep-lld-exports", "--no-typescript", "--out-dir"];
    run(tool("wasm-bindgen").args(bindgen).arg(&work).arg(&first))?;
    let loader = read(&source.join("src/platform/split.js"))?;
    let (program, glue) = bindings::trim(
        &fs::read(work.join("nim_bg.wasm"))?,
        &read(&work.join("nim.js"))?,
        &loader,
    )?;
    fs::write(&first, program)?;
    run(tool("wasm-opt").args(SHRINK).arg(&first).arg("-o").arg(site.join("nim.wasm")))?;
    run(tool("wasm-opt").args(SHRINK).arg(second).arg("-o").arg(site.join("extras.wasm")))?;
    Ok(glue)
}
