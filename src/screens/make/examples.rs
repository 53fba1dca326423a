//! Rules to begin from.

use leptos::prelude::*;
use nim_core::save::MadeGame;

use super::bench::Bench;
use crate::components::Button;
use crate::erased::list;
use crate::words::{Msg, msg, t};

struct Example {
    title: Msg,
    said: Msg,
    lines: &'static str,
    start: &'static str,
}

const EXAMPLES: [Example; 7] = [
    Example {
        title: msg!("Divisors"),
        said: msg!("Take a divisor of the heap, but not the whole heap."),
        lines: "n -> n - d for d in divisors(n) if d < n",
        start: "20",
    },
    Example {
        title: msg!("Race to 34"),
        said: msg!("Add 1, 2 or 3, or double the number. The game ends at 34 or more."),
        lines: "n -> n + k for k in 1..3\nn -> 2n\nstop n if n >= 34",
        start: "12",
    },
    Example {
        title: msg!("Euclid"),
        said: msg!("Take a multiple of one number from the other."),
        lines: "a, b -> a, b - k * a for k in 1..b / a\na, b -> a - k * b, b for k in 1..a / b",
        start: "7, 25",
    },
    Example {
        title: msg!("Grundy’s game"),
        said: msg!("Take nothing: split a heap into two of different sizes."),
        lines: "n -> i | n - i for i in 1..(n - 1) / 2",
        start: "13",
    },
    Example {
        title: msg!("Empty and Divide"),
        said: msg!("Empty one box, and share the other between the two."),
        lines: "a, b -> i, a - i for i in 1..a - 1\na, b -> i, b - i for i in 1..b - 1",
        start: "4, 5",
    },
    Example {
        title: msg!("A ring of coins"),
        said: msg!("Take one coin, or two that touch. The gaps stay."),
        lines: "ring(n) -> row(n - k) for k in 1..2\nrow(n) -> row(i) | row(n - k - i) for k in 1..2 for i in 0..n - k",
        start: "ring(9)",
    },
    Example {
        title: msg!("Thirty-one"),
        said: msg!(
            "There are four cards of each value from 1 to 6. Lay one; the total may not pass 31."
        ),
        lines: "a, b, c, d, e, f -> a - 1, b, c, d, e, f if a + 2b + 3c + 4d + 5e + 6f >= 54\n\
                a, b, c, d, e, f -> a, b - 1, c, d, e, f if a + 2b + 3c + 4d + 5e + 6f >= 55\n\
                a, b, c, d, e, f -> a, b, c - 1, d, e, f if a + 2b + 3c + 4d + 5e + 6f >= 56\n\
                a, b, c, d, e, f -> a, b, c, d - 1, e, f if a + 2b + 3c + 4d + 5e + 6f >= 57\n\
                a, b, c, d, e, f -> a, b, c, d, e - 1, f if a + 2b + 3c + 4d + 5e + 6f >= 58\n\
                a, b, c, d, e, f -> a, b, c, d, e, f - 1 if a + 2b + 3c + 4d + 5e + 6f >= 59",
        start: "4, 4, 4, 4, 4, 4",
    },
];

impl Example {
    fn game(&self) -> MadeGame {
        let rules = format!("# {}\n# {}\n{}", self.title.text(), self.said.text(), self.lines);
        MadeGame { rules, start: self.start.into(), ..MadeGame::default() }
    }
}

pub fn view(bench: Bench) -> AnyView {
    let button = |example: &'static Example| view! { <Button label=example.title.text() on_press=move || bench.take_up(example.game()) /> };
    view! { <div class="actions examples" role="group" aria-label=t!("Examples")>{list(EXAMPLES.iter().map(button))}</div> }.into_any()
}

#[test]
fn every_example_has_its_published_answer() {
    use nim_core::written::{Analysis, Rulebook};
    let wins = EXAMPLES.map(|example| {
        let rules: Rulebook = example.game().rules.parse().unwrap();
        let start = rules.read_start(example.start).unwrap();
        let wins = Analysis::new(&rules, Default::default(), &start)
            .winning_moves(&start, &mut nim_core::Effort::endless());
        nim_core::notation::join(wins.unwrap().iter().map(|step| rules.write(&step.leaves)), " ")
    });
    assert_eq!([&wins[0], &wins[2], &wins[5]], ["19 15", "7,11", ""]);
    assert_eq!(wins[6], "3,4,4,4,4,4 4,3,4,4,4,4 4,4,4,4,3,4");
}
