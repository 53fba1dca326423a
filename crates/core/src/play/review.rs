use crate::{Game, Grounds, HeapMove, Move, MoveShape, Outlook, Position};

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
            let replayed = position.play(played.mv.clone());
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
    pub fn of(position: &Position, mv: &Move) -> Option<Self> {
        let (before, after) = (position.assess(), position.after(mv).ok()?.assess());
        if before.outlook == Outlook::Losing || after.outlook == Outlook::Losing {
            return None;
        }
        if matches!(after.grounds, Grounds::Singles(_)) && after.nim_sum == Some(0) {
            return Some(Self::PlayedAsNormal);
        }
        let (target, count) = (position.target_of(mv), count_of(position, mv));
        if let Some(part) = target.one().and_then(|name| before.part(name))
            && position.sizes_are_values()
            && count.map(Grounds::NimSum) == Some(before.grounds)
            && before.parts.iter().all(|other| other.size <= part.size)
        {
            return count.map(Self::SubtractedNimSum);
        }
        let wins = position.winning_moves();
        let Some(win) = wins.iter().find(|win| position.target_of(win) == target) else {
            return Some(Self::WrongHeap);
        };
        let right = count_of(position, win)?;
        Some(if count? > right { Self::TookTooMany(right) } else { Self::TookTooFew(right) })
    }
}

/// How many a move takes, where that is all there is to choose about its target.
fn count_of(position: &Position, mv: &Move) -> Option<u32> {
    let mut games = position.heaps().into_iter().flat_map(|heaps| heaps.games());
    let gist = position.gist(mv).filter(|_| games.all(|game| game.shape() == MoveShape::COUNT))?;
    let is_offered = gist.target.one().is_some() || position.targets().contains(&gist.target);
    gist.shares.first().copied().map(HeapMove::count).filter(|_| is_offered)
}
