//! Packs the splitter's modules into files.
//!
//! Each set of parts that shares some code gets a module for it, so there are many, and most are
//! tiny. A small one is copied into the file of each part that needs it. A large one is a file.

use std::collections::BTreeMap;

use walrus::{Module, ModuleConfig, RawCustomSection};

use crate::files::Files;

/// A module whose extra copies would come to more bytes than this is worth a request.
const MOST_COPIED_BYTES: usize = 6000;

/// For each part, the names of what it needs.
pub type Needs = BTreeMap<String, Vec<String>>;

/// The files that hold these modules, and which of those files each part needs.
pub fn pack(modules: &Files, needs: &Needs) -> (Files, Needs) {
    let (mut packs, mut files_needed) = (BTreeMap::<_, Vec<_>>::new(), Needs::new());
    for (number, (name, module)) in (0..).zip(modules) {
        let users: Vec<_> = needs.keys().filter(|&part| needs[part].contains(name)).collect();
        let is_copied = module.len() * users.len().saturating_sub(1) <= MOST_COPIED_BYTES;
        for part in users {
            let file = if is_copied { format!("{part}.wasm") } else { format!("{number}.wasm") };
            let held = packs.entry(file.clone()).or_default();
            add_once(held, (number, module.as_slice()));
            add_once(files_needed.entry(part.clone()).or_default(), file);
        }
    }
    (packs.into_iter().map(|(file, held)| (file, container(&held))).collect(), files_needed)
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// A WebAssembly file of custom sections alone, which a browser can take apart by itself. Each
/// starts with its module's number, so that `parts.js` links no copy twice.
fn container(modules: &[(u16, &[u8])]) -> Vec<u8> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut container = Module::with_config(config);
    for (number, module) in modules {
        let data = [&number.to_be_bytes(), *module].concat();
        container.customs.add(RawCustomSection { name: "module".into(), data });
    }
    container.emit_wasm()
}

#[test]
fn small_modules_are_copied_and_large_ones_shared() {
    let sizes = [("large", MOST_COPIED_BYTES + 1), ("own", 2 * MOST_COPIED_BYTES), ("small", 10)];
    let modules = sizes.map(|(name, size)| (name.into(), vec![7; size])).into();
    let needs = |parts: [(&str, &str); 2]| -> Needs {
        parts.map(|(part, names)| (part.into(), names.split(' ').map(Into::into).collect())).into()
    };
    let (files, needed) = pack(&modules, &needs([("a", "large own small"), ("b", "large small")]));
    assert_eq!(needed, needs([("a", "0.wasm a.wasm"), ("b", "0.wasm b.wasm")]));

    let held = |file: &str| -> Vec<_> {
        let container = Module::from_buffer(&files[file]).unwrap();
        let sections = container.customs.iter().map(|(_, held)| held.data(&Default::default()));
        sections.map(|data| (data[1], data.len() - 2)).collect()
    };
    assert_eq!(held("0.wasm"), [(0, sizes[0].1)]);
    assert_eq!(held("a.wasm"), [(1, sizes[1].1), (2, 10)]);
    assert_eq!(held("b.wasm"), [(2, 10)]);
}
