//! The hunt for an octal game's period. `docs/periods.md` explains the method.

mod census;
mod mask;
mod planes;
mod proof;
mod splits;
mod table;
mod takes;
mod witnesses;

use proof::Finding;
use table::HuntTable;
use takes::TakeCounts;

use crate::limits::MAX_HUNTED_VALUES;
use crate::{OctalCode, Period};

/// Works out an octal game's Grundy values until they prove a period, or reach a limit.
///
/// It uses the sparse-space method, and needs two bytes for each value.
///
/// ```
/// use nim_core::{Period, PeriodHunt};
///
/// let mut hunt = PeriodHunt::new("0.16".parse()?);
/// while !hunt.advance(1_000_000) {
///     println!("{} values so far", hunt.values().len());
/// }
/// assert_eq!(hunt.period(), Some(Period { start: 105_351, length: 149_459 }));
/// # Ok::<(), nim_core::OctalError>(())
/// ```
pub struct PeriodHunt {
    table: HuntTable,
    most_taken: usize,
    limit: usize,
    /// How many values there must be before a period is looked for again.
    next_look: usize,
    period: Option<Period>,
    is_over: bool,
}

impl PeriodHunt {
    /// A hunt through as many as [`MAX_HUNTED_VALUES`].
    pub fn new(code: OctalCode) -> Self {
        Self::with_limit(code, MAX_HUNTED_VALUES)
    }

    /// A hunt through as many as `limit` values, for which it reserves room at once.
    pub fn with_limit(code: OctalCode, limit: u32) -> Self {
        Self {
            table: HuntTable::new(TakeCounts::new(code), limit as usize),
            most_taken: code.most_taken() as usize,
            limit: limit as usize,
            next_look: 0,
            period: None,
            is_over: limit == 0,
        }
    }

    /// Does one slice of the work, of about `effort` splits, and says whether the hunt is over.
    ///
    /// It is over at a proof, at the limit, or before a value that does not fit in 16 bits.
    pub fn advance(&mut self, effort: u32) -> bool {
        let mut effort = effort.max(1) as usize;
        while effort > 0 && !self.is_over {
            let work = self.table.grow(self.limit - self.values().len());
            effort = effort.saturating_sub(work.unwrap_or(0));
            self.is_over = work.is_none() || self.values().len() == self.limit;
            if self.is_over || self.values().len() >= self.next_look {
                match proof::examine(self.values(), self.most_taken) {
                    Finding::Proved(period) => (self.period, self.is_over) = (Some(period), true),
                    Finding::Wait(count) => self.next_look = count,
                }
            }
        }
        self.is_over
    }

    /// Does all the work that is left, and returns the [`period`](Self::period).
    pub fn finish(&mut self) -> Option<Period> {
        while !self.advance(u32::MAX) {}
        self.period
    }

    /// The Grundy values found so far, from size 0 up.
    pub fn values(&self) -> &[u16] {
        self.table.values()
    }

    /// The least period and its start, once Guy and Smith's theorem proves them.
    pub fn period(&self) -> Option<Period> {
        self.period
    }
}
