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

/// The sheets right in here load before any lazy part. Those in a part's folder load with it.
pub const PARTS: &str = "style/parts";

/// The games' own sheets load with their views.
const GAMES: (&str, &str) = ("src/games", "views");

fn folders(parent: &str) -> Result<impl Iterator<Item = PathBuf>> {
    Ok(list(parent.as_ref())?.into_iter().filter(|entry| entry.is_dir()))
}

/// The name and the bundle of each lazy part that has styles of its own.
pub fn of_parts() -> Result<Vec<(String, String)>> {
    let named = |folder: PathBuf| {
        Ok((folder.file_name().unwrap_or_default().display().to_string(), bundle(&folder)?))
    };
    let games = folders(GAMES.0)?.map(bundle).collect::<Result<String>>();
    folders(PARTS)?.map(named).chain([games.map(|sheet| (GAMES.1.into(), sheet))]).collect()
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
