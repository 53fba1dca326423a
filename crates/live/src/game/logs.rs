//! All that there is to know of a match: each player's signed list of their own acts.

use std::fmt;

use nim_core::notation::{Link, LinkError};
use nim_core::{Opponent, Player, Registry};

use super::{Act, Standing};
use crate::{PublicKey, Signed};

/// The most bytes in one player's log, so that both fit in one message.
pub const MAX_LOG: usize = 15_000;
/// The first word of the guest's log.
pub const JOIN: &str = "join";

/// The host's log begins with the terms, `host=1,<link>`. The guest's begins with [`JOIN`].
#[derive(Clone, PartialEq)]
pub struct Logs {
    pub host: Signed,
    pub guest: Option<Signed>,
}

/// What the host chose.
#[derive(Clone)]
pub struct Terms {
    pub host_side: Player,
    pub link: Link,
}

impl Terms {
    /// An error means that the host offers a game that this version cannot open.
    pub fn read(word: &str, registry: Registry) -> Option<Result<Self, LinkError>> {
        let (host_side, link) = match word.split_once(',')? {
            ("host=1", link) => (Player::One, link),
            ("host=2", link) => (Player::Two, link),
            _ => return None,
        };
        let link = registry.read_clean_link(link).transpose()?;
        if link.as_ref().is_ok_and(|link| link.game.setup().opponent != Opponent::Friend) {
            return None;
        }
        Some(link.map(|link| Self { host_side, link }))
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "host={},{}", self.host_side as u32 + 1, self.link)
    }
}

impl Logs {
    /// Reads one line or two, leaving their signatures unchecked.
    pub fn read<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let read = |line| Signed::read_unchecked(line).filter(|log| log.text.len() <= MAX_LOG);
        let host = read(lines.next()?)?;
        let guest = match lines.next() {
            Some(line) => Some(read(line)?),
            None => None,
        };
        lines.next().is_none().then_some(Self { host, guest })
    }

    pub fn each(&self) -> impl Iterator<Item = &Signed> {
        std::iter::once(&self.host).chain(&self.guest)
    }

    /// The word that holds the terms.
    pub fn opening(&self) -> &str {
        self.host.text.split(' ').next().unwrap_or_default()
    }

    /// Whom the host has given the other seat.
    pub fn admitted(&self) -> Option<PublicKey> {
        self.host.text.split(' ').find_map(|word| PublicKey::read(word.strip_prefix("admit=")?))
    }

    /// These logs with whatever `news` adds to them.
    ///
    /// A player who lost their storage may sign two different logs. `is_witnessed` says whether
    /// `news` has the one that their opponent went by, which then stands.
    pub fn merged(&self, news: Self, is_witnessed: &dyn Fn(&PublicKey) -> bool) -> Option<Self> {
        let later = |known: &Signed, heard: Signed| {
            if continues(known, &heard) {
                return Some(known.clone());
            }
            (continues(&heard, known) || is_witnessed(&heard.signer)).then_some(heard)
        };
        let mut merged = Self { host: later(&self.host, news.host)?, guest: None };
        // Until the host says, the seat is with whoever was first heard to take it.
        let first = self.guest.as_ref().or(news.guest.as_ref()).map(|log| log.signer);
        let seated = merged.admitted().or(first);
        let is_seated = |log: &Signed| Some(log.signer) == seated;
        merged.guest = match (self.guest.clone().filter(is_seated), news.guest.filter(is_seated)) {
            (Some(known), Some(heard)) => Some(later(&known, heard)?),
            (known, heard) => known.or(heard),
        };
        Some(merged)
    }

    /// How the match stands, if the logs make a legal one.
    pub fn replay(&self, terms: &Terms) -> Option<Standing> {
        let mut host =
            self.host.text.split(' ').skip(1).map(Act::read).collect::<Option<Vec<_>>>()?;
        let mut guest = Vec::new();
        if let Some(log) = &self.guest {
            let mut words = log.text.split(' ');
            words.next().filter(|&word| word == JOIN)?;
            guest = words.map(Act::read).collect::<Option<_>>()?;
            // Any other admission stays in the list, where the replay refuses it.
            if let Some(index) = host.iter().position(|act| *act == Act::Admit(log.signer)) {
                host.remove(index);
            }
        }
        let mut acts = [host.as_slice(), &guest];
        acts.swap(0, terms.host_side as usize);
        Standing::replay(terms.link.clone(), acts)
    }
}

/// Whether a log is `earlier` with none or more whole acts added.
fn continues(log: &Signed, earlier: &Signed) -> bool {
    log.text
        .strip_prefix(&earlier.text)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

impl fmt::Display for Logs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.each().try_for_each(|log| writeln!(f, "{log}"))
    }
}
