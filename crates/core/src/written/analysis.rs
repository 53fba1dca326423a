//! The questions that can be asked of a written game.

use std::ops::ControlFlow;

use super::heap_search::HeapSearch;
use super::options::Measure;
use super::sum_search::SumSearch;
use super::walk::Walk;
use super::{Halt, Pile, Rulebook};
use crate::limits::{MAX_HEAP_STEPS, MAX_RULE_STEPS, MAX_WINS_LISTED};
use crate::slow::Findings;
use crate::{Effort, Outlook, Readiness, Rule};

/// A move: which heap it replaces, counting from 0, and with what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The heap that is moved.
    pub heap: usize,
    /// What takes its place.
    pub leaves: Vec<Pile>,
}

impl Step {
    /// The whole position after it.
    pub fn after(&self, piles: &[Pile]) -> Vec<Pile> {
        [&piles[..self.heap], &self.leaves, &piles[self.heap + 1..]].concat()
    }
}

/// All that has been found out about one rule. Each question spends only the effort that it is
/// given, and goes on from there when it is asked again.
pub struct Analysis {
    rules: Rulebook,
    rule: Rule,
    splits: bool,
    start: Vec<Pile>,
    allowance: u32,
    values: Option<HeapSearch>,
    /// The moves left, for one heap that never splits.
    lengths: Option<HeapSearch>,
    /// The same for any other position.
    sums: Option<SumSearch>,
}

impl Analysis {
    /// Any position can be asked about, but heaps no larger than those of `start` are quickest.
    pub fn new(rules: &Rulebook, rule: Rule, start: &[Pile]) -> Self {
        let (values, lengths, sums) = (None, None, None);
        let (rules, splits, start) = (rules.clone(), rules.splits(), start.to_vec());
        Self { rules, rule, splits, start, allowance: MAX_HEAP_STEPS, values, lengths, sums }
    }

    /// The same, refusing any heap whose moves take more steps than this.
    pub(crate) fn allowing(self, allowance: u32) -> Self {
        Self { allowance, ..self }
    }

    /// The rule that it is about.
    pub fn rules(&self) -> &Rulebook {
        &self.rules
    }

    /// The Grundy value under the normal rule: the XOR of those of the heaps.
    pub fn value(&mut self, piles: &[Pile], effort: &mut Effort) -> Result<u32, Halt> {
        let fresh = || HeapSearch::new(&self.rules, Measure::Value, &self.start, self.allowance);
        let values = self.values.get_or_insert_with(fresh);
        piles.iter().try_fold(0, |sum, pile| Ok(sum ^ values.solve(pile, effort)?))
    }

    /// Both sides' moves to the end, when the winner hurries and the loser delays.
    pub fn moves_left(&mut self, piles: &[Pile], effort: &mut Effort) -> Result<u32, Halt> {
        if let ([pile], false) = (piles, self.splits) {
            let measure = Measure::MovesLeft(self.rule);
            let fresh = || HeapSearch::new(&self.rules, measure, &self.start, self.allowance);
            return self.lengths.get_or_insert_with(fresh).solve(pile, effort);
        }
        // Whatever is wrong with the rule shows far sooner in single heaps.
        self.value(piles, effort)?;
        let fresh = || SumSearch::new(&self.rules, self.rule, self.allowance);
        self.sums.get_or_insert_with(fresh).solve(piles, effort)
    }

    /// How the player to move fares against perfect play.
    pub fn outlook(&mut self, piles: &[Pile], effort: &mut Effort) -> Result<Outlook, Halt> {
        Ok(Outlook::losing_if(match self.rule {
            Rule::Normal => self.value(piles, effort)? == 0,
            Rule::Misere => self.moves_left(piles, effort)? % 2 == 1,
        }))
    }

    /// The different moves that leave the other side losing, up to [`MAX_WINS_LISTED`] for each heap.
    pub fn winning_moves(
        &mut self,
        piles: &[Pile],
        effort: &mut Effort,
    ) -> Result<Vec<Step>, Halt> {
        let mut wins: Vec<Step> = Vec::new();
        if self.outlook(piles, effort)? == Outlook::Losing {
            return Ok(wins);
        }
        let (rules, mut after) = (self.rules.clone(), Vec::new());
        for (heap, pile) in piles.iter().enumerate() {
            let earlier = wins.len();
            rules.each_move(pile, self.allowance, &mut |_, leaves| {
                after.clear();
                after.extend(piles[..heap].iter().chain(leaves).chain(&piles[heap + 1..]));
                // All that the position leads to was solved with it.
                let is_lost = self.outlook(&after, &mut Effort::of(0)) == Ok(Outlook::Losing);
                if is_lost && wins[earlier..].iter().all(|win| win.leaves != leaves) {
                    wins.push(Step { heap, leaves: leaves.to_vec() });
                }
                if wins.len() - earlier < MAX_WINS_LISTED {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
        }
        Ok(wins)
    }

    fn walks(&self) -> impl Iterator<Item = &Walk> {
        let heaps = [&self.values, &self.lengths].into_iter().flatten().map(|search| &search.walk);
        heaps.chain(self.sums.iter().map(|search| &search.walk))
    }

    /// How many positions have been looked at.
    pub fn positions(&self) -> u32 {
        self.walks().map(|walk| walk.visited).max().unwrap_or(0)
    }

    /// How much of the budget of steps has gone.
    pub(crate) fn progress(&self) -> Readiness {
        let steps = self.walks().map(|walk| walk.steps).max().unwrap_or(0);
        Readiness::partly((steps >> 10) as usize, (MAX_RULE_STEPS >> 10) as usize)
    }
}

impl Findings for Analysis {
    fn bytes(&self) -> usize {
        let heaps = [&self.values, &self.lengths].into_iter().flatten().map(HeapSearch::bytes);
        heaps.chain(self.sums.iter().map(SumSearch::bytes)).sum()
    }
}
