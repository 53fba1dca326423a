//! A language as the builder hands it over, in place of what `language.js` does in a browser.

use nim::platform::language::Language;
use serde_json::Value;

use crate::plural;

pub struct Words(pub Value);

impl Language for Words {
    fn translate(&self, source: &str, count: u32) -> Option<String> {
        let forms = self.0["messages"][source].as_array()?;
        let form = plural::form(self.0["plural"].as_str()?, count)? as usize;
        Some(forms.get(form).or(forms.last())?.as_str()?.into())
    }

    fn list(&self, lines: &str, kind: &str) -> Option<String> {
        let items = Vec::from_iter(lines.lines());
        let (first, others) = items.split_first()?;
        others.iter().enumerate().try_fold(first.to_string(), |list, (index, item)| {
            let joint = if index + 1 == others.len() { kind } else { "middle" };
            Some(self.0["lists"][joint].as_str()?.replace("{list}", &list).replace("{item}", item))
        })
    }
}

#[test]
fn counts_pick_forms_and_lists_are_joined() {
    let words = Words(serde_json::json!({
        "plural": "n > 1",
        "messages": { "heap": ["tas"], "match": ["allumette", "allumettes"] },
        "lists": { "middle": "{list}, {item}", "disjunction": "{list} ou {item}" },
    }));
    let said = [("match", 0), ("match", 2), ("heap", 2), ("turn", 1)]
        .map(|(source, count)| words.translate(source, count).unwrap_or_default());
    assert_eq!(said, ["allumette", "allumettes", "tas", ""]);
    assert_eq!(words.list("1\n3\n4", "disjunction").unwrap(), "1, 3 ou 4");
}
