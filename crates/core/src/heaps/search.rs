//! Solves misère play of any small board by visiting every position that it can reach.
//!
//! Nothing is pruned, so that once a start is solved, its whole game is a matter of looking up.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Cut, Method, Misere};
use crate::games::MIXED;
use crate::limits::{MAX_MISERE_MATCHES, MAX_MIXED_MISERE_MATCHES};
use crate::slow::{Findings, Memory};
use crate::{Assessment, Effort, Heap, HeapGame, Heaps, Readiness, SetupError};

/// Looking a position up costs about as much as this many options in a table of values.
const LOOKUP_EFFORT: u32 = 8;
/// The ways to share out up to 40 matches, which few searches pass. It only scales their progress.
const MOST_POSITIONS: usize = 215_308;

/// The search of a start, if it is small enough for one.
pub(crate) fn search_for(heaps: &Heaps) -> Result<Arc<dyn Misere>, SetupError> {
    let (sole, given) = (heaps.sole_game(), heaps.iter().map(|heap| heap.size).sum());
    let most = if sole.is_some() { MAX_MISERE_MATCHES } else { MAX_MIXED_MISERE_MATCHES };
    if given > most {
        return Err(SetupError::MisereTooLarge { most, given });
    }
    Ok(Arc::new(match sole {
        // A key has room for every board of one game, so they all add to the same findings.
        Some(game) => Memory::recall(game.kind(), game.parameter().into(), || {
            Outcomes::new(&[(game, most)], most)
        }),
        None => {
            let each: Vec<_> = heaps.iter().map(|&heap| (heaps.game_of(heap), heap.size)).collect();
            let subject = each.iter().map(|(game, size)| format!("{game} {size} ")).collect();
            Memory::recall(&MIXED, subject, || Outcomes::new(&each, given))
        }
    }))
}

/// Heaps that play alike, whatever their game and size. Form 0 has no move.
struct Form {
    /// The forms of the two parts that each move leaves.
    options: Vec<[usize; 2]>,
    smallest: u32,
    /// What one such heap adds to a position's key, whose digits count the heaps of each form.
    weight: u128,
}

#[derive(Default)]
struct Outcomes {
    /// The form of each size of each game.
    games: Vec<(HeapGame, Vec<usize>)>,
    forms: Vec<Form>,
    is_lost: FxHashMap<u128, bool>,
}

impl Findings for Outcomes {
    fn bytes(&self) -> usize {
        self.is_lost.capacity() * size_of::<(u128, bool)>()
    }
}

impl Outcomes {
    /// For heaps of these games up to these sizes, with so many matches in all.
    fn new(largest: &[(&HeapGame, u32)], matches: u32) -> Self {
        let forms = vec![Form { options: Vec::new(), smallest: u32::MAX, weight: 0 }];
        let mut table = Self { forms, ..Self::default() };
        for &(game, size) in largest {
            table.learn(game, size);
        }
        // Within the limits the digits need 112 bits at most: 24 forms, of up to 24 heaps each.
        let mut weight = 1;
        for form in &mut table.forms[1..] {
            form.weight = weight;
            weight *= u128::from(matches / form.smallest + 1);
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

    /// The key of a board, and whether it is lost if `effort` was enough to tell.
    fn solve(&mut self, heaps: &Heaps, effort: &mut Effort) -> (u128, Option<bool>) {
        let (mut counts, mut key) = (vec![0; self.forms.len()], 0);
        for &heap in heaps.iter() {
            let form = self.forms_of(heaps.game_of(heap))[heap.size as usize];
            counts[form] += 1;
            key += self.forms[form].weight;
        }
        let known = self.is_lost.get(&key).copied();
        (key, known.or_else(|| visit(&self.forms, &mut self.is_lost, &mut counts, key, effort)))
    }
}

/// Solves a new position. What it has solved when `effort` runs out is kept for the next call.
fn visit(
    forms: &[Form],
    known: &mut FxHashMap<u128, bool>,
    counts: &mut [u32],
    key: u128,
    effort: &mut Effort,
) -> Option<bool> {
    if effort.is_spent() {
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
    effort.spend(LOOKUP_EFFORT * options);
    let is_lost = options > 0 && !can_win;
    known.insert(key, is_lost);
    Some(is_lost)
}

impl Misere for Memory<Outcomes> {
    fn method(&self) -> Method {
        Method::Search
    }

    fn prepare(&self, heaps: &Heaps, effort: &mut Effort) -> Readiness {
        let mut table = self.lock();
        match table.solve(heaps, effort).1 {
            Some(_) => Readiness::Ready,
            None => Readiness::partly(table.is_lost.len(), MOST_POSITIONS),
        }
    }

    fn assess(&self, heaps: &Heaps) -> Assessment {
        Assessment::own(self.lock().solve(heaps, &mut Effort::endless()).1 == Some(true))
    }

    fn winning_cuts(&self, heaps: &Heaps) -> Vec<(Heap, Cut)> {
        let mut table = self.lock();
        let (key, _) = table.solve(heaps, &mut Effort::endless());
        let mut wins = Vec::new();
        for &heap in heaps.iter() {
            let game = heaps.game_of(heap);
            let forms = table.forms_of(game);
            let weight = |size: u32| table.forms[forms[size as usize]].weight;
            let after = |cut: &Cut| key - weight(heap.size) + weight(cut.left) + weight(cut.right);
            let cuts = game.options(heap.size).filter(|cut| table.is_lost[&after(cut)]);
            wins.extend(cuts.map(|cut| (heap, cut)));
        }
        wins
    }
}
