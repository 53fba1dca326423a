//! A live class, on the slots of a [`nim_live::Room`].
//!
//! The teacher signs one [`Notice`] for all. Each pupil's report, and the [`Order`] and the receipt
//! in answer, are sealed with a key that only those two can work out, as is a tournament's [`Card`]. Its
//! moves are signed by whoever makes them. [`Teaching`] and
//! [`Attendance`] are what the two sides store; [`Teacher`] and [`Pupil`] speak for them.

mod attendance;
mod card;
mod messages;
mod pupil;
mod referee;
mod teacher;
mod teaching;

pub use attendance::Attendance;
pub use card::{Card, Pairing};
pub use messages::{Notice, Order};
use nim_core::save::Store;
use nim_live::Switchboard;
pub use pupil::{Bout, Pupil};
pub use teacher::Teacher;
pub use teaching::Teaching;

const NOTICE: &str = "class";
/// Each of these is followed by the tag of a pupil's key.
const REPORT: &str = "pupil/";
const ORDER: &str = "order/";
const RECEIPT: &str = "receipt/";
const CARD: &str = "card/";
const MOVES: &str = "moves/";

/// Opens a line for each class that this device runs, or attends.
pub fn resume(board: &mut Switchboard, store: &mut Store) {
    for (code, class) in Teaching::all(store) {
        board.open(code, |random| Teacher::new(code, &class, random));
    }
    for (code, attendance) in Attendance::all(store).into_iter().filter(|(_, it)| it.is_current()) {
        board.open(code, |random| Some(Pupil::new(attendance.room(code)?, random)));
    }
}
