//! Three puzzles a day, each to be won against Hard.

use super::dice::Dice;
use crate::notation::join;
use crate::play::wins_at_once;
use crate::teach::{Date, Exercise, Question};
use crate::{Position, Registry, Rule, Start};

/// Far more than any game needs, on any day of the week.
const MOST_DRAWS: u32 = 1_000;

/// Which of a day's puzzles it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// A small board of a game that needs no binary.
    Easy,
    /// See [`Date::puzzle`].
    Nim,
    /// Another game, on a board that grows from Monday to Sunday.
    Hard,
}

impl Tier {
    /// Easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Nim, Self::Hard];

    /// Its name in addresses and records.
    pub fn key(self) -> &'static str {
        ["easy", "nim", "hard"][self as usize]
    }

    /// Reads that name.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.key() == key)
    }

    /// Its puzzle on a day. Exactly one first move wins.
    pub fn exercise(self, date: Date) -> Exercise {
        let position = match self {
            Self::Easy => first_fit(date, self, easy),
            Self::Nim => date.puzzle(),
            Self::Hard => first_fit(date, self, hard),
        };
        Exercise::new(position, Question::BeatHard)
    }
}

impl Date {
    fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// The day's Nim puzzle: four different heaps with exactly one winning move, which
    /// does not simply clear a heap.
    pub fn puzzle(self) -> Position {
        let mut dice = Dice(self.seed());
        let rule = if dice.below(4) == 0 { Rule::Misere } else { Rule::Normal };
        loop {
            if let Ok(position) = Position::nim(&dice.several(4, 1, 15), rule)
                && let [only] = &position.winning_moves()[..]
                && position.after(only).is_ok_and(|next| !next.sizes().contains(&0))
            {
                return position;
            }
        }
    }
}

fn first_fit(date: Date, tier: Tier, draw: fn(Date, &mut Dice) -> Start) -> Position {
    let mut dice = Dice(date.seed() << 8 | tier as u64);
    let fits = |start: &Position| matches!(&start.winning_moves()[..], [only] if !wins_at_once(start, only));
    (0..MOST_DRAWS)
        .filter_map(|_| Registry::ALL.open(&draw(date, &mut dice)).ok())
        .find(fits)
        .unwrap_or_default()
}

fn easy(date: Date, dice: &mut Dice) -> Start {
    let more = date.weekday();
    let (game, sizes, rule) = match date.number() % 5 {
        0 => ("nim", dice.several(2, 2, 5 + more), Rule::Normal),
        1 => ("upto:2", dice.several(1, 4 + more, 8 + more), Rule::Normal),
        2 => ("nim", dice.several(3, 1, 4 + more / 3), Rule::Normal),
        3 => ("count:3", dice.several(1, 6 + more, 11 + more), Rule::Normal),
        _ => ("upto:3", dice.several(1, 6 + more, 10 + more), Rule::Misere),
    };
    Start::on_heaps(game, &sizes, rule)
}

fn hard(date: Date, dice: &mut Dice) -> Start {
    let more = date.weekday();
    let heaps = |game, sizes: Vec<u32>| Start::on_heaps(game, &sizes, Rule::Normal);
    let coins = |game, mut squares: Vec<u32>| {
        squares.sort_unstable();
        Start::on_board(game, join(squares, "-"), Rule::Normal)
    };
    // Nine games and seven days, so that each game comes on every day of the week in turn.
    match date.number() % 9 {
        0 => heaps("wythoff", dice.several(2, 4 + 2 * more, 9 + 2 * more)),
        1 => coins("nimble", dice.several(3 + more / 3, 1, 7 + more)),
        2 => heaps("take:1-3-4", dice.several(2, 3 + 2 * more, 10 + 2 * more)),
        3 => {
            let faces = (0..7 + more).map(|_| ["H", "T"][dice.below(2) as usize]);
            Start::on_board("turtles", String::from_iter(faces), Rule::Normal)
        }
        4 => heaps("grundy", dice.several(2, 3 + more, 10 + 2 * more)),
        5 => coins("silver", dice.several(3 + more / 2, 1, 9 + more)),
        6 => heaps("fibonacci", dice.several(1, 9 + 5 * more, 16 + 6 * more)),
        7 => heaps("squares", dice.several(2, 2 + 2 * more, 14 + 3 * more)),
        _ => heaps("staircase", dice.several(3 + more / 3, 1, 5 + more)),
    }
}
