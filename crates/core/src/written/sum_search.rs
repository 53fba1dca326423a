//! A search through whole positions, for what does not add up over heaps.
//!
//! A position is the sorted numbers of those of its heaps that have a move.

use std::ops::{ControlFlow, Range};

use super::interner::Interner;
use super::numbering::Numbering;
use super::options::{Measure, Options};
use super::products::{Product, Shortcuts};
use super::walk::{Ground, Walk};
use super::{Halt, Pile, RuleError, Rulebook};
use crate::limits::{MAX_HEAPS, MAX_RULE_BYTES};
use crate::{Effort, Rule};

/// Sorting, hashing and finding a position costs about this many steps, and one for each heap.
const OPTION_STEPS: u32 = 40;
/// By its product, it costs this many.
const SHORTCUT_STEPS: u32 = 6;

pub struct SumSearch {
    pub walk: Walk,
    sums: Sums,
}

#[derive(Clone, Default)]
struct Known {
    has_move: Option<bool>,
    prime: Product,
    /// Where its different moves stand in [`Sums::moves`].
    moves: Option<Range<u32>>,
}

struct Sums {
    rules: Rulebook,
    allowance: u32,
    numbering: Numbering,
    heaps: Vec<Known>,
    /// What each move leaves, as a position.
    moves: Vec<(u32, Product)>,
    positions: Interner,
    shortcuts: Shortcuts,
    last_prime: Product,
    scratch: Vec<u32>,
    steps: u32,
}

impl SumSearch {
    pub fn new(rules: &Rulebook, rule: Rule, allowance: u32) -> Self {
        let sums = Sums {
            rules: rules.clone(),
            allowance,
            numbering: Numbering::without_grids(rules),
            heaps: Vec::new(),
            moves: Vec::new(),
            positions: Interner::new(),
            shortcuts: Shortcuts::new(),
            last_prime: Product::EMPTY,
            scratch: Vec::new(),
            steps: 0,
        };
        Self { walk: Walk::new(Measure::MovesLeft(rule), 0), sums }
    }

    pub fn solve(&mut self, piles: &[Pile], effort: &mut Effort) -> Result<u32, Halt> {
        let root = self.sums.position_of(piles, &mut self.walk.options)?;
        self.walk.solve(&mut self.sums, root, effort)
    }

    pub fn bytes(&self) -> usize {
        self.walk.bytes() + self.sums.bytes() + self.sums.shortcuts.bytes()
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
                if has_move {
                    self.last_prime = self.last_prime.next_prime();
                    known.prime = self.last_prime;
                }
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
        for left in moves {
            self.moves.push((left, self.product_of(left)));
        }
        self.heaps[heap as usize].moves = Some(range.clone());
        Ok(range)
    }

    fn product_of(&self, position: u32) -> Product {
        let heaps = self.positions.list(position).iter();
        heaps.fold(Product::EMPTY, |so_far, &heap| so_far.with(self.heaps[heap as usize].prime))
    }

    /// The position in which one heap has given way to those of another position.
    #[inline(never)]
    fn replace(&mut self, position: u32, index: usize, left: u32) -> u32 {
        let (now, next) = (self.positions.list(position), &mut self.scratch);
        next.clear();
        next.extend_from_slice(&now[..index]);
        next.extend_from_slice(&now[index + 1..]);
        for &heap in self.positions.list(left) {
            next.insert(next.partition_point(|&other| other < heap), heap);
        }
        self.steps = self.steps.saturating_add(OPTION_STEPS + next.len() as u32);
        self.positions.number(next)
    }
}

impl Ground for Sums {
    fn explore(&mut self, position: u32, options: &mut Options) -> Result<u32, Box<RuleError>> {
        let (product, mut previous) = (self.product_of(position), None);
        'heaps: for index in 0..self.positions.list(position).len() {
            let heap = self.positions.list(position)[index];
            if previous.replace(heap) == Some(heap) {
                continue;
            }
            let moves = self.moves_of(heap, options)?;
            let rest = product.without(self.heaps[heap as usize].prime);
            self.steps = self.steps.saturating_add(SHORTCUT_STEPS * moves.len() as u32);
            for mv in moves {
                let (left, its_product) = self.moves[mv as usize];
                let after = rest.with(its_product);
                let option = match self.shortcuts.find(after) {
                    Some(option) => option,
                    None => {
                        let option = options.admit(self.replace(position, index, left));
                        self.shortcuts.note(after, option);
                        // The walk ends there, and a long position must not fill the memory first.
                        if self.bytes() > MAX_RULE_BYTES {
                            options.waiting.push(option);
                            break 'heaps;
                        }
                        option
                    }
                };
                let answer = options.look_up(option);
                options.note(answer);
            }
        }
        Ok(std::mem::take(&mut self.steps).min(u32::MAX / 2))
    }

    fn write(&self, position: u32) -> String {
        let heaps = self.positions.list(position).iter().take(MAX_HEAPS);
        self.rules.write(&Vec::from_iter(heaps.map(|&heap| self.numbering.pile(heap))))
    }

    fn line_between(&mut self, _: u32, _: u32) -> Option<usize> {
        None
    }

    #[inline(always)]
    fn bytes(&self) -> usize {
        self.positions.bytes()
            + self.numbering.others.bytes()
            + 24 * self.heaps.len()
            + 16 * self.moves.len()
    }
}
