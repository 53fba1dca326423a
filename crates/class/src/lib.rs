//! A class with no accounts, and no I/O.
//!
//! A [`TaskSet`] is a link. A pupil's [`Work`] on it travels as a code. A [`Markbook`] replays each
//! one into a [`Mark`] for every task. `docs/formats.md` gives the formats.
#![warn(missing_docs)]

mod code;
pub mod csv;
pub mod live;
mod mark;
mod markbook;
mod pile;
mod set;
mod task;
mod work;

pub use code::Damage;
pub use mark::{Choice, Mark, Slip};
pub use markbook::{Markbook, Refusal, Row};
pub use pile::{Found, find_codes};
pub use set::{SetError, TaskSet};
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
