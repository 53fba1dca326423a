//! Records of format 2 over a store of keys and texts, with no I/O.

use super::{END, SaveError};
use crate::notation::digits;

const VERSION: u32 = 2;
/// Begins the copy of a format 1 line that the record has taken in.
const TAKEN_IN: &str = "was ";

/// One of the things that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    /// See [`Games`](super::Games).
    Games,
    /// See [`Score`](super::Score).
    Score,
    /// See [`Learning`](super::Learning).
    Progress,
    /// See [`Preferences`](super::Preferences).
    Preferences,
    /// See [`Beaten`](super::Beaten).
    Beaten,
}

impl RecordKind {
    fn name(self) -> &'static str {
        ["games", "score", "progress", "preferences", "beaten"][self as usize]
    }

    /// The key that it is stored under.
    pub fn key(self) -> String {
        ["nim2.", self.name()].concat()
    }

    /// The key of format 1, which an open tab of the first release goes on writing.
    pub fn first_key(self) -> String {
        ["nim.", self.name()].concat()
    }
}

/// A record of format 2. The [`Store`] keeps, as they are, the lines that it does not take.
pub trait Stored {
    /// Which record it is.
    fn kind(&self) -> RecordKind;

    /// The lines between the header and the end.
    fn to_lines(&self) -> Vec<String>;

    /// Takes in the words of one line. `None` means that they are unknown and changed nothing.
    fn take_line(&mut self, words: &[&str]) -> Option<()>;

    /// Follows a change to its record of format 1, given as the lines that went and came.
    /// `None` means that some could not be read; the others are still taken.
    fn follow_format_1(&mut self, _gone: &[&str], _added: &[&str]) -> Option<()> {
        None
    }
}

/// Something to do to the real storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreChange {
    /// Store this text under this key.
    Write(String, String),
    /// Remove this key.
    Remove(String),
    /// A later version wrote this key: leave it, say so, and keep its changes in memory.
    LeaveAlone(RecordKind, String),
    /// This key holds no record: move its text where nothing overwrites it, and say so.
    SetAside(RecordKind, String),
    /// Say that some lines under this key of format 1 were passed over. They stay there.
    ReportSkipped(RecordKind, String),
}

/// Reads storage as it stands, and collects the changes to make to it.
///
/// Every change reads its record afresh, so one tab never writes over what another has added.
pub struct Store<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    changes: Vec<StoreChange>,
}

impl<'a> Store<'a> {
    /// A store over the text that `read` gives for each key.
    pub fn new(read: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self { read, changes: Vec::new() }
    }

    /// What must be done to storage, in order.
    pub fn into_changes(self) -> Vec<StoreChange> {
        self.changes
    }

    /// A record as it stands.
    pub fn load<R: Stored + Default>(&mut self) -> R {
        let mut record = R::default();
        self.fill(&mut record);
        record
    }

    /// Changes a record, and returns it as it then stands.
    pub fn update<R: Stored + Default>(&mut self, change: impl FnOnce(&mut R)) -> R {
        let mut record = R::default();
        let kept = self.fill(&mut record);
        change(&mut record);
        self.write(&record, kept);
        record
    }

    /// Forgets a record altogether, in both formats.
    pub fn erase(&mut self, kind: RecordKind) {
        self.changes.extend([kind.first_key(), kind.key()].map(StoreChange::Remove));
    }

    /// The lines that a record keeps without knowing them.
    pub(super) fn unknown_lines<R: Stored + Default>(&mut self) -> Vec<String> {
        let mut kept = self.fill(&mut R::default());
        kept.retain(|line| !line.starts_with(TAKEN_IN));
        kept
    }

    /// Adds lines for a record to keep without knowing them.
    pub(super) fn keep_lines<R: Stored + Default>(&mut self, lines: &[&str]) {
        let mut record = R::default();
        let mut kept = self.fill(&mut record);
        for &line in lines {
            if !kept.iter().any(|own| own == line) && !line.starts_with(TAKEN_IN) {
                kept.push(line.into());
            }
        }
        self.write(&record, kept);
    }

    fn text(&self, key: &str) -> Option<String> {
        for change in self.changes.iter().rev() {
            match change {
                StoreChange::Write(to, text) if to == key => return Some(text.clone()),
                StoreChange::Remove(gone)
                | StoreChange::LeaveAlone(_, gone)
                | StoreChange::SetAside(_, gone)
                    if gone == key =>
                {
                    return None;
                }
                _ => {}
            }
        }
        (self.read)(key)
    }

    fn lines(&mut self, kind: RecordKind, key: String, version: u32) -> Option<Vec<String>> {
        let trouble = match body(kind.name(), version, &self.text(&key)?) {
            Ok(lines) => return Some(lines.into_iter().map(|(_, line)| line.into()).collect()),
            Err(SaveError::Newer) => StoreChange::LeaveAlone(kind, key),
            Err(_) => StoreChange::SetAside(kind, key),
        };
        self.changes.push(trouble);
        None
    }

    /// Reads a record, and returns the lines to write back beside its own.
    ///
    /// The copy of format 1 lives in the record itself, so one write takes a change in exactly once.
    fn fill(&mut self, record: &mut dyn Stored) -> Vec<String> {
        let kind = record.kind();
        let lines = self.lines(kind, kind.key(), VERSION).unwrap_or_default();
        let (mut kept, mut before) = (Vec::new(), Vec::new());
        for line in &lines {
            match line.strip_prefix(TAKEN_IN) {
                Some(first) => before.push(first),
                None if record.take_line(&words(line)).is_none() => kept.push(line.clone()),
                None => {}
            }
        }
        if let Some(now) = self.lines(kind, kind.first_key(), 1) {
            let now: Vec<&str> = now.iter().map(String::as_str).collect();
            if record.follow_format_1(&without(&before, &now), &without(&now, &before)).is_none() {
                self.changes.push(StoreChange::ReportSkipped(kind, kind.first_key()));
            }
            kept.extend(now.into_iter().map(|line| [TAKEN_IN, line].concat()));
        }
        kept
    }

    fn write(&mut self, record: &dyn Stored, mut kept: Vec<String>) {
        let (kind, mut lines) = (record.kind(), record.to_lines());
        lines.append(&mut kept);
        let text = whole(kind.name(), &lines);
        if self.text(&kind.key()).as_ref() != Some(&text) {
            self.changes.push(StoreChange::Write(kind.key(), text));
        }
    }
}

fn without<'a>(lines: &[&'a str], others: &[&str]) -> Vec<&'a str> {
    lines.iter().copied().filter(|line| !others.contains(line)).collect()
}

pub(super) fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

/// Gives each line to `take`, and says whether it took them all.
pub(super) fn take_each(lines: &[&str], take: &mut dyn FnMut(&[&str]) -> Option<()>) -> Option<()> {
    let refused = lines.iter().filter(|line| take(&words(line)).is_none()).count();
    (refused == 0).then_some(())
}

/// The text of a record with these lines.
pub(super) fn whole(name: &str, lines: &[String]) -> String {
    super::wrap(name, VERSION, lines)
}

/// The lines between a record's header and its end, each with its number counting from 1.
pub(super) fn body<'a>(
    name: &str,
    version: u32,
    text: &'a str,
) -> Result<Vec<(usize, &'a str)>, SaveError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut lines =
        (1..).zip(text.split('\n').map(str::trim_ascii)).filter(|(_, line)| !line.is_empty());
    let (number, header) = lines.next().ok_or(SaveError::NotASave)?;
    match words(header)[..] {
        ["nim", named, written, ..] if named == name => match digits(written) {
            Some(same) if same == version => {}
            Some(later) if later > version => return Err(SaveError::Newer),
            _ => return Err(SaveError::Damaged(number)),
        },
        _ => return Err(SaveError::NotASave),
    }
    let mut body = Vec::new();
    while let Some((number, line)) = lines.next() {
        if line == END {
            return lines.next().map_or(Ok(body), |(after, _)| Err(SaveError::Damaged(after)));
        }
        body.push((number, line));
    }
    Err(SaveError::CutShort)
}
