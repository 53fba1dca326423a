//! Bundles the style sheets.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{list, read};
use crate::text::without_comments;

/// Every sheet right in a folder, in order of name, as one compact sheet.
pub fn bundle(folder: impl AsRef<Path>) -> Result<String> {
    let files = list(folder.as_ref())?;
    let sheets = files.iter().filter(|file| file.extension().is_some_and(|kind| kind == "css"));
    Ok(compact(&sheets.map(read).collect::<Result<String>>()?))
}

/// The sheets right in here are those that several screens share. Each folder holds one screen's.
pub const PARTS: &str = "style/parts";
const GAMES: &str = "src/games";

/// All that the first move does not need.
pub fn of_parts() -> Result<String> {
    let entries = [list(PARTS.as_ref())?, list(GAMES.as_ref())?].concat();
    let folders = entries.into_iter().filter(|entry| entry.is_dir());
    [PathBuf::from(PARTS)].into_iter().chain(folders).map(bundle).collect()
}

/// Drops only space that can never matter. Minifiers that go further break sums inside `min()`.
fn compact(sheet: &str) -> String {
    let spaced =
        without_comments(sheet, "/*", "*/").split_whitespace().collect::<Vec<_>>().join(" ");
    [(" {", "{"), ("{ ", "{"), ("; ", ";"), (";}", "}"), ("} ", "}"), (": ", ":"), (", ", ",")]
        .into_iter()
        .fold(spaced, |sheet, (loose, tight)| sheet.replace(loose, tight))
}

#[test]
fn the_spaces_that_matter_stay() {
    let sheet = "/* Why. */\n.a :is(b, i) {\n  --u: min(1px + 2em, 3px);\n}\n";
    assert_eq!(compact(sheet), ".a :is(b,i){--u:min(1px + 2em,3px)}");
}
