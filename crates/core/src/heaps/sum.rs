//! A sum of heaps: a move changes one heap, by the game that the heap follows.

use super::Misere;
use crate::games::{MIXED, nim_heap};
use crate::limits::MAX_WINS_LISTED;
use crate::notation::{UnreadableMove, join};
use crate::{
    Assessment, HeapGame, Heaps, IllegalMove, Kind, Method, Move, MoveShape, Rng, Rule, Rules,
    SetupError, Start, Target,
};

/// Heaps that are played one at a time. Solving it costs by the heap, not by the match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapSum {
    pub(crate) heaps: Heaps,
    pub(crate) rule: Rule,
}

impl Default for HeapSum {
    fn default() -> Self {
        let nim = nim_heap();
        Self { heaps: Heaps::unchecked(&nim.default_heaps(), &[nim]), rule: Rule::Normal }
    }
}

impl HeapSum {
    /// A start with one game for all the heaps, or one for each.
    pub fn new(sizes: &[u32], games: &[HeapGame], rule: Rule) -> Result<Self, SetupError> {
        let sum = Self { heaps: Heaps::new(sizes, games)?, rule };
        if let Some(misere) = sum.misere() {
            misere.admit(&sum.heaps)?;
        }
        if sum.is_over() { Err(SetupError::NoMove) } else { Ok(sum) }
    }

    /// How it is solved. A search gives its [`Assessment`] no parts.
    pub fn method(&self) -> Method {
        self.misere().map_or(Method::Values, Misere::method)
    }

    /// What solves it, if the values do not.
    fn misere(&self) -> Option<&'static dyn Misere> {
        let is_alone = (self.rule == Rule::Misere).then(|| self.heaps.sole_game().is_some())?;
        self.heaps.games().iter().find_map(|game| game.rules.misere(is_alone))
    }

    /// The winning moves, with no more than `most` for a heap whose values decide.
    pub(crate) fn wins_up_to(&self, most: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        if let Some(misere) = self.misere() {
            for (heap, cut) in misere.winning_cuts(&self.heaps) {
                moves.push(cut.on(heap.id));
            }
            return moves;
        }
        let assessment = self.assess();
        for (&heap, &part) in self.heaps.iter().zip(&assessment.parts) {
            let value = assessment.value_to_leave(part);
            for cut in self.heaps.game_of(heap).cuts_to_value(heap.size, value, most) {
                moves.push(cut.on(heap.id));
            }
        }
        moves
    }

    /// With one heap left that cannot split: the smaller sizes that lose for the player to move.
    pub fn losing_sizes(&self) -> Option<Vec<u32>> {
        let mut standing = self.heaps.iter().filter(|heap| heap.size > 0);
        let heap = *standing.next().filter(|_| standing.next().is_none())?;
        let game = self.heaps.game_of(heap);
        let losing_value = u32::from(self.rule == Rule::Misere);
        (game.shape() == MoveShape::Count && self.misere().is_none())
            .then(|| (0..heap.size).filter(|&size| game.value(size) == losing_value).collect())
    }
}

impl Rules for HeapSum {
    type Move = Move;

    fn kind(&self) -> &'static Kind {
        self.heaps.sole_game().map_or(&MIXED, HeapGame::kind)
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        let game = match self.heaps.sole_game() {
            Some(game) => game.to_string(),
            None => join(self.heaps.iter().map(|&heap| self.heaps.game_of(heap)), ","),
        };
        Start {
            game,
            heaps: Some(join(self.heaps.sizes(), "-")),
            rule: self.rule,
            ..Start::default()
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, UnreadableMove> {
        text.parse()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.heaps.iter().flat_map(|&heap| self.heaps.moves_on(heap))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        self.heaps.play(*mv)
    }

    fn target_of(&self, mv: &Move) -> Target {
        mv.target()
    }

    fn assess(&self) -> Assessment {
        match self.misere() {
            Some(misere) => misere.assess(&self.heaps),
            None => Assessment::of_sum(self.heaps.parts(), self.rule),
        }
    }

    fn winning_moves(&self) -> Vec<Move> {
        self.wins_up_to(MAX_WINS_LISTED)
    }

    fn is_over(&self) -> bool {
        self.heaps.is_over()
    }

    fn targets(&self) -> Vec<Target> {
        self.heaps.targets()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        self.heaps.offer(target)
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.heaps.nth_move(rng.u32(0..self.heaps.move_count().max(1)))
    }

    fn prepare(&self, effort: u32) -> bool {
        match self.misere() {
            Some(misere) => misere.prepare(&self.heaps, effort),
            None => {
                self.heaps.iter().all(|&heap| self.heaps.game_of(heap).prepare(heap.size, effort))
            }
        }
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }

    fn count_of(&self, mv: &Move) -> Option<u32> {
        self.heaps.games().iter().all(|game| game.shape() == MoveShape::Count).then(|| mv.count())
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self { heaps: self.heaps.afresh()?, rule: self.rule })
    }
}
