//! The class's marks in an investigation, a column for each start.

use leptos::prelude::*;
use nim_core::Player;

use crate::components::classes;
use crate::erased::{Memo, list, maybe, redrawn};
use crate::state::Book;
use crate::words::{all_of, puzzles, t};

/// The class disagrees where the smaller side is at least one in this many.
const DISSENT: usize = 4;

fn is_disputed([first, second]: [usize; 2]) -> bool {
    first.min(second) > 0 && first.min(second) * DISSENT >= first + second
}

pub fn chart(book: Book, index: usize, is_revealed: Memo<bool>) -> AnyView {
    redrawn(move || {
        let (set, rows) = (book.set(), book.rows.read());
        let task = &set.tasks()[index];
        let sizes = task.inquiry().into_iter().flat_map(|inquiry| inquiry.sizes());
        let columns = Vec::from_iter(
            sizes
                .zip(task.starts())
                .map(|(size, start)| (size, nim_class::guesses(&rows, index, size), start)),
        );
        let tallest =
            columns.iter().map(|(_, [first, second], _)| first + second).max().unwrap_or(0).max(1);
        let column = |&(size, counts @ [first, second], start): &(
            u32,
            [usize; 2],
            &nim_core::Position,
        )| {
            let truth = is_revealed.get().then(|| start.winner());
            let said = t!(
                "Start {size}: {first} would go first, and {second} second.",
                size,
                first,
                second
            );
            let said =
                [said, truth.map(|it| puzzles::mark(Some(it))).unwrap_or_default()].join(" ");
            let class = classes(&[
                ("disputed", is_disputed(counts)),
                ("first", truth == Some(Player::One)),
                ("second", truth == Some(Player::Two)),
            ]);
            let bar = |class: &'static str, count: usize| view! { <i class=class style:--share=(count * 100 / tallest).to_string()></i> };
            view! { <li class=class aria-label=said.clone() title=said><span>{bar("first", first)}{bar("second", second)}</span><b aria-hidden="true">{size.to_string()}</b></li> }
        };
        let disputed = Vec::from_iter(columns.iter().filter(|it| is_disputed(it.1)).map(|it| it.0));
        view! {
            <ol class="guesses" dir="ltr">{list(columns.iter().map(column))}</ol>
            <p class="key-to-marks"><i class="first"></i>{puzzles::mark(Some(Player::One))}" "<i class="second"></i>{puzzles::mark(Some(Player::Two))}</p>
            {maybe((!disputed.is_empty()).then(|| view! { <p>{t!("The class disagrees about {starts}.", starts = all_of(&disputed))}</p> }))}
        }
    })
}
