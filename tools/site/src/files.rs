//! Reading files, and the site that is made of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The contents of files, by their path from the site's root.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read_bytes(path)?)?)
}

pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("reading {}", path.as_ref().display()))
}

/// What is right in a folder, in order of name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("listing {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Everything in a folder, at any depth.
pub fn read_all(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for path in list(folder)? {
        let name = path.file_name().unwrap_or_default().display().to_string();
        if path.is_dir() {
            let inner = read_all(&path)?.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, read_bytes(&path)?);
        }
    }
    Ok(files)
}

pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes).with_context(|| format!("writing {}", path.display()))?;
    }
    Ok(())
}
