//! Rewrites `locales/nim.pot` from the source: `cargo run -p nim-extract`.

mod calls;
mod template;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::template::Template;

/// The app, and the words of the pages around it.
const SOURCES: [&str; 2] = ["src", "tools/site/src/words.rs"];
const TEMPLATE: &str = "locales/nim.pot";

/// Asked of cargo at each run, as checkouts that share a target folder share this program.
fn root() -> Result<PathBuf> {
    Ok(PathBuf::from(env::var("CARGO_MANIFEST_DIR").context("run it with cargo")?).join("../.."))
}

fn main() -> Result<()> {
    Ok(fs::write(root()?.join(TEMPLATE), extract()?)?)
}

fn extract() -> Result<String> {
    let (root, mut template) = (root()?, Template::new()?);
    let walk = |source| WalkDir::new(root.join(source)).sort_by_file_name();
    for entry in SOURCES.into_iter().flat_map(walk) {
        let path = entry?.into_path();
        let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".rs") && !name.ends_with("/tests.rs") {
            for call in calls::find(&fs::read_to_string(&path)?).context(name.clone())? {
                template.add(call, &name).context(name.clone())?;
            }
        }
    }
    template.text()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_is_current() {
        let saved = fs::read_to_string(root().unwrap().join(TEMPLATE)).unwrap();
        assert!(saved == extract().unwrap(), "{TEMPLATE} is stale: run `cargo run -p nim-extract`");
    }
}
