//! The worker for long jobs: a program of its own, and the script that runs it.

use anyhow::Result;
use walrus::ModuleConfig;

use crate::bindings::bind;
use crate::cargo;
use crate::files::{Files, read};
use crate::text::minified;

pub fn build(is_release: bool) -> Result<Files> {
    let compiled = cargo::worker(is_release)?;
    let program = ModuleConfig::new().generate_name_section(!is_release).parse_file(&compiled)?;
    let (program, glue) = bind(program, &compiled.with_file_name("worker"))?;
    let script = minified(&(glue + &read("src/platform/worker.js")?));
    Ok([("worker.wasm".into(), program), ("worker.js".into(), script.into())].into())
}
