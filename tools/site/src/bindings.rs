//! Runs wasm-bindgen, and trims what it puts between a release and its glue.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{read, read_bytes};

/// Part of the name of each class whose code `nim-split` has pruned.
const STREAM_CLASS: &str = "IntoUnderlying";
const IMPORTS_OPEN: &str = "const import0 = {\n        __proto__: null,\n";
const IMPORTS_CLOSE: &str = "\n    };";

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
    Ok([&finalizing_while_shown(kept)?, START].concat())
}

/// Chromium may collect a page's closures after its tab has gone on to another page of the site.
/// A timer that they own would then be cancelled there, by its number, so they are left alone.
fn finalizing_while_shown(glue: &str) -> Result<String> {
    const OURS: &str = "const ownPage = document;\n\
        const CLOSURE_DTORS = new FinalizationRegistry(state => ownPage.defaultView && ";
    let (before, after) = (glue.split_once("const CLOSURE_DTORS ="))
        .and_then(|(before, rest)| Some((before, rest.split_once("Registry(state => ")?.1)))
        .context("the glue frees closures in another way")?;
    Ok([before, OURS, after].concat())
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
/// The glue lists them instead, and the program asks for each by its place.
fn shorten_imports(program: &mut Module, glue: String) -> Result<String> {
    let listed = glue
        .split_once(IMPORTS_OPEN)
        .and_then(|(head, rest)| Some((head, rest.split_once(IMPORTS_CLOSE)?)));
    let (head, (entries, tail)) = listed.context("the glue lists its imports in another way")?;
    let (mut names, mut list) = (Vec::new(), String::new());
    for line in entries.lines() {
        let entry = line.split_once(": ").filter(|(key, _)| key.starts_with("        __wb"));
        names.extend(entry.map(|(key, _)| key.trim()));
        list += entry.map_or(line, |(_, function)| function);
        list.push('\n');
    }
    for import in program.imports.iter_mut() {
        let place = names.iter().position(|name| *name == import.name);
        import.name =
            place.with_context(|| format!("the glue does not define {}", import.name))?.to_string();
    }
    Ok(format!("{head}const import0 = [{list}];{tail}"))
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
        let glue = format!(
            "{IMPORTS_OPEN}        __wbg_forget: f,
        __wbg_get: g,{IMPORTS_CLOSE}"
        );
        let mut program = importing(&["__wbg_get", "__wbg_forget"]);
        assert_eq!(
            shorten_imports(&mut program, glue.clone())?,
            "const import0 = [f,
g,
];"
        );
        assert_eq!(imports(&program), ["1", "0"]);
        assert!(shorten_imports(&mut importing(&["__wbg_set"]), glue).is_err());
        Ok(())
    }

    #[test]
    fn a_page_that_has_gone_frees_no_closure() -> Result<()> {
        let glue = "const CLOSURE_DTORS = old ? {} : new FinalizationRegistry(state => free());";
        let guarded = "new FinalizationRegistry(state => ownPage.defaultView && free());";
        assert!(finalizing_while_shown(glue)?.ends_with(guarded));
        assert!(finalizing_while_shown("free();").is_err());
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
