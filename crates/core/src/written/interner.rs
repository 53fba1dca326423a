//! Gives each different list of words a number, in little more room than the words.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// What a list costs besides its words: its end, its place in the table, and its cell.
const OVERHEAD: usize = 18;

pub struct Interner {
    words: Vec<u32>,
    /// Where each list begins, and where the next will.
    bounds: Vec<u32>,
    table: HashTable<u32>,
}

impl Interner {
    pub fn new() -> Self {
        Self { words: Vec::new(), bounds: vec![0], table: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// Counted, and not measured, so that every device agrees.
    pub fn bytes(&self) -> usize {
        4 * self.words.len() + OVERHEAD * self.len()
    }

    pub fn list(&self, number: u32) -> &[u32] {
        list(&self.words, &self.bounds, number)
    }

    pub fn number(&mut self, wanted: &[u32]) -> u32 {
        let Self { words, bounds, table } = self;
        let hash = FxBuildHasher.hash_one(wanted);
        if let Some(&known) = table.find(hash, |&it| list(words, bounds, it) == wanted) {
            return known;
        }
        let number = table.len() as u32;
        words.extend_from_slice(wanted);
        bounds.push(words.len() as u32);
        table.insert_unique(hash, number, |&it| FxBuildHasher.hash_one(list(words, bounds, it)));
        number
    }
}

#[inline(always)]
fn list<'a>(words: &'a [u32], bounds: &[u32], number: u32) -> &'a [u32] {
    &words[bounds[number as usize] as usize..bounds[number as usize + 1] as usize]
}
