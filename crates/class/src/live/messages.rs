//! What a teacher says.

use std::fmt;

use nim_live::Code;

pub(super) const HEADER: &str = "nim class ";
pub(super) const VERSION: u32 = 1;

/// What the teacher tells the whole class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    /// Rises with each change, so that an old notice cannot be played back.
    pub number: u32,
    /// The number of the notice that last called everybody to [`task`](Self::task); 0 if none has.
    pub call: u32,
    /// The index of that task.
    pub task: usize,
    /// The number of the notice that paired pupils off to play that task; 0 while they are not.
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
    /// In this round, open a game and report its code.
    Host(u32),
    /// In this round, wait for a partner's code.
    Wait(u32),
    /// In this round, join this game.
    Join(u32, Code),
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
        Some(Self {
            number: number.parse().ok()?,
            call: call.parse().ok()?,
            task: task.parse().ok()?,
            round: round.parse().ok()?,
            is_paused: state == "paused",
            is_ended: state == "ended",
            set: set.concat(),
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
        write!(f, "{HEADER}{VERSION} {number} {call} {task} {round} {state} {set}")
    }
}

impl Order {
    /// Whether its pupil is in the class.
    pub fn admits(self) -> bool {
        !matches!(self, Self::Removed | Self::Full | Self::Closed)
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        Some(match word.split(':').collect::<Vec<_>>()[..] {
            ["work"] => Self::Work,
            ["removed"] => Self::Removed,
            ["full"] => Self::Full,
            ["closed"] => Self::Closed,
            ["host", round] => Self::Host(round.parse().ok()?),
            ["wait", round] => Self::Wait(round.parse().ok()?),
            ["join", round, code] => Self::Join(round.parse().ok()?, code.parse().ok()?),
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
            Self::Host(round) => write!(f, "host:{round}"),
            Self::Wait(round) => write!(f, "wait:{round}"),
            Self::Join(round, code) => write!(f, "join:{round}:{code}"),
        }
    }
}
