//! Gives each different list of words a number, in little more room than the words.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// What a list costs besides its words: its end, its place in the table, and its cell.
const OVERHEAD: usize = 24;

pub struct Interner {
    words: Vec<u32>,
    /// Where each list begins, and where the next will.
    bounds: Vec<u32>,
    /// Each list's hash and number. With the hash at hand, growing reads no list.
    table: HashTable<(u32, u32)>,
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
        let hash = FxBuildHasher.hash_one(wanted) as u32;
        let is_it = |it: &(u32, u32)| it.0 == hash && list(words, bounds, it.1) == wanted;
        if let Some(known) = table.find(widened(hash), is_it) {
            return known.1;
        }
        let number = table.len() as u32;
        words.extend_from_slice(wanted);
        bounds.push(words.len() as u32);
        table.insert_unique(widened(hash), (hash, number), |it| widened(it.0));
        number
    }
}

/// The table looks at both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[inline(always)]
fn list<'a>(words: &'a [u32], bounds: &[u32], number: u32) -> &'a [u32] {
    &words[bounds[number as usize] as usize..bounds[number as usize + 1] as usize]
}
