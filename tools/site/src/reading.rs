//! The pages to read: Markdown in `locales/en` and its translations, each made into a folder that needs no script.

use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::direction::isolate_sums;
use crate::files::{Files, list, read};
use crate::languages::{Language, alternates, links, way_home};
use crate::page::{folder_address, secured, static_html, without_build_notes};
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
    /// The site's address, or nothing if it is not known.
    site: String,
    style: String,
}

/// Every page in every language, and the sitemap if the site's address is known. `prerender` draws
/// the figures; without it, each is only a link to its position.
pub fn pages(prerender: Option<&Path>, languages: &[Language], site_url: &str) -> Result<Files> {
    let style = STYLES.map(styles::bundle).into_iter().collect::<Result<String>>()?;
    let press = Press { languages, site: folder_address(site_url)?, style };
    let (mut files, mut addresses) = (Files::new(), Vec::new());
    for language in languages {
        let prerender = prerender.map(|program| Prerender::new(program, language)).transpose()?;
        let draw = |figure: &str| match &prerender {
            Some(prerender) => prerender.figure(figure),
            None => Ok(bare_link(figure)),
        };
        let listed = press.site.clone() + &language.listed_place();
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
            addresses.push(format!("{listed}{name}/"));
        }
        addresses.push(listed);
    }
    if !press.site.is_empty() {
        files.insert("sitemap.xml".into(), sitemap(&addresses).into());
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
        let root = if self.site.is_empty() { &home } else { &self.site };
        let listed = language.listed_place();
        let canonical = format!("<link rel=\"canonical\" href=\"{root}{listed}{page}\" />");
        let slots = [
            ("%TITLE%", as_html(&article.title)),
            ("%DESCRIPTION%", as_html(&article.description)),
            ("%PICTURES%", format!("{root}{page}")),
            ("%CANONICAL%", if self.site.is_empty() { String::new() } else { canonical }),
            ("%ALTERNATES%", alternates(self.languages, root, page)),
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
        secured(&fill(&template, &slots)?, "")
    }
}

fn sitemap(addresses: &[String]) -> String {
    let entries =
        addresses.iter().map(|address| format!("<url><loc>{}</loc></url>\n", as_html(address)));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        String::from_iter(entries)
    )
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

    #[test]
    fn a_known_address_gives_canonical_links_and_a_sitemap() {
        std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
        let text = |files: &Files, name: &str| String::from_utf8(files[name].clone()).unwrap();
        let languages = crate::languages::all().unwrap();
        let [known, unknown] =
            ["https://a.org/nim", ""].map(|url| pages(None, &languages, url).unwrap());
        let canonical = "rel=\"canonical\" href=\"https://a.org/nim/guide/\"";
        assert!(text(&known, "guide/index.html").contains(canonical));
        assert!(text(&known, "sitemap.xml").contains("<loc>https://a.org/nim/guide/</loc>"));
        assert!(text(&known, "en/guide/index.html").contains(canonical));
        assert!(text(&known, "sitemap.xml").contains("<loc>https://a.org/nim/ar/guide/</loc>"));
        let alternate = "hreflang=\"pt-BR\" href=\"https://a.org/nim/pt/guide/\"";
        assert!(text(&known, "ar/guide/index.html").contains(alternate));
        assert!(!text(&unknown, "guide/index.html").contains("canonical"));
        assert!(!unknown.contains_key("sitemap.xml"));
    }
}
