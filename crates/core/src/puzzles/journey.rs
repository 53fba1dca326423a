//! The levels, which `journey.txt` lists.

use crate::Registry;
use crate::teach::{Exercise, Question};

/// How many there are.
pub const LEVELS: u32 = 120;
/// How many each chapter has.
pub const CHAPTER_LEVELS: u32 = 10;

/// The level with this number, counting from 1.
///
/// ```
/// assert_eq!(nim_core::puzzles::level(1).unwrap().position().sizes(), [1, 2]);
/// ```
pub fn level(number: u32) -> Option<Exercise> {
    let mut lines = include_str!("journey.txt").lines().filter(|line| line.contains('='));
    let (question, link) = lines.nth(number.checked_sub(1)? as usize)?.split_once(' ')?;
    let question = match question {
        "win" => Question::BeatHard,
        "choose" => Question::ChooseAndBeatHard,
        "every" => Question::EveryWin,
        "spoil" => Question::MakeLost,
        moves => Question::WinWithin(moves.strip_prefix("within:")?.parse().ok()?),
    };
    Some(Exercise::new(Registry::ALL.read_link(link).ok()??.game.position().clone(), question))
}
