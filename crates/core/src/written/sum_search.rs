//! A search through whole positions, for what does not add up over heaps.
//!
//! A position is the sorted numbers of those of its heaps that have a move.

use std::ops::{ControlFlow, Range};

use super::interner::Interner;
use super::numbering::Numbering;
use super::walk::{Ground, Measure, Options, Walk};
use super::{Halt, Pile, RuleError, Rulebook};
use crate::{Effort, Rule};

/// Sorting, hashing and finding a position costs about this many steps, and one for each heap.
const OPTION_STEPS: u32 = 20;

pub struct SumSearch {
    pub walk: Walk,
    sums: Sums,
}

#[derive(Clone, Default)]
struct Known {
    has_move: Option<bool>,
    /// Where its different moves stand in [`Sums::moves`].
    moves: Option<Range<u32>>,
}

struct Sums {
    rules: Rulebook,
    allowance: u32,
    numbering: Numbering,
    heaps: Vec<Known>,
    /// What each move leaves, as a position.
    moves: Vec<u32>,
    positions: Interner,
    /// The position in hand, and one that it leads to.
    lists: [Vec<u32>; 2],
    steps: u32,
}

impl SumSearch {
    pub fn new(rules: &Rulebook, rule: Rule, allowance: u32) -> Self {
        let (numbering, positions) = (Numbering::without_grids(rules), Interner::new());
        let (heaps, moves, lists, steps) = Default::default();
        let sums = Sums {
            rules: rules.clone(),
            allowance,
            numbering,
            heaps,
            moves,
            positions,
            lists,
            steps,
        };
        Self { walk: Walk::new(Measure::MovesLeft(rule), 0), sums }
    }

    pub fn solve(&mut self, piles: &[Pile], effort: &mut Effort) -> Result<u32, Halt> {
        let root = self.sums.position_of(piles, &mut self.walk.options)?;
        self.walk.solve(&mut self.sums, root, effort)
    }

    pub fn bytes(&self) -> usize {
        self.walk.bytes() + self.sums.bytes()
    }
}

impl Sums {
    fn position_of(&mut self, piles: &[Pile], options: &mut Options) -> Result<u32, RuleError> {
        let mut live = Vec::new();
        for pile in piles {
            let heap = self.numbering.number(pile);
            self.heaps.resize(self.numbering.len(), Known::default());
            let known = &mut self.heaps[heap as usize];
            if known.has_move.is_none() {
                let mut has_move = false;
                self.steps += self.rules.each_move(pile, self.allowance, &mut |_, _| {
                    has_move = true;
                    ControlFlow::Break(())
                })?;
                known.has_move = Some(has_move);
            }
            live.extend((known.has_move == Some(true)).then_some(heap));
        }
        live.sort_unstable();
        self.steps = self.steps.saturating_add(4 * OPTION_STEPS);
        Ok(options.admit(self.positions.number(&live)))
    }

    fn moves_of(&mut self, heap: u32, options: &mut Options) -> Result<Range<u32>, RuleError> {
        if let Some(known) = &self.heaps[heap as usize].moves {
            return Ok(known.clone());
        }
        let (pile, mut moves, mut refusal) = (self.numbering.pile(heap), Vec::new(), Ok(()));
        let steps = self.rules.clone().each_move(&pile, self.allowance, &mut |_, piles| {
            refusal = self.position_of(piles, options).map(|left| moves.push(left));
            if refusal.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        refusal?;
        self.steps = self.steps.saturating_add(steps);
        moves.sort_unstable();
        moves.dedup();
        let range = self.moves.len() as u32..(self.moves.len() + moves.len()) as u32;
        self.moves.extend(moves);
        self.heaps[heap as usize].moves = Some(range.clone());
        Ok(range)
    }
}

impl Ground for Sums {
    fn explore(&mut self, position: u32, options: &mut Options) -> Result<u32, RuleError> {
        let [mut now, mut next] = std::mem::take(&mut self.lists);
        now.clear();
        now.extend_from_slice(self.positions.list(position));
        for (index, &heap) in now.iter().enumerate() {
            if index > 0 && now[index - 1] == heap {
                continue;
            }
            for mv in self.moves_of(heap, options)? {
                next.clear();
                next.extend_from_slice(&now[..index]);
                next.extend_from_slice(&now[index + 1..]);
                for &left in self.positions.list(self.moves[mv as usize]) {
                    next.insert(next.partition_point(|&other| other < left), left);
                }
                self.steps = self.steps.saturating_add(OPTION_STEPS + next.len() as u32);
                let option = options.admit(self.positions.number(&next));
                let answer = options.look_up(option);
                options.answers.push(answer);
                // The walk ends there, and a long position must not fill the memory first.
                if self.bytes() > crate::limits::MAX_RULE_BYTES {
                    options.waiting.push(option);
                    break;
                }
            }
        }
        self.lists = [now, next];
        Ok(std::mem::take(&mut self.steps).min(u32::MAX / 2))
    }

    fn write(&self, position: u32) -> String {
        let heaps = self.positions.list(position).iter().take(crate::limits::MAX_HEAPS);
        self.rules.write(&Vec::from_iter(heaps.map(|&heap| self.numbering.pile(heap))))
    }

    fn line_between(&mut self, _: u32, _: u32) -> Option<usize> {
        None
    }

    #[inline(always)]
    fn bytes(&self) -> usize {
        self.positions.bytes()
            + self.numbering.others.bytes()
            + 16 * self.heaps.len()
            + 4 * self.moves.len()
    }
}
