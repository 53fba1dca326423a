//! Cuts the ties to code that a release never needs. The splitter then leaves that code out.
//!
//! Leptos's server functions export three stream classes, which a static site never uses. And
//! nobody reads a release's panic messages, so each function that starts a panic traps at once,
//! and its file and line are blanked; `boot.js` sees the trap. Stable Rust has no switch for these.

use std::ops::Range;

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{CustomSection, Encode, ExportSection, Module, RawSection, SectionId};
use wasmparser::{ExportSectionReader, KnownCustom, Parser, Payload, RelocSectionReader};

use crate::panics;

/// Part of the name of each stream class, and of each export that belongs to one.
pub const STREAMS: &str = "intounderlying";

const CODE_RELOCATIONS: &str = "reloc.CODE";
pub const DATA_RELOCATIONS: &str = "reloc.DATA";

pub fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

pub fn prune(program: &[u8]) -> Result<Vec<u8>> {
    let (bodies, locations) = (panics::bodies(program)?, panics::locations(program)?);
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ExportSection(exports) => module.section(&without_streams(exports)?),
            Payload::CodeSectionStart { range, .. } => {
                // Each body keeps its length, or every relocation after it would have to move.
                // Zeros read as "no locals", then `unreachable`; the closing `end` stays.
                let mut code = program[span(range)].to_vec();
                bodies.iter().for_each(|body| code[body.start..body.end - 1].fill(0));
                module.section(&RawSection { id: SectionId::Code.into(), data: &code })
            }
            Payload::DataSection(section) => {
                let mut data = program[span(section.range())].to_vec();
                locations.iter().for_each(|location| data[location.clone()].fill(0));
                module.section(&RawSection { id: SectionId::Data.into(), data: &data })
            }
            Payload::CustomSection(section)
                if [CODE_RELOCATIONS, DATA_RELOCATIONS].contains(&section.name()) =>
            {
                let KnownCustom::Reloc(relocations) = section.as_known() else { continue };
                let blanked = if section.name() == CODE_RELOCATIONS { &bodies } else { &locations };
                let data = relocations_outside(blanked, relocations, program)?.into();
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
    let mut section = ExportSection::new();
    for export in exports {
        let export = export?;
        if !export.name.contains(STREAMS) {
            section.export(export.name, RoundtripReencoder.export_kind(export.kind)?, export.index);
        }
    }
    Ok(section)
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
        .filter(|((_, entry), _)| {
            !ranges.iter().any(|range| range.contains(&(entry.offset as usize)))
        })
        .map(|((start, _), end)| &program[span(*start..end)])
        .collect();
    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    Ok(data)
}
