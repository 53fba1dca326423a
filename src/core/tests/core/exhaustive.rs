//! A plain game-tree search with its own copy of the rules. It knows nothing of XOR or values.

use std::collections::{BTreeSet, HashMap};

use nim_core::{Position, Rule, Variant};

/// Non-empty heaps as (index of their game, size), sorted.
pub type Board = Vec<(usize, u32)>;

pub struct Search {
    games: Vec<Variant>,
    rule: Rule,
    known: HashMap<Board, bool>,
}

impl Search {
    pub fn new(games: &[Variant], rule: Rule) -> Self {
        Self { games: games.to_vec(), rule, known: HashMap::new() }
    }

    pub fn board(&self, position: &Position) -> Board {
        let game =
            |heap| self.games.iter().position(|game| game == position.variant_of(heap)).unwrap();
        tidy(position.heaps().iter().map(|&heap| (game(heap), heap.size)).collect())
    }

    pub fn successors(&self, board: &Board) -> BTreeSet<Board> {
        let mut next = BTreeSet::new();
        for (index, &(game, size)) in board.iter().enumerate() {
            for (left, right) in remains(&self.games[game], size) {
                let mut after = board.clone();
                after[index].1 = left;
                after.push((game, right));
                next.insert(tidy(after));
            }
        }
        if let [(game, a), (_, b)] = board[..]
            && self.games[game] == Variant::Wythoff
        {
            next.extend(
                (1..=a.min(b)).map(|count| tidy(vec![(game, a - count), (game, b - count)])),
            );
        }
        next
    }

    pub fn mover_wins(&mut self, board: &Board) -> bool {
        if let Some(&wins) = self.known.get(board) {
            return wins;
        }
        let next = self.successors(board);
        let wins = if next.is_empty() {
            self.rule == Rule::Misere
        } else {
            next.iter().any(|after| !self.mover_wins(after))
        };
        self.known.insert(board.clone(), wins);
        wins
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        self.mover_wins(&self.board(position))
    }
}

fn tidy(mut board: Board) -> Board {
    board.retain(|&(_, size)| size > 0);
    board.sort_unstable();
    board
}

fn remains(game: &Variant, size: u32) -> Vec<(u32, u32)> {
    let taking = |allowed: &dyn Fn(u32) -> bool| {
        (1..=size).filter(|&n| allowed(n)).map(|n| (size - n, 0)).collect()
    };
    match game {
        Variant::Nim | Variant::Wythoff => taking(&|_| true),
        Variant::UpTo(most) => taking(&|n| n <= *most),
        Variant::Take(set) => taking(&|n| set.counts().contains(&n)),
        Variant::Squares => taking(&|n| (1..=n).any(|root| root * root == n)),
        Variant::Kayles => (1..=size.min(2))
            .flat_map(|n| (0..=size - n).map(move |left| (left, size - n - left)))
            .collect(),
        Variant::Grundy => (1..size)
            .map(|left| (left, size - left))
            .filter(|(left, right)| left != right)
            .collect(),
        other => panic!("give the exhaustive search the rules of {other}"),
    }
}
