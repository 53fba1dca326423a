//! What a learner's answer does to their progress.

use crate::save::{DailyResult, Learning, Progress, RecordKind, Store};
use crate::teach::{Date, Exam, ExamState, Skill};
use crate::{AnyGame, AnyMove, Player, Position, Rng, Verdict};

/// Something that happens on a screen of the course.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Study {
    /// The page has been opened or shown again, or another tab has stored something.
    CatchUp,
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
    /// A day's puzzle has had an answer, right or not.
    AnsweredDaily(Date, bool),
    /// A move has been made in a day's game, which now stands so. To let the win go is a miss.
    PlayedDaily(Date, Box<AnyGame>),
    /// Something has been done in the final test as the page showed it.
    Test(Box<Exam>, TestStep),
    /// Progress and score are to be erased.
    Reset,
}

/// Something done in the final test.
#[derive(Clone, Debug)]
pub enum TestStep {
    /// The learner says who starts.
    Choose(Player),
    /// Either side moves.
    Move(AnyMove),
    /// The next game, or a new test, is dealt with this generator.
    Advance(Rng),
}

/// Applies an event to the progress as it is stored now, and returns the progress after it.
pub fn study(event: Study, store: &mut Store) -> Learning {
    match event {
        Study::CatchUp => store.load(),
        Study::StepSolved { lesson, step, is_last } => store.update(|learning: &mut Learning| {
            let mark = learning.progress.lessons.entry(lesson).or_default();
            mark.step = if is_last { 0 } else { mark.step.max(step + 1) };
            mark.done |= is_last;
        }),
        Study::Practised(skill, problem, right) => store.update(|learning: &mut Learning| {
            learning.progress.drills[skill as usize].record(&problem, right);
        }),
        // Once it is solved, playing it again does not change the result.
        Study::AnsweredDaily(date, right) => store.update(|learning: &mut Learning| {
            let so_far = learning.day(date);
            if !so_far.solved {
                let misses = so_far.misses.saturating_add(u32::from(!right));
                learning.note_day(DailyResult { date, misses, solved: right });
            }
        }),
        Study::PlayedDaily(date, game) => match (game.winner(), game.verdicts().last()) {
            (Some(Player::One), _) => study(Study::AnsweredDaily(date, true), store),
            (_, Some(Verdict::MissedWin)) => study(Study::AnsweredDaily(date, false), store),
            _ => store.load(),
        },
        Study::Test(shown, step) => {
            store.update(|learning: &mut Learning| sit(&mut learning.progress, *shown, step))
        }
        Study::Reset => {
            store.erase(RecordKind::Progress);
            store.erase(RecordKind::Score);
            store.erase(RecordKind::Beaten);
            store.load()
        }
    }
}

/// A page that shows anything but the stored test is stale, and what it does is void.
fn sit(progress: &mut Progress, mut exam: Exam, step: TestStep) {
    let is_new = exam.round() == 0 && exam.state() == ExamState::Choosing;
    if !progress.exam.as_ref().map_or(is_new, |stored| *stored == exam) {
        return;
    }
    match step {
        TestStep::Choose(first) => exam.choose_start(first),
        TestStep::Move(mv) if exam.state() == ExamState::Playing => {
            drop(mv.as_str().parse().map(|mv| exam.game.play(mv)))
        }
        TestStep::Move(_) => {}
        TestStep::Advance(mut rng) => exam.advance(&mut rng),
    }
    progress.best_streak = progress.best_streak.max(exam.wins() as u32);
    progress.exam = Some(exam);
}
