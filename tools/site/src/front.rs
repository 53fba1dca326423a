//! The game's page and its manifest, at the root and in each language's folder.

use anyhow::{Context, Result};

use crate::app::App;
use crate::files::{Files, read};
use crate::languages::{Language, alternates, way_home};
use crate::page::{self, Contents};
use crate::prerender::Prerender;
use crate::text::{fill, minified};
use crate::{reading, styles, words};

pub const PAGE: &str = "index.html";
const MANIFEST: &str = "manifest.json";

/// `staged` holds the manifest's template and Trunk's own page, as Trunk left them. `names` are
/// the files that the page asks for.
pub fn pages(staged: &Files, app: &App, languages: &[Language], names: &str) -> Result<Files> {
    let style = styles::bundle("style/first")?;
    let boot = reading::theme_script()?
        + &minified(&fill(&read("src/platform/boot.js")?, &[("%NAMES%", names.into())])?);
    let source = with_body_of(str::from_utf8(&staged[PAGE])?, &read(PAGE)?)?;
    let mut files = Files::new();
    for language in languages {
        let first_screen = match &app.prerender {
            Some(program) if app.is_release => Prerender::new(program, language)?.first_screen()?,
            _ => String::new(),
        };
        for place in language.places() {
            let home = way_home(&place);
            let slots = [
                ("%HOME%", home.clone()),
                ("%FOLDER%", place.trim_end_matches('/').into()),
                ("%LANGUAGES%", list_languages(languages)),
                ("%ALTERNATES%", alternates(languages, &home, "")),
            ];
            let contents = Contents {
                first_screen: first_screen.clone(),
                style: style.clone(),
                boot: fill(&boot, &words::loader(language))?,
            };
            let template = fill(&source, &words::page(language))?;
            let page = page::finish(&fill(&template, &slots)?, contents)?;
            let manifest = fill(str::from_utf8(&staged[MANIFEST])?, &words::manifest(language))?;
            files.insert(format!("{place}{PAGE}"), page.into());
            files.insert(format!("{place}{MANIFEST}"), fill(&manifest, &slots[..1])?.into());
        }
    }
    Ok(files)
}

/// `trunk serve` adds the script that reloads the page to the body of its own.
fn with_body_of(trunks: &str, page: &str) -> Result<String> {
    let body = trunks.split_once("<body>").and_then(|(_, rest)| rest.rsplit_once("</body>"));
    let (added, _) = body.context("Trunk's page has no body")?;
    Ok(page.replacen("</body>", &format!("{added}</body>"), 1))
}

/// For `boot.js`: as in `en,en,ltr,English;pt,pt-BR,ltr,Português`.
fn list_languages(languages: &[Language]) -> String {
    let entry = |it: &Language| format!("{},{},{},{}", it.folder, it.tag, it.direction, it.name);
    words::as_html(&Vec::from_iter(languages.iter().map(entry)).join(";"))
}
