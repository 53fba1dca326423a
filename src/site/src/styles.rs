use std::path::Path;

use anyhow::{Result, anyhow};

use crate::{files_in, read};

/// Every sheet in a folder, in order of name, as one minified sheet.
pub fn bundle(folder: &Path) -> Result<String> {
    let sheets = files_in(folder)?.iter().map(|file| read(file)).collect::<Result<String>>()?;
    let minified =
        minifier::css::minify(&sheets).map_err(|cause| anyhow!("{}: {cause}", folder.display()))?;
    Ok(minified.to_string())
}
