//! Finds where code names its own file and line, which only a panic's message would show.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{
    BinaryReader, DataKind, DataSectionReader, KnownCustom, Linking, Operator, Parser, Payload,
    RelocationEntry, RelocationType, SymbolInfo,
};

use crate::prune::CODE_RELOCATIONS;

/// The address and the length of a file's name, a line and a column.
const LOCATION_BYTES: u32 = 16;

/// The constants in the code section that are the address of a `Location`.
pub fn uses(program: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut memory, mut code) = (Vec::new(), &[][..]);
    let (mut symbols, mut entries) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::CodeSectionStart { range, .. } => code = &program[range.start as usize..],
            Payload::DataSection(segments) => memory = laid_out(segments)?,
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Reloc(relocations) if section.name() == CODE_RELOCATIONS => {
                    entries = relocations.entries().into_iter().collect::<Result<_, _>>()?;
                }
                KnownCustom::Linking(subsections) => {
                    for subsection in subsections {
                        let Linking::SymbolTable(table) = subsection? else { continue };
                        symbols = table.into_iter().collect::<Result<_, _>>()?;
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    let of_location = |entry: &RelocationEntry| {
        let SymbolInfo::Data { symbol, .. } = symbols.get(entry.index as usize)? else {
            return None;
        };
        // The end of a list has the address of whatever follows it, so that alone says nothing.
        let is_whole = (entry.ty, entry.addend, symbol.as_ref()?.size)
            == (RelocationType::MemoryAddrSleb, 0, LOCATION_BYTES);
        let at = entry.relocation_range().ok().filter(|_| is_whole)?;
        let address = BinaryReader::new(&code[at.clone()], 0).read_var_i32().ok()?;
        text_at(&memory, address as usize)?.ends_with(".rs").then_some(at)
    };
    Ok(entries.iter().filter_map(of_location).collect())
}

fn laid_out(segments: DataSectionReader) -> Result<Vec<u8>> {
    let mut memory = Vec::new();
    for segment in segments {
        let segment = segment?;
        if let DataKind::Active { offset_expr, .. } = segment.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            memory.resize(value as usize, 0);
            memory.extend(segment.data);
        }
    }
    Ok(memory)
}

/// What a `&str` at this address says.
fn text_at(memory: &[u8], address: usize) -> Option<&str> {
    let word = |at: usize| Some(u32::from_le_bytes(*memory.get(at..)?.first_chunk()?) as usize);
    str::from_utf8(memory.get(word(address)?..)?.get(..word(address + 4)?)?).ok()
}

#[test]
fn only_the_start_of_a_location_is_one() -> Result<()> {
    use wasm_encoder::{
        CodeSection, ConstExpr, CustomSection, DataSection, DataSymbolDefinition, Function,
        FunctionSection, LinkingSection, Module, SymbolTable,
    };
    let text = |start: u32, length: u32| [start, length, 0, 0].map(u32::to_le_bytes).concat();
    let memory = [text(32, 3), text(32, 6), b"nim.rs".into()].concat();
    let (mut symbols, mut function) = (SymbolTable::new(), Function::new([]));
    for offset in [0, 16] {
        symbols.data(0, "", Some(DataSymbolDefinition { index: 0, offset, size: 16 }));
    }
    // Another text, the end of that, and the location.
    let mut relocations = vec![0, 3];
    for (at, symbol, addend) in [(4, 0, 0), (10, 0, 16), (16, 1, 0)] {
        function.raw([0x41, 0x80 | (16 * symbol + addend), 0x80, 0x80, 0x80, 0]);
        relocations.extend([RelocationType::MemoryAddrSleb as u8, at, symbol, addend]);
    }
    let mut module = Module::new();
    module.section(FunctionSection::new().function(0));
    module.section(CodeSection::new().function(&function));
    module.section(DataSection::new().active(0, &ConstExpr::i32_const(0), memory));
    module.section(LinkingSection::new().symbol_table(&symbols));
    module.section(&CustomSection { name: CODE_RELOCATIONS.into(), data: relocations.into() });
    assert_eq!(uses(&module.finish())?, std::slice::from_ref(&(16..21)));
    Ok(())
}
