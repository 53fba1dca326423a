use std::collections::BTreeMap;

use super::{Record, flag};
use crate::Rule;
use crate::notation::{Link, digits, join, parse_numbers};
use crate::teach::{Date, Drill, Exam, Skill};

/// How far a learner has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Each lesson begun, by its number.
    pub lessons: BTreeMap<u32, LessonMark>,
    /// Each skill's practice, in the order of [`Skill::ALL`].
    pub drills: [Drill; Skill::ALL.len()],
    /// The latest daily puzzle tried.
    pub daily: Option<DailyResult>,
    /// The final test in progress.
    pub exam: Option<Exam>,
    /// The most wins in a row in any final test.
    pub best_streak: u32,
}

/// Where a learner is in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonMark {
    /// The step to resume at, counting from 0.
    pub step: u32,
    /// Whether they have ever finished it.
    pub done: bool,
}

/// How a daily puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// Its date.
    pub date: Date,
    /// Wrong answers given.
    pub misses: u32,
    /// Whether a right one followed.
    pub solved: bool,
}

impl DailyResult {
    pub(super) fn line(&self) -> String {
        let state = if self.solved { "solved" } else { "open" };
        format!("daily {} {} {state}", self.date, self.misses)
    }
}

impl Progress {
    /// Whether the final test has ever been passed.
    pub fn has_passed(&self) -> bool {
        self.best_streak as usize >= Exam::GAMES
    }

    /// Keeps whichever of the two is further on in each part.
    pub fn merge(&mut self, other: &Self) {
        for (&number, mark) in &other.lessons {
            let own = self.lessons.entry(number).or_default();
            *own = LessonMark { step: own.step.max(mark.step), done: own.done || mark.done };
        }
        for (own, drill) in self.drills.iter_mut().zip(&other.drills) {
            if (drill.solved, drill.points) > (own.solved, own.points) {
                own.clone_from(drill);
            }
        }
        self.daily = self
            .daily
            .into_iter()
            .chain(other.daily)
            .max_by_key(|daily| (daily.date, daily.solved, daily.misses));
        self.exam = self.exam.take().or_else(|| other.exam.clone());
        self.best_streak = self.best_streak.max(other.best_streak);
    }
}

impl Record for Progress {
    const KIND: &str = "progress";

    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (number, LessonMark { step, done }) in &self.lessons {
            lines.push(format!("lesson {number} {step} {}", if *done { "done" } else { "begun" }));
        }
        for (skill, drill) in Skill::ALL.iter().zip(&self.drills) {
            if *drill != Drill::default() {
                lines.push(format!("drill {} {} {}", skill.key(), drill.points, drill.solved));
            }
            for (sizes, wait) in &drill.missed {
                lines.push(format!("missed {} {wait} {}", skill.key(), join(sizes, "-")));
            }
        }
        lines.extend(self.daily.as_ref().map(DailyResult::line));
        if let Some(exam) = &self.exam {
            let rules =
                join(exam.rules.map(|rule| if rule == Rule::Misere { 'm' } else { 'n' }), "");
            let stage = if exam.begun { "playing" } else { "choosing" };
            lines.push(format!(
                "test {rules} {} {stage} {}",
                exam.round,
                Link::from(exam.game.clone())
            ));
        }
        lines.push(format!("streak {}", self.best_streak));
        lines
    }

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["lesson", number, step, state] => {
                let mark = LessonMark { step: digits(step)?, done: flag(state, "done", "begun")? };
                self.lessons.insert(digits(number)?, mark);
            }
            ["drill", skill, points, solved] => {
                let drill = &mut self.drills[Skill::from_key(skill)? as usize];
                let points = digits(points).filter(|&points| points <= Drill::MOST_POINTS)?;
                (drill.points, drill.solved) = (points, digits(solved)?);
            }
            ["missed", skill, wait, sizes] => {
                let (skill, sizes) = (Skill::from_key(skill)?, parse_numbers(sizes).ok()?);
                skill.position(&sizes)?;
                self.drills[skill as usize].missed.push((sizes, digits(wait)?));
            }
            ["daily", date, misses, state] => {
                let (date, solved) = (Date::parse(date)?, flag(state, "solved", "open")?);
                self.daily = Some(DailyResult { date, misses: digits(misses)?, solved });
            }
            ["test", rules, round, stage, link] => {
                let rule = |letter| match letter {
                    'n' => Some(Rule::Normal),
                    'm' => Some(Rule::Misere),
                    _ => None,
                };
                self.exam = Some(Exam {
                    rules: rules.chars().map(rule).collect::<Option<Vec<_>>>()?.try_into().ok()?,
                    round: Some(digits(round)? as usize).filter(|&round| round < Exam::GAMES)?,
                    begun: flag(stage, "playing", "choosing")?,
                    game: Link::parse_decoded(link).ok()??.game,
                });
            }
            ["streak", wins] => {
                self.best_streak = digits(wins).filter(|&wins| wins as usize <= Exam::GAMES)?
            }
            _ => return None,
        }
        Some(())
    }
}
