//! A position of whichever game a link names, with its moves as text.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::sync::Arc;

use crate::notation::UnreadableMove;
use crate::{
    Assessment, HeapId, HeapSum, Heaps, IllegalMove, Kind, Player, Rng, Rule, Rules, Start, Target,
};

/// A move of any game, as the text that the game writes for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyMove(Arc<str>);

impl AnyMove {
    /// The text of a game's own move.
    pub fn of(mv: &dyn Display) -> Self {
        Self(mv.to_string().into())
    }

    /// Its text, which its game's move type reads.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A position of any game. The default is Nim's 3-4-5.
///
/// ```
/// use nim_core::{Registry, Rules, Start};
/// let position = Registry::ALL.open(&Start { game: "wythoff".into(), ..Start::default() })?;
/// assert_eq!(position.winning_moves(), [position.read_move("b8")?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AnyPosition(Box<dyn Erased>);

impl AnyPosition {
    /// Hides which game a position belongs to.
    pub fn new(position: impl Rules) -> Self {
        Self(Box::new(position))
    }

    /// The position as its own type, for that game's view and words.
    pub fn downcast<P: Rules>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Default for AnyPosition {
    fn default() -> Self {
        Self::new(HeapSum::default())
    }
}

impl Clone for AnyPosition {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for AnyPosition {}

impl Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0.start(), f)
    }
}

/// [`Rules`] in the form that a trait object can have.
trait Erased: Any + Send + Sync {
    fn copy(&self) -> AnyPosition;
    fn equals(&self, other: &AnyPosition) -> bool;
    fn kind(&self) -> &'static Kind;
    fn rule(&self) -> Rule;
    fn start(&self) -> Start;
    fn read_move(&self, text: &str) -> Result<AnyMove, UnreadableMove>;
    fn moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_>;
    fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove>;
    fn target_of(&self, mv: &AnyMove) -> Target;
    fn part_of(&self, mv: &AnyMove) -> Option<HeapId>;
    fn makes_progress(&self, mv: &AnyMove) -> bool;
    fn give_turn(&mut self, side: Player);
    fn assess(&self) -> Assessment;
    fn winning_moves(&self) -> Vec<AnyMove>;
    fn is_over(&self) -> bool;
    fn targets(&self) -> Vec<Target>;
    fn offer(&self, target: Target) -> Vec<AnyMove>;
    fn random_move(&self, rng: &mut Rng) -> Option<AnyMove>;
    fn own_try(&self, rng: &mut Rng) -> Option<AnyMove>;
    fn prepare(&self, effort: u32) -> bool;
    fn heaps(&self) -> Option<&Heaps>;
    fn count_of(&self, mv: &AnyMove) -> Option<u32>;
    fn afresh(&self) -> Option<AnyPosition>;
}

fn text(mv: impl Display) -> AnyMove {
    AnyMove::of(&mv)
}

fn texts(moves: Vec<impl Display>) -> Vec<AnyMove> {
    moves.iter().map(|mv| AnyMove::of(mv)).collect()
}

impl<P: Rules> Erased for P {
    fn copy(&self) -> AnyPosition {
        AnyPosition::new(self.clone())
    }

    fn equals(&self, other: &AnyPosition) -> bool {
        other.downcast() == Some(self)
    }

    fn kind(&self) -> &'static Kind {
        Rules::kind(self)
    }

    fn rule(&self) -> Rule {
        Rules::rule(self)
    }

    fn start(&self) -> Start {
        Rules::start(self)
    }

    fn read_move(&self, written: &str) -> Result<AnyMove, UnreadableMove> {
        Rules::read_move(self, written).map(text)
    }

    fn moves(&self) -> Box<dyn Iterator<Item = AnyMove> + '_> {
        Box::new(Rules::moves(self).map(text))
    }

    fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove> {
        let mv = Rules::read_move(self, mv.as_str()).map_err(|_| IllegalMove::NoSuchMove)?;
        Rules::play(self, &mv)
    }

    fn target_of(&self, mv: &AnyMove) -> Target {
        Rules::read_move(self, mv.as_str()).map_or(Target::All, |mv| Rules::target_of(self, &mv))
    }

    fn part_of(&self, mv: &AnyMove) -> Option<HeapId> {
        Rules::part_of(self, &Rules::read_move(self, mv.as_str()).ok()?)
    }

    fn makes_progress(&self, mv: &AnyMove) -> bool {
        Rules::read_move(self, mv.as_str()).is_ok_and(|mv| Rules::makes_progress(self, &mv))
    }

    fn give_turn(&mut self, side: Player) {
        Rules::give_turn(self, side);
    }

    fn assess(&self) -> Assessment {
        Rules::assess(self)
    }

    fn winning_moves(&self) -> Vec<AnyMove> {
        texts(Rules::winning_moves(self))
    }

    fn is_over(&self) -> bool {
        Rules::is_over(self)
    }

    fn targets(&self) -> Vec<Target> {
        Rules::targets(self)
    }

    fn offer(&self, target: Target) -> Vec<AnyMove> {
        texts(Rules::offer(self, target))
    }

    fn random_move(&self, rng: &mut Rng) -> Option<AnyMove> {
        Rules::random_move(self, rng).map(text)
    }

    fn own_try(&self, rng: &mut Rng) -> Option<AnyMove> {
        Rules::own_try(self, rng).map(text)
    }

    fn prepare(&self, effort: u32) -> bool {
        Rules::prepare(self, effort)
    }

    fn heaps(&self) -> Option<&Heaps> {
        Rules::heaps(self)
    }

    fn count_of(&self, mv: &AnyMove) -> Option<u32> {
        Rules::count_of(self, &Rules::read_move(self, mv.as_str()).ok()?)
    }

    fn afresh(&self) -> Option<AnyPosition> {
        Rules::afresh(self).map(AnyPosition::new)
    }
}

/// Implements each listed method by handing it to the hidden position.
macro_rules! hand_on {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)?) -> $result:ty;)*) => {
        $(fn $name(&self $(, $argument: $type)?) -> $result {
            self.0.$name($($argument)?)
        })*
    };
}

impl Rules for AnyPosition {
    type Move = AnyMove;

    fn play(&mut self, mv: &AnyMove) -> Result<(), IllegalMove> {
        self.0.play(mv)
    }

    fn give_turn(&mut self, side: Player) {
        self.0.give_turn(side);
    }

    hand_on! {
        fn kind(&self) -> &'static Kind;
        fn rule(&self) -> Rule;
        fn start(&self) -> Start;
        fn read_move(&self, text: &str) -> Result<AnyMove, UnreadableMove>;
        fn moves(&self) -> impl Iterator<Item = AnyMove>;
        fn target_of(&self, mv: &AnyMove) -> Target;
        fn part_of(&self, mv: &AnyMove) -> Option<HeapId>;
        fn makes_progress(&self, mv: &AnyMove) -> bool;
        fn assess(&self) -> Assessment;
        fn winning_moves(&self) -> Vec<AnyMove>;
        fn is_over(&self) -> bool;
        fn targets(&self) -> Vec<Target>;
        fn offer(&self, target: Target) -> Vec<AnyMove>;
        fn random_move(&self, rng: &mut Rng) -> Option<AnyMove>;
        fn own_try(&self, rng: &mut Rng) -> Option<AnyMove>;
        fn prepare(&self, effort: u32) -> bool;
        fn heaps(&self) -> Option<&Heaps>;
        fn count_of(&self, mv: &AnyMove) -> Option<u32>;
        fn afresh(&self) -> Option<Self>;
    }
}
