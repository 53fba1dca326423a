use nim_core::{Cause, Heap, Move, MoveShape, Played, Position, Target};

use super::advice::Theory;
use super::{Mover, heaps, t, tn};

/// What is said while a game is played. The defaults are for heaps of matches.
pub trait GameWords: Sync {
    /// What a move is, given what follows the colon in the game's name: "Take 1 to 3 matches."
    fn move_rule(&self, parameter: &str) -> String;

    /// How the game is won: "Take the last match to win."
    fn goal(&self, position: &Position) -> String {
        heaps::goal(position)
    }

    /// What to do while nothing is chosen.
    fn invitation(&self, position: &Position) -> String {
        heaps::invitation(position)
    }

    /// What to do with a chosen heap. A small one shows each of its matches as a button.
    fn prompt(&self, target: Target, shape: MoveShape, is_small: bool) -> String {
        heaps::prompt(target, shape, is_small)
    }

    /// "You took 2 from heap A."
    fn played(&self, mover: Mover, played: &Played, now: &Position) -> String {
        heaps::played(mover, played, now)
    }

    /// Whether its pieces are matches, so that the last move takes the last match.
    fn has_matches(&self) -> bool {
        true
    }

    /// What the normal rule and misère are called.
    fn rule_names(&self) -> [String; 2] {
        match self.has_matches() {
            true => [t!("Last match wins"), t!("Last match loses")],
            false => [t!("Last move wins"), t!("Last move loses")],
        }
    }

    /// "Heap A has 3 matches."
    fn holds(&self, Heap { id, size, .. }: Heap) -> String {
        tn!("Heap {id} has {size} match.", "Heap {id} has {size} matches.", size, id)
    }

    /// The whole board, for someone who listens.
    fn describe(&self, position: &Position) -> String {
        heaps::describe(self, position)
    }

    /// For the same person, what the last move left.
    fn unseen(&self, position: &Position, last: &Played) -> String {
        heaps::changed(self, position, last).unwrap_or_else(|| self.describe(position))
    }

    /// A move still to be made: "Take 2 from heap A."
    fn order(&self, position: &Position, mv: &Move) -> String {
        heaps::order(position, mv)
    }

    /// The board in a few characters: "3-4-5".
    fn summary(&self, position: &Position) -> String {
        heaps::summary(position)
    }

    /// Its name with its own numbers, if it has any: "Take 1 to 3".
    fn name(&self, _position: &Position) -> Option<String> {
        None
    }

    /// Whether that name says just what its rule does, and so is not put before it.
    fn is_named_by_its_rule(&self) -> bool {
        false
    }

    /// What decides a position besides its pieces.
    fn state(&self, _position: &Position) -> Option<String> {
        None
    }

    /// What it is called when each side is to move, if each has pieces of its own.
    fn mover_names(&self) -> Option<[String; 2]> {
        None
    }

    /// Points to the piece that a move is made with.
    fn point_at(&self, position: &Position, mv: &Move) -> String {
        let heap = position.target_of(mv).one();
        heap.map(|heaps| t!("Look at heap {heaps}.", heaps)).unwrap_or_default()
    }

    /// A start's pieces as this language writes them, given them as a link does.
    fn spell(&self, pieces: &str) -> String {
        pieces.into()
    }

    /// The other way round. What it does not know is left as it was typed.
    fn unspell(&self, typed: &str) -> String {
        typed.into()
    }

    /// Why no move is left, if "No move is left." would not do.
    fn stuck(&self, _position: &Position) -> Option<String> {
        None
    }

    /// The table's verdict and the hints, if they are not to speak of heaps and their values.
    fn theory(&self) -> Option<&'static dyn Theory> {
        None
    }

    /// A refusal that only this game has, or `None` if it is another game's.
    fn refusal(&self, _cause: &Cause) -> Option<String> {
        None
    }
}
