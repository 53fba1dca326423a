//! Compiles a language into small files: for the first move, for the first game, and the rest.
//!
//! A message goes with the code whose bytes hold its English. A short one may also be found
//! inside a longer one, which costs a few bytes and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};

use crate::app::App;
use crate::catalogue::{Table, marked};
use crate::files::{Files, read};
use crate::languages::Language;
use crate::packs::EARLY;
use crate::text::minified;
use crate::words;

/// The messages that each of the app's files holds.
type Held<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

const FIRST: &str = "nim.wasm";

/// The name of the file that completes a part's words.
pub fn words_of(part: &str) -> &'static str {
    if EARLY.contains(&part) { "early" } else { "rest" }
}

/// `es/words.js`, `es/extras-early.json` and `es/extras-rest.json`, and so on for each language.
pub fn compile(languages: &[Language], app: &App) -> Result<Files> {
    let translated = languages.iter().filter(|language| !language.is_english());
    let tables = Vec::from_iter(translated.map(|it| (it, marked(&it.catalogue.messages))));
    let sources: BTreeSet<_> =
        tables.iter().flat_map(|(_, it)| it.keys()).map(|it| &**it).collect();
    let mut keys = BTreeMap::new();
    for source in tables.iter().flat_map(|it| it.0.catalogue.messages.keys().chain(it.1.keys())) {
        if let Some(other) = keys.insert(key_of(source), source).filter(|&it| it != source) {
            bail!("two messages have one key; reword “{source}” or “{other}”");
        }
    }
    let held: Held = if app.needs.is_empty() {
        [(FIRST, sources)].into()
    } else {
        let code = app.first.iter().chain(&app.extras).filter(|(name, _)| name.ends_with(".wasm"));
        code.map(|(name, bytes)| (&**name, found_in(bytes, &sources))).collect()
    };

    let script = minified(&read("src/platform/language.js")?);
    let mut files = Files::new();
    for (language, table) in &tables {
        let (Language { folder, tag, catalogue, .. }, is_first) =
            (language, |source: &str| held[FIRST].contains(source));
        let mut first = only(table, is_first);
        first.extend(only(&catalogue.messages, words::is_said_by_scripts));
        let first = keyed(&first)?;
        let words = format!("{script}nimLanguage.speak(\"{tag}\");nimLanguage.learn({first})");
        files.insert(format!("{folder}/words.js"), words.into());
        for name in BTreeSet::from_iter(app.needs.keys().map(|part| words_of(part))) {
            let needed =
                app.needs.iter().filter(|(part, _)| words_of(part) == name).flat_map(|it| it.1);
            let sets = Vec::from_iter(
                BTreeSet::from_iter(needed).into_iter().filter_map(|file| held.get(&**file)),
            );
            let is_own =
                |source: &str| !is_first(source) && sets.iter().any(|it| it.contains(source));
            let own = keyed(&only(table, is_own))?.into();
            files.insert(format!("{folder}/extras-{name}.json"), own);
        }
    }
    Ok(files)
}

/// As `language.js` works it out.
fn key_of(source: &str) -> u32 {
    let mix = |hash: u32, unit: u16| (hash ^ u32::from(unit)).wrapping_mul(0x100_0193);
    source.encode_utf16().fold(0x811c_9dc5, mix)
}

/// They stay in the order of their English, which gzips better than that of their keys.
fn keyed(table: &Table) -> Result<String> {
    let entry = |(source, forms): (&String, _)| {
        Ok(format!("\"{}\":{}", key_of(source), serde_json::to_string(forms)?))
    };
    Ok(format!("{{{}}}", table.iter().map(entry).collect::<Result<Vec<_>>>()?.join(",")))
}

fn only(table: &Table, is_wanted: impl Fn(&str) -> bool) -> Table {
    let wanted = table.iter().filter(|(source, _)| is_wanted(source));
    wanted.map(|(source, forms)| (source.clone(), forms.clone())).collect()
}

/// Searches for them all in one pass, as the builder is not optimised.
fn found_in<'a>(code: &[u8], sources: &BTreeSet<&'a str>) -> BTreeSet<&'a str> {
    let mut by_start = vec![Vec::new(); 1 << 16];
    let mut found = BTreeSet::new();
    let start = |first: u8, second: u8| usize::from(u16::from_be_bytes([first, second]));
    for &source in sources {
        match *source.as_bytes() {
            [first, second, ..] => by_start[start(first, second)].push(source),
            _ => found.extend([source]),
        }
    }
    for (at, pair) in code.windows(2).enumerate() {
        for &source in &by_start[start(pair[0], pair[1])] {
            if code[at..].starts_with(source.as_bytes()) {
                found.insert(source);
            }
        }
    }
    found
}

#[test]
fn a_message_goes_with_the_first_file_or_else_with_each_part_that_holds_it() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    let mut spanish = Language { folder: "es".into(), ..Language::default() };
    let sources = ["Undo", "Step {n}", "Shared", "Unused", "Reload"];
    spanish.catalogue.messages = sources.map(|it| (it.into(), vec!["¡".into()])).into();
    let file = |name: &str, text: &str| (name.into(), text.into());
    let needs = |part: &str| (part.into(), vec![format!("{part}.wasm"), "0.wasm".into()]);
    let app = App {
        first: [file(FIRST, "..Undo")].into(),
        extras: [file("a.wasm", "UndoStep \x10"), file("play.wasm", ""), file("0.wasm", "Shared")]
            .into(),
        needs: [needs("a"), needs("play")].into(),
        ..App::default()
    };
    let files = compile(&[spanish], &app).unwrap();
    let text = |name: &str| str::from_utf8(&files[name]).unwrap();
    let table = |sources: &[&str]| {
        let entries = sources.iter().map(|source| format!(r#""{}":["¡"]"#, key_of(source)));
        format!("{{{}}}", Vec::from_iter(entries).join(","))
    };
    assert!(text("es/words.js").ends_with(&format!("learn({})", table(&["Reload", "Undo"]))));
    assert_eq!(text("es/extras-rest.json"), table(&["Shared", "Step \x10"]));
    assert_eq!(text("es/extras-early.json"), table(&["Shared"]));
    assert_eq!(key_of("foobar"), 0xbf9c_f968);
}
