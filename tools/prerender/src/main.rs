//! Prints the first screen as HTML, or the figure that its argument names. It is a program of its
//! own because it needs Leptos compiled natively, which a debug site should not wait for.
//! It speaks the language whose words are in the file that `NIM_WORDS` names.

mod plural;
mod words;

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(file) = env::var_os("NIM_WORDS") {
        nim::platform::language::speak(words::Words(serde_json::from_slice(&fs::read(file)?)?));
    }
    let html = match env::args().nth(1) {
        Some(figure) => nim::figures::draw(&figure).map_err(|why| format!("{figure}: {why}"))?,
        None => nim::app::first_screen(),
    };
    print!("{html}");
    Ok(())
}

#[test]
fn the_first_screen_is_the_default_board_and_takes_no_input() {
    let html = nim::app::first_screen();
    assert!(html.contains("Heap C, 5 matches") && !html.contains("data-heaps"));
}
