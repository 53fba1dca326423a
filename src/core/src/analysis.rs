//! The exact solver: who is winning, why, and by which moves.

use crate::{HeapId, Move, MoveShape, Outlook, Position, Rule, wythoff};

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
        let outlook = |lost| if lost { Outlook::Losing } else { Outlook::Winning };
        if let Some((a, b)) = self.wythoff_pair() {
            let outlook = outlook(wythoff::is_losing(a, b, self.rule()));
            return Analysis { outlook, reason: Reason::Pair(a, b), values: vec![], nim_sum: None };
        }
        let values: Vec<u32> =
            self.heaps().iter().map(|&heap| self.variant_of(heap).value(heap.size)).collect();
        let nim_sum = values.iter().fold(0, |sum, value| sum ^ value);
        let singles = values.iter().filter(|&&value| value == 1).count() as u32;
        let mut big = self.heaps().iter().zip(&values).filter(|&(_, &value)| value > 1);
        let (reason, lost) = match (self.rule(), big.next(), big.next()) {
            (Rule::Misere, None, _) => (Reason::Singles(singles), singles % 2 == 1),
            (Rule::Misere, Some((heap, _)), None) => {
                (Reason::LastBigHeap { heap: heap.id, singles }, false)
            }
            _ => (Reason::NimSum(nim_sum), nim_sum == 0),
        };
        Analysis { outlook: outlook(lost), reason, values, nim_sum: Some(nim_sum) }
    }

    /// How the player to move fares against perfect play.
    pub fn outlook(&self) -> Outlook {
        self.analysis().outlook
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
        if let Some((a, b)) = self.wythoff_pair() {
            return wythoff::winning_moves(a, b, self.rule());
        }
        let analysis = self.analysis();
        let mut moves = Vec::new();
        for (index, &heap) in self.heaps().iter().enumerate() {
            let target = analysis.target(heap.id, analysis.values[index]);
            // By the definition of a value, no option has the same one.
            if target == analysis.values[index] {
                continue;
            }
            for cut in self.variant_of(heap).cuts_to_value(heap.size, target) {
                moves.push(cut.on(heap.id));
            }
        }
        moves
    }

    /// With one heap left that cannot split: the smaller sizes that lose for the player to move.
    pub fn losing_sizes(&self) -> Option<Vec<u32>> {
        let mut standing = self.heaps().iter().filter(|heap| heap.size > 0);
        let heap = *standing.next().filter(|_| standing.next().is_none())?;
        let variant = self.variant_of(heap);
        let losing_value = u32::from(self.rule() == Rule::Misere);
        (variant.shape() == MoveShape::Count && self.wythoff_pair().is_none())
            .then(|| (0..heap.size).filter(|&size| variant.value(size) == losing_value).collect())
    }

    /// How the table would change, or `None` if the move is illegal or there is no table.
    pub fn preview(&self, mv: Move) -> Option<Preview> {
        let row = self.index_of(mv.heap()?)?;
        let nim_sum = self.after(mv).ok()?.analysis().nim_sum?;
        let heap = self.heaps()[row];
        let left = mv.left_of(heap.size);
        let right = heap.size - left - mv.count();
        let variant = self.variant_of(heap);
        Some(Preview {
            row,
            parts: (left, right),
            value: variant.value(left) ^ variant.value(right),
            nim_sum,
        })
    }

    /// Whether the move is legal and leaves the other side losing.
    pub fn is_winning_move(&self, mv: Move) -> bool {
        self.after(mv).is_ok_and(|next| next.outlook() == Outlook::Losing)
    }
}

impl Analysis {
    /// The value that a heap now worth `value` must be given to leave the other side losing.
    pub(crate) fn target(&self, id: HeapId, value: u32) -> u32 {
        let rest = self.nim_sum.unwrap_or(0) ^ value;
        let only_singles_beside = match self.reason {
            Reason::Singles(_) => true,
            Reason::LastBigHeap { heap, .. } => heap == id,
            Reason::NimSum(_) | Reason::Pair(..) => false,
        };
        rest ^ u32::from(only_singles_beside)
    }
}
