//! Finds the code that only describes a panic.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{FunctionBody, KnownCustom, Name, Operator, Parser, Payload, TypeRef};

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

/// A call, with the straight run of code that leads to it.
struct Call {
    caller: u32,
    callee: u32,
    run: Range<u64>,
    /// Whether its function begins with that run.
    is_certain: bool,
}

fn calls_in(caller: u32, body: &FunctionBody) -> Result<Vec<Call>> {
    use Operator::*;
    let (mut operators, mut calls) = (body.get_operators_reader()?, Vec::new());
    let first = operators.original_position();
    let mut from = first;
    while !operators.eof() {
        let (operator, to) = (operators.read()?, operators.original_position());
        match operator {
            Call { function_index: callee } => {
                calls.push(self::Call { caller, callee, run: from..to, is_certain: from == first });
            }
            Block { .. } | Loop { .. } | If { .. } | Else | End | Return => {}
            Br { .. } | BrIf { .. } | BrTable { .. } | CallIndirect { .. } => {}
            _ => continue,
        }
        from = to;
    }
    Ok(calls)
}

/// What can become a trap, in order, as places in the code section: the functions of [`PANICS`],
/// and each run of code that ends by calling one, or by calling what does nothing else.
pub fn dead_ends(program: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut next, mut start, mut bodies, mut calls) = (0, 0, Vec::new(), Vec::new());
    let (mut panics, mut has_panic_fmt) = (HashSet::new(), false);
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    next += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { range, .. } => start = range.start,
            Payload::CodeSectionEntry(body) => {
                // The closing `end` stays.
                bodies.push((next, body.range().start..body.range().end - 1));
                calls.extend(calls_in(next, &body)?);
                next += 1;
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
    let mut known = 0;
    while std::mem::replace(&mut known, panics.len()) < known {
        for call in calls.iter().filter(|call| call.is_certain) {
            if panics.contains(&call.callee) {
                panics.insert(call.caller);
            }
        }
    }
    calls.retain(|call| panics.contains(&call.callee) && !panics.contains(&call.caller));
    bodies.retain(|(function, _)| panics.contains(function));
    let all = bodies.into_iter().map(|(_, body)| body).chain(calls.into_iter().map(|it| it.run));
    let mut all = Vec::from_iter(all.map(|range| span(range.start - start..range.end - start)));
    all.sort_by_key(|range| range.start);
    Ok(all)
}

#[test]
fn a_path_is_the_same_in_either_mangling() {
    assert_eq!(path("_ZN4core9panicking9panic_fmt17h0123456789abcdefE"), PANIC_FMT);
    assert_eq!(path("_RNvNtCs1234_4core9panicking9panic_fmt"), PANIC_FMT);
    assert_eq!(path("core::panicking::assert_failed::<u8, u8>"), "core::panicking::assert_failed");
}

#[test]
fn a_call_takes_only_the_run_since_the_last_branch() -> Result<()> {
    // call 7; if; i32.const 1; call 9; end; end
    let body = [0, 0x10, 7, 0x04, 0x40, 0x41, 1, 0x10, 9, 0x0b, 0x0b];
    let calls = calls_in(0, &FunctionBody::new(wasmparser::BinaryReader::new(&body, 0)))?;
    let found = Vec::from_iter(calls.into_iter().map(|it| (it.callee, it.run, it.is_certain)));
    assert_eq!(found, [(7, 1..3, true), (9, 5..9, false)]);
    Ok(())
}
