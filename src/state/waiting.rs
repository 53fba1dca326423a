//! The classes and live games that go on while another screen is shown.

use nim_class::live::{Attendance, Pupil, Teaching};
use nim_class::{Outline, Sets};
use nim_live::Code;
use nim_live::game::Match;

use super::network;
use super::storage::stored;

/// A class that needs this device.
#[derive(Clone, PartialEq)]
pub enum Class {
    /// The visitor teaches it.
    Taught { set: Outline, is_paused: bool, is_in_hand: bool },
    /// The visitor has ended it, and the relay has yet to hear so.
    Ending,
    /// Somebody here is in it.
    Attended(Code, Outline),
    /// It is over, and the teacher has not got all the work that was done here.
    Owed(Code, Outline),
}

/// Whether there is a record of a live class, in this format or the last.
pub fn has_classes() -> bool {
    let starts = ["nim3.live-class", "nim3.live-pupil", "nim2.class"];
    stored(|store| starts.iter().any(|start| !store.keys_under(start).is_empty()))
}

pub fn classes() -> Vec<Class> {
    let mut classes = stored(|store| {
        let sets: Sets = store.load();
        let taught = |(_, class): (_, Teaching)| match sets.get(class.group()) {
            Some(set) if !class.notice().is_ended => Class::Taught {
                set: set.clone(),
                is_paused: class.notice().is_paused,
                is_in_hand: sets.in_hand(None) == Some(set),
            },
            _ => Class::Ending,
        };
        Vec::from_iter(Teaching::all(store).into_iter().map(taught))
    });
    for (code, own) in stored(Attendance::all) {
        let Ok(set) = Outline::read(own.set()) else { continue };
        if own.is_ended() {
            classes
                .extend(stored(|store| own.must_hand_in(store)).then_some(Class::Owed(code, set)));
        } else if network::read(|board| board.party(code).map(Pupil::has_heard)) == Some(true) {
            classes.push(Class::Attended(code, set));
        }
    }
    classes
}

/// The matches that are going, as `describe` has them.
pub fn matches<T>(describe: impl Fn(&Match) -> Option<T>) -> Vec<T> {
    let going = |board: &nim_live::Switchboard| {
        Some(
            board
                .parties()
                .filter(|copy: &&Match| !copy.is_leaving())
                .filter_map(describe)
                .collect(),
        )
    };
    network::read(going).unwrap_or_default()
}

/// Stops saying that work is owed to a class.
pub fn dismiss(code: Code) {
    super::storage::with_store(|store| Attendance::dismiss(code, store));
}
