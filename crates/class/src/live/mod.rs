//! A live class, on the slots of a [`nim_live::Room`].
//!
//! The teacher signs one [`Notice`] for all. Each pupil's report, and the [`Order`] in answer, are
//! sealed with a key that only those two can work out.

mod messages;
mod pupil;
mod teacher;

pub use messages::{Notice, Order};
pub use pupil::Pupil;
pub use teacher::Teacher;

const NOTICE: &str = "class";
const REPORT: &str = "pupil/";
const ORDER: &str = "order/";
