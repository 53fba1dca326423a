//! Packs the splitter's modules into a few files.
//!
//! Each set of parts that shares some code gets a module for it, so there are hundreds, and most
//! are tiny. Each goes in one file, with those that much the same parts need.

use std::collections::BTreeMap;

use crate::files::Files;

/// A whole visit has sixty requests to spend.
pub const MOST_FILES: usize = 30;
/// The parts of a first game. A byte that they do not need counts as this many.
pub const EARLY: [&str; 3] = ["input", "computer", "play"];
const EARLY_WEIGHT: usize = 60;

/// For each part, the names of what it needs.
pub type Needs = BTreeMap<String, Vec<String>>;

struct Pack<'a> {
    /// A bit for each part that needs some of it.
    users: u64,
    bytes: usize,
    modules: Vec<&'a [u8]>,
}

/// The modules of each file, of which there are at most `most`, and which files each part needs.
pub fn pack<'a>(
    modules: &'a Files,
    needs: &Needs,
    most: usize,
) -> (BTreeMap<String, Vec<&'a [u8]>>, Needs) {
    let parts_that = |holds: &dyn Fn(&String) -> bool| {
        needs.keys().rfold(0, |set, part| set << 1 | u64::from(holds(part)))
    };
    let early = parts_that(&|part| EARLY.contains(&part.as_str()));
    let weight = |parts: u64| {
        parts.count_ones() as usize + (EARLY_WEIGHT - 1) * (parts & early).count_ones() as usize
    };
    // What parts would fetch in vain, were two packs one.
    let waste = |one: &Pack, other: &Pack| {
        one.bytes * weight(other.users & !one.users)
            + other.bytes * weight(one.users & !other.users)
    };
    let mut packs = Vec::from_iter(modules.iter().map(|(name, module)| Pack {
        users: parts_that(&|part| needs[part].contains(name)),
        bytes: module.len(),
        modules: vec![module],
    }));
    while packs.len() > most {
        let pairs =
            (1..packs.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let (kept, gone) =
            pairs.min_by_key(|&(one, other)| waste(&packs[one], &packs[other])).unwrap_or_default();
        let Pack { users, bytes, modules } = packs.remove(gone);
        packs[kept].users |= users;
        packs[kept].bytes += bytes;
        packs[kept].modules.extend(modules);
    }
    let named = || packs.iter().enumerate().map(|(number, pack)| (format!("{number}.wasm"), pack));
    let files_of = |(bit, part): (usize, &String)| {
        (
            part.clone(),
            named().filter(|(_, pack)| pack.users >> bit & 1 == 1).map(|(file, _)| file).collect(),
        )
    };
    (
        named().map(|(file, pack)| (file, pack.modules.clone())).collect(),
        needs.keys().enumerate().map(files_of).collect(),
    )
}

#[test]
fn a_small_module_joins_a_file_that_its_part_fetches_anyway() {
    let sizes = [("a", 9000), ("both", 5000), ("small", 10)];
    let modules = sizes.map(|(name, size)| (name.into(), vec![7; size])).into();
    let needs = |parts: [(&str, &str); 2]| -> Needs {
        parts.map(|(part, names)| (part.into(), names.split(' ').map(Into::into).collect())).into()
    };
    let (files, needed) = pack(&modules, &needs([("a", "a both"), ("b", "both small")]), 2);
    assert_eq!(needed, needs([("a", "0.wasm 1.wasm"), ("b", "1.wasm")]));
    assert_eq!(Vec::from_iter(files["1.wasm"].iter().map(|module| module.len())), [5000, 10]);
}
