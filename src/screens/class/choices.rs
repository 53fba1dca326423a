//! For the projector: what the class chose in one position, without names, and then what wins.

use leptos::prelude::*;
use nim_class::{Choice, Task};
use nim_core::{Player, Position};

use super::paper::still_board;
use crate::components::{Button, Sheet, classes};
use crate::erased::{list, maybe, redrawn, when};
use crate::state::Book;
use crate::words::{class as words, play, t};

const MOST_UNCHOSEN: usize = 6;

/// A button that shows the choices, once somebody has made one.
pub fn opener(book: Book, index: usize, task: &Task) -> AnyView {
    let Some(position) = task.opening().cloned() else { return ().into_any() };
    let open = RwSignal::new(false);
    let has_any = move || book.rows.read().iter().any(|row| row.marks[index].opening.is_some());
    let name = t!("Choices in task {number}", number = index + 1);
    view! {
        {when(has_any, move || view! { <Button label=t!("Choices") name=name.clone() class="quiet" on_press=move || open.set(true) /> })}
        {when(move || open.get(), move || sheet(book, index, position.clone(), open))}
    }
    .into_any()
}

fn sheet(book: Book, index: usize, position: Position, open: RwSignal<bool>) -> AnyView {
    let is_revealed = RwSignal::new(false);
    let (board, rule) = (still_board(&position), play::rule(&position));
    let bars = move || {
        let (rows, is_revealed) = (book.rows.read(), is_revealed.get());
        let mut choices: Vec<_> =
            nim_class::choices(&rows, index).into_iter().map(|(it, n)| (it.clone(), n)).collect();
        let (tried, total) = (choices.iter().map(|(_, count)| count).sum::<usize>(), rows.len());
        if is_revealed {
            let wins = position.winning_moves().into_iter().map(Choice::Move);
            let wins = wins.chain(Some(Choice::Start(Player::Two)).filter(|it| it.wins(&position)));
            let unchosen = wins.filter(|win| choices.iter().all(|(own, _)| own != win));
            let unchosen: Vec<_> = unchosen.take(MOST_UNCHOSEN).map(|win| (win, 0)).collect();
            choices.extend(unchosen);
        }
        let bar = |(choice, count): (Choice, usize)| {
            let wins = is_revealed && choice.wins(&position);
            view! {
                <li class=classes(&[("wins", wins)]) style:--share=(count * 100 / tried.max(1)).to_string()>
                    <span>{words::choice(&position, &choice)}</span>
                    " "{maybe(wins.then(|| view! { <strong>{t!("This wins.")}</strong> }))}" "
                    <b>{count.to_string()}</b>
                </li>
            }
        };
        view! {
            <p class="note">{t!("Answers so far: {tried} of {total}", tried, total)}</p>
            <ul class="poll">{list(choices.into_iter().map(bar))}</ul>
        }
    };
    view! {
        <Sheet title=t!("What the class chose") class="chosen" on_close=move || open.set(false)>
            <div><p class="rule">{rule}</p>{board}</div>
            <div>
                <div aria-live="polite">{redrawn(bars)}</div>
                <label class="switch">
                    <input type="checkbox" on:change=move |event| is_revealed.set(event_target_checked(&event)) />
                    {t!("Show which win")}
                </label>
            </div>
        </Sheet>
    }
    .into_any()
}
