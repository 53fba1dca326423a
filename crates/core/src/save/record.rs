//! The text that every record shares.

use super::Store;
use crate::notation::digits;

const END: &str = "end";

/// What a record is about, for telling the visitor of trouble with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Games to return to, live ones too.
    Games,
    /// Wins and losses.
    Score,
    /// What a learner has done.
    Progress,
    /// What the visitor has chosen.
    Settings,
    /// Sets, and work on them.
    Classes,
}

/// Which kind of record it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// Its word in the header and the key.
    pub name: &'static str,
    /// The format that it is written in.
    pub version: u32,
    /// What it is about.
    pub topic: Topic,
}

impl Label {
    /// The key of the record with this id, which is empty where a kind has only one.
    pub fn key(self, id: &str) -> String {
        let dot = if id.is_empty() { "" } else { "." };
        format!("nim{}.{}{dot}{id}", self.version, self.name)
    }

    /// The id of each record of this kind.
    pub fn ids(self, store: &Store) -> Vec<String> {
        let start = self.key("") + ".";
        let ids = store.keys_under(&start).into_iter().map(|key| key[start.len()..].to_owned());
        ids.filter(|id| !id.contains('.')).collect()
    }

    /// The key of format 1, which an open tab of the first release goes on writing.
    pub fn first_key(self) -> String {
        ["nim.", self.name].concat()
    }

    /// The text of a record with these lines.
    pub fn wrap(self, lines: &[String]) -> String {
        let mut text = format!("nim {} {}\n", self.name, self.version);
        for line in lines.iter().map(String::as_str).chain([END]) {
            text.push_str(line);
            text.push('\n');
        }
        text
    }

    /// The lines between a record's header and its end, each with its number counting from 1.
    pub fn unwrap(self, text: &str) -> Result<Vec<(usize, &str)>, SaveError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut lines =
            (1..).zip(text.split('\n').map(str::trim_ascii)).filter(|(_, line)| !line.is_empty());
        let (number, header) = lines.next().ok_or(SaveError::NotASave)?;
        match words(header)[..] {
            ["nim", name, version, ..] if name == self.name => match digits(version) {
                Some(same) if same == self.version => {}
                Some(later) if later > self.version => return Err(SaveError::Newer),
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
}

/// Something that is stored. The [`Store`] keeps the lines that it does not take.
pub trait Record {
    /// Which kind it is.
    fn label(&self) -> Label;

    /// The lines between the header and the end.
    fn to_lines(&self) -> Vec<String>;

    /// Takes in the words of one line. `None` means that they are unknown and changed nothing.
    ///
    /// After storage was full, two tabs' lines for one item may both come. The further one stands.
    fn take_line(&mut self, words: &[&str]) -> Option<()>;

    /// Follows a change to its record of format 1, given as the lines that went and came.
    /// `None` means that some could not be read; the others are still taken.
    fn follow_format_1(&mut self, _gone: &[&str], _added: &[&str]) -> Option<()> {
        None
    }
}

/// Why stored text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It does not begin as this kind of record does.
    #[error("it is not in the format that Nim saves")]
    NotASave,
    /// A later release wrote it.
    #[error("it comes from a newer version of Nim")]
    Newer,
    /// This line, counting from 1, is wrong.
    #[error("line {0} of it is damaged")]
    Damaged(usize),
    /// Its last line is missing.
    #[error("it is cut short")]
    CutShort,
}

/// The words of a line.
pub fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

/// Reads a word that is either `yes` or `no`.
pub fn flag(word: &str, yes: &str, no: &str) -> Option<bool> {
    (word == yes || word == no).then_some(word == yes)
}

/// Gives each line to `take`, and says whether it took them all.
pub(super) fn take_each(lines: &[&str], take: &mut dyn FnMut(&[&str]) -> Option<()>) -> Option<()> {
    let refused = lines.iter().filter(|line| take(&words(line)).is_none()).count();
    (refused == 0).then_some(())
}
