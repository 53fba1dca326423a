//! All that there is to know of a match: each player's signed list of their own acts.

use std::fmt;

use nim_core::notation::{Link, LinkError, digits};
use nim_core::{Opponent, Player, Registry};

use super::{Act, Standing};
use crate::{PublicKey, Signed};

/// The most bytes in one player's log, so that both fit in one message.
pub const MAX_LOG: usize = 15_000;
/// Begins a word by which the host frees the other seat, and states the terms afresh.
const ANEW: &str = "anew=";
/// Begin the words that version 1 does not have.
const SECOND_VERSION: [&str; 5] = [ANEW, "withdraw=", "allow=", "refuse=", "leave"];

/// The host's log begins with the terms, `host=1,<link>`. The guest's begins with [`Logs::greeting`].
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
    /// Each side's wins before the seat was freed.
    pub wins: [u32; 2],
}

impl Terms {
    /// An error means that the host offers a game that this version cannot open.
    pub fn read(word: &str, registry: Registry) -> Option<Result<Self, LinkError>> {
        let (wins, word) =
            match word.strip_prefix(ANEW).map(|rest| Vec::from_iter(rest.splitn(3, ','))) {
                Some(parts) => ([digits(parts.first()?)?, digits(parts.get(1)?)?], *parts.get(2)?),
                None => ([0; 2], word),
            };
        let (host_side, link) = match word.split_once(',')? {
            ("host=1", link) => (Player::One, link),
            ("host=2", link) => (Player::Two, link),
            _ => return None,
        };
        let link = registry.read_clean_link(link).transpose()?;
        if link.as_ref().is_ok_and(|link| link.game.setup().opponent != Opponent::Friend) {
            return None;
        }
        let wins = wins.map(|count| count.min(MAX_LOG as u32));
        Some(link.map(|link| Self { host_side, link, wins }))
    }

    /// The word that frees the other seat on these terms.
    pub fn anew(&self) -> String {
        format!("{ANEW}{},{},{self}", self.wins[0], self.wins[1])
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

    /// The earliest version of the protocol that can read them.
    pub fn version(&self) -> u32 {
        let mut words = self.each().flat_map(|log| log.text.split(' '));
        1 + u32::from(words.any(|word| SECOND_VERSION.iter().any(|start| word.starts_with(start))))
    }

    /// The host's words since the seat was last freed. The first holds the terms.
    fn current(&self) -> impl Iterator<Item = &str> {
        let start = self.host.text.rfind(&[" ", ANEW].concat()).map_or(0, |at| at + 1);
        self.host.text[start..].split(' ')
    }

    /// The word that holds the terms in force.
    pub fn terms(&self) -> &str {
        self.current().next().unwrap_or_default()
    }

    /// The first word of a guest's log. It counts the times that the seat has been freed.
    pub fn greeting(&self) -> String {
        match self.host.text.matches(&[" ", ANEW].concat()).count() {
            0 => "join".into(),
            times => format!("join={times}"),
        }
    }

    /// Whether a guest's log is for the seat as it now is.
    pub fn is_current(&self, guest: &Signed) -> bool {
        guest.text.split(' ').next() == Some(&self.greeting())
    }

    /// Whom the host has given the other seat.
    pub fn admitted(&self) -> Option<PublicKey> {
        self.current().find_map(|word| PublicKey::read(word.strip_prefix("admit=")?))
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
        let [known, heard] =
            [self.guest.clone(), news.guest].map(|it| it.filter(|log| merged.is_current(log)));
        // Until the host says, the seat is with whoever was first heard to take it.
        let first = known.as_ref().or(heard.as_ref()).map(|log| log.signer);
        let seated = merged.admitted().or(first);
        let is_seated = |log: &Signed| Some(log.signer) == seated;
        merged.guest = match (known.filter(is_seated), heard.filter(is_seated)) {
            (Some(known), Some(heard)) => Some(later(&known, heard)?),
            (known, heard) => known.or(heard),
        };
        Some(merged)
    }

    /// How the match stands, if the logs make a legal one.
    pub fn replay(&self, terms: &Terms) -> Option<Standing> {
        let mut host = self.current().skip(1).map(Act::read).collect::<Option<Vec<_>>>()?;
        let mut guest = Vec::new();
        if let Some(log) = &self.guest {
            self.is_current(log).then_some(())?;
            guest = log.text.split(' ').skip(1).map(Act::read).collect::<Option<_>>()?;
            // Any other admission stays in the list, where the replay refuses it.
            if let Some(index) = host.iter().position(|act| *act == Act::Admit(log.signer)) {
                host.remove(index);
            }
        }
        let mut acts = [host.as_slice(), &guest];
        acts.swap(0, terms.host_side as usize);
        Standing::replay(terms, acts)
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
