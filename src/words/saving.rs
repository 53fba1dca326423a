//! What is said about storage and backups.

use nim_core::save::{SaveError, Topic, Trouble};

use super::{sentences, t};

fn unreadable(topic: Topic) -> String {
    match topic {
        Topic::Games => t!("Nim could not read your saved games."),
        Topic::Score => t!("Nim could not read your saved score."),
        Topic::Progress => t!("Nim could not read your saved progress."),
        Topic::Settings => t!("Nim could not read your saved settings."),
        Topic::Classes => t!("Nim could not read your saved classes."),
    }
}

pub fn trouble(trouble: &Trouble) -> String {
    let (topic, cause) = match trouble {
        Trouble::Unsaved => {
            return t!(
                "This browser will not let Nim save, so your score and progress last only until \
                 you close this tab. You can still play."
            );
        }
        Trouble::LeftAlone(topic) => (
            topic,
            t!("A newer version of Nim wrote that record, so this page leaves it as it is. \
                Reload to update."),
        ),
        Trouble::SetAside(topic, key) => (
            topic,
            t!(
                "The record is damaged. Nothing was erased: it is set aside in this browser’s \
                 storage, as {key}.",
                key
            ),
        ),
        Trouble::Skipped(topic, key) => (
            topic,
            t!(
                "Part of the record is damaged, and the rest is in use. Nothing was erased: it is \
                 in this browser’s storage, as {key}.",
                key
            ),
        ),
    };
    sentences(&[unreadable(*topic), cause])
}

pub fn bad_saved_game() -> String {
    t!("Your saved game cannot be opened: it is damaged, or from a newer version of Nim. It is \
        still kept.")
}

/// How an export, an import or a reset went.
#[derive(Clone, Copy, PartialEq)]
pub enum Transfer {
    Exported,
    Imported,
    Erased,
    NotExported,
    Unreadable,
    TooLarge,
    Refused(SaveError),
}

impl Transfer {
    pub fn has_failed(self) -> bool {
        !matches!(self, Self::Exported | Self::Imported | Self::Erased)
    }
}

pub const BACKUP_FILE: &str = "nim-progress.txt";

pub fn bad_file(error: SaveError) -> String {
    match error {
        SaveError::Newer => t!("It comes from a newer version of Nim."),
        SaveError::Damaged(line) => t!("Line {line} of it is damaged.", line),
        SaveError::CutShort => t!("It is cut short."),
        _ => t!("It is not in the format that Nim saves."),
    }
}

pub fn transfer(outcome: Transfer) -> String {
    let cause = match outcome {
        Transfer::Exported => {
            return t!("Saved as {file}. Import it on the other device.", file = BACKUP_FILE);
        }
        Transfer::Imported => return t!("Imported, and joined with the progress already here."),
        Transfer::Erased => return t!("Your progress and score are back at the start."),
        Transfer::NotExported => return download(true),
        Transfer::Unreadable => t!("It could not be read."),
        Transfer::TooLarge => t!("It is larger than 1 MiB."),
        Transfer::Refused(error) => bad_file(error),
    };
    sentences(&[t!("That file was not imported."), cause, t!("Your progress is unchanged.")])
}

/// Nothing, unless a download failed.
pub fn download(has_failed: bool) -> String {
    if has_failed { t!("This browser would not save the file.") } else { String::new() }
}
