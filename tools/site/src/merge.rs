//! Makes one module of several that the splitter wrote.
//!
//! Each imports the first module's memory, table and globals, and reaches any other through a shim
//! that calls one slot of that table. Merged, they call each other directly and share their shims.

use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::{Result, bail};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, TypeSection,
};
use wasmparser::{
    Element, ElementItems, ElementKind, FuncType, FunctionBody, Import, Operator, Parser, Payload,
    TypeRef,
};

/// A module, and where its items stand in the whole.
#[derive(Default)]
struct Piece<'a> {
    payloads: Vec<Payload<'a>>,
    types: Vec<u32>,
    globals: Vec<u32>,
    functions: Vec<u32>,
}

#[derive(Default)]
struct Whole<'a> {
    types: Vec<FuncType>,
    /// The globals come apart, as they have numbers of their own.
    imports: [Vec<Import<'a>>; 2],
    functions: u32,
    /// The function that each slot of the table is given.
    slots: BTreeMap<i32, u32>,
}

pub fn merge(modules: &[&[u8]]) -> Result<Vec<u8>> {
    let mut whole = Whole::default();
    let pieces = modules.iter().map(|module| whole.take_in(module)).collect::<Result<Vec<_>>>()?;
    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    let (mut functions, mut elements) = (FunctionSection::new(), ElementSection::new());
    let (mut code, mut data) = (CodeSection::new(), DataSection::new());
    for signature in whole.types {
        types.ty().func_type(&Piece::default().func_type(signature)?);
    }
    for import in whole.imports.into_iter().flatten() {
        imports.import(import.module, import.name, Piece::default().entity_type(import.ty)?);
    }
    for mut piece in pieces {
        let payloads = std::mem::take(&mut piece.payloads);
        let bodies = payloads.iter().filter_map(|payload| match payload {
            Payload::CodeSectionEntry(body) => Some(body),
            _ => None,
        });
        for (function, body) in piece.functions.iter_mut().zip(bodies) {
            let callee = slot_behind(body).and_then(|slot| whole.slots.get(&slot));
            *function = *callee.unwrap_or(function);
        }
        for payload in payloads {
            match payload {
                Payload::FunctionSection(it) => piece.parse_function_section(&mut functions, it)?,
                Payload::ElementSection(it) => piece.parse_element_section(&mut elements, it)?,
                Payload::CodeSectionEntry(it) => piece.parse_function_body(&mut code, it)?,
                Payload::DataSection(it) => piece.parse_data_section(&mut data, it)?,
                _ => {}
            }
        }
    }
    let mut merged = Module::new();
    merged.section(&types).section(&imports).section(&functions).section(&elements);
    merged.section(&code).section(&data);
    Ok(merged.finish())
}

impl<'a> Whole<'a> {
    fn take_in(&mut self, module: &'a [u8]) -> Result<Piece<'a>> {
        let (mut piece, first) = (Piece::default(), self.functions);
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::TypeSection(types) => {
                    for signature in types.into_iter_err_on_gc_types() {
                        piece.types.push(place_in(&mut self.types, signature?, FuncType::eq));
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let (import, [others, globals]) = (import?, &mut self.imports);
                        let is_alike = |one: &Import, other: &Import| one.name == other.name;
                        match import.ty {
                            TypeRef::Global(_) => {
                                piece.globals.push(place_in(globals, import, is_alike))
                            }
                            TypeRef::Memory(_) | TypeRef::Table(_) => {
                                place_in(others, import, is_alike);
                            }
                            _ => bail!("a lazy part imports {}", import.name),
                        }
                    }
                }
                Payload::FunctionSection(functions) => {
                    self.functions += functions.count();
                    piece.functions = (first..self.functions).collect();
                    piece.payloads.push(Payload::FunctionSection(functions));
                }
                Payload::ElementSection(elements) => {
                    for element in elements.clone() {
                        self.fill_slots(element?, first)?;
                    }
                    piece.payloads.push(Payload::ElementSection(elements));
                }
                Payload::GlobalSection(it) if it.count() > 0 => bail!("a lazy part has a global"),
                Payload::StartSection { .. } => bail!("a lazy part has a start function"),
                other => piece.payloads.push(other),
            }
        }
        Ok(piece)
    }

    fn fill_slots(&mut self, Element { kind, items, .. }: Element, first: u32) -> Result<()> {
        if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
            (kind, items)
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            for (slot, function) in (value..).zip(items) {
                self.slots.insert(slot, first + function?);
            }
        }
        Ok(())
    }
}

/// Adds an item unless its like is there.
fn place_in<T>(items: &mut Vec<T>, item: T, is_alike: fn(&T, &T) -> bool) -> u32 {
    items.iter().position(|known| is_alike(known, &item)).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    }) as u32
}

/// The slot that a function hands all its arguments to, if it does nothing else.
fn slot_behind(body: &FunctionBody) -> Option<i32> {
    let operators = body.get_operators_reader().ok()?.into_iter().map_while(Result::ok);
    let mut rest = (0..)
        .zip(operators)
        .skip_while(|(place, it)| *it == Operator::LocalGet { local_index: *place })
        .map(|(_, it)| it);
    match [rest.next()?, rest.next()?, rest.next()?] {
        [Operator::I32Const { value }, Operator::CallIndirect { .. }, Operator::End] => Some(value),
        _ => None,
    }
}

impl Reencode for Piece<'_> {
    type Error = Infallible;

    fn type_index(&mut self, own: u32) -> Result<u32, Error> {
        Ok(self.types[own as usize])
    }

    fn global_index(&mut self, own: u32) -> Result<u32, Error> {
        Ok(self.globals[own as usize])
    }

    fn function_index(&mut self, own: u32) -> Result<u32, Error> {
        Ok(self.functions[own as usize])
    }
}

#[test]
fn a_shim_is_passed_over_only_where_its_slot_is_filled_beside_it() -> Result<()> {
    use walrus::ir::{Instr, Value};
    use walrus::{ConstExpr, FunctionBuilder, RefType};
    // Its first function is a shim for one slot. Its second calls that, and fills another.
    let module = |called: i32, filled: i32| {
        let mut module = walrus::Module::default();
        let (table, _) =
            module.add_import_table("first", "table", false, 9, None, RefType::FUNCREF);
        let mut shim = FunctionBuilder::new(&mut module.types, &[], &[]);
        shim.func_body().i32_const(called).call_indirect(module.types.add(&[], &[]), table);
        let mut caller = FunctionBuilder::new(&mut module.types, &[], &[]);
        caller.func_body().call(shim.finish(vec![], &mut module.funcs)).i32_const(filled).drop();
        let items = walrus::ElementItems::Functions(vec![caller.finish(vec![], &mut module.funcs)]);
        let offset = ConstExpr::Value(Value::I32(filled));
        module.elements.add(walrus::ElementKind::Active { table, offset }, items);
        module.emit_wasm()
    };
    let merged = walrus::Module::from_buffer(&merge(&[&module(2, 1), &module(5, 2)])?)?;
    let first_of = |function| {
        let function = merged.funcs.get(function).kind.unwrap_local();
        &function.block(function.entry_block())[0].0
    };
    let callees = merged.elements.iter().map(|element| match &element.items {
        walrus::ElementItems::Functions(held) => first_of(first_of(held[0]).unwrap_call().func),
        _ => unreachable!(),
    });
    assert!(matches!(Vec::from_iter(callees)[..], [Instr::Call(_), Instr::Const(_)]));
    assert_eq!(merged.imports.iter().count(), 1);
    Ok(())
}
