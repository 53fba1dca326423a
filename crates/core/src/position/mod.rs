//! What every game has in common: one trait for a whole position.

mod any;
mod assessment;
mod refusals;
mod rule;
mod start;

use std::fmt::{Debug, Display};

pub use any::{AnyMove, AnyPosition};
pub use assessment::{Assessment, Grounds, Part};
pub use refusals::{Cause, IllegalMove, SetupError};
pub use rule::{Outlook, Rule};
pub use start::Start;

use crate::notation::UnreadableMove;
use crate::{HeapId, Heaps, Kind, Player, Rng, games, play};

/// What a player picks up before choosing what to do with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// One heap or piece, by its letter.
    One(HeapId),
    /// The board as a whole.
    All,
}

impl Target {
    /// The letter, if it has one.
    pub fn one(self) -> Option<HeapId> {
        if let Self::One(id) = self { Some(id) } else { None }
    }

    /// Whether picking this up lifts that heap or piece.
    pub fn includes(self, id: HeapId) -> bool {
        self.one().is_none_or(|own| own == id)
    }
}

/// A whole position of some game, which is always legal.
///
/// History, levels, hints, review, links and saves are written against this alone.
pub trait Rules: Clone + Debug + Eq + Send + Sync + 'static {
    /// One turn. Its text is what links and saves hold.
    type Move: Clone + Debug + Eq + Display + Send + Sync;

    /// Which game this is, and so what it can do.
    fn kind(&self) -> &'static Kind;

    /// Whether the last move wins or loses.
    fn rule(&self) -> Rule;

    /// The text that [`Registry::open`](crate::Registry::open) turns into an equivalent start.
    fn start(&self) -> Start;

    /// Reads a move's text. Whether it is legal is for [`play`](Self::play) to say.
    fn read_move(&self, text: &str) -> Result<Self::Move, UnreadableMove>;

    /// Every legal move, with those of one target together.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, mv: &Self::Move) -> Result<(), IllegalMove>;

    /// What is picked up to make this move.
    fn target_of(&self, mv: &Self::Move) -> Target;

    /// The [`Part`] whose value this move changes, where that need not be the piece picked up.
    fn part_of(&self, mv: &Self::Move) -> Option<HeapId> {
        self.target_of(mv).one()
    }

    /// Whether a move brings the end nearer. Only a game that can go round in circles says no.
    fn makes_progress(&self, _mv: &Self::Move) -> bool {
        true
    }

    /// Says who is to move, for a game in which each side has pieces of its own.
    fn give_turn(&mut self, _side: Player) {}

    /// Who is winning and why, exactly.
    fn assess(&self) -> Assessment;

    /// The moves that leave the other side losing, in the order of [`moves`](Self::moves).
    fn winning_moves(&self) -> Vec<Self::Move> {
        self.moves().filter(|mv| self.is_winning_move(mv)).collect()
    }

    /// Whether no move is left.
    fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// What can be picked up, in the order drawn.
    fn targets(&self) -> Vec<Target> {
        let mut targets: Vec<_> = self.moves().map(|mv| self.target_of(&mv)).collect();
        targets.dedup();
        targets
    }

    /// The legal moves of one target for a view to show; of hundreds, a spread will do.
    /// A move on several targets is not offered: the view gathers it from those on each.
    fn offer(&self, target: Target) -> Vec<Self::Move> {
        self.moves().filter(|mv| self.target_of(mv) == target).collect()
    }

    /// A legal move by chance, or `None` when the game is over.
    fn random_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        play::pick(&self.moves().collect::<Vec<_>>(), rng)
    }

    /// The game's own choice of a [`best_try`](Self::best_try), if the usual one will not do.
    fn own_try(&self, _rng: &mut Rng) -> Option<Self::Move> {
        None
    }

    /// Does about `effort` steps of any slow work that [`assess`](Self::assess) needs, and says
    /// whether it is all done, so that a page can stay responsive meanwhile.
    fn prepare(&self, _effort: u32) -> bool {
        true
    }

    /// The matches on the table, for a game that is played with heaps.
    fn heaps(&self) -> Option<&Heaps> {
        None
    }

    /// How many a move takes, where that is all there is to choose about a target.
    fn count_of(&self, _mv: &Self::Move) -> Option<u32> {
        None
    }

    /// This position as its [`start`](Self::start) would open it, if a link can hold it.
    fn afresh(&self) -> Option<Self> {
        Some(self.clone())
    }

    /// The position that a move leads to.
    fn after(&self, mv: &Self::Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    /// How the player to move fares against perfect play.
    fn outlook(&self) -> Outlook {
        self.assess().outlook
    }

    /// Whether the move is legal and leaves the other side losing.
    fn is_winning_move(&self, mv: &Self::Move) -> bool {
        self.after(mv).is_ok_and(|next| next.outlook() == Outlook::Losing)
    }

    /// In a lost position, the move that leaves the winner most to get wrong.
    fn best_try(&self, rng: &mut Rng) -> Option<Self::Move> {
        self.own_try(rng)
            .or_else(|| crate::heaps::best_try(self, rng))
            .or_else(|| play::narrowest_try(self, rng))
    }

    /// Whether this is Nim itself, where a heap's value is its size.
    fn is_nim(&self) -> bool {
        *self.kind() == games::NIM
    }
}
