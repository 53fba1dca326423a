//! The explorer's worker: a program of its own, and the script that runs it.

use anyhow::Result;
use walrus::ModuleConfig;

use crate::bindings::bind;
use crate::cargo;
use crate::files::{Files, read};
use crate::text::minified;

pub fn build(is_release: bool) -> Result<Files> {
    let compiled = cargo::hunt(is_release)?;
    let program = ModuleConfig::new().generate_name_section(!is_release).parse_file(&compiled)?;
    let (program, glue) = bind(program, &compiled.with_file_name("hunt"))?;
    let script = minified(&(glue + &read("src/platform/hunt.js")?));
    Ok([("hunt.wasm".into(), program), ("hunt.js".into(), script.into())].into())
}
