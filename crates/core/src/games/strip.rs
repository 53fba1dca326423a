//! Coins that slide left along a strip: Nimble, and Silver Dollar without the dollar.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::Kind;
use super::board::{self, illegal, impossible};
use crate::limits::MAX_PLACES;
use crate::notation::{LinkError, UnreadableMove, join};
use crate::{
    Assessment, Gist, HeapId, IllegalMove, Move, Moves, Part, PartValues, Pieces, Position, Rng,
    Rule, Rules, SetupError, Solver, Start, Target,
};

const OWN_BOARD: &str = "2-5-6-9";

// Nim's misère ending holds in Silver Dollar too: a move changes one gap, any gap can shrink to
// any size, and while a move is left some gap can change by exactly 1.
/// Nimble's entry in the registry.
pub static NIMBLE: Kind = Kind::whole("nimble", |start| open(Sliding::Freely, start))
    .with_misere()
    .with_values(PartValues::Grundy)
    .drawn_by(draw);

/// Silver Dollar's entry in the registry.
pub static SILVER: Kind = Kind::whole("silver", |start| open(Sliding::InOrder, start))
    .with_misere()
    .with_values(PartValues::Grundy)
    .drawn_by(draw);

fn open(sliding: Sliding, start: &Start) -> Result<Position, LinkError> {
    let squares = board::numbers(board::text(start, OWN_BOARD)?)?;
    Ok(Position::new(Strip::new(sliding, &squares, start.rule)?))
}

/// Three to five coins, each on a square of its own.
fn draw(_: &str, rng: &mut Rng) -> Start {
    let mut squares: Vec<u32> = (1..10).collect();
    rng.shuffle(&mut squares);
    board::drawn(join(&squares[..rng.u32(3..=5) as usize], "-"))
}

/// How coins treat each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sliding {
    /// Nimble: over or onto others.
    Freely,
    /// Silver Dollar: never over or onto another.
    InOrder,
}

/// Why a strip or a slide is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A coin past the end of the longest strip.
    #[error("a coin is off the strip, whose last square is {}", MAX_PLACES - 1)]
    OffStrip,
    /// More coins than the limit.
    #[error("that is {0} coins, and the most is {MAX_PLACES}")]
    TooManyCoins(usize),
    /// Two coins on this square, in Silver Dollar.
    #[error("two coins are on square {0}, and a square holds only one")]
    SharedSquare(u32),
    /// A move from this empty square.
    #[error("there is no coin on square {0}")]
    NoCoin(u32),
    /// A move that stays put or goes right.
    #[error("a coin must slide to the left")]
    NotLeft,
    /// A move over or onto the coin on this square, in Silver Dollar.
    #[error("the coin on square {0} is in the way")]
    Blocked(u32),
}

/// A coin's move, written `9-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The square that it leaves.
    pub from: u32,
    /// The square that it stops on.
    pub to: u32,
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Slide {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, |text| {
            board::two_numbers(text, '-').map(|[from, to]| Slide { from, to })
        })
    }
}

/// A position of Nimble or Silver Dollar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    sliding: Sliding,
    coins: Vec<u32>,
    rule: Rule,
}

impl Strip {
    /// A start from the coins' squares, in any order. The leftmost square is 0.
    pub fn new(sliding: Sliding, squares: &[u32], rule: Rule) -> Result<Self, SetupError> {
        if squares.iter().any(|&square| square >= MAX_PLACES) {
            return Err(impossible(Refusal::OffStrip));
        }
        if squares.len() > MAX_PLACES as usize {
            return Err(impossible(Refusal::TooManyCoins(squares.len())));
        }
        let coins = in_order(squares);
        match coins.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) if sliding == Sliding::InOrder => {
                Err(impossible(Refusal::SharedSquare(pair[0])))
            }
            _ => Ok(Self { sliding, coins, rule }),
        }
    }

    /// Which of the two games this is.
    pub fn sliding(&self) -> Sliding {
        self.sliding
    }

    /// Each coin's square. A coin keeps its place in this list as it moves.
    pub fn coins(&self) -> &[u32] {
        &self.coins
    }

    /// For each part, the squares that are its matches: the room left of its last coin.
    pub fn gaps(&self) -> Vec<Range<u32>> {
        let coins = 0..self.coins.len();
        let ends = coins.filter(|&coin| self.gap_of(coin + 1) != self.gap_of(coin));
        ends.map(|coin| self.room(coin)).collect()
    }

    /// The gap that a coin bounds. Silver Dollar's coins pair off from the right.
    pub fn gap_of(&self, coin: usize) -> HeapId {
        HeapId(match self.sliding {
            Sliding::Freely => coin,
            Sliding::InOrder => (coin + self.coins.len() % 2) / 2,
        })
    }

    /// The squares that a coin can slide to.
    fn room(&self, coin: usize) -> Range<u32> {
        let neighbour = coin.checked_sub(1).filter(|_| self.sliding == Sliding::InOrder);
        neighbour.map_or(0, |left| self.coins[left] + 1)..self.coins[coin]
    }

    fn slides(&self) -> impl Iterator<Item = Slide> {
        let on_top = |&coin: &usize| self.coin_on(self.coins[coin]) == Some(coin);
        (0..self.coins.len()).filter(on_top).flat_map(move |coin| {
            self.room(coin).rev().map(move |to| Slide { from: self.coins[coin], to })
        })
    }

    /// The coin that moves from a square: the top one of a pile.
    fn coin_on(&self, square: u32) -> Option<usize> {
        self.coins.iter().rposition(|&own| own == square)
    }
}

fn in_order(squares: &[u32]) -> Vec<u32> {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
    squares
}

impl Rules for Strip {
    fn kind(&self) -> &'static Kind {
        match self.sliding {
            Sliding::Freely => &NIMBLE,
            Sliding::InOrder => &SILVER,
        }
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        Start::on_board(self.kind().key, join(in_order(&self.coins), "-"), self.rule)
    }

    fn moves(&self) -> Moves<'_> {
        Move::each(self.slides())
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let Slide { from, to } = mv.read()?;
        let coin = self.coin_on(from).ok_or_else(|| illegal(Refusal::NoCoin(from)))?;
        let room = self.room(coin);
        if to >= room.end {
            return Err(illegal(Refusal::NotLeft));
        }
        if to < room.start {
            return Err(illegal(Refusal::Blocked(room.start - 1)));
        }
        self.coins[coin] = to;
        Ok(())
    }
}

impl Solver for Strip {
    fn assess(&self) -> Assessment {
        let part = |(index, gap): (usize, Range<u32>)| {
            let size = gap.end - gap.start;
            Part { name: HeapId(index), size, value: size }
        };
        Assessment::of_sum(self.gaps().into_iter().enumerate().map(part).collect(), self.rule)
    }

    fn wins(&self) -> Option<Vec<Move>> {
        let assessment = self.assess();
        let wins = |mv: &Slide| {
            let Some(coin) = self.coin_on(mv.from) else { return false };
            let gap = assessment.parts[self.gap_of(coin).0];
            let (opens, squares) = (self.gap_of(coin + 1) == gap.name, mv.from - mv.to);
            let value = if opens { gap.value + squares } else { gap.value - squares };
            value == assessment.value_to_leave(gap)
        };
        Some(Move::each(self.slides().filter(wins)).collect())
    }
}

impl Pieces for Strip {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let slide: Slide = mv.read().ok()?;
        let coin = self.coin_on(slide.from);
        let gist = Gist::new(&slide, coin.map_or(Target::All, |coin| Target::One(HeapId(coin))));
        Some(Gist { part: coin.map(|coin| self.gap_of(coin)), ..gist })
    }
}
