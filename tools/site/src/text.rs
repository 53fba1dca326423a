//! Small edits to text files.

use anyhow::{Result, ensure};

/// Puts each value in place of its slot, which the template must have.
pub fn fill(template: &str, slots: &[(&str, String)]) -> Result<String> {
    slots.iter().try_fold(template.to_owned(), |text, (slot, value)| {
        ensure!(text.contains(slot), "a template lacks the slot {slot}");
        Ok(text.replace(slot, value))
    })
}

pub fn without_comments(text: &str, open: &str, close: &str) -> String {
    text.split(open)
        .map(|piece| piece.split_once(close).map_or(piece, |(_, after)| after))
        .collect()
}

pub fn minified(script: &str) -> String {
    minifier::js::minify(script).to_string()
}

#[test]
fn a_value_without_its_slot_is_an_error() {
    assert_eq!(fill("%A% %A%", &[("%A%", "a".into())]).unwrap(), "a a");
    assert!(fill("%A%", &[("%B%", "b".into())]).is_err());
}
