//! Prints an octal game's period: `cargo run --profile bench --example period 0.354`.
//!
//! A second argument sets how many values it may look through.

use std::env;
use std::error::Error;
use std::process::ExitCode;

use nim_core::limits::MAX_HUNTED_VALUES;
use nim_core::{OctalCode, Period, PeriodHunt};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match hunt(&arguments) {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn hunt(arguments: &[String]) -> Result<String, Box<dyn Error>> {
    let (code, limit): (OctalCode, _) = match arguments {
        [code] => (code.parse()?, MAX_HUNTED_VALUES),
        [code, limit] => {
            (code.parse()?, limit.parse().map_err(|_| format!("{limit} is no number of values"))?)
        }
        _ => return Err("give an octal code, such as 0.16, and perhaps a number of values".into()),
    };
    let mut hunt = PeriodHunt::with_limit(code, limit);
    let (period, known) = (hunt.finish(), hunt.values().len());
    Ok(match (period, hunt.values().last()) {
        (Some(Period { start, length }), _) => {
            format!("{code} has period {length} from {start}, proved by {known} values")
        }
        (None, Some(last)) => {
            format!("{code} has no period that {known} values prove; the last of them is {last}")
        }
        (None, None) => format!("{code} was not searched"),
    })
}
