use crate::{GameOf, Grounds, Outlook, Rules};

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

impl<P: Rules> GameOf<P> {
    /// The verdict on each move of the [`history`](Self::history).
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut position = self.setup().start.clone();
        let mut before = position.outlook();
        let mut verdicts = Vec::new();
        for played in self.history() {
            let replayed = position.play(&played.mv);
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

impl Mistake {
    /// Names the error in a move that misses a win, where it is a known one.
    pub fn of<P: Rules>(position: &P, mv: &P::Move) -> Option<Self> {
        let (before, after) = (position.assess(), position.after(mv).ok()?.assess());
        if before.outlook == Outlook::Losing || after.outlook == Outlook::Losing {
            return None;
        }
        if matches!(after.grounds, Grounds::Singles(_)) && after.nim_sum == Some(0) {
            return Some(Self::PlayedAsNormal);
        }
        let (target, count) = (position.target_of(mv), position.count_of(mv));
        if let Some(part) = target.one().and_then(|name| before.part(name))
            && position.is_nim()
            && count.map(Grounds::NimSum) == Some(before.grounds)
            && before.parts.iter().all(|other| other.size <= part.size)
        {
            return count.map(Self::SubtractedNimSum);
        }
        let wins = position.winning_moves();
        let Some(win) = wins.iter().find(|win| position.target_of(win) == target) else {
            return Some(Self::WrongHeap);
        };
        let right = position.count_of(win)?;
        Some(if count? > right { Self::TookTooMany(right) } else { Self::TookTooFew(right) })
    }
}
