//! A written rule for each week, which `mysteries.txt` lists.

use std::fmt;
use std::ops::RangeInclusive;

use super::dice::Dice;
use crate::games::written::Written;
use crate::notation::{digits, join};
use crate::teach::{Date, Exercise, Inquiry};
use crate::written::Rulebook;
use crate::{Outlook, Rule};

const LISTED: &str = include_str!("mysteries.txt");
/// The list begins with this week, and goes round in both directions.
const FIRST_WEEK: Date = Date { year: 2026, month: 12, day: 28 };

/// A kind of rule for one heap. Each says what its numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Take one of them.
    Take,
    /// Take one of the first two from an even heap, and one of the other two from an odd heap.
    Parity,
    /// Take from 1 to the first, but leave no multiple of the second.
    Avoid,
    /// Take one of the first two, or from a multiple of the third, the fourth.
    Bonus,
    /// Take one of them, or half of an even heap.
    Halve,
    /// Take 1, or the first multiplied by itself any number of times, or the second.
    Powers,
    /// Take up to half of the heap, and as many more as the first.
    Share,
}

/// One rule of a family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mystery {
    /// Its kind.
    pub family: Family,
    /// What fills that kind's blanks.
    pub numbers: Vec<u32>,
    /// Whether the last move wins.
    pub rule: Rule,
}

impl Family {
    /// Every one.
    pub const ALL: [Self; 7] = [
        Self::Take,
        Self::Avoid,
        Self::Parity,
        Self::Halve,
        Self::Bonus,
        Self::Powers,
        Self::Share,
    ];

    fn key(self) -> &'static str {
        ["take", "parity", "avoid", "bonus", "halve", "powers", "share"][self as usize]
    }
}

impl Mystery {
    /// The starts that can be tried.
    pub const TRIED: RangeInclusive<u32> = 1..=24;
    /// Those that prove an idea.
    pub const PROVING: RangeInclusive<u32> = 31..=64;
    /// The wins in a row that it takes.
    pub const WINS: u32 = 3;

    /// All of them, a week apart.
    pub fn all() -> impl Iterator<Item = Self> {
        LISTED.lines().filter_map(|line| {
            let mut words = line.split(' ');
            let key = words.next()?;
            let family = Family::ALL.into_iter().find(|family| family.key() == key)?;
            let rule = if line.ends_with("misere") { Rule::Misere } else { Rule::Normal };
            Some(Self { family, numbers: words.filter_map(digits).collect(), rule })
        })
    }

    /// That of a date's week.
    pub fn of_week(date: Date) -> Self {
        let mut all = Vec::from_iter(Self::all());
        let weeks = i64::from(date.number() / 7) - i64::from(FIRST_WEEK.number() / 7);
        all.swap_remove(weeks.rem_euclid(all.len() as i64) as usize)
    }

    /// Its rule in the [language of rules](crate::written).
    pub fn lines(&self) -> String {
        let number = |index: usize| self.numbers.get(index).copied().unwrap_or(1);
        let [a, b, c, d] = [0, 1, 2, 3].map(number);
        let take = |numbers: &[u32]| format!("n -> n - k for k in {{{}}}", join(numbers, ", "));
        match self.family {
            Family::Take => take(&self.numbers),
            Family::Parity => {
                format!("{} if n % 2 = 0\n{} if n % 2 = 1", take(&[a, b]), take(&[c, d]))
            }
            Family::Avoid => format!("n -> n - k for k in 1..{a} if (n - k) % {b} != 0"),
            Family::Bonus => format!("{}\nn -> n - {d} if n % {c} = 0", take(&[a, b])),
            Family::Halve => format!("{}\nn -> n / 2 if n % 2 = 0 and n > 0", take(&self.numbers)),
            Family::Powers => format!("n -> n - {a} ^ k for k in 0..9\nn -> n - {b}"),
            Family::Share => format!("n -> n - k for k in 1..n / 2 + {a}"),
        }
    }

    /// Its starts, under comments that name it and say it in the visitor's words.
    pub fn inquiry(&self, title: &str, sentence: &str) -> Option<Inquiry> {
        let text = format!("# {title}\n# {sentence}\n{}", self.lines());
        let rules: Rulebook = text.parse().ok()?;
        Inquiry::new(
            Written::start_of(&rules, &rules.read_start("1").ok()?, self.rule),
            Self::TRIED,
        )
    }

    /// The game that follows so many others in proving an idea. About a third are won by going second.
    pub fn proof(inquiry: &Inquiry, monday: Date, games: u32) -> Option<Exercise> {
        let mut dice = Dice(u64::from(monday.number()) << 32 | u64::from(games));
        let wanted = if dice.below(3) == 0 { Outlook::Losing } else { Outlook::Winning };
        let (first, count) = (*Self::PROVING.start(), Self::PROVING.count() as u32);
        // The lower and the upper half take turns, so that no start comes twice running.
        let from = dice.below(count / 3) + games % 2 * count / 2;
        let mut starts =
            (0..count).filter_map(|step| inquiry.exercise(first + (from + step) % count));
        starts.find(|start| start.position().outlook() == wanted)
    }
}

/// Its line in the list.
impl fmt::Display for Mystery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = if self.rule == Rule::Misere { " misere" } else { "" };
        write!(f, "{} {}{rule}", self.family.key(), join(&self.numbers, " "))
    }
}
