use crate::{Game, Move, MoveShape, Outlook, Position, Reason};

/// What a move did with its maker's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They were winning, and still are.
    KeptWin,
    /// They were winning, and now the other side is.
    MissedWin,
    /// No move would have won.
    NoWin,
}

/// A known way to miss a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Played to nim-sum 0 in a misère ending.
    PlayedAsNormal,
    /// Took this nim-sum from the largest heap.
    SubtractedNimSum(u32),
    /// Chose a good heap, but should have taken only this many.
    TookTooMany(u32),
    /// Chose a good heap, but should have taken this many.
    TookTooFew(u32),
    /// Chose a heap that has no winning move.
    WrongHeap,
}

impl Game {
    /// The verdict on each move of the [`history`](Self::history).
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut position = self.setup().start.clone();
        let mut before = position.outlook();
        let mut verdicts = Vec::new();
        for played in self.history() {
            let replayed = position.play(played.mv);
            debug_assert!(replayed.is_ok(), "the record holds only legal moves");
            let after = position.outlook();
            verdicts.push(match (before, after) {
                (Outlook::Losing, _) => Verdict::NoWin,
                (Outlook::Winning, Outlook::Losing) => Verdict::KeptWin,
                (Outlook::Winning, Outlook::Winning) => Verdict::MissedWin,
            });
            before = after;
        }
        verdicts
    }
}

impl Position {
    /// Names the error in a move that misses a win, where it is a known one.
    pub fn mistake(&self, mv: Move) -> Option<Mistake> {
        let (before, after) = (self.analysis(), self.after(mv).ok()?.analysis());
        if before.outlook == Outlook::Losing || after.outlook == Outlook::Losing {
            return None;
        }
        if matches!(after.reason, Reason::Singles(_)) && after.nim_sum == Some(0) {
            return Some(Mistake::PlayedAsNormal);
        }
        let from_largest = |id| self.heap(id).is_some_and(|heap| heap.size == self.largest());
        if self.is_nim()
            && before.reason == Reason::NimSum(mv.count())
            && mv.heap().is_some_and(from_largest)
        {
            return Some(Mistake::SubtractedNimSum(mv.count()));
        }
        let Some(win) = self.winning_moves().into_iter().find(|win| win.heap() == mv.heap()) else {
            return Some(Mistake::WrongHeap);
        };
        let counts_only = self.variants().iter().all(|variant| variant.shape() == MoveShape::Count);
        counts_only.then(|| {
            if mv.count() > win.count() {
                Mistake::TookTooMany(win.count())
            } else {
                Mistake::TookTooFew(win.count())
            }
        })
    }
}
