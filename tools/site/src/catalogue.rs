//! Reads a PO file, and spells its messages as the app asks for them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use polib::message::MessageView;

/// The app knows a message's placeholders only by marks, which count up from this one.
const FIRST_MARK: u8 = 0x10;

/// The forms of each message, by gettext's key: `context U+0004 singular U+0000 plural`.
pub type Table = BTreeMap<String, Vec<String>>;

#[derive(Default)]
pub struct Catalogue {
    /// Only what is translated in full.
    pub messages: Table,
    /// The expression that picks a plural form.
    pub plural: String,
}

pub fn read(file: &Path) -> Result<Catalogue> {
    let parsed =
        polib::po_file::parse(file).with_context(|| format!("reading {}", file.display()))?;
    let usable = parsed.messages().filter(|it| it.is_translated() && !it.is_fuzzy());
    let messages = usable.map(entry).collect::<Result<_>>()?;
    Ok(Catalogue { messages, plural: parsed.metadata.plural_rules.expr.clone() })
}

fn entry(message: &dyn MessageView) -> Result<(String, Vec<String>)> {
    let context = message.msgctxt().map(|context| format!("{context}\u{4}")).unwrap_or_default();
    let key = context + message.msgid();
    Ok(match message.msgid_plural() {
        Ok(plural) => (format!("{key}\0{plural}"), message.msgstr_plural()?.clone()),
        Err(_) => (key, vec![message.msgstr()?.into()]),
    })
}

/// Each `{name}` in a text, once, in the order first met.
pub fn placeholders(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (start, _) in text.match_indices('{') {
        let name = text[start..].split_inclusive('}').next().unwrap_or_default();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The table with marks for names, as `src/words/catalogue/placeholders.rs` makes them.
pub fn marked(table: &Table) -> Table {
    let entry = |(source, forms): (&String, &Vec<String>)| {
        let mark = |text: &String| {
            (FIRST_MARK..).zip(placeholders(source)).fold(text.clone(), |text, (mark, name)| {
                text.replace(name, &char::from(mark).to_string())
            })
        };
        (mark(source), forms.iter().map(mark).collect())
    };
    table.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_finished_messages_are_kept_and_their_marks_follow_the_english() {
        let po = r#"msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "of a heap"
msgid "{b} one"
msgid_plural "{b} has {a}"
msgstr[0] "un {b}"
msgstr[1] "{a} {b}"

#, fuzzy
#| msgid "Undone"
msgid "Undo"
msgstr "Défait"

msgid "Redo"
msgstr ""

msgid "half"
msgid_plural "halves"
msgstr[0] "moitié"
msgstr[1] ""
"#;
        let file = std::env::temp_dir().join(format!("nim-{}.po", std::process::id()));
        std::fs::write(&file, po).unwrap();
        let catalogue = read(&file).unwrap();
        std::fs::remove_file(file).unwrap();
        let forms = vec!["un \x10".into(), "\x11 \x10".into()];
        let expected = Table::from([("of a heap\x04\x10 one\0\x10 has \x11".into(), forms)]);
        assert_eq!((marked(&catalogue.messages), &*catalogue.plural), (expected, "(n > 1)"));
    }
}
