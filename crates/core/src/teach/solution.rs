//! A right answer, for hints and answer keys.

use super::{Answer, Attempt, Phase, Question, best_paced, resized};
use crate::{Level, Move, Outlook, Player, Position, Rng};

impl Attempt {
    /// What to do next in a puzzle. `None` once its game can no longer be won.
    pub fn right_answer(&self) -> Option<Answer> {
        let mut asking = self.clone();
        asking.take_back();
        let position = asking.position();
        let mv = match self.question() {
            _ if asking.phase() == Phase::Choosing => {
                return Some(Answer::Start(position.winner()));
            }
            Question::MakeLost => return nearest_lost(position).map(Answer::Sizes),
            Question::WinWithin(_) => best_paced(position),
            Question::EveryWin => {
                position.winning_moves().into_iter().find(|mv| !self.tried().contains(mv))
            }
            _ => position.hint().map(|hint| hint.best.mv),
        };
        mv.map(Answer::Move)
    }
}

impl Question {
    /// Hard's answer to a move, in an exercise that asks this.
    pub fn reply(self, position: &Position, rng: &mut Rng) -> Option<Move> {
        match self {
            Self::WinWithin(_) => best_paced(position),
            _ => Level::Hard.choose_move(position, rng),
        }
    }
}

impl Position {
    /// Who wins with perfect play, if [`Player::One`] is to move.
    pub fn winner(&self) -> Player {
        if self.outlook() == Outlook::Winning { Player::One } else { Player::Two }
    }
}

/// A puzzle's heaps never need to change by more.
const FURTHEST: i32 = 30;

fn nearest_lost(position: &Position) -> Option<Vec<u32>> {
    let sizes = position.sizes();
    let changes = (1..=FURTHEST)
        .flat_map(|by| [by, -by])
        .flat_map(|by| (0..sizes.len()).map(move |row| (row, by)));
    let changed = |(row, by): (usize, i32)| {
        let mut sizes = sizes.clone();
        sizes[row] = sizes[row].checked_add_signed(by)?;
        (resized(position, &sizes)?.outlook() == Outlook::Losing).then_some(sizes)
    };
    changes.into_iter().find_map(changed)
}
