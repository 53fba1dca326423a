//! Many starts of one kind, looked at in turn.

use super::{Analysis, Guess, Halt, Pile};
use crate::limits::MAX_SURVEYED;
use crate::{Effort, Outlook, Period};

/// Every heap whose numbers lie between those of two others, with the last number running fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    low: Pile,
    high: Pile,
    len: u32,
}

impl Span {
    /// `None` if that is more than [`MAX_SURVEYED`] heaps. Both are of one kind.
    pub fn new(low: Pile, high: Pile) -> Option<Self> {
        let mut sides = low
            .numbers()
            .iter()
            .zip(high.numbers())
            .map(|(low, high)| (high - low).saturating_add(1).max(0));
        let len = sides.try_fold(1_i64, i64::checked_mul)?.try_into().ok()?;
        (len <= MAX_SURVEYED).then_some(Self { low, high, len })
    }

    /// The heaps like this one whose numbers all run from `from` to `to`.
    pub fn cube(like: Pile, from: i64, to: i64) -> Option<Self> {
        let filled =
            |number| (0..like.numbers().len()).fold(like, |pile, index| pile.with(index, number));
        Self::new(filled(from), filled(to))
    }

    /// The heaps up to this one, from all zeros.
    pub fn up_to(high: Pile) -> Option<Self> {
        Self::new(Pile { numbers: [0; _], ..high }, high)
    }

    /// The last heap.
    pub fn high(&self) -> Pile {
        self.high
    }

    /// The heap in this place, counting from 0.
    pub fn nth(&self, mut index: u32) -> Option<Pile> {
        let mut pile = Some(self.low).filter(|_| index < self.len)?;
        for (number, high) in
            pile.numbers[..pile.count.into()].iter_mut().zip(self.high.numbers()).rev()
        {
            let side = (high - *number + 1) as u32;
            *number += i64::from(index % side);
            index /= side;
        }
        Some(pile)
    }
}

/// A question that is put to each heap of a span, a slice at a time.
#[derive(PartialEq, Eq)]
pub struct Trial {
    span: Span,
    next: u32,
    /// The places of the heaps for which the answer was yes.
    found: Vec<u32>,
    /// How many had no answer, as the game from there is refused.
    pub unanswered: u32,
}

impl Trial {
    /// One that has not begun.
    pub fn new(span: Span) -> Self {
        Self { span, next: 0, found: Vec::new(), unanswered: 0 }
    }

    /// The heaps that have been found, in order.
    pub fn found(&self) -> impl ExactSizeIterator<Item = Pile> {
        self.found.iter().map(|&index| self.span.nth(index).unwrap_or_default())
    }

    /// Goes on to the end, or for as long as the effort lasts.
    pub fn advance(
        &mut self,
        effort: &mut Effort,
        question: &mut dyn FnMut(&Pile, &mut Effort) -> Result<bool, Halt>,
    ) -> Result<(), Halt> {
        while let Some(pile) = self.span.nth(self.next) {
            if effort.is_spent() {
                return Err(Halt::Paused);
            }
            effort.spend(4);
            match question(&pile, effort) {
                Ok(is_found) => self.found.extend(is_found.then_some(self.next)),
                Err(Halt::Refused(refusal)) if !refusal.problem.is_final() => {
                    effort.spend(200);
                    self.unanswered += 1;
                }
                Err(halt) => return Err(halt),
            }
            self.next += 1;
        }
        Ok(())
    }
}

impl Guess {
    /// Whether it is wrong about this heap being lost.
    pub fn is_wrong(
        &mut self,
        analysis: &mut Analysis,
        pile: &Pile,
        effort: &mut Effort,
    ) -> Result<bool, Halt> {
        let is_lost = analysis.outlook(&[*pile], effort)? == Outlook::Losing;
        let (holds, steps) = self.test(pile).map_err(|fault| {
            effort.spend(u32::MAX);
            Halt::Refused(analysis.rules().refusal(fault, pile).problem.into())
        })?;
        effort.spend(steps / 8);
        Ok(holds != is_lost)
    }
}

/// The shortest repeat that runs at least three times to the end, over at least half of these.
/// It is only observed: nothing says that it lasts.
pub fn observed_repeat(answers: &[u32]) -> Option<Period> {
    (1..=answers.len() / 3).find_map(|length| {
        let start = (0..answers.len() - length)
            .rfind(|&at| answers[at] != answers[at + length])
            .map_or(0, |at| at + 1);
        let is_telling = answers.len() - start >= (3 * length).max(answers.len() / 2);
        is_telling.then_some(Period { start: start as u32, length: length as u32 })
    })
}
