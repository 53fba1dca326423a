//! What is kept between visits.
//!
//! A [`Record`] is text: a header such as `nim games 2`, one line for each item, and `end`. Every
//! change reads it afresh from the [`Store`] and writes it back.

mod beaten;
mod everything;
mod games;
mod made;
mod preferences;
mod progress;
mod puzzles;
mod record;
mod score;
mod store;
mod transfer;

pub use beaten::Beaten;
pub use everything::{export_everything, import_everything};
pub use games::{Activity, Games, SavedGame};
pub use made::{MadeGame, MadeGames};
pub use preferences::{Preference, Preferences, Theme};
pub use progress::{LessonMark, Progress};
pub use puzzles::{Case, DailyResult, Puzzles, Stars};
pub use record::{Label, Record, SaveError, Topic, flag, words};
pub use score::Score;
pub use store::{Disk, MemoryDisk, Store, Trouble};
pub use transfer::{export, import};
