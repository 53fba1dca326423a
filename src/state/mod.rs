//! The signals that screens share, and the actions that change them.

mod book;
mod cues;
mod desk;
mod jobs;
mod lines;
pub mod made;
pub mod network;
mod opponent;
mod progress;
mod session;
mod sitting;
mod slices;
mod sprinting;
mod stage;
mod storage;
pub mod waiting;

pub use book::Book;
pub use cues::sound_moves;
pub use desk::Desk;
pub use jobs::{Work, worked};
pub use lines::{Attending, Playing, Racing};
pub use opponent::{let_computer_play, let_play};
pub use progress::Learner;
pub use session::{Session, address_of};
pub use sitting::{Place, Sitting};
pub use slices::in_slices;
pub use sprinting::{Pace, Sprinting};
pub use stage::{Aim, Misstep, Pairing, Scene, Stage, Touched, target_id};
pub use storage::{follow_other_tabs, has_live_records};
