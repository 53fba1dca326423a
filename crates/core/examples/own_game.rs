//! Two games from outside the crate, each little more than its moves:
//! `cargo run --example own_game`.

use std::error::Error;
use std::sync::Arc;

use nim_core::notation::{LinkError, parse_number};
use nim_core::{
    Cut, HeapRules, IllegalMove, Kind, Level, Move, Moves, Position, Registry, Rng, Rule, Rules,
    Start,
};

/// One number. A move divides it by a prime factor, or takes 1 from it, until 1 is left.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Factors(u32, Rule);

static FACTORS: Kind = Kind::whole("factors", open).with_misere();

fn open(start: &Start) -> Result<Position, LinkError> {
    let number = parse_number(start.board.as_deref().unwrap_or("60"))?;
    Ok(Position::searched(Factors(number, start.rule)))
}

impl Rules for Factors {
    fn kind(&self) -> &'static Kind {
        &FACTORS
    }

    fn start(&self) -> Start {
        Start::on_board(FACTORS.key, self.0, self.1)
    }

    /// A move is written as the number that it leaves.
    fn moves(&self) -> Moves<'_> {
        let is_prime = |factor: u32| (2..factor).all(|less| !factor.is_multiple_of(less));
        let divides = move |left| self.0.is_multiple_of(left) && is_prime(self.0 / left);
        Move::each((1..self.0).filter(move |&left| left + 1 == self.0 || divides(left)))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        self.0 = mv.read()?;
        Ok(())
    }

    fn rule(&self) -> Rule {
        self.1
    }
}

/// Take 1, 8, 27 or any other cube. Played heap by heap, it has values and mixes with Nim.
struct Cubes;

static CUBES: Kind = Kind::heap_by_heap("cubes", |_| Ok(Arc::new(Cubes)));

impl HeapRules for Cubes {
    fn option_count(&self, size: u32) -> u32 {
        (1..).take_while(|root: &u32| root.pow(3) <= size).count() as u32
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        Cut::from_end(size, (index + 1).pow(3))
    }
}

/// Ours and yours, side by side.
pub static GAMES: Registry = Registry::new(&[&FACTORS, &CUBES, &nim_core::games::nim::KIND]);

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(1);
    for text in ["game=factors&board=60", "game=cubes,nim&heaps=30-2"] {
        let mut link = GAMES.read_link(text)?.ok_or("no known key")?;
        let hint = link.game.position().hint().map(|hint| hint.best.mv.to_string());
        println!("{text} is {:?}; a hint: {hint:?}", link.game.position().outlook());
        while let Some(mv) = Level::Medium.choose_move(link.game.position(), &mut rng) {
            link.game.play(mv)?;
        }
        println!("#{link}\n{:?}", link.game.verdicts());
    }
    Ok(())
}
