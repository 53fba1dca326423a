//! The stated limits. Input past one of them is refused.

/// Starting heaps, one for each letter.
pub const MAX_HEAPS: usize = 26;
/// Matches in a heap, and the largest count that a game's rule may name.
pub const MAX_MATCHES: u32 = 10_000;
/// Counts in a `take:` set.
pub const MAX_COUNTS: usize = 32;
/// Values that the hunt for an octal game's period looks through.
pub const MAX_HUNTED_VALUES: u32 = 32_000_000;
/// Bytes in a link.
pub const MAX_LINK_BYTES: usize = 64 * 1024;
/// Characters in a link that is shown as a QR code.
pub const MAX_QR_CHARS: usize = 300;
/// Digits in an octal code.
pub const MAX_OCTAL_DIGITS: usize = 16;
/// Winning moves that are listed for one target. A list this long may have left others out.
pub const MAX_WINS_LISTED: usize = 200;
/// Squares in a strip, and coins on it or in a row.
pub const MAX_PLACES: u32 = 32;
/// Rows in Northcott's game.
pub const MAX_ROWS: usize = 8;
/// Edges in a Hackenbush drawing.
pub const MAX_EDGES: usize = 60;
/// The largest number that a point of such a drawing may have.
pub const MAX_POINT: u32 = 999;
/// Squares along the longer side of a Chomp bar.
pub const MAX_BAR_LENGTH: u32 = 12;
/// Squares along its shorter side.
pub const MAX_BAR_WIDTH: u32 = 10;
/// Matches on a board whose misère play has no theory, and so is searched.
pub const MAX_MISERE_MATCHES: u32 = 40;
/// The same where the heaps follow different games, which makes far more positions.
pub const MAX_MIXED_MISERE_MATCHES: u32 = 24;
/// Positions that are visited to solve a game that has no solver of its own.
pub const MAX_SEARCHED: usize = 1_000_000;
/// Heaps on a [large board](crate::large).
pub const MAX_LARGE_HEAPS: usize = 200_000;
/// Matches in one of them.
pub const MAX_LARGE_SIZE: u64 = 10_u64.pow(18);
/// Characters in a [written rule](crate::written).
pub const MAX_RULE_CHARS: usize = 2_000;
/// Its lines, not counting empty ones.
pub const MAX_RULE_LINES: usize = 40;
/// Brackets within one another.
pub const MAX_RULE_DEPTH: usize = 32;
/// Numbers in one of its heaps.
pub const MAX_RULE_NUMBERS: usize = 8;
/// Steps of one search. A step is one operation of arithmetic, or one move of an even run.
pub const MAX_RULE_STEPS: u64 = 3_000_000_000;
/// Steps to list the moves of one heap.
pub const MAX_HEAP_STEPS: u32 = 4_000_000;
/// The same, in a game that is played.
pub const MAX_PLAYED_HEAP_STEPS: u32 = 200_000;
/// Steps to check all the moves of one such game.
pub const MAX_REPLAY_STEPS: u32 = 50_000_000;
/// Heaps that a search keeps in grids, at four bytes each.
pub const MAX_DENSE_HEAPS: u32 = 24_000_000;
/// Bytes for all its other positions, and likewise for its stack.
pub const MAX_RULE_BYTES: usize = 96_000_000;
/// Starts that are looked at in turn, for a list or a guess.
pub const MAX_SURVEYED: u32 = 4_000_000;
