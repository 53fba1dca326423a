//! A sum of heaps: a move changes one heap, by the game that the heap follows.

use std::sync::Arc;

use super::Misere;
use crate::games::{MIXED, nim};
use crate::limits::MAX_WINS_LISTED;
use crate::notation::join;
use crate::{
    Assessment, Effort, Gist, HeapGame, HeapMove, Heaps, IllegalMove, Kind, Method, Move,
    MoveShape, Moves, Pieces, Readiness, Rng, Rule, Rules, SetupError, Solver, Start, Target,
};

/// Heaps that are played one at a time. Solving it costs by the heap, not by the match.
#[derive(Clone)]
pub struct HeapSum {
    heaps: Heaps,
    rule: Rule,
    /// What solves it, if the values do not.
    misere: Option<Arc<dyn Misere>>,
}

impl Default for HeapSum {
    fn default() -> Self {
        let nim = nim::heap_game();
        let heaps = Heaps::unchecked(&nim.default_heaps(), &[nim]);
        Self { heaps, rule: Rule::Normal, misere: None }
    }
}

impl PartialEq for HeapSum {
    fn eq(&self, other: &Self) -> bool {
        self.heaps == other.heaps && self.rule == other.rule
    }
}

impl Eq for HeapSum {}

impl HeapSum {
    /// A start with one game for all the heaps, or one for each.
    pub fn new(sizes: &[u32], games: &[HeapGame], rule: Rule) -> Result<Self, SetupError> {
        let sum = Self::laid_out(sizes, games, rule)?;
        if sum.heaps.is_over() { Err(SetupError::NoMove) } else { Ok(sum) }
    }

    /// The same, even if it has no move.
    pub(crate) fn laid_out(
        sizes: &[u32],
        games: &[HeapGame],
        rule: Rule,
    ) -> Result<Self, SetupError> {
        let heaps = Heaps::new(sizes, games)?;
        let make = games.iter().find_map(|game| game.solving.misere);
        let misere = make.filter(|_| rule == Rule::Misere).map(|make| make(&heaps)).transpose()?;
        Ok(Self { heaps, rule, misere })
    }

    /// How it is solved. A search gives its [`Assessment`] no parts.
    pub fn method(&self) -> Method {
        self.misere.as_ref().map_or(Method::Values, |misere| misere.method())
    }

    /// With one heap left that cannot split: the smaller sizes that lose for the player to move.
    pub fn losing_sizes(&self) -> Option<Vec<u32>> {
        let mut standing = self.heaps.iter().filter(|heap| heap.size > 0);
        let heap = *standing.next().filter(|_| standing.next().is_none())?;
        let game = self.heaps.game_of(heap);
        let losing_value = u32::from(self.rule == Rule::Misere);
        (game.shape() == MoveShape::COUNT && self.misere.is_none())
            .then(|| (0..heap.size).filter(|&size| game.value(size) == losing_value).collect())
    }

    pub(crate) fn rows(&self) -> &Heaps {
        &self.heaps
    }

    pub(crate) fn afresh(&self) -> Option<Self> {
        Some(Self { heaps: self.heaps.afresh()?, rule: self.rule, misere: self.misere.clone() })
    }
}

impl Rules for HeapSum {
    fn kind(&self) -> &'static Kind {
        self.heaps.sole_game().map_or(&MIXED, HeapGame::kind)
    }

    fn start(&self) -> Start {
        let game = match self.heaps.sole_game() {
            Some(game) => game.to_string(),
            None => join(self.heaps.iter().map(|&heap| self.heaps.game_of(heap)), ","),
        };
        Start::on_heaps(&game, &self.heaps.sizes(), self.rule)
    }

    fn moves(&self) -> Moves<'_> {
        Move::each(self.heaps.moves())
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        self.heaps.play(mv.read()?)
    }

    fn rule(&self) -> Rule {
        self.rule
    }
}

impl Solver for HeapSum {
    fn assess(&self) -> Assessment {
        match &self.misere {
            Some(misere) => misere.assess(&self.heaps),
            None => Assessment::of_sum(self.heaps.parts(), self.rule),
        }
    }

    fn wins(&self) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        if let Some(misere) = &self.misere {
            for (heap, cut) in misere.winning_cuts(&self.heaps) {
                moves.push(Move::of(&cut.on(heap.id)));
            }
            return Some(moves);
        }
        let assessment = self.assess();
        for (&heap, &part) in self.heaps.iter().zip(&assessment.parts) {
            let value = assessment.value_to_leave(part);
            for cut in self.heaps.game_of(heap).cuts_to_value(heap.size, value, MAX_WINS_LISTED) {
                moves.push(Move::of(&cut.on(heap.id)));
            }
        }
        Some(moves)
    }

    fn prepare(&self, effort: &mut Effort) -> Readiness {
        match &self.misere {
            Some(misere) => misere.prepare(&self.heaps, effort),
            None => Readiness::of_all(
                self.heaps.iter().map(|&heap| self.heaps.game_of(heap).prepare(heap.size, effort)),
            ),
        }
    }
}

impl Pieces for HeapSum {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        mv.read().ok().map(HeapMove::gist)
    }

    fn targets(&self) -> Vec<Target> {
        self.heaps.targets()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        self.heaps.offer(target)
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.heaps.nth_move(rng.u32(0..self.heaps.move_count().max(1))).map(|mv| Move::of(&mv))
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }
}
