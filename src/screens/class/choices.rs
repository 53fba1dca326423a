//! What the class chose in one position, without names, and then what wins.

use leptos::prelude::*;
use nim_class::Choice;
use nim_core::{Player, Position};

use crate::components::classes;
use crate::erased::{Memo, list, maybe, redrawn};
use crate::state::Book;
use crate::words::{class as words, t};

const MOST_UNCHOSEN: usize = 6;

pub fn poll(book: Book, index: usize, position: Position, is_revealed: Memo<bool>) -> AnyView {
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
    redrawn(bars)
}
