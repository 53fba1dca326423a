//! Runs wasm-bindgen, and trims what it puts between a release and its glue.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{read, read_bytes};

/// Part of the name of each class whose code `nim-split` has pruned.
const STREAM_CLASS: &str = "IntoUnderlying";

/// Returns the program, and the script that connects it to the browser. `work` is any folder.
pub fn bind(program: Module, work: &Path) -> Result<(Vec<u8>, String)> {
    let mut bindgen = Bindgen::new();
    // The lazy parts import the table of functions, which is one of the linker's exports.
    bindgen.input_module("nim", program).web(true)?.keep_lld_exports(true);
    bindgen.omit_default_module_path(true).generate(work)?;
    let glue = read(work.join("nim.js"))?;
    ensure!(!glue.contains("./snippets/"), "the builder ships no JavaScript snippets");
    Ok((read_bytes(work.join("nim_bg.wasm"))?, glue))
}

/// The glue of the app. It is always handed a compiled module, so its ways to fetch one go.
pub fn with_own_start(glue: &str) -> Result<String> {
    const START: &str = "export default async (module) => \
        __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);\n";
    let (kept, _) =
        glue.split_once("async function __wbg_load").context("the glue starts in another way")?;
    Ok([kept, START].concat())
}

pub fn bind_release(program: Module, work: &Path) -> Result<(Module, String)> {
    let (program, glue) = bind(program, work)?;
    let mut program = Module::from_buffer(&program)?;
    let glue = shorten_imports(&mut program, without_stream_classes(&glue)?)?;
    let glue = shorten_closures(&mut program, glue);
    Ok((program, glue))
}

/// Likewise the exports through which closures are called. Some names begin with others.
fn shorten_closures(program: &mut Module, mut glue: String) -> String {
    let mut closures = Vec::from_iter(
        program.exports.iter_mut().filter(|it| it.name.contains("__convert__closures")),
    );
    closures.sort_by_key(|export| std::cmp::Reverse(export.name.len()));
    for (number, export) in closures.into_iter().enumerate() {
        let short = format!("call{number}");
        glue = glue.replace(&std::mem::replace(&mut export.name, short.clone()), &short);
    }
    glue
}

/// Every import's name ends in a hash that is spelled out twice and that gzip cannot shrink.
fn shorten_imports(program: &mut Module, mut glue: String) -> Result<String> {
    for (number, import) in program.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        ensure!(glue.matches(&key).count() == 1, "the glue does not define{key} exactly once");
        import.name = format!("_{number}");
        glue = glue.replace(&key, &format!(" {}:", import.name));
    }
    Ok(glue)
}

/// Drops each top-level statement, with its indented lines, that starts by naming such a class.
fn without_stream_classes(glue: &str) -> Result<String> {
    let mut dropping = false;
    let is_kept = |line: &&str| {
        if line.starts_with(char::is_alphabetic) {
            dropping = line.contains(STREAM_CLASS);
        }
        !dropping
    };
    let kept: String = glue.split_inclusive('\n').filter(is_kept).collect();
    ensure!(kept.len() < glue.len(), "the glue has no stream class any more; delete their pruning");
    ensure!(!kept.contains(STREAM_CLASS), "the glue still uses a stream class");
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use walrus::ValType;

    use super::*;

    fn importing(names: &[&str]) -> Module {
        let mut program = Module::default();
        let signature = program.types.add(&[ValType::I32; 2], &[]);
        names.iter().for_each(|name| _ = program.add_import_func("glue", name, signature));
        program
    }

    fn imports(program: &Module) -> Vec<&str> {
        program.imports.iter().map(|import| import.name.as_str()).collect()
    }

    #[test]
    fn an_import_is_renamed_on_both_sides_or_not_at_all() -> Result<()> {
        let mut program = importing(&["get", "forget"]);
        assert_eq!(
            shorten_imports(&mut program, "{ forget: f, get: g }".into())?,
            "{ _1: f, _0: g }"
        );
        assert_eq!(imports(&program), ["_0", "_1"]);
        assert!(shorten_imports(&mut importing(&["get"]), "{ get: f, get: g }".into()).is_err());
        Ok(())
    }

    #[test]
    fn a_stream_class_goes_only_if_nothing_uses_it() -> Result<()> {
        let class = "export class IntoUnderlyingSink {\n    free() {}\n}\n";
        let other = "function f() {\n    g();\n}\n";
        assert_eq!(without_stream_classes(&format!("{other}{class}{other}"))?, other.repeat(2));
        assert!(without_stream_classes(other).is_err());
        let user = other.replace('g', "new IntoUnderlyingSink");
        assert!(without_stream_classes(&format!("{class}{user}")).is_err());
        Ok(())
    }
}
