//! The file that carries progress, score and written games to another device.

use rustc_hash::FxHashSet;

use super::store::is_copy;
use super::{Beaten, Label, MadeGames, Progress, Record, SaveError, Score, Store, Topic, words};

const BACKUP: Label = Label { name: "backup", version: 2, topic: Topic::Progress };

/// A line that begins with one of these and cannot be read is damaged. Any other is from a
/// later release, and is carried along.
const KNOWN: [&str; 16] = [
    "lesson", "drill", "missed", "daily", "test", "round", "passed", "streak", "score", "beat",
    "made", "puzzle", "level", "mystery", "sprint", "sprinted",
];

fn is_from_later(line: &str) -> bool {
    !is_copy(line) && words(line).first().is_some_and(|word| !KNOWN.contains(word))
}

/// The text of a backup.
pub fn export(store: &mut Store) -> String {
    let mut progress = Progress::default();
    let kept = store.fill(&mut progress, "");
    let mut lines = progress.for_export().to_lines();
    lines.extend(kept.into_iter().filter(|line| is_from_later(line)));
    lines.extend(store.load::<Score>().to_lines());
    lines.extend(store.load::<Beaten>().to_lines());
    lines.extend(store.load::<MadeGames>().to_lines());
    BACKUP.wrap(&lines)
}

/// Joins a backup of either format with what is stored. One damaged line refuses it all.
pub fn import(text: &str, store: &mut Store) -> Result<(), SaveError> {
    let (lines, may_be_later) = match (Label { version: 1, ..BACKUP }).unwrap(text) {
        Err(SaveError::Newer) => (BACKUP.unwrap(text)?, true),
        first => (first?, false),
    };
    let (mut progress, mut score, mut beaten, mut made) =
        <(Progress, Score, Beaten, MadeGames)>::default();
    let mut unknown = Vec::new();
    for (number, line) in lines {
        let words = words(line);
        let records: [&mut dyn Record; 4] = [&mut score, &mut progress, &mut beaten, &mut made];
        match records.into_iter().find_map(|record| record.take_line(&words)) {
            Some(()) => {}
            None if may_be_later && is_from_later(line) => unknown.push(line.to_owned()),
            None => return Err(SaveError::Damaged(number)),
        }
    }
    let mut own = Progress::default();
    let mut kept = store.fill(&mut own, "");
    own.merge(&progress);
    let mut seen: FxHashSet<_> = kept.iter().cloned().collect();
    kept.extend(unknown.into_iter().filter(|line| seen.insert(line.clone())));
    store.write(&own, "", kept);
    store.update(|own: &mut Score| own.merge(&score));
    store.update(|own: &mut Beaten| own.merge(&beaten));
    store.update(|own: &mut MadeGames| own.merge(&made));
    Ok(())
}
