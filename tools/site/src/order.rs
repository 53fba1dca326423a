//! Puts functions that look alike next to each other, since gzip only looks 32 KB back.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, ElementSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, ConstExpr, Element, ElementItems, ElementKind, FunctionSectionReader,
    Operator, Parser, Payload, TypeRef,
};

/// Two functions look alike if they share runs of this many bytes.
const RUN: usize = 5;
/// A run that more functions than this hold is always within reach.
const COMMON: usize = 200;
/// How much a function's pull on the next counts for, one function later.
const FADE: f32 = 0.97;

/// The same module with its functions in another order.
pub fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut new_indices = Vec::from_iter(0..(imported + order.len()) as u32);
    for (new, old) in (imported as u32..).zip(&order) {
        new_indices[imported + old] = new;
    }
    let mut reordered = Module::new();
    Reorder { order, new_indices }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// Takes next, each time, the body that has most in common with the last few.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<_>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(body));
    }
    // Or the longest would always win.
    let handicaps: Vec<_> = runs.iter().map(|runs| (runs.len() as f32 + 8.0).sqrt()).collect();
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let mut pulls = vec![0.0_f32; bodies.len()];
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| pulls[left[a]].total_cmp(&pulls[left[b]]))
    {
        let body = left.remove(best);
        order.push(body);
        pulls.iter_mut().for_each(|pull| *pull *= FADE);
        for alike in runs[body].iter().map(|run| &holders[run]).filter(|all| all.len() < COMMON) {
            let rarity = (alike.len() as f32).sqrt().recip();
            alike.iter().for_each(|&other| pulls[other] += rarity / handicaps[other]);
        }
    }
    order
}

struct Reorder {
    /// The old place of each body, in the new order.
    order: Vec<usize>,
    /// The new index of each function, imported ones included, in the old order.
    new_indices: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.new_indices[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = functions.function(types[old]));
        Ok(())
    }

    /// The splitter fills the lazy parts' places in the table with nulls, which they hold anyway.
    fn parse_element(
        &mut self,
        elements: &mut ElementSection,
        element: Element,
    ) -> Result<(), Error> {
        let is_null = |item: wasmparser::Result<ConstExpr>| {
            let first = item.and_then(|item| item.get_operators_reader().read());
            matches!(first, Ok(Operator::RefNull { .. }))
        };
        match (&element.kind, &element.items) {
            (ElementKind::Active { .. }, ElementItems::Expressions(_, items))
                if items.clone().into_iter().all(is_null) =>
            {
                Ok(())
            }
            _ => utils::parse_element(self, elements, element),
        }
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use walrus::ir::Instr;
    use walrus::{ExportItem, FunctionBuilder, ValType};

    use super::*;

    #[test]
    fn bodies_that_are_alike_end_up_together() {
        let bodies: [&[u8]; 4] =
            [b"one heap of 3", b"1-3-5-7, misere", b"one heap of 4", b"1-3-5-7"];
        assert_eq!(chain(&bodies), [3, 1, 2, 0]);
    }

    #[test]
    fn only_segments_of_nulls_are_dropped() -> Result<()> {
        use walrus::{ConstExpr, ElementItems, ElementKind, RefType};
        let mut module = walrus::Module::default();
        let nothing = module.types.add(&[], &[]);
        let (function, _) = module.add_import_func("glue", "first", nothing);
        let table = module.tables.add_local(false, 2, None, RefType::FUNCREF);
        for (place, item) in
            [(0, ConstExpr::RefNull(RefType::FUNCREF)), (1, ConstExpr::RefFunc(function))]
        {
            let offset = ConstExpr::Value(walrus::ir::Value::I32(place));
            let items = ElementItems::Expressions(RefType::FUNCREF, vec![item]);
            module.elements.add(ElementKind::Active { table, offset }, items);
        }
        let after = walrus::Module::from_buffer(&for_gzip(&module.emit_wasm())?)?;
        assert_eq!(after.elements.iter().count(), 1);
        Ok(())
    }

    #[test]
    fn calls_and_exports_follow_their_functions() -> Result<()> {
        let mut module = walrus::Module::default();
        let nothing = module.types.add(&[], &[]);
        let (mut callee, _) = module.add_import_func("glue", "first", nothing);
        for count in 1..=3 {
            let mut builder =
                FunctionBuilder::new(&mut module.types, &[], &vec![ValType::I32; count]);
            let mut body = builder.func_body();
            body.call(callee).i32_const(0);
            callee = builder.finish(vec![], &mut module.funcs);
        }
        module.exports.add("last", callee);
        let before = module.emit_wasm();
        let after = for_gzip(&before)?;
        assert_ne!(before, after);

        // Each function returns one more value than the one that it calls.
        let module = walrus::Module::from_buffer(&after)?;
        let Some(ExportItem::Function(mut id)) = module.exports.iter().next().map(|e| e.item)
        else {
            panic!("the export is gone");
        };
        for count in [3, 2, 1] {
            let function = module.funcs.get(id).kind.unwrap_local();
            assert_eq!(module.types.results(function.ty()).len(), count);
            let Instr::Call(call) = &function.block(function.entry_block())[0].0 else { panic!() };
            id = call.func;
        }
        assert!(module.imports.get_imported_func(id).is_some());
        Ok(())
    }
}
