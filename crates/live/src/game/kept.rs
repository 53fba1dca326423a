//! A person's matches in the store, and their part on the relay.

use nim_core::Registry;
use nim_core::notation::{join, name_word, read_name_word};
use nim_core::save::{Label, Record, Store, Topic};

use super::{Logs, Match, Presence};
use crate::{Client, Code, Identity, News, Party, Random, Room, Switchboard};

/// Past this many, the match left longest goes.
const MOST_KEPT: usize = 24;
/// Of the matches that are going, this many are followed from any screen.
const MOST_FOLLOWED: usize = 4;
/// Between the two logs, in their line. No log has this word.
const BETWEEN: &str = " + ";
/// Format 2 listed the codes under this key, and kept each match and the name under it and a dot.
const FORMAT_2: &str = "nim2.live";

/// What a kept match needs of the relay.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Need {
    Nothing,
    #[default]
    News,
    Sending,
    /// To say that this person has left, after which it is erased.
    Leaving,
}

const NEEDS: [(Need, &str); 4] = [
    (Need::Nothing, "idle"),
    (Need::News, "going"),
    (Need::Sending, "unsent"),
    (Need::Leaving, "leaving"),
];

/// One person's copy of a match, with the secrets that hold their seat.
#[derive(Clone, Default)]
pub struct KeptMatch {
    /// The room's, and their own.
    secrets: Option<[String; 2]>,
    /// Several only where two tabs have each added to it.
    logs: Vec<String>,
    need: Option<Need>,
}

impl KeptMatch {
    /// Which kind of record it is. Its id is the match's code.
    pub const LABEL: Label = Label { name: "live-match", version: 3, topic: Topic::Games };
}

impl Record for KeptMatch {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        let Some([room, me]) = &self.secrets else { return Vec::new() };
        let need = NEEDS[self.need.unwrap_or_default() as usize].1;
        let logs = self.logs.iter().map(|logs| format!("logs {logs}"));
        [format!("seat {room} {me}"), format!("state {need}")].into_iter().chain(logs).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["seat", room, me] => self.secrets = Some([room, me].map(String::from)),
            ["logs", ref logs @ ..] => self.logs.push(logs.join(" ")),
            ["state", word] => {
                let need = Some(NEEDS.iter().find(|(_, own)| *own == word)?.0);
                self.need = if need > self.need { need } else { self.need };
            }
            _ => return None,
        }
        Some(())
    }
}

/// The codes of the kept matches, last played first, and the name that was last given.
#[derive(Clone, Default, PartialEq)]
pub struct Matches {
    codes: Vec<Code>,
    /// Empty until one is.
    pub name: String,
}

impl Record for Matches {
    fn label(&self) -> Label {
        Label { name: "live", ..KeptMatch::LABEL }
    }

    fn to_lines(&self) -> Vec<String> {
        let name = (!self.name.is_empty()).then(|| format!("name {}", name_word(&self.name)));
        self.codes.iter().map(|code| format!("match {code}")).chain(name).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["match", code] => self.codes.push(code.parse().ok()?),
            ["name", name] => self.name = read_name_word(name)?,
            _ => return None,
        }
        Some(())
    }
}

impl Matches {
    /// Every match that has not been forgotten, last played first.
    pub fn all(store: &mut Store, registry: Registry, random: &mut Random) -> Vec<Match> {
        let codes = store.load::<Self>().codes.into_iter();
        let kept = codes.filter_map(|code| Match::load(code, store, registry, random.fork()));
        kept.filter(|copy| !copy.is_leaving).collect()
    }

    /// Opens a line for each match that has something to send, and for the latest that are going.
    pub fn resume(board: &mut Switchboard, store: &mut Store, registry: Registry) {
        take_in_format_2(store);
        let mut followed = 0;
        for code in store.load::<Self>().codes {
            let need = store.load_at::<KeptMatch>(&code.to_string()).need.unwrap_or_default();
            followed += usize::from(need == Need::News);
            if need > Need::News || (need == Need::News && followed <= MOST_FOLLOWED) {
                board.open(code, |random| Match::load(code, store, registry, random));
            }
        }
    }

    fn put_first(store: &mut Store, code: Code) {
        let matches = store.update(|matches: &mut Self| {
            matches.codes.retain(|&other| other != code);
            matches.codes.insert(0, code);
        });
        matches.codes.iter().skip(MOST_KEPT).for_each(|&old| Self::erase(store, old));
    }

    fn erase(store: &mut Store, code: Code) {
        store.erase(KeptMatch::LABEL, &code.to_string());
        store.update(|matches: &mut Self| matches.codes.retain(|&other| other != code));
        store.set_text(&format!("{FORMAT_2}.{code}"), None);
        let listed = codes_of_format_2(store).into_iter().filter(|&other| other != code);
        store.set_text(FORMAT_2, Some(join(listed, " ")).filter(|list| !list.is_empty()));
    }
}

fn codes_of_format_2(store: &mut Store) -> Vec<Code> {
    store
        .text(FORMAT_2)
        .unwrap_or_default()
        .split(' ')
        .filter_map(|code| code.parse().ok())
        .collect()
}

/// Its keys stay, as a tab of that release may still be open. [`Match::catch_up`] follows them.
fn take_in_format_2(store: &mut Store) {
    let (codes, name) = (codes_of_format_2(store), store.text(&format!("{FORMAT_2}.name")));
    store.update(|matches: &mut Matches| {
        let unlisted: Vec<_> = codes.into_iter().filter(|it| !matches.codes.contains(it)).collect();
        matches.codes.extend(unlisted);
        if matches.name.is_empty() {
            matches.name = name.unwrap_or_default();
        }
    });
}

impl KeptMatch {
    /// The record of a code, with anything that format 2 has kept of it.
    fn of(code: Code, store: &mut Store) -> Self {
        let mut kept: Self = store.load_at(&code.to_string());
        let text = store.text(&format!("{FORMAT_2}.{code}")).unwrap_or_default();
        if let ["nim match 1", secrets, logs @ ..] = &Vec::from_iter(text.lines())[..]
            && let [_, room, me] = Vec::from_iter(secrets.split(' '))[..]
        {
            kept.secrets.get_or_insert([room, me].map(String::from));
            kept.logs.push(logs.join(BETWEEN));
        }
        kept
    }
}

impl Match {
    /// The room of a kept match, without the slow work of opening one.
    pub fn kept_room(code: Code, store: &mut Store) -> Option<Room> {
        Room::read(code, &KeptMatch::of(code, store).secrets?[0])
    }

    /// The kept match of a code.
    pub fn load(code: Code, store: &mut Store, registry: Registry, random: Random) -> Option<Self> {
        let [room, me] = KeptMatch::of(code, store).secrets?;
        let mut copy = Self::new(Room::read(code, &room)?, Identity::read(&me)?, registry, random);
        copy.catch_up(store);
        Some(copy)
    }

    /// Takes in what any tab has stored. The secrets hold the seat, and the other player can
    /// restore damaged logs.
    pub fn catch_up(&mut self, store: &mut Store) {
        let KeptMatch { secrets, logs, need } = KeptMatch::of(self.room.code(), store);
        match secrets {
            Some([_, me]) if me == self.me.write() => {}
            Some([_, me]) => self.me = Identity::read(&me).unwrap_or_else(|| self.me.clone()),
            None if self.was_kept => {
                self.me = Identity::new(&mut self.random);
                return (self.was_kept, self.is_unsent, self.is_leaving) = Default::default();
            }
            None => return,
        }
        self.was_kept = true;
        self.is_unsent |= need == Some(Need::Sending);
        self.is_leaving |= need == Some(Need::Leaving);
        for logs in logs.iter().filter_map(|logs| Logs::read(logs.split(BETWEEN))) {
            self.merge(logs, "");
        }
    }

    /// Stores it, once this person has a seat.
    pub fn keep(&mut self, store: &mut Store) {
        self.catch_up(store);
        self.write(store);
    }

    fn need(&self) -> Need {
        match self.my_side().and(self.standing()) {
            _ if self.is_leaving => Need::Leaving,
            _ if self.is_unsent => Need::Sending,
            Some(standing) if standing.winner().is_none() => Need::News,
            _ => Need::Nothing,
        }
    }

    fn write(&mut self, store: &mut Store) {
        let Some(known) = self.known.as_ref().filter(|_| self.was_kept || self.my_side().is_some())
        else {
            return;
        };
        let (code, logs) = (self.room.code(), vec![join(known.logs.each(), BETWEEN)]);
        let (secrets, need) = (Some([self.room.write(), self.me.write()]), Some(self.need()));
        let mut has_moved = false;
        store.update_at(&code.to_string(), |kept: &mut KeptMatch| {
            has_moved = kept.logs != logs;
            *kept = KeptMatch { secrets, logs, need };
        });
        if has_moved {
            Matches::put_first(store, code);
        }
        self.was_kept = true;
    }

    /// Whether this person has left it, or forgotten it.
    pub fn is_leaving(&self) -> bool {
        self.is_leaving
    }
}

impl Party for Match {
    fn room(&self) -> &Room {
        &self.room
    }

    fn hear(&mut self, news: &News, store: &mut Store) {
        self.catch_up(store);
        self.take_in(news);
    }

    fn speak(&mut self, client: &mut Client, store: &mut Store, is_shown: bool) -> bool {
        self.catch_up(store);
        client.follow("game/+");
        client.follow("here/+");
        let who = if is_shown && self.my_side().is_some() {
            self.me.public().tag()
        } else {
            String::new()
        };
        client.announce(&who, |slot| Presence::proof(&self.room, &self.me, slot, &mut self.random));
        let is_delivered = self.message().is_none_or(|(slot, text)| {
            client.post(&slot, &text, || self.room.key().seal(&slot, &text, &mut self.random));
            client.is_delivered(&slot)
        });
        self.is_unsent &= !is_delivered;
        if self.is_leaving && is_delivered {
            Matches::erase(store, self.room.code());
            return false;
        }
        self.write(store);
        self.need() != Need::Nothing
    }
}
