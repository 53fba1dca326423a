//! Cuts the ties to code that a release never needs. The splitter then leaves that code out.
//!
//! Leptos's server functions export three stream classes, which a static site never uses. And
//! nobody reads a release's panic messages, so the code that starts a panic traps at once,
//! which `running.js` sees. Stable Rust has a switch for neither.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{CustomSection, Encode, ExportSection, Module, RawSection, SectionId};
use wasmparser::{ExportSectionReader, KnownCustom, Parser, Payload, RelocSectionReader};

use crate::{locations, panics};

/// How the exports of the stream classes start: methods, destructors, and descriptions.
const STREAM_EXPORTS: [&str; 3] =
    ["intounderlying", "__wbg_intounderlying", "__wbindgen_describe_intounderlying"];
pub const CODE_RELOCATIONS: &str = "reloc.CODE";
/// A number as the linker leaves it, in five bytes.
const LONG_ZERO: [u8; 5] = [0x80, 0x80, 0x80, 0x80, 0];

pub fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

pub fn prune(program: &[u8]) -> Result<Vec<u8>> {
    let (dead_ends, locations) = (panics::dead_ends(program)?, locations::uses(program)?);
    let mut unlinked = dead_ends.clone();
    let is_left = |at: &Range<usize>| !holds(&dead_ends, at.start);
    unlinked.extend(locations.iter().filter(|at| is_left(at)).cloned());
    unlinked.sort_by_key(|range| range.start);
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ExportSection(exports) => module.section(&without_streams(exports)?),
            Payload::CodeSectionStart { range, .. } => {
                // Each body keeps its length, or every relocation after it would have to move.
                // A zero reads as `unreachable`, or at the head of a body as "no locals".
                let mut code = program[span(range)].to_vec();
                locations.iter().for_each(|at| code[at.clone()].copy_from_slice(&LONG_ZERO));
                dead_ends.iter().for_each(|range| code[range.clone()].fill(0));
                module.section(&RawSection { id: SectionId::Code.into(), data: &code })
            }
            Payload::CustomSection(section) if section.name() == CODE_RELOCATIONS => {
                let KnownCustom::Reloc(relocations) = section.as_known() else {
                    bail!("{CODE_RELOCATIONS} cannot be read");
                };
                let data = relocations_outside(&unlinked, relocations, program)?.into();
                module.section(&CustomSection { name: section.name().into(), data })
            }
            other => match other.as_section() {
                Some((id, range)) => {
                    module.section(&RawSection { id, data: &program[span(range)] })
                }
                None => continue,
            },
        };
    }
    Ok(module.finish())
}

fn without_streams(exports: ExportSectionReader) -> Result<ExportSection> {
    let (all, mut section) = (exports.count(), ExportSection::new());
    for export in exports {
        let export = export?;
        if !STREAM_EXPORTS.iter().any(|start| export.name.starts_with(start)) {
            section.export(export.name, RoundtripReencoder.export_kind(export.kind)?, export.index);
        }
    }
    ensure!(section.len() < all, "no stream class is exported any more; delete their pruning");
    Ok(section)
}

/// Whether a place lies in any of these ranges, which are in order.
fn holds(ranges: &[Range<usize>], at: usize) -> bool {
    ranges.get(ranges.partition_point(|it| it.end <= at)).is_some_and(|it| it.start <= at)
}

/// The section again, without the entries that point into these ranges.
fn relocations_outside(
    ranges: &[Range<usize>],
    section: RelocSectionReader,
    program: &[u8],
) -> Result<Vec<u8>> {
    let entries = section.entries().into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
    let ends = entries.iter().skip(1).map(|(start, _)| *start).chain([section.range().end]);
    let kept: Vec<&[u8]> = (entries.iter().zip(ends))
        .filter(|((_, entry), _)| !holds(ranges, entry.offset as usize))
        .map(|((start, _), end)| &program[span(*start..end)])
        .collect();
    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    Ok(data)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        CodeSection, ExportKind, Function, FunctionSection, NameMap, NameSection, TypeSection,
    };

    use super::*;

    const BODY_BYTES: u8 = 5;

    /// Each function calls the one before it, or the first itself, with a relocation for that.
    fn program(names: &[&str], exported: &[&str]) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        let (mut code, mut name_map) = (CodeSection::new(), NameMap::new());
        let mut relocations = vec![3, names.len() as u8];
        types.ty().function([], []);
        for (index, name) in (0..).zip(names) {
            let mut function = Function::new([]);
            function.instructions().call(u8::saturating_sub(index, 1).into()).end();
            functions.function(0);
            code.function(&function);
            name_map.append(index.into(), name);
            relocations.extend([0, 4 + index * BODY_BYTES, 0]);
        }
        let (mut exports, mut name_section) = (ExportSection::new(), NameSection::new());
        exported.iter().for_each(|name| _ = exports.export(name, ExportKind::Func, 0));
        name_section.functions(&name_map);
        let relocations = CustomSection { name: CODE_RELOCATIONS.into(), data: relocations.into() };
        let mut module = Module::new();
        module.section(&types).section(&functions).section(&exports).section(&code);
        module.section(&relocations).section(&name_section);
        module.finish()
    }

    #[test]
    fn panics_their_callers_and_streams_go_and_their_namesakes_stay() -> Result<()> {
        let names = [
            "nim::core::panicking::panic_fmt",
            "panic_fmt",
            "core::panicking::panic_fmt",
            "its_caller",
        ];
        let exported = ["intounderlyingsink_close", "__wbg_intounderlyingsink_free", "main"];
        let pruned = prune(&program(&names, &exported))?;
        wasmparser::validate(&pruned)?;
        let (mut bodies, mut exports, mut offsets) = (vec![], vec![], vec![]);
        for payload in Parser::new(0).parse_all(&pruned) {
            match payload? {
                Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
                Payload::ExportSection(section) => {
                    exports.extend(section.into_iter().flatten().map(|export| export.name));
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Reloc(section) = section.as_known() else { continue };
                    offsets.extend(section.entries().into_iter().flatten().map(|at| at.offset));
                }
                _ => {}
            }
        }
        let (calls, traps) = ([0, 0x10, 0, 0x0b], [0, 0, 0, 0x0b]);
        assert_eq!(bodies, [calls, calls, traps, traps]);
        assert_eq!(offsets, [4, 9]);
        assert_eq!(exports, ["main"]);
        Ok(())
    }

    #[test]
    fn a_cut_that_finds_nothing_stops_the_build() {
        let failure = |names, exported| prune(&program(names, exported)).unwrap_err().to_string();
        assert!(failure(&["main"], &["intounderlyingsink_close"]).contains("panic_fmt"));
        assert!(failure(&["core::panicking::panic_fmt"], &["main"]).contains("no stream class"));
    }
}
