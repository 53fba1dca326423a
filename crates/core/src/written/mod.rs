//! Games whose rules are written in a few lines. `docs/formats/rules.md` defines the language.
//!
//! ```
//! use nim_core::written::{Analysis, Rulebook};
//! use nim_core::{Effort, Rule};
//!
//! let euclid: Rulebook = "a, b -> a, b - k*a for k in 1..b/a
//!                         a, b -> a - k*b, b for k in 1..a/b".parse()?;
//! let start = euclid.read_start("7, 25")?;
//! let mut analysis = Analysis::new(&euclid, Rule::Normal, &start);
//! assert_eq!(analysis.value(&start, &mut Effort::endless())?, 3);
//! let wins = analysis.winning_moves(&start, &mut Effort::endless())?;
//! assert_eq!(euclid.write(&wins[0].leaves), "7,11");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A rule is compiled once, for a small machine that lists the moves of one heap. It can do
//! nothing but arithmetic, and all its work is counted against [limits](crate::limits).

mod amounts;
mod analysis;
mod arithmetic;
mod compile;
mod error;
mod evenness;
mod heap_search;
mod interner;
mod machine;
mod numbering;
mod options;
mod products;
mod rulebook;
mod sum_search;
mod survey;
mod syntax;
mod text;
mod walk;

pub use analysis::{Analysis, Step};
pub use error::{Halt, Place, Problem, RuleError};
pub use rulebook::{Guess, Pile, Rulebook};
pub use survey::{Span, Trial, observed_repeat};
