//! A plain search of an oracle's positions. It knows nothing of XOR.

use std::collections::{BTreeSet, HashMap};

use nim_core::{Position, Rule};

use super::Oracle;

pub struct Search<O: Oracle> {
    rule: Rule,
    wins: HashMap<O::State, bool>,
    values: HashMap<O::State, u32>,
}

impl<O: Oracle> Search<O> {
    pub fn new(rule: Rule) -> Self {
        Self { rule, wins: HashMap::new(), values: HashMap::new() }
    }

    /// Whether the player to move can force a win.
    pub fn wins(&mut self, position: &Position) -> bool {
        let state = O::state(position);
        if !self.wins.contains_key(&state) {
            self.solve(&state);
        }
        self.wins[&state]
    }

    /// Works back from the ends of the game, so that loops do no harm.
    fn solve(&mut self, root: &O::State) {
        let mut open = self.unsolved_from(root);
        while !open.is_empty() {
            let before = open.len();
            open.retain(|(state, next)| {
                let wins = self.decide(next);
                self.wins.extend(wins.map(|wins| (state.clone(), wins)));
                wins.is_none()
            });
            assert!(open.len() < before, "nobody can force a win from {:?}", open[0].0);
        }
    }

    fn decide(&self, next: &[O::State]) -> Option<bool> {
        if next.is_empty() {
            return Some(self.rule == Rule::Misere);
        }
        if next.iter().any(|state| self.wins.get(state) == Some(&false)) {
            return Some(true);
        }
        next.iter().all(|state| self.wins.contains_key(state)).then_some(false)
    }

    /// Each unsolved state that can be reached, with its options, the furthest first.
    fn unsolved_from(&self, root: &O::State) -> Vec<(O::State, Vec<O::State>)> {
        let (mut found, mut seen) =
            (vec![(root.clone(), O::next(root))], BTreeSet::from([root.clone()]));
        let mut index = 0;
        while let Some((_, next)) = found.get(index).cloned() {
            for state in next {
                if !self.wins.contains_key(&state) && seen.insert(state.clone()) {
                    found.push((state.clone(), O::next(&state)));
                }
            }
            index += 1;
        }
        found.reverse();
        found
    }

    /// The least number that is not the value of an option, in a game without loops.
    pub fn value(&mut self, state: &O::State) -> u32 {
        if let Some(&value) = self.values.get(state) {
            return value;
        }
        let options: BTreeSet<_> = O::next(state).iter().map(|next| self.value(next)).collect();
        let value = (0..).find(|value| !options.contains(value)).unwrap();
        self.values.insert(state.clone(), value);
        value
    }
}
