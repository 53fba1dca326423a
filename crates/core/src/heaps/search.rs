//! Solves misère play of any small board by visiting every position that it can reach.
//!
//! Nothing is pruned, so that once a start is solved, its whole game is a matter of looking up.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{Cut, Method, Misere};
use crate::limits::{MAX_MISERE_MATCHES, MAX_MIXED_MISERE_MATCHES};
use crate::{Assessment, Heap, HeapGame, Heaps, SetupError};

/// Looking a position up costs about as much as this many options in a table of values.
const LOOKUP_EFFORT: u32 = 4;

thread_local! {
    static TABLE: RefCell<Table> = RefCell::default();
}

pub(crate) struct Search;

/// Heaps that play alike, whatever their game and size. Form 0 has no move.
struct Form {
    /// The forms of the two parts that each move leaves.
    options: Vec<[usize; 2]>,
    smallest: u32,
    /// What one such heap adds to a position's key, whose digits count the heaps of each form.
    weight: u128,
}

#[derive(Default)]
struct Table {
    /// The most matches that a key has room for.
    matches: u32,
    /// The form of each size of each game.
    games: Vec<(HeapGame, Vec<usize>)>,
    forms: Vec<Form>,
    is_lost: FxHashMap<u128, bool>,
}

fn matches(heaps: &Heaps) -> u32 {
    heaps.iter().map(|heap| heap.size).sum()
}

impl Table {
    fn for_board(heaps: &Heaps) -> Self {
        let forms = vec![Form { options: Vec::new(), smallest: u32::MAX, weight: 0 }];
        let mut table = Self { matches: matches(heaps), forms, ..Self::default() };
        for &heap in heaps.iter() {
            table.learn(heaps.game_of(heap), heap.size);
        }
        // Within the limits the digits need 112 bits at most: 24 forms, of up to 24 heaps each.
        let mut weight = 1;
        for form in &mut table.forms[1..] {
            form.weight = weight;
            weight *= u128::from(table.matches / form.smallest + 1);
        }
        table
    }

    /// Finds the form of each size of a game, up to `largest`.
    fn learn(&mut self, game: &HeapGame, largest: u32) {
        let known = self.games.iter().position(|(known, _)| known == game);
        let mut forms = known.map_or_else(Vec::new, |index| self.games.swap_remove(index).1);
        for size in forms.len() as u32..=largest {
            let mut options = Vec::new();
            for cut in game.options(size) {
                let (left, right) = (forms[cut.left as usize], forms[cut.right as usize]);
                let option = [usize::min(left, right), usize::max(left, right)];
                if let Err(place) = options.binary_search(&option) {
                    options.insert(place, option);
                }
            }
            let form = self.forms.iter().position(|form| form.options == options);
            let form = form.unwrap_or_else(|| {
                self.forms.push(Form { options, smallest: size, weight: 0 });
                self.forms.len() - 1
            });
            self.forms[form].smallest = size.min(self.forms[form].smallest);
            forms.push(form);
        }
        self.games.push((game.clone(), forms));
    }

    fn forms_of(&self, game: &HeapGame) -> &[usize] {
        self.games.iter().find(|(known, _)| known == game).map_or(&[], |(_, forms)| forms)
    }

    fn covers(&self, heaps: &Heaps) -> bool {
        let is_known = |&heap: &Heap| self.forms_of(heaps.game_of(heap)).len() > heap.size as usize;
        matches(heaps) <= self.matches && heaps.iter().all(is_known)
    }

    /// The key of a board, and whether it is lost if `effort` was enough to tell.
    fn solve(&mut self, heaps: &Heaps, mut effort: u32) -> (u128, Option<bool>) {
        if !self.covers(heaps) {
            *self = Self::for_board(heaps);
        }
        let (mut counts, mut key) = (vec![0; self.forms.len()], 0);
        for &heap in heaps.iter() {
            let form = self.forms_of(heaps.game_of(heap))[heap.size as usize];
            counts[form] += 1;
            key += self.forms[form].weight;
        }
        let known = self.is_lost.get(&key).copied();
        (
            key,
            known.or_else(|| visit(&self.forms, &mut self.is_lost, &mut counts, key, &mut effort)),
        )
    }
}

/// Solves a new position. What it has solved when `effort` runs out is kept for the next call.
fn visit(
    forms: &[Form],
    known: &mut FxHashMap<u128, bool>,
    counts: &mut [u32],
    key: u128,
    effort: &mut u32,
) -> Option<bool> {
    if *effort == 0 {
        return None;
    }
    let (mut options, mut can_win) = (0, false);
    for (index, form) in forms.iter().enumerate() {
        if counts[index] == 0 {
            continue;
        }
        counts[index] -= 1;
        for parts in &form.options {
            let next = key - form.weight + forms[parts[0]].weight + forms[parts[1]].weight;
            can_win |= match known.get(&next) {
                Some(&is_lost) => is_lost,
                None => {
                    parts.iter().for_each(|&part| counts[part] += 1);
                    let is_lost = visit(forms, known, counts, next, effort)?;
                    parts.iter().for_each(|&part| counts[part] -= 1);
                    is_lost
                }
            };
        }
        counts[index] += 1;
        options += form.options.len() as u32;
    }
    *effort = effort.saturating_sub(LOOKUP_EFFORT * options);
    let is_lost = options > 0 && !can_win;
    known.insert(key, is_lost);
    Some(is_lost)
}

impl Misere for Search {
    fn method(&self) -> Method {
        Method::Search
    }

    fn admit(&self, heaps: &Heaps) -> Result<(), SetupError> {
        let is_mixed = heaps.sole_game().is_none();
        let most = if is_mixed { MAX_MIXED_MISERE_MATCHES } else { MAX_MISERE_MATCHES };
        match matches(heaps) {
            given if given > most => Err(SetupError::MisereTooLarge { most, given }),
            _ => Ok(()),
        }
    }

    fn prepare(&self, heaps: &Heaps, effort: u32) -> bool {
        TABLE.with_borrow_mut(|table| table.solve(heaps, effort).1.is_some())
    }

    fn assess(&self, heaps: &Heaps) -> Assessment {
        Assessment::own(TABLE.with_borrow_mut(|table| table.solve(heaps, u32::MAX).1 == Some(true)))
    }

    fn winning_cuts(&self, heaps: &Heaps) -> Vec<(Heap, Cut)> {
        TABLE.with_borrow_mut(|table| {
            let (key, _) = table.solve(heaps, u32::MAX);
            let mut wins = Vec::new();
            for &heap in heaps.iter() {
                let game = heaps.game_of(heap);
                let forms = table.forms_of(game);
                let weight = |size: u32| table.forms[forms[size as usize]].weight;
                let after =
                    |cut: &Cut| key - weight(heap.size) + weight(cut.left) + weight(cut.right);
                let cuts = game.options(heap.size).filter(|cut| table.is_lost[&after(cut)]);
                wins.extend(cuts.map(|cut| (heap, cut)));
            }
            wins
        })
    }
}
