//! What a game says about itself. [`Position`](crate::Position) derives the rest.

use crate::{
    Assessment, Effort, Gist, HeapMove, Heaps, IllegalMove, Kind, Move, Moves, Readiness, Rng,
    Rule, Start, Target, play,
};

/// A whole position of some game, which is always legal.
///
/// This is all that [`Position::searched`](crate::Position::searched) needs. `examples/own_game.rs`
/// shows it.
pub trait Rules {
    /// Which game this is, and so what it can do.
    fn kind(&self) -> &'static Kind;

    /// The text that [`Registry::open`](crate::Registry::open) turns into an equivalent start.
    fn start(&self) -> Start;

    /// Every legal move, with those of one [`Target`] together.
    fn moves(&self) -> Moves<'_>;

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove>;

    /// Whether the last move wins or loses.
    fn rule(&self) -> Rule {
        Rule::Normal
    }
}

/// A game that has a quicker way to solve itself than trying everything.
pub trait Solver: Rules {
    /// Who is winning and why, exactly.
    fn assess(&self) -> Assessment;

    /// The winning moves in the order of [`Rules::moves`], if they can be had without trying each.
    fn wins(&self) -> Option<Vec<Move>> {
        None
    }

    /// Advances any slow work that [`assess`](Self::assess) would otherwise do at once.
    fn prepare(&self, _effort: &mut Effort) -> Readiness {
        Readiness::Ready
    }
}

/// How a game's moves are picked on its board. The defaults list every move.
pub trait Pieces: Rules {
    /// What a move is about, or `None` if the text is no move of this game.
    fn gist(&self, mv: &Move) -> Option<Gist> {
        self.moves().find(|own| own == mv).map(|own| Gist::new(&own, Target::All))
    }

    /// What can be picked up, in the order drawn.
    fn targets(&self) -> Vec<Target> {
        let mut targets: Vec<_> =
            self.moves().filter_map(|mv| Some(self.gist(&mv)?.target)).collect();
        targets.dedup();
        targets
    }

    /// The legal moves of one target for a view to show; of hundreds, a spread will do.
    /// A move on several targets is not offered: the view gathers it from those on each.
    fn offer(&self, target: Target) -> Vec<Move> {
        self.moves().filter(|mv| self.gist(mv).is_some_and(|it| it.target == target)).collect()
    }

    /// The move of a target that does this to one of its heaps.
    fn with_share(&self, _target: Target, share: HeapMove) -> Move {
        Move::of(&share)
    }

    /// A legal move by chance, or `None` when the game is over.
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        play::pick(&self.moves().collect::<Vec<_>>(), rng)
    }

    /// The matches on the table, for a game that is played with heaps.
    fn heaps(&self) -> Option<&Heaps> {
        None
    }
}
