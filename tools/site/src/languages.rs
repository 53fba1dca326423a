//! The languages in `locales/languages.txt`, and where each one's pages are.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::catalogue::{self, Catalogue};
use crate::direction::isolate_message;
use crate::files::read;
use crate::words::as_html;

const LIST: &str = "locales/languages.txt";
/// The language of the source, and of the pages at the site's root.
pub const ENGLISH: &str = "en";

#[derive(Default)]
pub struct Language {
    pub folder: String,
    pub tag: String,
    /// `ltr` or `rtl`.
    pub direction: String,
    /// In the language itself.
    pub name: String,
    pub catalogue: Catalogue,
}

pub fn all() -> Result<Vec<Language>> {
    let language = |line| Language::read(line).with_context(|| format!("“{line}” in {LIST}"));
    read(LIST)?.lines().map(language).collect()
}

impl Language {
    fn read(line: &str) -> Result<Self> {
        let [folder, tag, direction @ ("ltr" | "rtl"), name] =
            Vec::from_iter(line.splitn(4, ' '))[..]
        else {
            bail!("a language is a folder, a tag, ltr or rtl, and a name");
        };
        let [folder, tag, direction, name] = [folder, tag, direction, name].map(String::from);
        let mut language = Self { folder, tag, direction, name, ..Self::default() };
        if !language.is_english() {
            language.catalogue =
                catalogue::read(Path::new(&format!("locales/{}.po", language.folder)))?;
        }
        if language.is_right_to_left() {
            for form in language.catalogue.messages.values_mut().flatten() {
                *form = isolate_message(form);
            }
        }
        Ok(language)
    }

    pub fn is_english(&self) -> bool {
        self.folder == ENGLISH
    }

    pub fn is_right_to_left(&self) -> bool {
        self.direction == "rtl"
    }

    /// A message without plural forms, or its English if it has no translation.
    pub fn say<'a>(&'a self, source: &'a str) -> &'a str {
        match self.catalogue.messages.get(source) {
            Some(forms) => &forms[0],
            None => source.rsplit('\u{4}').next().unwrap_or(source),
        }
    }

    /// Where its pages are, from the site's root. The root follows the visitor's language, so
    /// English has a folder too, for a link that must not.
    pub fn places(&self) -> Vec<String> {
        let root = self.is_english().then(String::new);
        root.into_iter().chain([format!("{}/", self.folder)]).collect()
    }

    /// The place that search engines should list.
    pub fn listed_place(&self) -> String {
        self.places().swap_remove(0)
    }
}

/// The way from a folder such as `es/guide/` to the site's root.
pub fn way_home(folder: &str) -> String {
    if folder.is_empty() { "./".into() } else { "../".repeat(folder.matches('/').count()) }
}

/// Tells search engines of a page in every language. `root` leads to the site's root.
pub fn alternates(languages: &[Language], root: &str, page: &str) -> String {
    let places = languages.iter().map(|language| (&*language.tag, language.listed_place()));
    let link = |(tag, place)| {
        format!("<link rel=\"alternate\" hreflang=\"{tag}\" href=\"{root}{place}{page}\" />")
    };
    places.chain([("x-default", String::new())]).map(link).collect()
}

/// Links to a page in every language, for a reader without scripts.
pub fn links(languages: &[Language], home: &str, page: &str) -> String {
    let link = |language: &Language| {
        let (tag, folder, name) = (&language.tag, &language.folder, as_html(&language.name));
        format!(
            "<a href=\"{home}{folder}/{page}\" data-folder=\"{folder}\" hreflang=\"{tag}\" lang=\"{tag}\">{name}</a>"
        )
    };
    languages.iter().map(link).collect()
}

#[test]
fn a_line_that_is_no_language_is_refused() {
    assert!(Language::read("en en English").is_err());
    assert!(Language::read("en en down English").is_err());
    assert_eq!(Language::read("en en ltr Plain English").unwrap().name, "Plain English");
}
