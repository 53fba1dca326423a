use std::collections::BTreeMap;

use super::store::take_each;
use super::{DailyResult, Progress, Record, RecordKind, Stored};
use crate::teach::Date;

/// All that a learner has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Learning {
    /// Lessons, practice, the final test and the latest daily puzzle.
    pub progress: Progress,
    /// Every daily puzzle tried.
    days: BTreeMap<Date, DailyResult>,
}

impl Learning {
    /// How a day's puzzle has gone so far.
    pub fn day(&self, date: Date) -> DailyResult {
        self.days.get(&date).copied().unwrap_or(DailyResult { date, misses: 0, solved: false })
    }

    /// How many days in a row are solved, up to today, or up to yesterday while today's is open.
    pub fn streak(&self, today: Date) -> u32 {
        let last = if self.day(today).solved { today } else { today.previous() };
        let days = std::iter::successors(Some(last), |day| Some(day.previous()));
        days.take(self.days.len()).take_while(|&day| self.day(day).solved).count() as u32
    }

    /// Notes a day's result, unless the one that it has is further on.
    pub(crate) fn note_day(&mut self, result: DailyResult) {
        let own = self.day(result.date);
        let later =
            if (result.solved, result.misses) > (own.solved, own.misses) { result } else { own };
        self.days.insert(result.date, later);
        self.progress.daily = self.days.values().next_back().copied();
    }

    /// Joins in another record, so that nothing of either is lost and a second time adds nothing.
    pub fn merge(&mut self, other: &Self) {
        let before = self.progress.clone();
        self.progress.merge(&other.progress);
        let sides = before.drills.iter().zip(&other.progress.drills);
        for (drill, (own, theirs)) in self.progress.drills.iter_mut().zip(sides) {
            for missed in own.missed.iter().chain(&theirs.missed) {
                if drill.missed.iter().all(|(sizes, _)| *sizes != missed.0) {
                    drill.missed.push(missed.clone());
                }
            }
        }
        if let (Some(own), Some(theirs)) = (&mut self.progress.exam, &other.progress.exam)
            && theirs.is_ahead_of(own)
        {
            own.clone_from(theirs);
        }
        for &result in other.days.values() {
            self.note_day(result);
        }
    }
}

impl Stored for Learning {
    fn kind(&self) -> RecordKind {
        RecordKind::Progress
    }

    fn to_lines(&self) -> Vec<String> {
        let mut lines = Progress { daily: None, ..self.progress.clone() }.lines();
        lines.extend(self.days.values().map(DailyResult::line));
        lines
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        self.progress.read_line(words)?;
        if let Some(result) = self.progress.daily {
            self.note_day(result);
        }
        Some(())
    }

    fn follow_format_1(&mut self, _gone: &[&str], added: &[&str]) -> Option<()> {
        let mut news = Self::default();
        let all_read = take_each(added, &mut |words| news.take_line(words));
        self.merge(&news);
        all_read
    }
}
