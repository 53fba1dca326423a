//! What a learner's answer does to their progress.

use crate::save::{Beaten, DailyResult, Progress, Score, Store};
use crate::teach::{Answer, Attempt, Date, Exam, ExamState, Phase, Skill};
use crate::{Position, Rng};

/// Something that happens on a screen of the course.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Study {
    /// A lesson's step has been solved.
    StepSolved {
        /// The lesson's number.
        lesson: u32,
        /// The step, counting from 0.
        step: u32,
        /// Whether it ends the lesson.
        is_last: bool,
    },
    /// A practice problem has had its first answer, right or not.
    Practised(Skill, Position, bool),
    /// A move in a day's puzzle as the page showed it, or [`Answer::Afresh`].
    Daily(Date, Box<Attempt>, Answer),
    /// Something has been done in the final test as the page showed it, on this day.
    Test(Box<Exam>, TestStep, Date),
    /// Progress and score are to be erased.
    Reset,
}

/// Something done in the final test.
#[derive(Clone, Debug)]
pub enum TestStep {
    /// The learner says who starts, or either side moves.
    Answer(Answer),
    /// The next game, or a new test, is dealt with this generator.
    Advance(Rng),
}

/// Applies an event to the progress as it is stored now. What a stale page does is void.
pub fn study(event: Study, store: &mut Store) {
    if let Study::Reset = event {
        let labels = [Progress::LABEL, Score::LABEL, Beaten::LABEL];
        return labels.into_iter().for_each(|label| store.erase(label, ""));
    }
    store.update(|progress: &mut Progress| match event {
        Study::StepSolved { lesson, step, is_last } => {
            let mark = progress.lessons.entry(lesson).or_default();
            mark.step = if is_last { 0 } else { mark.step.max(step + 1) };
            mark.done |= is_last;
        }
        Study::Practised(skill, problem, right) => {
            progress.drills[skill as usize].record(&problem, right);
        }
        Study::Daily(date, shown, answer) => play_daily(progress, date, *shown, answer),
        Study::Test(shown, step, today) => sit(progress, *shown, step, today),
        Study::Reset => {}
    });
}

fn play_daily(progress: &mut Progress, date: Date, mut attempt: Attempt, answer: Answer) {
    if answer == Answer::Afresh {
        return progress.note_try(date, &[]);
    }
    if progress.try_at(date) != attempt {
        return;
    }
    let (so_far, missed_before) = (progress.day(date), attempt.misses());
    attempt.answer(answer);
    progress.note_try(date, attempt.answers());
    let (missed, solved) = (attempt.misses() - missed_before, attempt.phase() == Phase::Solved);
    // Once it is solved, playing it again does not change the result.
    if !so_far.solved && (solved || missed > 0) {
        progress.note_day(DailyResult {
            date,
            misses: so_far.misses.saturating_add(missed),
            solved,
        });
    }
}

fn sit(progress: &mut Progress, mut exam: Exam, step: TestStep, today: Date) {
    let is_new = exam.round() == 0 && exam.attempt().phase() == Phase::Choosing;
    if !progress.exam.as_ref().map_or(is_new, |stored| *stored == exam) {
        return;
    }
    let round = exam.round_key();
    match step {
        TestStep::Answer(answer) => exam.answer(answer),
        TestStep::Advance(mut rng) => exam.advance(&mut rng),
    }
    if exam.round_key() != round {
        progress.note_past_round(round);
    }
    if exam.state() == ExamState::Passed {
        progress.note_pass(today);
    }
    progress.best_streak = progress.best_streak.max(exam.wins() as u32);
    progress.exam = Some(exam);
}
