//! Trims what wasm-bindgen puts between the program and its glue.
//!
//! Every import's name ends in a hash that is spelled out twice and that gzip cannot shrink.

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::prune::{STREAMS, span};

const SPLITTER_IMPORT: &str = r#"import * as import1 from "./split.js""#;

/// Returns the program and its glue, with `loader` standing in for the splitter's module.
pub fn trim(program: &[u8], glue: &str, loader: &str) -> Result<(Vec<u8>, String)> {
    ensure!(glue.contains(SPLITTER_IMPORT), "the glue does not import the splitter's module");
    let own_loader =
        format!("{loader}\nconst import1 = {{ __wasm_split_load_extras: loadExtras }};");
    let mut glue = without_stream_classes(&glue.replace(SPLITTER_IMPORT, &own_loader));
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for (index, import) in imports.into_imports().enumerate() {
                    let (import, short) = (import?, format!("_{index}"));
                    ensure!(
                        glue.contains(&format!(" {}:", import.name)),
                        "the glue lacks {}",
                        import.name
                    );
                    glue = glue.replace(&format!(" {}:", import.name), &format!(" {short}:"));
                    section.import(
                        import.module,
                        &short,
                        RoundtripReencoder.entity_type(import.ty)?,
                    );
                }
                module.section(&section);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &program[span(range)] });
                }
            }
        }
    }
    Ok((module.finish(), glue))
}

/// Drops each top-level statement, with its indented lines, that names a pruned stream class.
fn without_stream_classes(glue: &str) -> String {
    let mut dropping = false;
    let is_kept = |line: &&str| {
        if line.starts_with(char::is_alphabetic) {
            dropping = line.to_lowercase().contains(STREAMS);
        }
        !dropping
    };
    glue.split_inclusive('\n').filter(is_kept).collect()
}
