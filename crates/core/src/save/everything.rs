//! The file that carries all that a browser has stored to the site's new address.

use data_encoding::BASE64;

use super::store::rebased;
use super::{Label, SaveError, Store, Topic, words};

const FILE: Label = Label { name: "everything", version: 1, topic: Topic::Progress };
const OURS: &str = "nim";

/// Its text: a line for each key. It holds the keys of seats and classes, so it is private.
pub fn export_everything(store: &mut Store) -> String {
    let keys = store.keys_under(OURS);
    let line =
        |key: &String| Some(format!("key {key} {}", BASE64.encode(store.text(key)?.as_bytes())));
    FILE.wrap(&Vec::from_iter(keys.iter().filter_map(line)))
}

/// Joins such a file with what is stored. A record that both have gets the lines of both.
pub fn import_everything(text: &str, store: &mut Store) -> Result<(), SaveError> {
    let entry = |(number, line)| {
        let ["key", key, text] = words(line)[..] else { return Err(SaveError::Damaged(number)) };
        let text =
            BASE64.decode(text.as_bytes()).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.filter(|_| key.starts_with(OURS))
            .map(|text| (key, text))
            .ok_or(SaveError::Damaged(number))
    };
    for (key, theirs) in FILE.unwrap(text)?.into_iter().map(entry).collect::<Result<Vec<_>, _>>()? {
        let joined = match store.text(key) {
            None => theirs,
            Some(own) if own.starts_with("nim ") && own.lines().next() == theirs.lines().next() => {
                rebased("", &theirs, &own)
            }
            Some(own) => own,
        };
        store.set_text(key, Some(joined));
    }
    Ok(())
}
