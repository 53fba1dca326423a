//! A class with no accounts, and no I/O.
//!
//! A [`TaskSet`] is a link. A pupil's [`Work`] on it travels as a code, and is kept among its
//! group's [`Marks`]. A [`Markbook`] replays each one into a [`Mark`] for every task.
//! `docs/formats/classes.md` gives the formats.
#![warn(missing_docs)]

mod code;
pub mod csv;
pub mod file;
pub mod format_2;
mod intake;
pub mod live;
mod mail;
mod mark;
mod markbook;
mod marks;
mod outline;
mod pile;
mod set;
mod sets;
mod task;
pub mod tournament;
mod work;

pub use code::Damage;
pub use intake::{Complaint, Intake, Receipt};
pub use mark::{Choice, Mark, Slip, invention};
pub use markbook::{Collate, Markbook, Refusal, Row, choices, guesses, slips};
pub use marks::{HandIn, Keeper, Marks, note};
pub use outline::{Outline, Stamp};
pub use pile::{Found, find_codes};
pub use set::{SetError, TaskSet};
pub use sets::{Projection, Sets, delete_group, erase_from_tablet, remove_row};
pub use task::{Course, Practice, Source, Task, TaskError};
pub use work::Work;

/// Tasks in a set.
pub const MAX_TASKS: usize = 30;
/// Pupils in a class.
pub const MAX_PUPILS: usize = 100;
/// Problems in one task of practice.
pub const MAX_PROBLEMS: u32 = 10;
/// Characters in a title.
pub const MAX_TITLE_CHARS: usize = 60;
/// Characters in a teacher's instruction, and in a pupil's sentence.
pub const MAX_NOTE_CHARS: usize = 200;
/// Starts in one investigation.
pub const MAX_STARTS: u32 = 40;
/// Bytes in a set's link.
pub const MAX_SET_BYTES: usize = 6_000;
/// Characters in a hand-in's code.
pub const MAX_CODE_CHARS: usize = 30_000;
/// Bytes in a text that is searched for codes.
pub const MAX_PILE_BYTES: usize = 4 << 20;

/// Tells texts apart and catches damage. It is no defence against a forger.
fn fingerprint(bytes: &[u8]) -> u32 {
    use std::hash::Hasher;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    let hash = hasher.finish();
    (hash ^ (hash >> 32)) as u32
}
