//! What is kept between visits, as versioned text.
//!
//! A record is a header such as `nim games 2`, one line for each item, and `end`. A [`Store`]
//! reads and writes format 2, and takes in format 1, whose records implement [`Record`].

mod backup;
mod beaten;
mod games;
mod learning;
mod preferences;
mod progress;
mod score;
mod shelf;
mod store;
mod transfer;

pub use backup::Backup;
pub use beaten::Beaten;
pub use games::{Entry, Games, Phase};
pub use learning::Learning;
pub use preferences::{Preference, Preferences, Theme};
pub use progress::{DailyResult, LessonMark, Progress};
pub use score::Score;
pub use shelf::{SavedGame, Shelf};
pub use store::{RecordKind, Store, StoreChange, Stored};
pub use transfer::{export, import};

use crate::notation::digits;

const VERSION: u32 = 1;
const END: &str = "end";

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

/// Something that is saved as one text of format 1.
pub trait Record: Default {
    /// Its name in the header, and in the key that it is stored under.
    const KIND: &str;

    /// The lines between the header and the end.
    fn lines(&self) -> Vec<String>;

    /// Takes in the words of one such line, or returns `None` if they are wrong.
    fn read_line(&mut self, words: &[&str]) -> Option<()>;

    /// The whole text.
    fn write(&self) -> String {
        wrap(Self::KIND, VERSION, &self.lines())
    }

    /// Reads a whole text. Nothing is guessed: one wrong line refuses it all.
    fn read(text: &str) -> Result<Self, SaveError> {
        let mut record = Self::default();
        unwrap(Self::KIND, text, &mut |words| record.read_line(words))?;
        Ok(record)
    }
}

fn wrap(kind: &str, version: u32, lines: &[String]) -> String {
    let mut text = format!("nim {kind} {version}\n");
    for line in lines.iter().map(String::as_str).chain([END]) {
        text.push_str(line);
        text.push('\n');
    }
    text
}

fn unwrap(
    kind: &str,
    text: &str,
    read_line: &mut dyn FnMut(&[&str]) -> Option<()>,
) -> Result<(), SaveError> {
    let (mut begun, mut ended) = (false, false);
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').split('\n')) {
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        match words[..] {
            [] => {}
            ["nim", named, version, ..] if !begun && named == kind => match digits(version) {
                Some(VERSION) => begun = true,
                Some(later) if later > VERSION => return Err(SaveError::Newer),
                _ => return Err(SaveError::Damaged(number)),
            },
            _ if !begun => return Err(SaveError::NotASave),
            _ if ended => return Err(SaveError::Damaged(number)),
            [END] => ended = true,
            _ => read_line(&words).ok_or(SaveError::Damaged(number))?,
        }
    }
    match (begun, ended) {
        (_, true) => Ok(()),
        (true, false) => Err(SaveError::CutShort),
        (false, false) => Err(SaveError::NotASave),
    }
}

/// Reads a word that is either `yes` or `no`.
fn flag(word: &str, yes: &str, no: &str) -> Option<bool> {
    (word == yes || word == no).then_some(word == yes)
}
