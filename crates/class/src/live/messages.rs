//! What a teacher says.

use std::fmt;

pub(super) const HEADER: &str = "nim class ";
pub(super) const VERSION: u32 = 1;
/// Stands before the set during a tournament. A pupil of format 2 would ignore a later notice,
/// but is told to reload by a later set.
const IN_TOURNAMENT: &str = "v=3~";

/// What the teacher tells the whole class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    /// Rises with each change, so that an old notice cannot be played back.
    pub number: u32,
    /// The number of the notice that last called everybody to [`task`](Self::task); 0 if none has.
    pub call: u32,
    /// The index of that task.
    pub task: usize,
    /// The id of the tournament's round that everybody is in; 0 while they work on tasks.
    pub round: u32,
    /// Whether work has stopped for now.
    pub is_paused: bool,
    /// Whether the class is over.
    pub is_ended: bool,
    /// The set's text. It is empty once the set has been deleted.
    pub set: String,
}

/// What the teacher tells one pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// They are in the class.
    Work,
    /// The teacher has removed them.
    Removed,
    /// The class is full.
    Full,
    /// The class is closed to newcomers.
    Closed,
}

impl Notice {
    /// Takes the later of two. Every tab comes to the same one, and an end is never undone.
    pub(super) fn follow(&mut self, other: Self) {
        let number = self.number.max(other.number);
        let rank = |it: &Self| {
            (it.is_ended, it.set.is_empty() && it.number > 0, it.number, it.to_string())
        };
        if rank(&other) > rank(self) {
            *self = other;
        }
        self.number = number;
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let ["nim", "class", "1", number, call, task, round, state, ref set @ ..] =
            text.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let set = set.concat();
        // Without the mark, it is one of format 2's rounds of pairs.
        let (round, set) = set.strip_prefix(IN_TOURNAMENT).map_or(("0", &*set), |set| (round, set));
        Some(Self {
            number: number.parse().ok()?,
            call: call.parse().ok()?,
            task: task.parse().ok()?,
            round: round.parse().ok()?,
            is_paused: state == "paused",
            is_ended: state == "ended",
            set: set.into(),
        })
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, call, task, round, set, .. } = self;
        let state = match (self.is_ended, self.is_paused) {
            (true, _) => "ended",
            (_, true) => "paused",
            _ => "working",
        };
        let mark = if *round > 0 { IN_TOURNAMENT } else { "" };
        write!(f, "{HEADER}{VERSION} {number} {call} {task} {round} {state} {mark}{set}")
    }
}

impl Order {
    /// Whether its pupil is in the class.
    pub fn admits(self) -> bool {
        self == Self::Work
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        Some(match word.split(':').next()? {
            // Format 2 stored the others for a pupil who was paired off.
            "work" | "host" | "wait" | "join" => Self::Work,
            "removed" => Self::Removed,
            "full" => Self::Full,
            "closed" => Self::Closed,
            _ => return None,
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Work => f.write_str("work"),
            Self::Removed => f.write_str("removed"),
            Self::Full => f.write_str("full"),
            Self::Closed => f.write_str("closed"),
        }
    }
}
