//! How the puzzles have gone. These are lines of the record of [`Progress`](super::Progress).

use std::collections::BTreeMap;

use super::flag;
use crate::notation::{digits, join};
use crate::puzzles::{Mystery, Puzzle, Tier};
use crate::teach::{Answer, Date, Guesses};

/// Tries that are kept to be carried on.
const MOST_TRIES: usize = 16;
/// Seeds that are remembered as run.
const MOST_SEEDS: usize = 500;

/// All that the visitor has done in puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    days: BTreeMap<(Date, Tier), DailyResult>,
    /// The best solution of each level, and what the one under way has forfeited.
    levels: BTreeMap<u32, [Stars; 2]>,
    /// By the Monday of each week.
    cases: BTreeMap<Date, Case>,
    best_sprint: u32,
    /// Latest last. A second run of a seed sets no best.
    seeds: Vec<u32>,
    /// The latest try at each, last played first. A reload is thus no undo.
    tries: Vec<(Puzzle, Vec<Answer>)>,
}

/// How a daily puzzle went. Of two, the greater is further on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyResult {
    /// Whether it was won.
    pub solved: bool,
    /// Games in which the win was let go.
    pub misses: u32,
}

/// Some of a level's three stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars(u32);

/// How far one mystery has been cracked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// The starts that have been marked.
    pub guesses: Guesses,
    /// The games of proof that have been left behind.
    pub games: u32,
    /// The latest wins in a row.
    pub wins: u32,
}

impl Stars {
    /// For solving it.
    pub const SOLVED: Self = Self(1);
    /// For making no mistake.
    pub const FIRST_TRY: Self = Self(2);
    /// For taking no hint.
    pub const UNAIDED: Self = Self(4);
    const ALL: u32 = 7;

    /// Whether that star is among them.
    pub fn has(self, star: Self) -> bool {
        self.0 & star.0 > 0
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl Case {
    /// Whether the idea has been proved.
    pub fn is_solved(&self) -> bool {
        self.wins >= Mystery::WINS
    }

    fn merge(&mut self, other: &Self) {
        let rank = |it: &Self| (it.is_solved(), it.games, it.wins);
        if rank(other) > rank(self) {
            (self.games, self.wins) = (other.games, other.wins);
        }
        other
            .guesses
            .iter()
            .for_each(|(&size, &first)| _ = self.guesses.entry(size).or_insert(first));
    }
}

impl Puzzles {
    /// The answers in the latest try at a puzzle.
    pub fn answers(&self, puzzle: Puzzle) -> &[Answer] {
        self.tries.iter().find(|(own, _)| *own == puzzle).map_or(&[], |(_, answers)| answers)
    }

    pub(crate) fn note_try(&mut self, puzzle: Puzzle, answers: &[Answer]) {
        self.tries.retain(|(own, _)| *own != puzzle);
        self.tries.splice(..0, (!answers.is_empty()).then(|| (puzzle, answers.into())));
        self.tries.truncate(MOST_TRIES);
    }

    pub(super) fn without_tries(self) -> Self {
        Self { tries: Vec::new(), ..self }
    }

    /// How one of a day's puzzles has gone so far.
    pub fn day(&self, date: Date, tier: Tier) -> DailyResult {
        self.days.get(&(date, tier)).copied().unwrap_or_default()
    }

    pub(crate) fn note_day(&mut self, date: Date, tier: Tier, result: DailyResult) {
        let own = self.days.entry((date, tier)).or_default();
        *own = result.max(*own);
    }

    /// Whether any of a day's puzzles is solved.
    pub fn is_day_solved(&self, date: Date) -> bool {
        Tier::ALL.into_iter().any(|tier| self.day(date, tier).solved)
    }

    /// How many days in a row are. The run may end yesterday, while today's are open, or
    /// tomorrow, which has come further east.
    pub fn streak(&self, today: Date) -> u32 {
        let onward = [today, today.next()].into_iter().take_while(|&day| self.is_day_solved(day));
        let last = onward.last().unwrap_or(today.previous());
        let days = std::iter::successors(Some(last), |day| Some(day.previous()));
        days.take(self.days.len()).take_while(|&day| self.is_day_solved(day)).count() as u32
    }

    /// The day of each daily puzzle that is solved, in order.
    pub fn solved_days(&self) -> impl Iterator<Item = Date> {
        self.days.iter().filter(|(_, result)| result.solved).map(|(&(date, _), _)| date)
    }

    /// The longest run that there has been.
    pub fn longest_streak(&self) -> u32 {
        let mut days = Vec::from_iter(self.solved_days());
        days.dedup();
        days.chunk_by(|day, next| day.next() == *next)
            .map(|run| run.len() as u32)
            .max()
            .unwrap_or(0)
    }

    /// A level's best stars.
    pub fn stars(&self, level: u32) -> Stars {
        self.levels.get(&level).map_or(Stars(0), |[best, _]| *best)
    }

    /// Gives up a star of a level until it has been solved.
    pub(crate) fn forfeit(&mut self, level: u32, star: Stars) {
        self.levels.entry(level).or_default()[1].0 |= star.0;
    }

    pub(crate) fn note_solved(&mut self, level: u32) {
        let forfeited = std::mem::take(&mut self.levels.entry(level).or_default()[1]);
        self.note_level(level, [Stars(Stars::ALL & !forfeited.0), Stars(0)]);
    }

    fn note_level(&mut self, level: u32, [stars, forfeited]: [Stars; 2]) {
        self.forfeit(level, forfeited);
        let best = &mut self.levels.entry(level).or_default()[0];
        *best = std::cmp::max_by_key(*best, stars, |it| (it.count(), it.0));
    }

    /// The mystery of a Monday's week.
    pub fn case(&self, monday: Date) -> Case {
        self.cases.get(&monday).cloned().unwrap_or_default()
    }

    pub(crate) fn case_mut(&mut self, monday: Date) -> &mut Case {
        self.cases.entry(monday).or_default()
    }

    /// How many mysteries are solved.
    pub fn solved_cases(&self) -> usize {
        self.cases.values().filter(|case| case.is_solved()).count()
    }

    /// The highest score against the clock, on a seed that was new.
    pub fn best_sprint(&self) -> u32 {
        self.best_sprint
    }

    pub(crate) fn note_sprint(&mut self, score: u32) {
        self.best_sprint = self.best_sprint.max(score);
    }

    /// Whether a sprint has been begun before.
    pub fn has_run(&self, seed: u32) -> bool {
        self.seeds.contains(&seed)
    }

    pub(crate) fn note_seed(&mut self, seed: u32) {
        if !self.has_run(seed) {
            self.seeds.push(seed);
            self.seeds.drain(..self.seeds.len().saturating_sub(MOST_SEEDS));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.days.iter().for_each(|(&(date, tier), &result)| self.note_day(date, tier, result));
        other.levels.iter().for_each(|(&level, &stars)| self.note_level(level, stars));
        other.cases.iter().for_each(|(&monday, case)| self.case_mut(monday).merge(case));
        other.seeds.iter().for_each(|&seed| self.note_seed(seed));
        self.note_sprint(other.best_sprint);
    }

    pub(super) fn to_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (&(date, tier), DailyResult { misses, solved }) in &self.days {
            // An earlier release refuses a backup whose `daily` line it cannot read.
            let word = if tier == Tier::Nim { "daily" } else { "puzzle" };
            let state = if *solved { "solved" } else { "open" };
            lines.push(format!("{word} {} {misses} {state}", Puzzle::Daily(date, tier)));
        }
        for (level, [best, forfeited]) in &self.levels {
            lines.push(format!("level {level} {} {}", best.0, forfeited.0));
        }
        for (monday, Case { guesses, games, wins }) in &self.cases {
            let guesses = guesses
                .iter()
                .map(|(&size, &first)| format!(" {}", Answer::Guess(size, Some(first))));
            lines.push(format!("mystery {monday} {games} {wins}{}", String::from_iter(guesses)));
        }
        lines.extend((self.best_sprint > 0).then(|| format!("sprint {}", self.best_sprint)));
        lines.extend(
            (!self.seeds.is_empty()).then(|| format!("sprinted {}", join(&self.seeds, " "))),
        );
        lines.extend(
            self.tries.iter().map(|(puzzle, it)| format!("try {puzzle} {}", join(it, " "))),
        );
        lines
    }

    pub(super) fn take_line(&mut self, words: &[&str]) -> Option<()> {
        let answers = |words: &[&str]| {
            words.iter().map(|word| Answer::read(word)).collect::<Option<Vec<_>>>()
        };
        let stars = |word| digits(word).filter(|&bits| bits <= Stars::ALL).map(Stars);
        match *words {
            ["daily" | "puzzle", puzzle, misses, state] => {
                let Puzzle::Daily(date, tier) = Puzzle::read(puzzle)? else { return None };
                self.note_day(
                    date,
                    tier,
                    DailyResult { misses: digits(misses)?, solved: flag(state, "solved", "open")? },
                );
            }
            ["level", level, best, forfeited] => {
                self.note_level(digits(level)?, [stars(best)?, stars(forfeited)?])
            }
            ["mystery", monday, games, wins, ref guesses @ ..] => {
                let guess = |answer| {
                    if let Answer::Guess(size, first) = answer {
                        Some((size, first?))
                    } else {
                        None
                    }
                };
                let guesses = answers(guesses)?.into_iter().map(guess).collect::<Option<_>>()?;
                let case = Case { guesses, games: digits(games)?, wins: digits(wins)? };
                self.case_mut(Date::parse(monday)?).merge(&case);
            }
            ["sprint", best] => self.note_sprint(digits(best)?),
            ["sprinted", ref seeds @ ..] => {
                seeds.iter().filter_map(|seed| digits(seed)).for_each(|seed| self.note_seed(seed))
            }
            ["try", puzzle, ref words @ ..] => {
                self.tries.push((Puzzle::read(puzzle)?, answers(words)?))
            }
            _ => return None,
        }
        Some(())
    }
}
