//! `nim-split PROGRAM FOLDER` writes `first.wasm` and the modules of the lazy parts into the
//! folder. It prints a line for each part: its name, then the names of the modules that it needs.

mod locations;
mod panics;
mod prune;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, folder] = arguments.as_slice() else { bail!("usage: nim-split PROGRAM FOLDER") };
    let program = fs::read(program).with_context(|| format!("reading {}", program.display()))?;
    let (program, first) = (prune::prune(&program)?, folder.join("first.wasm"));
    let mut options = Options::new(&program);
    (options.output_dir, options.main_out_path) = (folder, &first);
    let split = transform(options).map_err(|cause| anyhow!("splitting the program: {cause:#}"))?;
    for (part, modules) in BTreeMap::from_iter(split.prefetch_map) {
        println!("{part} {}", modules.join(" "));
    }
    Ok(())
}
