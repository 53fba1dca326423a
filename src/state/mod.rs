//! The signals that screens share, and the actions that change them.

mod attending;
mod cues;
mod live;
pub mod markbooks;
pub mod matches;
mod opponent;
mod progress;
mod session;
mod slices;
mod stage;
mod storage;
mod teaching;

pub use attending::Attending;
pub use cues::sound_moves;
pub use live::Live;
pub use opponent::let_computer_play;
pub use progress::Learner;
pub use session::{Session, address_of};
pub use slices::in_slices;
pub use stage::{Aim, Pairing, Refusal, Scene, Stage, Touched, target_id};
pub use storage::follow_other_tabs;
pub use teaching::Teaching;
