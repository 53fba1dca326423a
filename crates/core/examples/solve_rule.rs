//! Solves a written rule from a file.
//!
//! ```sh
//! echo 'n -> n - k * k for k in 1..sqrt(n)' > squares.txt
//! cargo run --release -p nim-core --example solve_rule -- squares.txt 1000 [misere]
//! ```

use std::error::Error;
use std::time::Instant;

use nim_core::written::{Analysis, Rulebook};
use nim_core::{Effort, Rule};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (file, start, rule) = match &arguments[..] {
        [file, start] => (file, start, Rule::Normal),
        [file, start, rule] if rule == "misere" => (file, start, Rule::Misere),
        _ => return Err("give a file, a start, and perhaps “misere”".into()),
    };
    let (rules, began): (Rulebook, _) = (std::fs::read_to_string(file)?.parse()?, Instant::now());
    let start = rules.read_start(start)?;
    let (mut analysis, effort) = (Analysis::new(&rules, rule, &start), &mut Effort::endless());
    println!("{:?} for the player to move", analysis.outlook(&start, effort)?);
    match rule {
        Rule::Normal => println!("value {}", analysis.value(&start, effort)?),
        Rule::Misere => println!("moves left {}", analysis.moves_left(&start, effort)?),
    }
    println!("{} positions in {} µs", analysis.positions(), began.elapsed().as_micros());
    for step in analysis.winning_moves(&start, effort)? {
        println!("wins by {}", rules.write(&step.after(&start)));
    }
    Ok(())
}
