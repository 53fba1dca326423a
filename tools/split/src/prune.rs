//! Cuts the ties to code that a release never needs. The splitter then leaves that code out.
//!
//! Leptos's server functions export three stream classes, which a static site never uses. And
//! nobody reads a release's panic messages, so each function that starts a panic traps at once,
//! which `running.js` sees. Stable Rust has a switch for neither.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{CustomSection, Encode, ExportSection, Module, RawSection, SectionId};
use wasmparser::{ExportSectionReader, KnownCustom, Parser, Payload, RelocSectionReader};

use crate::panics;

/// How the exports of the stream classes start: methods, destructors, and descriptions.
const STREAM_EXPORTS: [&str; 3] =
    ["intounderlying", "__wbg_intounderlying", "__wbindgen_describe_intounderlying"];
const CODE_RELOCATIONS: &str = "reloc.CODE";

pub fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

pub fn prune(program: &[u8]) -> Result<Vec<u8>> {
    let bodies = panics::bodies(program)?;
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
            Payload::CustomSection(section) if section.name() == CODE_RELOCATIONS => {
                let KnownCustom::Reloc(relocations) = section.as_known() else {
                    bail!("{CODE_RELOCATIONS} cannot be read");
                };
                let data = relocations_outside(&bodies, relocations, program)?.into();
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

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        CodeSection, ExportKind, Function, FunctionSection, NameMap, NameSection, TypeSection,
    };

    use super::*;

    const BODY_BYTES: u8 = 5;

    /// Each function calls the first, and has a relocation for that call.
    fn program(names: &[&str], exported: &[&str]) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        let (mut code, mut name_map) = (CodeSection::new(), NameMap::new());
        let mut relocations = vec![3, names.len() as u8];
        types.ty().function([], []);
        for (index, name) in (0..).zip(names) {
            let mut function = Function::new([]);
            function.instructions().call(0).end();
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
    fn panics_and_streams_go_and_their_namesakes_stay() -> Result<()> {
        let names = ["nim::core::panicking::panic_fmt", "core::panicking::panic_fmt", "panic_fmt"];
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
        assert_eq!(bodies, [calls, traps, calls]);
        assert_eq!(offsets, [4, 14]);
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
