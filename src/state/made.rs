//! The games that the visitor has written.

use nim_core::save::{MadeGame, MadeGames, Store};

use super::storage::{stored, with_store};

pub fn all() -> MadeGames {
    stored(Store::load)
}

/// Says whether there was room.
pub fn keep(game: MadeGame) -> bool {
    let mut is_kept = false;
    with_store(|store| store.update(|games: &mut MadeGames| is_kept = games.keep(game)));
    is_kept
}

pub fn remove(id: u32) {
    with_store(|store| store.update(|games: &mut MadeGames| games.remove(id)));
}
