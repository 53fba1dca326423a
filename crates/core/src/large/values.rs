//! The value of one large heap, and its moves to another value.

use std::ops::RangeInclusive;

use super::{LargeError, Take, periods};
use crate::games::{lasker, nim, pyramid};
use crate::limits::{MAX_LARGE_SIZE, MAX_MATCHES};
use crate::{Cut, HeapGame, Kind, Period, Rule};

/// For games in which a heap can be cut down to any size: a value for each size, which is also
/// the size that has that value.
type Formula = fn(u64) -> u64;
static FORMULAS: [(&Kind, Formula); 3] =
    [(&nim::KIND, |size| size), (&pyramid::KIND, |size| size), (&lasker::KIND, lasker::wide_value)];

pub enum Valuer<'a> {
    Formula(Formula),
    /// With the value of each size up to the end of its first repeat, or else of those that it serves.
    Table(&'a HeapGame, Option<Period>, Vec<u32>),
}

impl<'a> Valuer<'a> {
    /// For heaps up to `largest`.
    pub fn new(game: &'a HeapGame, largest: u64, rule: Rule) -> Result<Self, LargeError> {
        if rule == Rule::Misere && !game.has_nims_ending() {
            return Err(LargeError::NoMisere);
        }
        if let Some(&(_, formula)) = FORMULAS.iter().find(|(kind, _)| *kind == game.kind()) {
            return Ok(Self::Formula(formula));
        }
        let (period, tabled) = match u32::try_from(largest) {
            Ok(small @ ..=MAX_MATCHES) => (None, small + 1),
            _ => periods::proved(game)
                .map(|it| (Some(it), it.start + it.length))
                .ok_or(LargeError::NoFormula)?,
        };
        Ok(Self::Table(game, period, (0..tabled).map(|size| game.value(size)).collect()))
    }

    pub fn value(&self, size: u64) -> u64 {
        match self {
            Self::Formula(formula) => formula(size),
            Self::Table(_, period, values) => {
                values[period.map_or(size, |it| folded(size, it.start, it.length)) as usize].into()
            }
        }
    }

    pub fn has_move(&self, size: u64) -> bool {
        match self {
            Self::Formula(_) => size > 0,
            Self::Table(game, ..) => game.option_count(size.min(MAX_MATCHES.into()) as u32) > 0,
        }
    }

    /// Some moves that leave a heap with this value.
    pub fn takes(&self, heap: usize, size: u64, target: u64, most: usize) -> Vec<Take> {
        let (game, period) = match self {
            Self::Formula(formula) => {
                let taken = size.checked_sub(formula(target)).filter(|&taken| taken > 0);
                // Where the size that has the value is larger, splitting off one match may give it.
                let split = (formula(size - 1) ^ 1 == target && size > 1).then_some(Take {
                    heap,
                    taken: 0,
                    right: size - 1,
                });
                return Vec::from_iter(taken.map(|taken| Take::plain(heap, taken)).or(split));
            }
            Self::Table(game, period, _) => (game, period),
        };
        // A stand-in so large that each of its moves leaves a part in the repeat, which can take the rest.
        let stand_in = period
            .map_or(size, |it| folded(size, 2 * (it.start + it.length) + MAX_MATCHES, it.length));
        let cuts = target
            .try_into()
            .map(|target| game.cuts_to_value(stand_in as u32, target, most.max(2)));
        let widen = |cut: Cut| {
            let rest = if cut.right > cut.left { size - stand_in } else { 0 };
            Take { heap, taken: cut.taken.into(), right: u64::from(cut.right) + rest }
        };
        // A take from the left end leaves what one from the right does, and that is listed next.
        let is_listed = |cut: &Cut| cut.left > 0 || cut.right == 0;
        cuts.unwrap_or_default().into_iter().filter(is_listed).map(widen).collect()
    }
}

/// The size itself, or the least from `start` on that is whole repeats below it.
fn folded(size: u64, start: u32, length: u32) -> u64 {
    size.checked_sub(start.into()).map_or(size, |past| u64::from(start) + past % u64::from(length))
}

/// How many of these sizes are lost for the player to move, as a single heap.
///
/// ```
/// use nim_core::{Registry, Rule, large};
/// let game = Registry::ALL.heap_game("take:1-3-4").unwrap();
/// assert_eq!(large::count_lost(&game, Rule::Normal, 1..=700_000_000_000), Ok(200_000_000_000));
/// ```
pub fn count_lost(
    game: &HeapGame,
    rule: Rule,
    sizes: RangeInclusive<u64>,
) -> Result<u64, LargeError> {
    if *sizes.end() > MAX_LARGE_SIZE {
        return Err(LargeError::TooLarge);
    }
    let lost = u64::from(rule == Rule::Misere);
    let (period, values) = match Valuer::new(game, *sizes.end(), rule)? {
        Valuer::Formula(formula) => return Ok(sizes.contains(&formula(lost)).into()),
        Valuer::Table(_, period, values) => (period, values),
    };
    let tabled_below = |end: u64| {
        values[..end as usize].iter().filter(|&&it| u64::from(it) == lost).count() as u64
    };
    let below = |end: u64| match period {
        Some(Period { start, length }) => {
            let (rest, each) = (
                folded(end, start, length),
                tabled_below(values.len() as u64) - tabled_below(start.into()),
            );
            tabled_below(rest) + (end - rest) / u64::from(length) * each
        }
        None => tabled_below(end),
    };
    Ok(if sizes.is_empty() { 0 } else { below(sizes.end() + 1) - below(*sizes.start()) })
}
