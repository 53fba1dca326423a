//! Reads and writes the boards of the games that have no matches.

use nim_core::Position;
use nim_core::notation::join;

/// Every number in the position's text, in order.
pub fn numbers(position: &Position) -> Vec<u32> {
    let start = position.start();
    let text = start.board.or(start.heaps).unwrap();
    text.split_terminator(['-', ':']).map(|number| number.parse().unwrap()).collect()
}

pub fn pairs(position: &Position) -> Vec<[u32; 2]> {
    numbers(position).chunks(2).map(|pair| [pair[0], pair[1]]).collect()
}

pub fn link(game: &str, numbers: &[u32]) -> String {
    format!("game={game}&board={}", join(numbers, "-"))
}

pub fn link_of_pairs(game: &str, numbers: &[u32]) -> String {
    format!("game={game}&board={}", join(numbers.chunks(2).map(|pair| join(pair, ":")), "-"))
}

/// Links to every row of this many coins.
pub fn rows(game: &str, coins: u32) -> Vec<String> {
    let letters = |row: Vec<u32>| join(row.iter().map(|&side| ["T", "H"][side as usize]), "");
    crate::all_sizes(coins, 1).map(|row| format!("game={game}&board={}", letters(row))).collect()
}

/// A bit for each head, with the leftmost coin lowest.
pub fn heads(position: &Position) -> u32 {
    let row = position.start().board.unwrap();
    row.match_indices('H').map(|(place, _)| 1 << place).sum()
}

/// The rows left by turning any allowed set of coins whose rightmost is a head.
pub fn turned(heads: u32, is_allowed: impl Fn(u32) -> bool) -> Vec<u32> {
    let sets = (1..2 * heads).filter(|&set| is_allowed(set) && heads >> set.ilog2() & 1 == 1);
    sets.map(|set| heads ^ set).collect()
}
