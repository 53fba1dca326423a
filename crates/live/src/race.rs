//! Friends who run one sprint at once. Each says how far they have come, and is believed.

use std::collections::BTreeMap;
use std::fmt;

use nim_core::notation::{digits, name_word, read_name_word};
use nim_core::order::Arrange;
use nim_core::save::{Store, words};

use crate::{Client, News, Party, Random, Room};

const RUNNER: &str = "runner/";
const MOST_RUNNERS: usize = 100;

/// How far somebody has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leg {
    /// They wait for the start.
    Ready,
    /// Their clock runs.
    Running,
    /// Their time is up.
    Finished,
}

/// Somebody in a race. Of two reports, the greater is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Runner {
    /// How far they have come.
    pub leg: Leg,
    /// Their score.
    pub score: u32,
    /// What they are called.
    pub name: String,
}

/// One tab's part in a race.
pub struct Race {
    room: Room,
    random: Random,
    /// The slot of whoever is here.
    own: Option<String>,
    runners: BTreeMap<String, Runner>,
}

impl Runner {
    /// Reads a report.
    pub fn read(text: &str) -> Option<Self> {
        let ["nim", "race", "1", leg, score, name] = words(text)[..] else { return None };
        let leg = *[Leg::Ready, Leg::Running, Leg::Finished].get(digits(leg)? as usize)?;
        Some(Self { leg, score: digits(score)?, name: read_name_word(name)? })
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "nim race 1 {} {} {}", self.leg as u32, self.score, name_word(&self.name))
    }
}

impl Race {
    /// Comes to a room, to watch until [`report`](Self::report) is called.
    pub fn new(room: Room, random: Random) -> Self {
        Self { room, random, own: None, runners: BTreeMap::new() }
    }

    /// The seed of the sprint that is run in a room.
    pub fn seed(room: &Room) -> u32 {
        u32::from_str_radix(&room.id()[..8], 16).unwrap_or_default()
    }

    /// Says how far whoever is here has come. Their number tells them from the others.
    pub fn report(&mut self, number: u32, runner: Runner) {
        let slot = self.own.insert(format!("{RUNNER}{number}")).clone();
        self.take(slot, runner);
    }

    /// Everybody, the leader first.
    pub fn runners(&self) -> Vec<Runner> {
        let mut runners = Vec::from_iter(self.runners.values().cloned());
        runners.arrange_by_key(|runner| std::cmp::Reverse(runner.score));
        runners
    }

    fn take(&mut self, slot: String, runner: Runner) {
        let has_room = self.runners.len() < MOST_RUNNERS || self.own.as_ref() == Some(&slot);
        if self.runners.get(&slot).map_or(has_room, |known| *known < runner) {
            self.runners.insert(slot, runner);
        }
    }
}

impl Party for Race {
    fn room(&self) -> &Room {
        &self.room
    }

    fn hear(&mut self, news: &News, _: &mut Store) {
        if let News::Slot(slot, sealed) = news
            && let Some(runner) =
                self.room.key().open(slot, sealed).and_then(|text| Runner::read(&text))
        {
            self.take(slot.clone(), runner);
        }
    }

    fn speak(&mut self, client: &mut Client, _: &mut Store, _: bool) -> bool {
        client.follow("runner/+");
        if let Some((slot, runner)) =
            self.own.as_ref().and_then(|slot| self.runners.get_key_value(slot))
        {
            let text = runner.to_string();
            client.post(slot, &text, || self.room.key().seal(slot, &text, &mut self.random));
        }
        !client.is_all_delivered()
    }
}
