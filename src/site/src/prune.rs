//! Cuts the ties to code that a release never needs. The splitter then leaves that code out.
//!
//! Leptos's server functions export three stream classes, which a static site never uses. And
//! nobody reads a release's panic messages, so each function that starts a panic traps at once;
//! `boot.js` sees the trap. Stable Rust has no switch for either.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{CustomSection, Encode, ExportSection, Module, RawSection};
use wasmparser::{
    ExportSectionReader, KnownCustom, Name, Parser, Payload, RelocSectionReader, TypeRef,
};

/// Part of the name of each stream class, and of each export that belongs to one.
pub const STREAMS: &str = "intounderlying";

/// Parts of the names of the standard library's functions that never return.
const PANICS: [&str; 11] = [
    "assert_failed",
    "begin_panic",
    "expect_failed",
    "handle_alloc_error",
    "panic_access_error",
    "panic_already",
    "panic_bounds_check",
    "panic_fmt",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
];
const CODE_RELOCATIONS: &str = "reloc.CODE";

pub fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

pub fn prune(program: &[u8]) -> Result<Vec<u8>> {
    let panics = panic_bodies(program)?;
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ExportSection(exports) => module.section(&without_streams(exports)?),
            Payload::CodeSectionStart { range, .. } => {
                // Each body keeps its length, or every relocation after it would have to move.
                // Zeros read as "no locals", then `unreachable`; the closing `end` stays.
                let mut code = program[span(range)].to_vec();
                panics.iter().for_each(|body| code[body.start..body.end - 1].fill(0));
                module
                    .section(&RawSection { id: wasm_encoder::SectionId::Code.into(), data: &code })
            }
            Payload::CustomSection(section) if section.name() == CODE_RELOCATIONS => {
                let KnownCustom::Reloc(relocations) = section.as_known() else { continue };
                let data = relocations_outside(&panics, relocations, program)?.into();
                module.section(&CustomSection { name: CODE_RELOCATIONS.into(), data })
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

/// Where in the code section the functions of [`PANICS`] lie.
fn panic_bodies(program: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut imported, mut start, mut bodies, mut named) = (0, 0, Vec::new(), HashSet::new());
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
                        if PANICS.iter().any(|panic| function.name.contains(panic)) {
                            named.insert(function.index);
                        }
                    }
                }
            }
            _ => {}
        }
    }
    let indexed = (imported..).zip(bodies);
    Ok(indexed.filter(|(index, _)| named.contains(index)).map(|(_, body)| body).collect())
}

fn without_streams(exports: ExportSectionReader) -> Result<ExportSection> {
    let mut section = ExportSection::new();
    for export in exports {
        let export = export?;
        if !export.name.contains(STREAMS) {
            section.export(export.name, RoundtripReencoder.export_kind(export.kind)?, export.index);
        }
    }
    Ok(section)
}

/// The section again, without the entries that point into these bodies.
fn relocations_outside(
    bodies: &[Range<usize>],
    section: RelocSectionReader,
    program: &[u8],
) -> Result<Vec<u8>> {
    let entries = section.entries().into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
    let ends = entries.iter().skip(1).map(|(start, _)| *start).chain([section.range().end]);
    let kept: Vec<&[u8]> = (entries.iter().zip(ends))
        .filter(|((_, entry), _)| {
            !bodies.iter().any(|body| body.contains(&(entry.offset as usize)))
        })
        .map(|((start, _), end)| &program[span(*start..end)])
        .collect();
    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    Ok(data)
}
