//! Finishes `index.html`.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::text::{fill, without_comments};

#[derive(Default)]
pub struct Contents {
    /// Empty in a debug site.
    pub first_screen: String,
    pub style: String,
    pub boot: String,
}

pub fn finish(template: &str, contents: Contents) -> Result<String> {
    let (first_screen, lifted) = static_html(&contents.first_screen);
    let slots = [
        ("%BOOT%", contents.boot),
        ("%FIRST_STYLE%", contents.style + &lifted),
        ("%FIRST_SCREEN%", first_screen),
    ];
    secured(&fill(&without_build_notes(template), &slots)?)
}

/// What Leptos drew, without its markers for hydration, and the rules lifted out of it.
pub fn static_html(drawn: &str) -> (String, String) {
    lift_styles(&without_comments(drawn, "<!--", "-->").replace("<!>", ""))
}

/// The page with its security policy, which allows the inline code that it has now.
pub fn secured(page: &str) -> Result<String> {
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes(page, "script"),
        hashes(page, "style"),
    );
    fill(page, &[("%POLICY%", policy)])
}

/// Drops comments, indentation, and what Trunk leaves behind.
pub fn without_build_notes(html: &str) -> String {
    let html = without_comments(html, "<!--", "-->")
        // `trunk serve` would fill these in as it serves, which would break its script's hash.
        .replace("'{{__TRUNK_ADDRESS__}}'", "location.host")
        .replace("{{__TRUNK_WS_BASE__}}", "/");
    html.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The policy blocks `style` attributes, so each becomes a rule for a numbered attribute.
fn lift_styles(html: &str) -> (String, String) {
    let mut pieces = html.split(" style=\"");
    let mut html = pieces.next().unwrap_or_default().to_owned();
    let mut styles: Vec<&str> = Vec::new();
    for (style, rest) in pieces.filter_map(|piece| piece.split_once('"')) {
        let is_in_tag = html.rfind('<') > html.rfind('>');
        if !is_in_tag {
            html += &format!(" style=\"{style}\"{rest}");
            continue;
        }
        let number = styles.iter().position(|&known| known == style).unwrap_or_else(|| {
            styles.push(style);
            styles.len() - 1
        });
        html += &format!(" data-s=\"{number}\"{rest}");
    }
    let rules = styles
        .iter()
        .enumerate()
        .map(|(number, style)| format!("[data-s=\"{number}\"]{{{style}}}"));
    (html, rules.collect())
}

/// A policy source for each inline element with this tag, Trunk's own reload script included.
fn hashes(html: &str, tag: &str) -> String {
    let close = format!("</{tag}>");
    let open = format!("<{tag}");
    let contents = html
        .split(&open)
        .skip(1)
        .filter_map(|element| Some(element.split_once('>')?.1.split_once(&close)?.0));
    contents
        .map(|content| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(content))))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_style_attributes_share_a_rule() {
        let (html, rules) = lift_styles(r#"<i style="--x:0;"></i><b style="--x:0;">"#);
        assert_eq!(html, r#"<i data-s="0"></i><b data-s="0">"#);
        assert_eq!(rules, r#"[data-s="0"]{--x:0;}"#);
    }

    #[test]
    fn what_only_the_build_needs_is_dropped() {
        let html = "<head>\n  <!-- why -->\n  \n  <link rel=icon>\n";
        assert_eq!(without_build_notes(html), "<head>\n<link rel=icon>");
    }

    #[test]
    fn an_inline_script_is_allowed_by_its_hash() {
        let hash = hashes("<script>alert('Hello, world.');</script>", "script");
        assert_eq!(hash, " 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='");
    }

    #[test]
    fn nothing_is_left_for_trunk_to_fill_in_after_hashing() {
        let script = "<script>open('{{__TRUNK_ADDRESS__}}', '{{__TRUNK_WS_BASE__}}')</script>";
        assert_eq!(without_build_notes(script), "<script>open(location.host, '/')</script>");
    }

    #[test]
    fn a_style_in_a_code_sample_stays_text() {
        let sample = r#"<code>&lt;iframe style="border: 0"&gt;</code>"#;
        assert_eq!(lift_styles(sample), (sample.to_owned(), String::new()));
    }
}
