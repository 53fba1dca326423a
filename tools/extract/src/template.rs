//! The gettext template. It holds no dates or line numbers, so only a change of words shows in it.

use std::io::BufWriter;

use anyhow::{Result, ensure};
use polib::catalog::Catalog;
use polib::message::{Message, MessageFlags};
use polib::metadata::CatalogMetadata;

use crate::calls::Call;

const HEADER: &str = "Project-Id-Version: Nim
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
Plural-Forms: nplurals=2; plural=(n != 1);";

pub struct Template {
    metadata: CatalogMetadata,
    /// Each message in the order first met, which keeps a lesson together, and its files.
    entries: Vec<(Call, Vec<String>)>,
}

impl Template {
    pub fn new() -> Result<Self> {
        Ok(Self { metadata: CatalogMetadata::parse(HEADER)?, entries: Vec::new() })
    }

    pub fn add(&mut self, call: Call, file: &str) -> Result<()> {
        ensure!(!call.singular.is_empty(), "a message is empty");
        let is_same =
            |known: &Call| (&known.context, &known.singular) == (&call.context, &call.singular);
        match self.entries.iter_mut().find(|(known, _)| is_same(known)) {
            Some((known, files)) => {
                ensure!(
                    known.plural == call.plural,
                    "“{}” has another plural in {}; give one of them a context",
                    call.singular,
                    files[0]
                );
                files.push(file.into());
                files.dedup();
            }
            None => self.entries.push((call, vec![file.into()])),
        }
        Ok(())
    }

    pub fn text(self) -> Result<String> {
        let mut catalog = Catalog::new(self.metadata);
        for (call, files) in self.entries {
            catalog.append_or_update(message(call, &files));
        }
        let mut writer = BufWriter::new(Vec::new());
        polib::po_file::write(&catalog, &mut writer)?;
        Ok(String::from_utf8(writer.into_inner()?)?.trim_end().to_owned() + "\n")
    }
}

fn message(Call { context, singular, plural }: Call, files: &[String]) -> Message {
    // With this flag, gettext's tools check a translation's placeholders.
    let mut flags = MessageFlags::new();
    if plural.iter().chain([&singular]).any(|form| form.contains('{')) {
        flags.add_flag("python-brace-format");
    }
    let mut message =
        if plural.is_some() { Message::build_plural() } else { Message::build_singular() };
    if let Some(plural) = plural {
        message.with_msgid_plural(plural).with_msgstr_plural(vec![String::new(); 2]);
    }
    if let Some(context) = context {
        message.with_msgctxt(context);
    }
    message.with_msgid(singular).with_source(files.join("\n")).with_flags(flags).done()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calls::find;

    fn text(files: &[(&str, &str)]) -> Result<String> {
        let mut template = Template::new()?;
        for (name, source) in files {
            find(source)?.into_iter().try_for_each(|call| template.add(call, name))?;
        }
        template.text()
    }

    #[test]
    fn a_message_stands_once_with_each_of_its_files() {
        let text = text(&[
            ("a.rs", r#"t!("{n} \"up\"", n) t!("{n} \"up\"", n)"#),
            ("b.rs", r#"t!("{n} \"up\"", n)"#),
        ]);
        let entry =
            "\n\n#: a.rs\n#: b.rs\n#, python-brace-format\nmsgid \"{n} \\\"up\\\"\"\nmsgstr \"\"\n";
        assert!(text.unwrap().ends_with(entry));
    }

    #[test]
    fn one_singular_cannot_have_two_plurals() {
        assert!(text(&[("a.rs", r#"t!("try") tn!("try", "tries", n)"#)]).is_err());
        assert!(text(&[("a.rs", r#"t!(context = "verb", "try") tn!("try", "tries", n)"#)]).is_ok());
    }
}
