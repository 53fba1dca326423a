//! The answer for heaps that are too large or too many to play.

use std::sync::Arc;

use leptos::prelude::*;
use nim_core::large::{Answer, Board, LargeError, Take};
use nim_core::limits::{MAX_HEAPS, MAX_LARGE_HEAPS};
use nim_core::notation::join;
use nim_core::{HeapId, Outlook, Start};

use crate::components::{Alert, Button, once_ready};
use crate::erased::{Memo, list, maybe, memo, redrawn};
use crate::platform::files;
use crate::state::in_slices;
use crate::words::{errors, sentences, t, tn};

/// The heaps that are written out.
const MOST_SHOWN: usize = 12;
/// Each listed move carries the whole position that it leads to, so a long board lists fewer.
const MOST_HEAPS_CARRIED: usize = 20_000;
/// The heaps that one move is told of.
const MOST_TOLD: usize = 30;

pub fn refusal(error: &LargeError) -> String {
    match error {
        LargeError::Start(error) => errors::cause(error),
        LargeError::TooManyHeaps(count) => tn!(
            "That is {count} heap, and the most is {most}.",
            "That is {count} heaps, and the most is {most}.",
            count,
            most = MAX_LARGE_HEAPS
        ),
        LargeError::TooLarge => t!("A heap is too large; the solver takes up to 10^18."),
        LargeError::NoFormula => t!(
            "No formula or proved period serves this game at that size. It is solved for heaps of up to 10,000."
        ),
        LargeError::NoMisere => {
            t!("No formula serves this game at that size when the last move loses.")
        }
    }
}

pub fn view(start: Memo<Option<Start>>) -> AnyView {
    let refused = |error: &LargeError| {
        let said = refusal(error);
        view! { <Alert text=memo(move || said.clone()) /> }.into_any()
    };
    redrawn(move || {
        maybe(start.read().as_ref().map(|start| match Board::read(start).map(Arc::new) {
            Ok(board) => untrack(|| {
                let slow = board.clone();
                once_ready(in_slices(move |effort| slow.prepare(effort)), move || {
                    board.solve().map_or_else(|error| refused(&error), |it| answer(&board, it))
                })
            }),
            Err(error) => refused(&error),
        }))
    })
}

fn order(board: &Board, &Take { heap: index, taken, right }: &Take) -> String {
    let is_lettered = board.sizes().len() <= MAX_HEAPS && !board.hands_down();
    let heap = if is_lettered { HeapId(index).to_string() } else { (index + 1).to_string() };
    let [count, left, right] =
        [taken, board.sizes()[index] - taken - right, right].map(|it| it.to_string());
    match (taken, right.as_str()) {
        _ if board.hands_down() => t!("Move {count} down from step {heap}.", count, heap),
        (_, "0") => t!("Take {count} from heap {heap}.", count, heap),
        (0, _) => t!("Split heap {heap} into {a} and {b}.", heap, a = left, b = right),
        _ => t!(
            "Take {count} from heap {heap}, leaving {left} and {right}.",
            count,
            heap,
            left,
            right
        ),
    }
}

fn opening(sizes: &[u64]) -> String {
    let first = sizes.iter().take(MOST_SHOWN).map(u64::to_string);
    join(first.chain((sizes.len() > MOST_SHOWN).then(|| "…".into())), " ")
}

fn answer(board: &Board, Answer { outlook, nim_sum, wins }: Answer) -> AnyView {
    let item = |mv: &Vec<Take>| {
        let (after, told) =
            (board.after(mv), mv.iter().take(MOST_TOLD).map(|take| order(board, take)));
        let rest = (mv.len() > MOST_TOLD).then(|| {
            let text = join(&after, " ");
            view! { <Button label=t!("Download the position after it") on_press=move || drop(files::download("nim-heaps.txt", &text)) /> }
        });
        view! { <li data-leads-to=join(&after, "-")>{sentences(&Vec::from_iter(told))}" "<small>{t!("Leaves {left}", left = opening(&after))}</small>{maybe(rest)}</li> }
    };
    let (key, headline, lead) = match outlook {
        Outlook::Winning => (
            "winning",
            t!("The player to move wins."),
            t!("These moves win, and there may be others:"),
        ),
        Outlook::Losing => ("losing", t!("The player to move loses."), t!("No move wins.")),
    };
    let count = board.sizes().len();
    let facts = [
        t!("This board is too large to draw or to play."),
        nim_sum.map(|sum| t!("The nim-sum is {sum}.", sum = sum.to_string())).unwrap_or_default(),
    ];
    view! {
        <section class="answer large" data-outlook=key data-nim-sum=nim_sum.map(|sum| sum.to_string())>
            <p role="status"><strong>{headline}</strong>" "{lead}</p>
            <ul class="solutions" tabindex="0">{list(wins.iter().take((MOST_HEAPS_CARRIED / count).max(1)).map(item))}</ul>
            <p class="note">{sentences(&facts)}</p>
        </section>
    }
    .into_any()
}
