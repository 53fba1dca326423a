//! The pages to read: Markdown in `locales/en` and its translations, each made into a folder that needs no script.

use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::direction::isolate_sums;
use crate::files::{Files, list, read};
use crate::languages::{Language, alternates, links, way_home};
use crate::page::{secured, static_html, without_build_notes};
use crate::prerender::Prerender;
use crate::text::{fill, minified};
use crate::words::as_html;
use crate::{styles, words};

const SOURCES: &str = "locales/en";
const TEMPLATE: &str = "src/platform/reading.html";
/// A page that has no translation is shown in English, among the words of its folder.
const IN_ENGLISH: &str = " lang=\"en\" dir=\"ltr\"";
const STYLES: [&str; 4] = ["style/first", "style/game", styles::PARTS, "style/reading"];

#[derive(Debug, Default, PartialEq)]
struct Article {
    title: String,
    /// The text between the two `---` lines that open the file.
    description: String,
    html: String,
    is_translated: bool,
}

/// What every page is made with.
struct Press<'a> {
    languages: &'a [Language],
    style: String,
}

/// Every page in every language. `prerender` draws the figures;
/// without it, each is only a link to its position.
pub fn pages(prerender: Option<&Path>, languages: &[Language]) -> Result<Files> {
    let style = STYLES.map(styles::bundle).into_iter().collect::<Result<String>>()?;
    let press = Press { languages, style };
    let mut files = Files::new();
    for language in languages {
        let prerender = prerender.map(|program| Prerender::new(program, language)).transpose()?;
        let draw = |figure: &str| match &prerender {
            Some(prerender) => prerender.figure(figure),
            None => Ok(bare_link(figure)),
        };
        for english in list(SOURCES.as_ref())? {
            let name = english.file_stem().context("a page needs a name")?.display().to_string();
            let own = format!("locales/{}/{name}.md", language.folder);
            let is_translated = !language.is_english() && Path::new(&own).exists();
            let markdown = if is_translated { read(&own)? } else { read(&english)? };
            let mut article = article(&markdown, language.is_right_to_left(), &draw)
                .with_context(|| format!("making {own}"))?;
            if is_translated {
                let note = words::how_to_correct(language, &own);
                article.html += &format!("<p class=\"unchecked\">{note}</p>");
            }
            article.is_translated = is_translated;
            for place in language.places() {
                let page = press.page(&article, language, &place, &format!("{name}/"))?;
                files.insert(format!("{place}{name}/index.html"), page.into());
            }
        }
    }
    Ok(files)
}

/// These pages can do without it. The game has it too.
pub fn theme_script() -> Result<String> {
    Ok(minified(&read("src/platform/theme.js")?))
}

fn bare_link(figure: &str) -> String {
    let link = as_html(figure.trim().split_once(' ').map_or("", |(_, link)| link));
    format!("<figure><a href=\"../#{link}\">{link}</a></figure>")
}

/// A fenced block of the kind `figure` is replaced by what `draw` makes of its line.
fn article(
    markdown: &str,
    is_right_to_left: bool,
    draw: &dyn Fn(&str) -> Result<String>,
) -> Result<Article> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut events: Vec<_> = Parser::new_ext(markdown, options).collect();
    let mut article = Article::default();
    for index in 1..events.len() {
        let (Event::Start(tag), Event::Text(text)) = (&events[index - 1], &events[index]) else {
            continue;
        };
        match tag {
            Tag::MetadataBlock(_) => article.description = text.trim().into(),
            Tag::Heading { level: HeadingLevel::H1, .. } => article.title = text.to_string(),
            Tag::CodeBlock(CodeBlockKind::Fenced(kind)) if &**kind == "figure" => {
                let figure = Event::Html(draw(text)?.into());
                events[index - 1..=index + 1].fill(Event::Html("".into()));
                events[index] = figure;
            }
            _ => {}
        }
    }
    if is_right_to_left {
        isolate_prose(&mut events);
    }
    html::push_html(&mut article.html, events.into_iter());
    Ok(article)
}

/// Code is left alone, as it may be copied.
fn isolate_prose(events: &mut [Event]) {
    let mut is_code = false;
    for event in events {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(text) if !is_code => *text = isolate_sums(text).into(),
            _ => {}
        }
    }
}

impl Press<'_> {
    /// `place` is like `es/`, and `page` like `guide/`.
    fn page(
        &self,
        article: &Article,
        language: &Language,
        place: &str,
        page: &str,
    ) -> Result<String> {
        let (html, lifted) = static_html(&article.html);
        let home = way_home(&format!("{place}{page}"));
        let listed = language.listed_place();
        let canonical = format!("<link rel=\"canonical\" href=\"{home}{listed}{page}\" />");
        let slots = [
            ("%TITLE%", as_html(&article.title)),
            ("%DESCRIPTION%", as_html(&article.description)),
            ("%PICTURES%", format!("{home}{page}")),
            ("%CANONICAL%", canonical),
            ("%ALTERNATES%", alternates(self.languages, &home, page)),
            ("%LANGUAGES%", links(self.languages, &home, page)),
            ("%HOME%", home.clone()),
            ("%PLACE%", place.into()),
            ("%FOLLOW_LANGUAGE%", minified(&read("src/platform/reading.js")?)),
            ("%THEME%", theme_script()?),
            ("%STYLE%", self.style.clone() + &lifted),
            ("%IF_ENGLISH%", if article.is_translated { "" } else { IN_ENGLISH }.into()),
            ("%ARTICLE%", html),
        ];
        let template = fill(&without_build_notes(&read(TEMPLATE)?), &words::reading(language))?;
        secured(&fill(&template, &slots)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_drawn_and_other_code_is_left() {
        let markdown = "---\nAbout.\n---\n# Win\n```figure\nboard x\n```\n```\n<b>\n```\n";
        let made =
            article(markdown, false, &|figure| Ok(format!("<hr id='{}'>", figure.trim()))).unwrap();
        assert_eq!((&*made.title, &*made.description), ("Win", "About."));
        assert_eq!(
            made.html,
            "<h1>Win</h1>\n<hr id='board x'>\n<pre><code>&lt;b&gt;\n</code></pre>\n"
        );
    }
}
