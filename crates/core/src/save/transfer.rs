//! The file that carries progress and score to another device.

use super::store::{body, whole, words};
use super::{Backup, Beaten, Learning, Record, SaveError, Score, Store, Stored};

/// A line that begins with one of these and cannot be read is damaged. Any other is from a
/// later release, and is carried along.
const KNOWN: [&str; 8] = ["lesson", "drill", "missed", "daily", "test", "streak", "score", "beat"];

fn is_known(line: &str) -> bool {
    words(line).first().is_some_and(|word| KNOWN.contains(word))
}

/// The text of a backup.
pub fn export(store: &mut Store) -> String {
    let mut lines = store.load::<Learning>().to_lines();
    lines.extend(store.unknown_lines::<Learning>().into_iter().filter(|line| !is_known(line)));
    lines.extend(store.load::<Score>().to_lines());
    lines.extend(store.load::<Beaten>().to_lines());
    whole(Backup::KIND, &lines)
}

/// Joins a backup of either format with what is stored. One damaged line refuses it all.
pub fn import(text: &str, store: &mut Store) -> Result<(), SaveError> {
    let (lines, may_be_later) = match body(Backup::KIND, 1, text) {
        Err(SaveError::Newer) => (body(Backup::KIND, 2, text)?, true),
        first => (first?, false),
    };
    let (mut learning, mut score, mut unknown) =
        (Learning::default(), Score::default(), Vec::new());
    let mut beaten = Beaten::default();
    for (number, line) in lines {
        let words = words(line);
        let records: [&mut dyn Stored; 3] = [&mut score, &mut learning, &mut beaten];
        match records.into_iter().find_map(|record| record.take_line(&words)) {
            Some(()) => {}
            None if may_be_later && !is_known(line) => unknown.push(line),
            None => return Err(SaveError::Damaged(number)),
        }
    }
    store.update(|own: &mut Learning| own.merge(&learning));
    store.keep_lines::<Learning>(&unknown);
    store.update(|own: &mut Score| own.merge(&score));
    if beaten != Beaten::default() {
        store.update(|own: &mut Beaten| own.merge(&beaten));
    }
    Ok(())
}
