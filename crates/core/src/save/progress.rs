use std::collections::BTreeMap;

use super::record::take_each;
use super::{Label, Puzzles, Record, Topic, flag};
use crate::notation::{digits, join, parse_numbers};
use crate::teach::{Date, Drill, Exam, Skill};

/// Games of final tests that are remembered as played.
const MOST_ROUNDS: usize = 100;

/// All that a learner has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Each lesson begun, by its number.
    pub lessons: BTreeMap<u32, LessonMark>,
    /// Each skill's practice, in the order of [`Skill::ALL`].
    pub drills: [Drill; Skill::ALL.len()],
    /// The final test in progress.
    pub exam: Option<Exam>,
    /// The most wins in a row in any final test.
    pub best_streak: u32,
    /// When it was first passed. Format 2 began without this.
    pub passed_on: Option<Date>,
    /// The games that a test has moved on from, latest last. No backup brings one of them back.
    past_rounds: Vec<String>,
    /// How the puzzles have gone.
    pub puzzles: Puzzles,
}

/// Where a learner is in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonMark {
    /// The step to resume at, counting from 0.
    pub step: u32,
    /// Whether they have ever finished it.
    pub done: bool,
}

impl Progress {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "progress", version: 2, topic: Topic::Progress };

    /// Whether the final test has ever been passed.
    pub fn has_passed(&self) -> bool {
        self.best_streak as usize >= Exam::GAMES
    }

    fn note_lesson(&mut self, number: u32, mark: LessonMark) {
        let own = self.lessons.entry(number).or_default();
        *own = LessonMark { step: own.step.max(mark.step), done: own.done || mark.done };
    }

    pub(crate) fn note_past_round(&mut self, round: String) {
        self.exam.take_if(|exam| exam.round_key() == round);
        if !self.past_rounds.contains(&round) {
            self.past_rounds.push(round);
            self.past_rounds.drain(..self.past_rounds.len().saturating_sub(MOST_ROUNDS));
        }
    }

    pub(crate) fn note_pass(&mut self, date: Date) {
        self.passed_on = Some(self.passed_on.map_or(date, |own| own.min(date)));
    }

    fn note_exam(&mut self, exam: Exam) {
        if !self.past_rounds.contains(&exam.round_key())
            && self.exam.as_ref().is_none_or(|own| exam.is_ahead_of(own))
        {
            self.exam = Some(exam);
        }
    }

    /// Joins in another record, so that nothing of either is lost and a second time adds nothing.
    pub fn merge(&mut self, other: &Self) {
        other.lessons.iter().for_each(|(&number, &mark)| self.note_lesson(number, mark));
        self.drills.iter_mut().zip(&other.drills).for_each(|(own, theirs)| own.merge(theirs));
        other.past_rounds.iter().for_each(|round| self.note_past_round(round.clone()));
        other.passed_on.inspect(|&date| self.note_pass(date));
        other.exam.iter().for_each(|exam| self.note_exam(exam.clone()));
        self.best_streak = self.best_streak.max(other.best_streak);
        self.puzzles.merge(&other.puzzles);
    }

    /// Without what belongs to this browser alone.
    pub(super) fn for_export(self) -> Self {
        Self { puzzles: self.puzzles.without_tries(), ..self }
    }
}

impl Record for Progress {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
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
        lines.extend(self.past_rounds.iter().map(|round| format!("round {round}")));
        lines.extend(self.passed_on.map(|date| format!("passed {date}")));
        lines.extend(self.exam.as_ref().map(|exam| format!("test {}", exam.write())));
        lines.push(format!("streak {}", self.best_streak));
        lines.extend(self.puzzles.to_lines());
        lines
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["lesson", number, step, state] => {
                let mark = LessonMark { step: digits(step)?, done: flag(state, "done", "begun")? };
                self.note_lesson(digits(number)?, mark);
            }
            ["drill", skill, points, solved] => {
                let points = digits(points).filter(|&points| points <= Drill::MOST_POINTS)?;
                let drill = Drill { points, solved: digits(solved)?, missed: Vec::new() };
                self.drills[Skill::from_key(skill)? as usize].merge(&drill);
            }
            ["missed", skill, wait, sizes] => {
                let (skill, sizes) = (Skill::from_key(skill)?, parse_numbers(sizes).ok()?);
                skill.position(&sizes)?;
                self.drills[skill as usize].note_missed(sizes, digits(wait)?);
            }
            ["test", ref exam @ ..] => self.note_exam(Exam::read(exam)?),
            ["round", round] => self.note_past_round(round.into()),
            ["passed", date] => self.note_pass(Date::parse(date)?),
            ["streak", wins] => {
                let wins = digits(wins).filter(|&wins| wins as usize <= Exam::GAMES)?;
                self.best_streak = self.best_streak.max(wins);
            }
            _ => return self.puzzles.take_line(words),
        }
        Some(())
    }

    fn follow_format_1(&mut self, _gone: &[&str], added: &[&str]) -> Option<()> {
        take_each(added, &mut |words| self.take_line(words))
    }
}
