//! What a learner's answer does to their progress.

use crate::puzzles::{Puzzle, Sprint};
use crate::save::{Beaten, DailyResult, Progress, Puzzles, Score, Stars, Store};
use crate::teach::{Answer, Attempt, Date, Exam, ExamState, Phase, Skill};
use crate::{Player, Position, Rng};

/// Something that happens on a screen of the course or of the puzzles.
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
    /// An answer to a puzzle as the page showed it. [`Answer::Afresh`] leaves that try behind.
    Puzzle(Puzzle, Box<Attempt>, Answer),
    /// A hint has been shown in this level.
    Hinted(u32),
    /// In the mystery of this Monday's week, a start has been marked with its winner, or unmarked.
    Guessed(Date, u32, Option<Player>),
    /// A sprint has begun or gone on, and whether its score may be a best.
    Sprinted(Sprint, bool),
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
        Study::Puzzle(puzzle, shown, answer) => {
            solve(&mut progress.puzzles, puzzle, *shown, answer)
        }
        Study::Hinted(level) => progress.puzzles.forfeit(level, Stars::UNAIDED),
        Study::Guessed(monday, size, first) => {
            let guesses = &mut progress.puzzles.case_mut(monday).guesses;
            guesses.remove(&size);
            guesses.extend(first.map(|first| (size, first)));
        }
        Study::Sprinted(sprint, counts) => {
            let moves = Vec::from_iter(sprint.moves().iter().cloned().map(Answer::Move));
            progress.puzzles.note_seed(sprint.seed());
            progress.puzzles.note_try(Puzzle::Sprint(sprint.seed()), &moves);
            progress.puzzles.note_sprint(if counts { sprint.score() } else { 0 });
        }
        Study::Test(shown, step, today) => sit(progress, *shown, step, today),
        Study::Reset => {}
    });
}

fn solve(puzzles: &mut Puzzles, puzzle: Puzzle, mut attempt: Attempt, answer: Answer) {
    if puzzles.answers(puzzle) != attempt.answers() {
        return;
    }
    if answer == Answer::Afresh {
        if let Puzzle::Proof(monday) = puzzle {
            let case = puzzles.case_mut(monday);
            case.games = case.games.saturating_add(1);
        }
        return puzzles.note_try(puzzle, &[]);
    }
    let (missed_before, was_solved) = (attempt.misses(), attempt.phase() == Phase::Solved);
    attempt.answer(answer);
    puzzles.note_try(puzzle, attempt.answers());
    let (missed, solved) = (attempt.misses() > missed_before, attempt.phase() == Phase::Solved);
    match puzzle {
        _ if was_solved || !missed && !solved => {}
        Puzzle::Level(level) if solved => puzzles.note_solved(level),
        Puzzle::Level(level) => puzzles.forfeit(level, Stars::FIRST_TRY),
        // Once either of these is solved, playing it again does not change the result.
        Puzzle::Daily(date, tier) if !puzzles.day(date, tier).solved => {
            let misses = puzzles.day(date, tier).misses.saturating_add(missed.into());
            puzzles.note_day(date, tier, DailyResult { misses, solved });
        }
        Puzzle::Proof(monday) if !puzzles.case(monday).is_solved() => {
            let case = puzzles.case_mut(monday);
            case.wins = if solved { case.wins + 1 } else { 0 };
        }
        _ => {}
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
