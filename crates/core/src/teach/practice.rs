use super::{Question, heaps_without_twin};
use crate::{Outlook, Position, Rng, Rule, random_heaps};

const POINTS_PER_LEVEL: u32 = 2;
/// Other positions shown before a missed one comes back.
const RETURN_AFTER: u32 = 2;
const MOST_MISSED: usize = 8;
/// Joining the records of several devices may leave more than are ever noted on one.
const MOST_JOINED: usize = 8 * MOST_MISSED;

/// Something to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Leave the heaps in equal pairs.
    Pairs,
    /// Work out the nim-sum.
    NimSum,
    /// Choose whether to move first.
    Start,
    /// Find a winning move.
    FindMove,
    /// Make the misère switch.
    Misere,
}

/// How much of the table a learner is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    /// Only the heaps.
    Nothing,
    /// Each heap's digits.
    Digits,
    /// Bundles, digits and the nim-sum row.
    Full,
}

impl Skill {
    /// Every skill, easiest first.
    pub const ALL: [Self; 5] =
        [Self::Pairs, Self::NimSum, Self::Start, Self::FindMove, Self::Misere];

    /// Its name in addresses and saves.
    pub fn key(self) -> &'static str {
        ["pairs", "nim-sum", "start", "move", "misere"][self as usize]
    }

    /// The skill of that name.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.key() == key)
    }

    /// What its positions ask.
    pub fn question(self) -> Question {
        match self {
            Self::Pairs => Question::Twins,
            Self::NimSum => Question::NimSum,
            Self::Start => Question::ChooseStart,
            Self::FindMove | Self::Misere => Question::WinningMove,
        }
    }

    /// These heaps as a problem, if it has an answer.
    pub(crate) fn position(self, sizes: &[u32]) -> Option<Position> {
        let rule = if self == Self::Misere { Rule::Misere } else { Rule::Normal };
        let position = Position::nim(sizes, rule).ok()?;
        (!self.question().wants_move() || position.outlook() == Outlook::Winning)
            .then_some(position)
    }

    /// A new problem. Higher levels have more and larger heaps.
    pub fn generate(self, level: u32, rng: &mut Rng) -> Position {
        let level = level.clamp(1, Drill::LEVELS);
        let largest = [5, 7, 7, 7, 11, 15, 7, 11, 15][level as usize - 1];
        let heaps = [3, 3, 4, 3, 4, 4, 3, 4, 5][level as usize - 1];
        loop {
            let mut sizes = random_heaps(heaps, largest, rng);
            match self {
                Self::Pairs => {
                    sizes.truncate(2 + (level as usize - 1).div_ceil(4).min(heaps - 2));
                    sizes.extend_from_within(2..);
                }
                // Lost starts are rare by chance, and "first" must not be a safe guess.
                Self::Start if rng.bool() => {
                    sizes[0] = sizes[1..].iter().fold(0, |sum, size| sum ^ size)
                }
                Self::Misere => {
                    // From level 4 some have two big heaps, where it is too early to switch.
                    let big = 1 + usize::from(level > 3 && rng.u32(0..3) == 0);
                    sizes.retain(|&size| size > 1);
                    sizes.truncate(big);
                    sizes.resize(big + rng.u32(1..=heaps as u32) as usize, 1);
                }
                _ => {}
            }
            rng.shuffle(&mut sizes);
            if let Some(position) = self.position(&sizes).filter(|_| !sizes.contains(&0)) {
                return position;
            }
        }
    }
}

/// A learner's standing in one skill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill {
    pub(crate) points: u32,
    pub(crate) solved: u32,
    /// Heaps that were missed, and how many other problems come before each returns.
    pub(crate) missed: Vec<(Vec<u32>, u32)>,
}

impl Drill {
    /// The number of levels.
    pub const LEVELS: u32 = 9;
    pub(crate) const MOST_POINTS: u32 = Self::LEVELS * POINTS_PER_LEVEL - 1;

    /// From 1 to [`LEVELS`](Self::LEVELS).
    pub fn level(&self) -> u32 {
        self.points / POINTS_PER_LEVEL + 1
    }

    /// Problems solved at the first try.
    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// The table fades every three levels.
    pub fn aid(&self) -> Aid {
        match self.level() {
            ..=3 => Aid::Full,
            4..=6 => Aid::Digits,
            _ => Aid::Nothing,
        }
    }

    /// A missed problem whose time has come, or else a new one.
    pub fn next(&self, skill: Skill, rng: &mut Rng) -> Position {
        let due = self.missed.iter().find(|(_, wait)| *wait == 0);
        // One move can find a twin for two odd heaps at most, and a save may hold any heaps.
        let is_fair =
            |problem: &Position| skill != Skill::Pairs || heaps_without_twin(problem).len() <= 2;
        due.and_then(|(sizes, _)| skill.position(sizes).filter(is_fair))
            .unwrap_or_else(|| skill.generate(self.level(), rng))
    }

    /// Whether this problem was missed before.
    pub fn has_missed(&self, position: &Position) -> bool {
        self.missed.iter().any(|(sizes, _)| *sizes == position.sizes())
    }

    /// Keeps the further standing, and the missed problems of both.
    pub(crate) fn merge(&mut self, other: &Self) {
        (self.solved, self.points) = (self.solved, self.points).max((other.solved, other.points));
        other.missed.iter().for_each(|(sizes, wait)| self.note_missed(sizes.clone(), *wait));
    }

    pub(crate) fn note_missed(&mut self, sizes: Vec<u32>, wait: u32) {
        if self.missed.len() < MOST_JOINED && self.missed.iter().all(|(own, _)| *own != sizes) {
            self.missed.push((sizes, wait));
        }
    }

    /// Notes how the first try at a problem went.
    pub fn record(&mut self, position: &Position, right: bool) {
        let sizes = position.sizes();
        self.missed.retain(|(missed, _)| *missed != sizes);
        for (_, wait) in &mut self.missed {
            *wait = wait.saturating_sub(1);
        }
        if right {
            self.points = (self.points + 1).min(Self::MOST_POINTS);
            self.solved = self.solved.saturating_add(1);
        } else {
            self.points = self.points.saturating_sub(1);
            if self.missed.len() < MOST_MISSED {
                self.missed.push((sizes, RETURN_AFTER));
            }
        }
    }
}
