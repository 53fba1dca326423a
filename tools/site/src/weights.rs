//! What a WebAssembly module is made of, for `scripts/weigh`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use walrus::Module;

const ROWS: usize = 40;

/// Prints the heaviest modules and functions, in instructions before shrinking.
pub fn print(program: &Module) {
    let functions: Vec<_> = (program.funcs.iter_local())
        .map(|(id, body)| (program.funcs.get(id).name.as_deref().unwrap_or("?"), body.size()))
        .map(|(name, size)| (format!("{:#}", rustc_demangle::demangle(name)), size))
        .collect();
    println!("\n{} instructions", functions.iter().map(|(_, size)| size).sum::<u64>());
    table("crate", &functions, |name| path_start(name, 1));
    table("module", &functions, |name| path_start(name, 3));
    table("function", &functions, |name| name);
}

fn table(title: &str, functions: &[(String, u64)], group: fn(&str) -> &str) {
    let mut groups = BTreeMap::<_, (u64, u32)>::new();
    for (name, size) in functions {
        let (total, count) = groups.entry(group(name)).or_default();
        (*total, *count) = (*total + size, *count + 1);
    }
    let mut rows = Vec::from_iter(groups);
    rows.sort_by_key(|&(_, weight)| Reverse(weight));
    println!("\ninstructions  functions  {title}");
    for (name, (total, count)) in rows.iter().take(ROWS) {
        println!("{total:12}  {count:9}  {name:.110}");
    }
}

/// The first few names of a function's path, or of its type's.
fn path_start(name: &str, depth: usize) -> &str {
    let path = name.trim_start_matches(['<', '&']).split(['<', ' ', '[']).next().unwrap_or(name);
    path.match_indices("::").nth(depth - 1).map_or(path, |(end, _)| &path[..end])
}

#[test]
fn a_method_is_counted_with_its_type() {
    let name = "<nim_core::game::Game as core::clone::Clone>::clone::h01";
    assert_eq!([1, 3].map(|depth| path_start(name, depth)), ["nim_core", "nim_core::game::Game"]);
}
