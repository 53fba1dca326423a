//! Trunk's hook. It compiles the app, finishes the page and the offline worker, and names each
//! file after its contents. Trunk runs it in the project's root. `docs/building.md` has the steps.

mod app;
mod bindings;
mod cargo;
mod catalogue;
mod direction;
mod files;
mod front;
mod languages;
mod merge;
mod order;
mod packs;
mod page;
mod prerender;
mod reading;
mod stamps;
mod styles;
mod tables;
mod text;
mod weights;
mod words;
mod worker;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::files::{Files, read};
use crate::front::PAGE;
use crate::stamps::Stamper;
use crate::text::{fill, minified};

const OFFLINE_WORKER: &str = "sw.js";
/// No visit needs these, so the offline copy leaves them out.
const ONLINE_ONLY: [&str; 3] = [OFFLINE_WORKER, "preview.png", "icon-512.png"];

fn main() -> Result<()> {
    let staged = env::var_os("TRUNK_STAGING_DIR").context("this program is for Trunk to run")?;
    let staged = PathBuf::from(staged);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let app = if is_release { app::release()? } else { app::debug()? };
    let worker = worker::build(is_release)?;

    let mut site = files::read_all(&staged)?;
    let languages = languages::all()?;
    let stamper = Stamper { is_release };
    let (first, later) = stamper.name_all(&app, tables::compile(&languages, &app)?, worker)?;
    site.extend(front::pages(&site, &app, &languages, &stamps::names(&first))?);
    site.extend(reading::pages(app.prerender.as_deref(), &languages)?);
    site.insert(OFFLINE_WORKER.into(), minified(&read("src/platform/sw.js")?).into());
    site.extend(first.into_iter().chain(later));

    let build = stamper.build_name(&site);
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
    files::write_all(&staged, &site)?;
    let settings = ["NIM_RELAY", "NIM_SITE_URL"].map(|name| env::var(name).unwrap_or_default());
    let configured =
        Command::new("sh").arg("scripts/configure").arg(&staged).args(settings).status()?;
    ensure!(configured.success(), "NIM_RELAY or NIM_SITE_URL was refused");
    Ok(())
}

fn edit(site: &mut Files, name: &str, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let file = site.get_mut(name).with_context(|| format!("the site has no {name}"))?;
    *file = change(str::from_utf8(file)?).with_context(|| format!("finishing {name}"))?.into();
    Ok(())
}
