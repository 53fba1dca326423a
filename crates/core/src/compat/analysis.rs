use super::position::Board;
use crate::{Change, Grounds, HeapId, Mistake, Move, Outlook, Position, Rules};

/// Who is winning a position, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// How the player to move fares.
    pub outlook: Outlook,
    /// What decides it.
    pub reason: Reason,
    /// Each heap's Grundy value, which in Nim is its size. Empty for Wythoff's game.
    pub values: Vec<u32>,
    /// The XOR of the values. `None` for Wythoff's game.
    pub nim_sum: Option<u32>,
}

/// What decides a position. Outside Nim, read "value" for "size".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The mover loses exactly when this nim-sum is 0.
    NimSum(u32),
    /// Misère with one heap of two or more: the mover wins by leaving an odd number of singles.
    LastBigHeap {
        /// That heap.
        heap: HeapId,
        /// The single matches beside it.
        singles: u32,
    },
    /// Misère with only this many single matches: the mover loses exactly when that is odd.
    Singles(u32),
    /// Wythoff's game: the mover loses exactly when these sizes are a losing pair.
    Pair(u32, u32),
}

/// What a move on one heap would do to its row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The heap's row.
    pub row: usize,
    /// The matches that would be left on either side of the move.
    pub parts: (u32, u32),
    /// The value of those parts together.
    pub value: u32,
    /// The nim-sum afterwards.
    pub nim_sum: u32,
}

impl Position {
    /// Solves the position. The cost follows the number of heaps, not of matches.
    pub fn analysis(&self) -> Analysis {
        let assessment = self.assess();
        let values: Vec<_> = assessment.parts.iter().map(|part| part.value).collect();
        let singles = values.iter().filter(|&&value| value == 1).count() as u32;
        let reason = match assessment.grounds {
            Grounds::NimSum(sum) => Reason::NimSum(sum),
            Grounds::LastBigPart(heap) => Reason::LastBigHeap { heap, singles },
            Grounds::Singles(count) => Reason::Singles(count),
            Grounds::Own => Reason::Pair(self.heaps()[0].size, self.heaps()[1].size),
        };
        Analysis { outlook: assessment.outlook, reason, values, nim_sum: assessment.nim_sum }
    }

    /// How the player to move fares against perfect play.
    pub fn outlook(&self) -> Outlook {
        Rules::outlook(self)
    }

    /// Every move that leaves the other side losing.
    ///
    /// ```
    /// use nim_core::{Position, Rule};
    /// let moves = Position::nim(&[3, 4, 5], Rule::Normal)?.winning_moves();
    /// assert_eq!(moves, ["A2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_moves(&self) -> Vec<Move> {
        Rules::winning_moves(self)
    }

    /// With one heap left that cannot split: the smaller sizes that lose for the player to move.
    pub fn losing_sizes(&self) -> Option<Vec<u32>> {
        if let Board::Sum(sum) = &self.board { sum.losing_sizes() } else { None }
    }

    /// How the table would change, or `None` if the move is illegal or there is no table.
    pub fn preview(&self, mv: Move) -> Option<Preview> {
        let Change { row, value, nim_sum } = Change::of(self, &mv)?;
        let size = self.heaps()[row].size;
        let left = mv.left_of(size);
        Some(Preview { row, parts: (left, size - left - mv.count()), value, nim_sum })
    }

    /// Whether the move is legal and leaves the other side losing.
    pub fn is_winning_move(&self, mv: Move) -> bool {
        Rules::is_winning_move(self, &mv)
    }

    /// Names the error in a move that misses a win, where it is a known one.
    pub fn mistake(&self, mv: Move) -> Option<Mistake> {
        Mistake::of(self, &mv)
    }
}
