//! Fills in the slots of `index.html`.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::without_comments;

#[derive(Default)]
pub struct Parts {
    pub first_screen: String,
    pub style: String,
    pub boot: String,
    /// Where the site will live, if known. Most link previews need an absolute picture address.
    pub site_url: String,
}

pub fn finish(template: &str, parts: Parts) -> String {
    // Leptos leaves markers for hydration, which the app does not use.
    let unmarked = without_comments(&parts.first_screen, "<!--", "-->").replace("<!>", "");
    let (first_screen, lifted) = lift_styles(&unmarked);
    let page = without_litter(template)
        // `trunk serve` would fill these in as it serves, which would break its script's hash.
        .replace("'{{__TRUNK_ADDRESS__}}'", "location.host")
        .replace("{{__TRUNK_WS_BASE__}}", "/")
        .replace("%BOOT%", &parts.boot)
        .replace("%FIRST_STYLE%", &(parts.style + &lifted))
        .replace("%FIRST_SCREEN%", &first_screen)
        .replace("%SITE_URL%", &parts.site_url);
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
         object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes(&page, "script"),
        hashes(&page, "style"),
    );
    page.replace("%POLICY%", &policy)
}

/// Drops comments, indentation, and the instructions to Trunk that it leaves behind.
fn without_litter(html: &str) -> String {
    let html = without_comments(html, "<!--", "-->");
    let is_needed = |line: &&str| !line.is_empty() && !line.starts_with("<link data-trunk");
    html.lines().map(str::trim).filter(is_needed).collect::<Vec<_>>().join("\n")
}

/// The policy blocks `style` attributes, so each becomes a rule for a numbered attribute.
fn lift_styles(html: &str) -> (String, String) {
    let mut pieces = html.split(" style=\"");
    let mut html = pieces.next().unwrap_or_default().to_owned();
    let mut styles: Vec<&str> = Vec::new();
    for (style, rest) in pieces.filter_map(|piece| piece.split_once('"')) {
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
        let html = "<head>\n  <!-- why -->\n  <link data-trunk rel=rust>\n  <link rel=icon>\n";
        assert_eq!(without_litter(html), "<head>\n<link rel=icon>");
    }

    #[test]
    fn an_inline_script_is_allowed_by_its_hash() {
        let hash = hashes("<script>alert('Hello, world.');</script>", "script");
        assert_eq!(hash, " 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='");
    }

    #[test]
    fn nothing_is_left_for_trunk_to_fill_in_after_hashing() {
        let script = "<script>open('{{__TRUNK_ADDRESS__}}', '{{__TRUNK_WS_BASE__}}')</script>";
        assert_eq!(finish(script, Parts::default()), "<script>open(location.host, '/')</script>");
    }

    #[test]
    fn the_first_screen_is_the_default_board_and_takes_no_input() {
        let html = nim::app::first_screen();
        assert!(html.contains("Heap C, 5 matches") && !html.contains("data-heaps"));
    }
}
