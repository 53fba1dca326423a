//! Finds the functions that only describe a panic.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

use crate::prune::span;

/// Nearly every panic ends here. If it is not found, Rust has changed how it names things.
const PANIC_FMT: &str = "core::panicking::panic_fmt";

/// Functions that format a message and never return, and two that only such messages use. Most
/// are private, so a new Rust may rename one, which costs bytes and nothing else.
const PANICS: [&str; 14] = [
    PANIC_FMT,
    "<core::fmt::builders::PadAdapter as core::fmt::Write>::write_str",
    "<wasm_bindgen::JsValue as core::fmt::Debug>::fmt",
    "alloc::alloc::handle_alloc_error",
    "core::cell::panic_already_borrowed",
    "core::cell::panic_already_mutably_borrowed",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::assert_failed",
    "core::panicking::panic_bounds_check",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "std::thread::local::panic_access_error",
];

/// A function's path, without its hash or type arguments.
fn path(symbol: &str) -> String {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    name.split_once("::<").map_or(name.as_str(), |(path, _)| path).to_owned()
}

/// Where in the code section the functions of [`PANICS`] lie.
pub fn bodies(program: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut imported, mut start, mut bodies) = (0, 0, Vec::new());
    let (mut panics, mut has_panic_fmt) = (HashSet::new(), false);
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { range, .. } => start = range.start,
            Payload::CodeSectionEntry(body) => {
                bodies.push(span(body.range().start - start..body.range().end - start));
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(subsections) = section.as_known() else { continue };
                for subsection in subsections {
                    let Name::Function(functions) = subsection? else { continue };
                    for function in functions {
                        let function = function?;
                        let path = path(function.name);
                        has_panic_fmt |= path == PANIC_FMT;
                        if PANICS.contains(&path.as_str()) {
                            panics.insert(function.index);
                        }
                    }
                }
            }
            _ => {}
        }
    }
    ensure!(has_panic_fmt, "the program has no function called {PANIC_FMT}; were names stripped?");
    let indexed = (imported..).zip(bodies);
    Ok(indexed.filter(|(index, _)| panics.contains(index)).map(|(_, body)| body).collect())
}

#[test]
fn a_path_is_the_same_in_either_mangling() {
    assert_eq!(path("_ZN4core9panicking9panic_fmt17h0123456789abcdefE"), PANIC_FMT);
    assert_eq!(path("_RNvNtCs1234_4core9panicking9panic_fmt"), PANIC_FMT);
    assert_eq!(path("core::panicking::assert_failed::<u8, u8>"), "core::panicking::assert_failed");
}
