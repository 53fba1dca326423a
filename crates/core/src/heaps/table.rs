//! Values that have no formula: worked out once for each game, and kept.

use super::{Cut, Proof, Values};
use crate::slow::{Findings, Memory};
use crate::{Effort, HeapGame, Kind, MoveShape, Period, Readiness};

/// How far a game is followed in search of its period, if its heaps never split.
const PERIOD_SEARCH_LIMIT: u32 = 1 << 16;
/// The same if they do, when the work grows with the square of the size.
const SPLITTING_PERIOD_SEARCH_LIMIT: u32 = 1 << 12;

/// How a table reads a heap's options, given the `values` of all the smaller heaps.
pub(crate) trait Tabulate: Send + Sync {
    /// Marks the value of each option.
    fn mark_options(&self, game: &HeapGame, size: u32, values: &[u32], reached: &mut [bool]);

    /// The first `most` options that have the value `target`.
    fn find_cuts(
        &self,
        game: &HeapGame,
        size: u32,
        values: &[u32],
        target: u32,
        most: usize,
    ) -> Vec<Cut>;
}

/// For any game: it asks for the options one by one.
pub(crate) struct Tabulated;

impl Tabulate for Tabulated {
    fn mark_options(&self, game: &HeapGame, size: u32, values: &[u32], reached: &mut [bool]) {
        game.options(size).for_each(|cut| reached[value_after(cut, values) as usize] = true);
    }

    fn find_cuts(
        &self,
        game: &HeapGame,
        size: u32,
        values: &[u32],
        target: u32,
        most: usize,
    ) -> Vec<Cut> {
        game.options(size).filter(|&cut| value_after(cut, values) == target).take(most).collect()
    }
}

fn value_after(cut: Cut, values: &[u32]) -> u32 {
    values[cut.left as usize] ^ values[cut.right as usize]
}

/// One game's values, as far as any heap of it has needed them.
pub(crate) struct Table {
    method: Box<dyn Tabulate>,
    /// What would prove that the values repeat for ever.
    proof: Option<Proof>,
    known: Memory<Tabled>,
}

struct Tabled {
    values: Vec<u32>,
    /// A power of two above every value, and so above the XOR of any two.
    bound: u32,
    period: Option<Period>,
}

impl Findings for Tabled {
    fn bytes(&self) -> usize {
        size_of_val(&*self.values)
    }
}

impl Table {
    pub fn shared(
        kind: &'static Kind,
        parameter: String,
        method: impl Tabulate + 'static,
        proof: Option<Proof>,
    ) -> Box<dyn Values> {
        let fresh = || Tabled { values: Vec::new(), bound: 1, period: None };
        let known = Memory::recall(kind, parameter, fresh);
        Box::new(Self { method: Box::new(method), proof, known })
    }

    /// Reads the table, once it has been worked toward `size` for as long as the effort lasts.
    fn reaching<T>(
        &self,
        game: &HeapGame,
        size: u32,
        effort: &mut Effort,
        read: impl FnOnce(&Tabled) -> T,
    ) -> T {
        let mut known = self.known.lock();
        self.extend(&mut known, game, size, effort);
        read(&known)
    }

    fn extend(&self, known: &mut Tabled, game: &HeapGame, size: u32, effort: &mut Effort) {
        let mut reached = Vec::new();
        while known.values.len() <= size as usize {
            let next = known.values.len();
            if let Some(period) = known.period {
                known.values.push(known.values[next - period.length as usize]);
                continue;
            }
            if effort.is_spent() {
                return;
            }
            reached.clear();
            reached.resize(known.bound as usize, false);
            self.method.mark_options(game, next as u32, &known.values, &mut reached);
            let value = reached.iter().take_while(|&&reached| reached).count() as u32;
            known.values.push(value);
            known.bound = known.bound.max((value + 1).next_power_of_two());
            effort.spend(game.option_count(next as u32) + known.bound / 4);
            if next.is_power_of_two() {
                known.period = self.proof.and_then(|proof| proof.period_of(&known.values));
            }
        }
    }
}

impl Values for Table {
    fn value(&self, game: &HeapGame, size: u32) -> u32 {
        self.reaching(game, size, &mut Effort::endless(), |known| known.values[size as usize])
    }

    fn prepare(&self, game: &HeapGame, size: u32, effort: &mut Effort) -> Readiness {
        let (done, total) =
            (self.reaching(game, size, effort, |it| it.values.len()), size as usize);
        // A heap has more options the larger it is, so the work grows with the square.
        if done > total { Readiness::Ready } else { Readiness::partly(done * done, total * total) }
    }

    fn period(&self, game: &HeapGame) -> Option<Period> {
        self.proof?;
        let splits = game.shape() != MoveShape::COUNT;
        let limit = if splits { SPLITTING_PERIOD_SEARCH_LIMIT } else { PERIOD_SEARCH_LIMIT };
        self.reaching(game, limit, &mut Effort::endless(), |known| known.period)
    }

    fn learn(&self, values: &[u16], period: Period) {
        let mut known = self.known.lock();
        if known.period.is_none() {
            let values = Vec::from_iter(values.iter().map(|&value| u32::from(value)));
            let bound = (values.iter().max().unwrap_or(&0) + 1).next_power_of_two();
            *known = Tabled { values, bound, period: Some(period) };
        }
    }

    fn cuts_to_value(&self, game: &HeapGame, size: u32, target: u32, most: usize) -> Vec<Cut> {
        self.reaching(game, size, &mut Effort::endless(), |known| match target < known.bound {
            true => self.method.find_cuts(game, size, &known.values, target, most),
            false => Vec::new(),
        })
    }

    fn search_cost(&self, game: &HeapGame, size: u32) -> u32 {
        game.option_count(size)
    }
}
