//! A position of any game.

mod assessment;
mod beside;
mod moves;
mod refusals;
mod rule;
mod rules;
mod searched;
mod start;

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;

pub use assessment::{Assessment, Grounds, Part};
pub use moves::{Gist, Move, Moves, Target};
pub use refusals::{Cause, IllegalMove, SetupError};
pub use rule::{Outlook, Rule};
pub use rules::{Pieces, Rules, Solver};
pub use searched::SearchError;
use searched::Searched;
pub use start::Start;

use crate::notation::{Quoted, UnreadableMove};
use crate::{Effort, HeapMove, HeapSum, Heaps, Kind, PartValues, Player, Readiness, Rng};

/// A position of any game, which is always legal. The default is Nim's 3-4-5.
///
/// ```
/// use nim_core::{Registry, Start};
/// let position = Registry::ALL.open(&Start::of("wythoff"))?;
/// assert_eq!(position.winning_moves(), ["B8".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Position(Box<dyn Whole>);

/// A game that says all there is to say, behind a pointer.
trait Whole: Solver + Pieces + Any + Send + Sync {
    fn copy(&self) -> Position;
    fn equals(&self, other: &Position) -> bool;
}

impl<G: Solver + Pieces + Clone + Eq + Send + Sync + 'static> Whole for G {
    fn copy(&self) -> Position {
        Position::new(self.clone())
    }

    fn equals(&self, other: &Position) -> bool {
        other.downcast() == Some(self)
    }
}

impl Position {
    /// A position of a game that solves itself.
    pub fn new(game: impl Solver + Pieces + Clone + Eq + Send + Sync + 'static) -> Self {
        Self(Box::new(game))
    }

    /// A position of a game that is solved by trying every way to play, within
    /// [a budget](crate::limits::MAX_SEARCHED).
    pub fn searched(game: impl Rules + Clone + Eq + Hash + Send + Sync + 'static) -> Self {
        Self::new(Searched::new(game))
    }

    /// A start of Nim itself.
    pub fn nim(sizes: &[u32], rule: Rule) -> Result<Self, SetupError> {
        HeapSum::new(sizes, &[crate::games::nim::heap_game()], rule).map(Self::new)
    }

    /// The position as the type that [`new`](Self::new) was given, for that game's own view.
    pub fn downcast<G: Any>(&self) -> Option<&G> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// Which game this is, and so what it can do.
    pub fn kind(&self) -> &'static Kind {
        self.0.kind()
    }

    /// Whether the last move wins or loses.
    pub fn rule(&self) -> Rule {
        self.0.rule()
    }

    /// The text that [`Registry::open`](crate::Registry::open) turns into an equivalent start.
    pub fn start(&self) -> Start {
        self.0.start()
    }

    /// This position as its [`start`](Self::start) would open it, if a link can hold it.
    pub fn afresh(&self) -> Option<Self> {
        match self.downcast::<HeapSum>() {
            Some(sum) => sum.afresh().map(Self::new),
            None => self.kind().open(&self.start()).ok(),
        }
    }

    /// The same board with this side to move, which matters only where each has its own pieces.
    #[must_use]
    pub fn with_mover(self, first: Player) -> Self {
        let turned = || self.kind().open(&Start { first, ..self.start() }).ok();
        self.kind().has_sides.then(turned).flatten().unwrap_or(self)
    }

    /// The matches on the table, for a game that is played with heaps.
    pub fn heaps(&self) -> Option<&Heaps> {
        self.0.heaps()
    }

    /// The size of each heap. There are none in a game that has other pieces.
    pub fn sizes(&self) -> Vec<u32> {
        self.heaps().map(Heaps::sizes).unwrap_or_default()
    }

    /// Whether each heap is worth its size, so that its very matches show the nim-sum.
    pub fn sizes_are_values(&self) -> bool {
        self.kind().values == PartValues::Sizes
    }

    /// Every legal move. Of two splits that mirror each other, only one may be listed.
    pub fn moves(&self) -> Moves<'_> {
        self.0.moves()
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.0.play(&mv)
    }

    /// The position that a move leads to.
    pub fn after(&self, mv: &Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.0.play(mv)?;
        Ok(next)
    }

    /// What a move is about, or `None` if it is no move of this game.
    pub fn gist(&self, mv: &Move) -> Option<Gist> {
        self.0.gist(mv)
    }

    /// Reads a move as this game writes it. Whether it is legal is for [`play`](Self::play) to say.
    pub fn read_move(&self, text: &str) -> Result<Move, UnreadableMove> {
        let gist = self.gist(&Move::of(&text));
        gist.map(|gist| gist.mv).ok_or_else(|| UnreadableMove(Quoted::new(text)))
    }

    /// What is picked up to make this move.
    pub fn target_of(&self, mv: &Move) -> Target {
        self.gist(mv).map_or(Target::All, |gist| gist.target)
    }

    /// What a move does to each heap or pile that it takes from.
    pub fn shares_of(&self, mv: &Move) -> Vec<HeapMove> {
        self.gist(mv).map(|gist| gist.shares).unwrap_or_default()
    }

    /// See [`Pieces::with_share`].
    pub fn with_share(&self, target: Target, share: HeapMove) -> Move {
        self.0.with_share(target, share)
    }

    /// What can be picked up, in the order drawn.
    pub fn targets(&self) -> Vec<Target> {
        self.0.targets()
    }

    /// See [`Pieces::offer`].
    pub fn offer(&self, target: Target) -> Vec<Move> {
        self.0.offer(target)
    }

    /// A legal move by chance, or `None` when the game is over.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.0.random_move(rng)
    }

    /// Advances the slow work that solving needs. Without this it is done at once, when asked for.
    pub fn prepare(&self, effort: &mut Effort) -> Readiness {
        self.0.prepare(effort)
    }

    /// Whether solving it, and all that can follow from it, is quick from now on.
    pub fn is_prepared(&self) -> bool {
        self.prepare(&mut Effort::of(0)).is_ready()
    }

    /// Who is winning and why, exactly.
    ///
    /// # Panics
    /// If the game is searched, and [`prepare`](Self::prepare) ends in [`Readiness::Beyond`].
    /// So do all the methods that ask who is winning.
    pub fn assess(&self) -> Assessment {
        self.0.assess()
    }

    /// How the player to move fares against perfect play.
    pub fn outlook(&self) -> Outlook {
        self.assess().outlook
    }

    /// Whether the move is legal and leaves the other side losing.
    pub fn is_winning_move(&self, mv: &Move) -> bool {
        self.after(mv).is_ok_and(|next| next.outlook() == Outlook::Losing)
    }

    /// The moves that leave the other side losing, in the order of [`moves`](Self::moves), up to
    /// [a limit](crate::limits::MAX_WINS_LISTED) for each target.
    pub fn winning_moves(&self) -> Vec<Move> {
        let by_trial = || self.moves().filter(|mv| self.is_winning_move(mv)).collect();
        self.0.wins().unwrap_or_else(by_trial)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(HeapSum::default())
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for Position {}

impl Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.start(), f)
    }
}
