//! Turning coins: Turning Turtles, Mock Turtles and Ruler.
//!
//! The rightmost coin turned must go from heads to tails. A row is then the sum of its heads,
//! each worth what a lone head in its place would be.

use std::fmt;
use std::str::FromStr;

use super::Kind;
use super::board::{self, BoardError, bits, illegal, impossible};
use crate::limits::MAX_PLACES;
use crate::notation::{LinkError, Quoted, UnreadableMove, digits, join};
use crate::{
    Assessment, Gist, HeapId, IllegalMove, Move, Moves, Part, PartValues, Pieces, Position, Rng,
    Rule, Rules, SetupError, Solver, Start, Target, play,
};

/// Turning Turtles' entry in the registry.
pub static TURTLES: Kind = Kind::whole("turtles", |start| open(Turning::Two, start))
    .with_values(PartValues::Grundy)
    .drawn_by(draw);

/// Mock Turtles' entry in the registry.
pub static MOCK_TURTLES: Kind = Kind::whole("mock-turtles", |start| open(Turning::Three, start))
    .with_values(PartValues::Grundy)
    .drawn_by(draw);

/// Ruler's entry in the registry.
pub static RULER: Kind = Kind::whole("ruler", |start| open(Turning::Run, start))
    .with_values(PartValues::Grundy)
    .drawn_by(draw);

fn open(turning: Turning, start: &Start) -> Result<Position, LinkError> {
    let mut coins = Vec::new();
    for c in board::tidy(board::text(start, "THHTH")?).chars().filter(|&c| !board::is_separator(c))
    {
        coins.push(match c {
            'H' | 'h' | '1' => true,
            'T' | 't' | '0' => false,
            _ => return Err(impossible(Refusal::NotACoin(Quoted::new(&c.to_string()))).into()),
        });
    }
    Ok(Position::new(Turtles::new(turning, &coins)?))
}

/// Eight coins, of which the last and three or four others are heads.
fn draw(_: &str, rng: &mut Rng) -> Start {
    let mut coins = ['H', 'H', 'H', 'T', 'T', 'T', if rng.bool() { 'H' } else { 'T' }];
    rng.shuffle(&mut coins);
    board::drawn(coins.iter().chain(&['H']).collect())
}

/// Which coins may be turned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// Turning Turtles: up to two.
    Two,
    /// Mock Turtles: up to three.
    Three,
    /// Ruler: any run of neighbours.
    Run,
}

impl Turning {
    /// What a head is worth in a place, counting from 1.
    ///
    /// ```
    /// use nim_core::games::turtles::Turning;
    /// assert_eq!([1, 2, 3, 4, 5].map(|place| Turning::Three.worth(place)), [1, 2, 4, 7, 8]);
    /// ```
    pub fn worth(self, place: u32) -> u32 {
        match self {
            Self::Two => place,
            // The numbers with an odd count of binary 1s, in order.
            Self::Three => 2 * place - 1 - (place - 1).count_ones() % 2,
            Self::Run => 1 << place.trailing_zeros(),
        }
    }
}

/// Why a row or a turn is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A letter other than H and T.
    #[error("{0} is not a coin; write H for heads and T for tails")]
    NotACoin(Quoted),
    /// More coins than the limit.
    #[error("that is {0} coins, and the most is {MAX_PLACES}")]
    TooManyCoins(usize),
    /// A move past the end of the row.
    #[error("there is no coin {0}")]
    NoSuchCoin(u32),
    /// A move whose rightmost coin, in this place, shows tails.
    #[error("the rightmost coin turned must show heads, and coin {0} shows tails")]
    NotAHead(u32),
    /// A move of more coins than this.
    #[error("at most {0} coins may be turned")]
    TurnsTooMany(u32),
    /// A move with a gap in it, in Ruler.
    #[error("the coins turned must be next to each other")]
    NotARun,
}

/// The coins that one move turns over, written `1:4`, or `2-5` for a run of three or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(u32);

impl Turn {
    fn run(first: u32, last: u32) -> Self {
        Self(u32::MAX >> (u32::BITS - last) & u32::MAX << (first - 1))
    }

    /// Their places, from the left, counting from 1.
    pub fn places(self) -> impl Iterator<Item = u32> {
        bits(self.0.into()).map(|bit| bit as u32 + 1)
    }

    /// The place of the rightmost, which must be a head.
    pub fn head(self) -> u32 {
        u32::BITS - self.0.leading_zeros()
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The place of the leftmost, if they are all next to each other.
    pub fn start_of_run(self) -> Option<u32> {
        self.places().next().filter(|&first| self == Self::run(first, self.head()))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.start_of_run() {
            Some(first) if self.count() > 2 => write!(f, "{first}-{}", self.head()),
            _ => f.write_str(&join(self.places(), ":")),
        }
    }
}

impl FromStr for Turn {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, read_turn)
    }
}

fn read_turn(text: &str) -> Option<Turn> {
    text.split(':').try_fold(Turn(0), |turn, item| {
        let [a, b] = board::two_numbers(item, '-').or_else(|| Some([digits(item)?; 2]))?;
        let (first, last) = (a.min(b), a.max(b));
        let run = (first >= 1 && last <= MAX_PLACES).then(|| Turn::run(first, last))?;
        (turn.0 & run.0 == 0).then_some(Turn(turn.0 | run.0))
    })
}

/// A position of Turning Turtles, Mock Turtles or Ruler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turtles {
    turning: Turning,
    length: u32,
    /// A bit for each head; the lowest bit is the leftmost coin.
    heads: u32,
}

impl Turtles {
    /// A start from whether each coin shows heads, from the left.
    pub fn new(turning: Turning, coins: &[bool]) -> Result<Self, SetupError> {
        if coins.is_empty() {
            return Err(impossible(BoardError::Empty));
        }
        if coins.len() > MAX_PLACES as usize {
            return Err(impossible(Refusal::TooManyCoins(coins.len())));
        }
        let heads = coins.iter().rfold(0, |heads, &is_head| heads << 1 | u32::from(is_head));
        Ok(Self { turning, length: coins.len() as u32, heads })
    }

    /// Which of the three games this is.
    pub fn turning(&self) -> Turning {
        self.turning
    }

    /// Whether each coin shows heads, from the left.
    pub fn coins(&self) -> impl Iterator<Item = bool> {
        (0..self.length).map(|bit| self.heads >> bit & 1 == 1)
    }

    /// The legal moves whose rightmost coin is this head, with the fewest coins first.
    fn turns_from(&self, head: u32) -> Vec<Turn> {
        if self.turning == Turning::Run {
            return (1..=head).rev().map(|first| Turn::run(first, head)).collect();
        }
        let bit = |place: u32| 1 << (place - 1);
        let mut turns = vec![Turn(bit(head))];
        turns.extend((1..head).map(|other| Turn(bit(head) | bit(other))));
        if self.turning == Turning::Three {
            for second in 2..head {
                turns.extend((1..second).map(|third| Turn(bit(head) | bit(second) | bit(third))));
            }
        }
        turns
    }

    fn turns(&self) -> impl Iterator<Item = Turn> {
        Turn(self.heads).places().flat_map(|head| self.turns_from(head))
    }

    fn worth(&self, coins: Turn) -> u32 {
        coins.places().fold(0, |sum, place| sum ^ self.turning.worth(place))
    }
}

/// A coin's letter, which is that of its place.
fn name(place: u32) -> HeapId {
    HeapId(place as usize - 1)
}

impl Rules for Turtles {
    fn kind(&self) -> &'static Kind {
        match self.turning {
            Turning::Two => &TURTLES,
            Turning::Three => &MOCK_TURTLES,
            Turning::Run => &RULER,
        }
    }

    fn start(&self) -> Start {
        let row: String = self.coins().map(|is_head| if is_head { 'H' } else { 'T' }).collect();
        Start::on_board(self.kind().key, row, Rule::Normal)
    }

    fn moves(&self) -> Moves<'_> {
        Move::each(self.turns())
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let turn: Turn = mv.read()?;
        let head = turn.head();
        let refusal = match self.turning {
            _ if head > self.length => Refusal::NoSuchCoin(head),
            _ if self.heads >> (head - 1) & 1 == 0 => Refusal::NotAHead(head),
            Turning::Two if turn.count() > 2 => Refusal::TurnsTooMany(2),
            Turning::Three if turn.count() > 3 => Refusal::TurnsTooMany(3),
            Turning::Run if turn.start_of_run().is_none() => Refusal::NotARun,
            _ => {
                self.heads ^= turn.0;
                return Ok(());
            }
        };
        Err(illegal(refusal))
    }
}

impl Solver for Turtles {
    fn assess(&self) -> Assessment {
        let part =
            |place| Part { name: name(place), size: place, value: self.turning.worth(place) };
        Assessment::of_sum(Turn(self.heads).places().map(part).collect(), Rule::Normal)
    }

    fn wins(&self) -> Option<Vec<Move>> {
        let nim_sum = self.worth(Turn(self.heads));
        Some(Move::each(self.turns().filter(|&turn| self.worth(turn) == nim_sum)).collect())
    }
}

impl Pieces for Turtles {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        mv.read().ok().map(|turn: Turn| Gist::new(&turn, Target::One(name(turn.head()))))
    }

    fn targets(&self) -> Vec<Target> {
        Turn(self.heads).places().map(|head| Target::One(name(head))).collect()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        let head = Turn(self.heads).places().find(|&head| target == Target::One(name(head)));
        Move::each(head.into_iter().flat_map(|head| self.turns_from(head))).collect()
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        play::pick(&self.offer(play::pick(&self.targets(), rng)?), rng)
    }
}
