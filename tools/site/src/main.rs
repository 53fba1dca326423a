//! Trunk's hook. It compiles the app, finishes the page and the offline worker, and gives each
//! file its build's name. Trunk runs it in the project's root. `docs/building.md` has the steps.

mod app;
mod bindings;
mod cargo;
mod catalogue;
mod direction;
mod files;
mod front;
mod languages;
mod order;
mod packs;
mod page;
mod prerender;
mod reading;
mod relay;
mod styles;
mod tables;
mod text;
mod weights;
mod words;
mod worker;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::files::{Files, read};
use crate::front::PAGE;
use crate::text::{fill, minified};

const OFFLINE_WORKER: &str = "sw.js";
/// No visit needs these, so the offline copy leaves them out.
const ONLINE_ONLY: [&str; 3] = [OFFLINE_WORKER, "preview.png", "sitemap.xml"];

fn main() -> Result<()> {
    let staged = env::var_os("TRUNK_STAGING_DIR").context("this program is for Trunk to run")?;
    let staged = PathBuf::from(staged);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let app = if is_release { app::release()? } else { app::debug()? };
    let worker = worker::build(is_release)?;

    let mut site = files::read_all(&staged)?;
    let site_url = env::var("NIM_SITE_URL").unwrap_or_default();
    let relay = env::var("NIM_RELAY").unwrap_or_default();
    let languages = languages::all()?;
    let tables = tables::compile(&languages, &app)?;
    site.extend(front::pages(&site, &app, &languages, &site_url, &relay)?);
    site.extend(reading::pages(app.prerender.as_deref(), &languages, &site_url)?);
    site.insert(OFFLINE_WORKER.into(), minified(&read("src/platform/sw.js")?).into());

    // The page and the worker know the build called `dev`, and keep no offline copy of it.
    let build = if is_release {
        build_name(&[&site, &app.first, &app.extras, &tables, &worker])
    } else {
        "dev".into()
    };
    let extras = app.extras.into_iter().map(|(name, bytes)| (format!("extras-{name}"), bytes));
    for (name, bytes) in app.first.into_iter().chain(extras).chain(tables).chain(worker) {
        site.insert(name.replace('.', &format!("-{build}.")), bytes);
    }
    let offline = site
        .keys()
        .map(String::as_str)
        .filter(|name| !ONLINE_ONLY.iter().any(|end| name.ends_with(end)));
    let folders = languages.iter().map(|language| &*language.folder);
    let slots = [
        ("%BUILD%", build),
        ("%FILES%", Vec::from_iter(offline).join(" ")),
        ("%FOLDERS%", Vec::from_iter(folders).join(" ")),
    ];
    for name in Vec::from_iter(site.keys().filter(|name| name.ends_with(PAGE)).cloned()) {
        edit(&mut site, &name, |page| fill(page, &slots[..1]))?;
    }
    edit(&mut site, OFFLINE_WORKER, |worker| fill(worker, &slots))?;
    files::write_all(&staged, &site)
}

fn edit(site: &mut Files, name: &str, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let file = site.get_mut(name).with_context(|| format!("the site has no {name}"))?;
    *file = change(str::from_utf8(file)?).with_context(|| format!("finishing {name}"))?.into();
    Ok(())
}

/// A name that changes whenever anything in the site does.
fn build_name(everything: &[&Files]) -> String {
    let mut hash = Sha256::new();
    for (name, bytes) in everything.iter().copied().flatten() {
        hash.update(name);
        hash.update(bytes);
    }
    hash.finalize()[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}
