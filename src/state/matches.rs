//! The visitor's own copies of their live matches. Each is one key, and one more key lists them.

use nim_core::Registry;
use nim_core::save::SaveError;
use nim_live::game::Match;
use nim_live::{Code, Room};

use crate::platform::relay;

const LIST_KEY: &str = "nim2.live";
const NAME_KEY: &str = "nim2.live.name";
/// Past this many, the match left longest goes.
const MOST_MATCHES: usize = 24;

fn key(code: Code) -> String {
    format!("{LIST_KEY}.{code}")
}

/// The codes of the kept matches, last played first.
pub fn codes() -> Vec<Code> {
    let list = super::storage::get(LIST_KEY).unwrap_or_default();
    list.split(' ').filter_map(|code| code.parse().ok()).collect()
}

fn set_codes(codes: &[Code]) {
    super::storage::set(LIST_KEY.into(), Some(nim_core::notation::join(codes, " ")));
}

pub fn load(code: Code) -> Option<Result<Match, SaveError>> {
    Some(Match::read(&super::storage::get(&key(code))?, Registry::ALL, relay::random()))
}

/// The kept match of a code, or else a first visit to its room.
pub fn open(code: Code) -> Result<Match, SaveError> {
    load(code).unwrap_or_else(|| {
        let mut copy = Match::visit(Room::open(code), Registry::ALL, relay::random());
        // At once, so that a second tab is the same person.
        save(&mut copy);
        Ok(copy)
    })
}

/// Takes in what another tab has saved, and says whether it was new.
pub fn catch_up(copy: &mut Match) -> bool {
    super::storage::get(&key(copy.room().code())).is_some_and(|stored| copy.catch_up(&stored))
}

pub fn save(copy: &mut Match) {
    catch_up(copy);
    let code = copy.room().code();
    super::storage::set(key(code), Some(copy.write()));
    // A mistyped code must not push a real match off the list.
    if copy.standing().is_some() {
        let mut codes = codes();
        codes.retain(|&other| other != code);
        codes.insert(0, code);
        codes
            .drain(codes.len().min(MOST_MATCHES)..)
            .for_each(|old| super::storage::set(key(old), None));
        set_codes(&codes);
    }
}

pub fn forget(code: Code) {
    super::storage::set(key(code), None);
    set_codes(&codes().into_iter().filter(|&other| other != code).collect::<Vec<_>>());
}

/// The name that was last given on this device.
pub fn name() -> String {
    super::storage::get(NAME_KEY).unwrap_or_default()
}

pub fn keep_name(name: String) {
    super::storage::set(NAME_KEY.into(), Some(name));
}
