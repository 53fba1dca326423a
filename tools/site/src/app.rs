//! Compiles the app into the files that must come from one and the same build.

use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Result, anyhow, ensure};
use walrus::Module;

use crate::bindings::{bind, bind_release, with_own_start};
use crate::files::{Files, read, read_bytes};
use crate::merge::merge;
use crate::packs::{MOST_FILES, Needs, pack};
use crate::text::{fill, minified};
use crate::{cargo, order, styles, tables, weights, words};

const GAME_STYLES: &str = "style/game";

/// Has Chromium compile the glue as it arrives, and not piecemeal while the game starts.
const COMPILE_AHEAD: &str = "//# allFunctionsCalledOnLoad";

/// An earlier one breaks a module with two tables. `trunk build` alone does not check it.
const OLDEST_WASM_OPT: u32 = 110;

/// The features are those that Rust uses, so that no newer one creeps in.
const SHRINK: [&str; 13] = [
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--converge",
    "--low-memory-unused",
    "--strip-producers",
    "--strip-target-features",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-reference-types",
    "--enable-multivalue",
];

#[derive(Default)]
pub struct App {
    /// What the first move needs: `nim.wasm`, `nim.js` and `nim.css`.
    pub first: Files,
    /// The lazy parts' code and styles, and which of it each part needs.
    pub extras: Files,
    pub needs: Needs,
    pub is_release: bool,
    /// The program that draws the first screen and the figures.
    pub prerender: Option<PathBuf>,
}

/// The quickest way to a game: one file of each kind, and no first screen.
pub fn debug() -> Result<App> {
    let whole = cargo::debug_app()?;
    let (program, glue) = bind(Module::from_file(&whole)?, &whole.with_file_name("site"))?;
    let style = styles::bundle(GAME_STYLES)? + &styles::of_parts()?;
    // `scripts/play` compiles it once the game is up, and a figure may then be older than the app.
    let built = env::current_exe()?.with_file_name("nim-prerender").with_extension(EXE_EXTENSION);
    let (first, prerender) =
        (first_files(program, with_loader(glue, &Needs::new())?, style), Some(built));
    Ok(App { first, prerender: prerender.filter(|program| program.exists()), ..App::default() })
}

pub fn release() -> Result<App> {
    // Linking the app keeps one core busy for long, so the native programs compile beside it.
    let (whole, native) = beside(cargo::release_app, || {
        Ok((cargo::tool("nim-split")?, cargo::tool("nim-prerender")?))
    })?;
    let (mut splitter, drawer) = native;
    let prerender = Some(drawer.get_program().into());
    let work = whole.with_file_name("site");
    let needs = read_needs(&cargo::output(splitter.arg(&whole).arg(&work))?);

    let first = work.join("first.wasm");
    let (mut program, glue) = bind_release(Module::from_file(&first)?, &work)?;
    match env::var("NIM_WEIGH").as_deref() {
        Ok("first") => weights::print(&program),
        Ok(module) => weights::print(&Module::from_file(work.join(format!("{module}.wasm")))?),
        Err(_) => {}
    }
    fs::write(&first, program.emit_wasm())?;
    let names = BTreeSet::from_iter(needs.values().flatten());
    let module = |name: &String| Ok((name.clone(), read_bytes(work.join(format!("{name}.wasm")))?));
    let modules = names.into_iter().map(module).collect::<Result<Files>>()?;
    let ((packs, files_needed), shrink) = (pack(&modules, &needs, MOST_FILES), shrinker());
    let shrunk = |name: &String, modules: &[&[u8]]| {
        fs::write(work.join(name), merge(modules)?)?;
        Ok((name.clone(), shrink(&work.join(name))?))
    };
    let (program, extras) = beside(
        || shrink(&first),
        || packs.iter().map(|(name, modules)| shrunk(name, modules)).collect::<Result<Files>>(),
    )?;
    let mut app =
        App { extras, needs: files_needed, is_release: true, prerender, ..App::default() };
    app.extras.insert("parts.css".into(), styles::of_parts()?.into());
    let glue = format!("{COMPILE_AHEAD}\n{}", minified(&with_loader(glue, &app.needs)?));
    Ok(App { first: first_files(program, glue, styles::bundle(GAME_STYLES)?), ..app })
}

fn with_loader(glue: String, needs: &Needs) -> Result<String> {
    let script = |name| read(format!("src/platform/{name}.js"));
    let listed = needs.iter().map(|(part, files)| {
        let numbers = Vec::from_iter(files.iter().map(|file| file.trim_end_matches(".wasm")));
        format!("{part},{},{}", tables::words_of(part), numbers.join(","))
    });
    let parts = fill(&script("parts")?, &[("%PARTS%", Vec::from_iter(listed).join(" "))])?;
    Ok(with_own_start(&glue)?
        + &script("running")?
        + &parts
        + &script("switching")?
        + &script("translated")?)
}

/// The script that comes just after the first move can be made.
pub fn later() -> Result<Vec<u8>> {
    let script = read("src/platform/menu.js")? + &read("src/platform/later.js")?;
    Ok(minified(&fill(&script, &words::menu())?).into())
}

fn first_files(program: Vec<u8>, glue: String, style: String) -> Files {
    let files = [("nim.wasm", program), ("nim.js", glue.into()), ("nim.css", style.into())];
    files.map(|(name, bytes)| (name.into(), bytes)).into()
}

/// From what `nim-split` prints.
fn read_needs(lines: &str) -> Needs {
    let part = |line: &str| {
        let mut names = line.split_whitespace().map(String::from);
        Some((names.next()?, names.collect()))
    };
    lines.lines().filter_map(part).collect()
}

/// Reads a module through wasm-opt. Without that tool the site works too, and is larger.
fn shrinker() -> impl Fn(&Path) -> Result<Vec<u8>> + Sync {
    let said = Command::new("wasm-opt")
        .arg("--version")
        .output()
        .map(|run| run.stdout)
        .unwrap_or_default();
    let version =
        String::from_utf8_lossy(&said).split_whitespace().find_map(|word| word.parse().ok());
    let has_tool = version >= Some(OLDEST_WASM_OPT);
    if !has_tool {
        eprintln!(
            "warning: without wasm-opt {OLDEST_WASM_OPT} or later this release is too large; scripts/build fetches it"
        );
    }
    move |module| {
        if has_tool {
            let mut command = Command::new("wasm-opt");
            let run = command.args(SHRINK).arg(module).arg("-o").arg(module).output()?;
            ensure!(run.status.success(), "wasm-opt: {}", String::from_utf8_lossy(&run.stderr));
        }
        order::for_gzip(&read_bytes(module)?)
    }
}

/// Does two jobs at once.
fn beside<A, B: Send>(
    one: impl FnOnce() -> Result<A>,
    other: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        Ok((one()?, other.join().map_err(|_| anyhow!("the builder panicked"))??))
    })
}
