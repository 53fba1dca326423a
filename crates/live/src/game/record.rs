//! A person's own copy of a match, as text to store.

use nim_core::Registry;
use nim_core::save::SaveError;

use super::{HEADER, Logs, Match, VERSION};
use crate::{Identity, Random, Room};

impl Match {
    /// The whole of it, this person's secret key included.
    pub fn write(&self) -> String {
        let logs = self.known.as_ref().map(|known| known.logs.to_string()).unwrap_or_default();
        let (code, secret, me) = (self.room.code(), self.room.write(), self.me.write());
        format!("{HEADER}{VERSION}\n{code} {secret} {me}\n{logs}")
    }

    /// Reads what [`Match::write`] gave.
    pub fn read(text: &str, registry: Registry, random: Random) -> Result<Self, SaveError> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.strip_prefix(HEADER)?.parse().ok()) {
            Some(VERSION) => {}
            Some(later) if later > VERSION => return Err(SaveError::Newer),
            _ => return Err(SaveError::NotASave),
        }
        let (room, me) = lines.next().and_then(read_secrets).ok_or(SaveError::Damaged(2))?;
        let mut copy = Self::new(room, me, registry, random);
        // The secrets hold the seat, and the other player can restore damaged logs.
        copy.catch_up(text);
        Ok(copy)
    }

    /// Takes in what another tab has stored, and says whether it brought anything new.
    pub fn catch_up(&mut self, stored: &str) -> bool {
        Logs::read(stored.lines().skip(2)).and_then(|logs| self.merge(logs, "")).is_some()
    }
}

fn read_secrets(line: &str) -> Option<(Room, Identity)> {
    let (code, rest) = line.split_once(' ')?;
    let (secret, me) = rest.split_once(' ')?;
    Some((Room::read(code.parse().ok()?, secret)?, Identity::read(me)?))
}
