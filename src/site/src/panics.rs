//! Finds the code and data that only serve to describe a panic.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use wasmparser::{KnownCustom, Linking, Name, Parser, Payload, SymbolInfo, TypeRef};

use crate::prune::{DATA_RELOCATIONS, span};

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
/// A `core::panic::Location`: a file name's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

/// Where in the code section the functions of [`PANICS`] lie.
pub fn bodies(program: &[u8]) -> Result<Vec<Range<usize>>> {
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

/// Where in the data section the source files' names lie, and the locations that point to them.
/// The names hold the builder's home folder, which is no business of a player's.
pub fn locations(program: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut data, mut segments, mut symbols, mut pointers) = (0..0, vec![], vec![], vec![]);
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::DataSection(section) => {
                data = span(section.range());
                for segment in section {
                    let segment = segment?;
                    segments.push(span(segment.range).end - segment.data.len() - data.start);
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(subsections) => {
                    for subsection in subsections {
                        if let Linking::SymbolTable(table) = subsection? {
                            symbols = table.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(relocations) if section.name() == DATA_RELOCATIONS => {
                    pointers = relocations.entries().into_iter().collect::<Result<_, _>>()?;
                }
                _ => {}
            },
            _ => {}
        }
    }
    let file_name = |symbol: &SymbolInfo| {
        let SymbolInfo::Data { symbol: Some(place), .. } = symbol else { return None };
        let start = segments.get(place.index as usize)? + place.offset as usize;
        let range = start..start + place.size as usize;
        program[data.clone()].get(range.clone())?.ends_with(b".rs\0").then_some(range)
    };
    let locations = pointers
        .iter()
        .filter(|pointer| symbols.get(pointer.index as usize).and_then(file_name).is_some())
        .map(|pointer| pointer.offset as usize..pointer.offset as usize + LOCATION_BYTES);
    Ok(symbols.iter().filter_map(file_name).chain(locations).collect())
}
