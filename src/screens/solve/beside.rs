//! Several games side by side, where a turn is one move in one of them.

use leptos::prelude::*;
use nim_core::{Position, Readiness};

use super::Query;
use crate::components::{Button, once_ready};
use crate::erased::{list, maybe, memo, redrawn};
use crate::state::in_slices;
use crate::words::{t, tn, written};
use crate::{boards, games};

const MOST_LISTED: usize = 100;

/// The games that have been set aside, as pictures.
pub fn cards(query: Query) -> AnyView {
    let card = move |(index, position): (usize, &Position)| {
        let number = index + 1;
        view! {
            <li>
                {boards::still(position, None)}
                <span>{t!("{number}. {title}", number, title = games::name(position))}</span>
                <Button label="×" name=t!("Remove game {number}", number) class="quiet" on_press=move || query.take_away(index) />
            </li>
        }
    };
    view! { <ol class="beside-games">{redrawn(move || list(query.beside.read().iter().enumerate().map(card)))}</ol> }.into_any()
}

pub fn answer(query: Query) -> AnyView {
    let all =
        memo(move || [&query.beside.read()[..], &[query.game.read().position().clone()]].concat());
    let readiness =
        in_slices(move |effort| Readiness::of_all(all.read().iter().map(|it| it.prepare(effort))));
    once_ready(readiness, move || {
        redrawn(move || maybe(readiness.read().is_ready().then(|| solved(query, &all.read()))))
    })
}

fn solved(query: Query, all: &[Position]) -> AnyView {
    if let Some(misfit) = all.iter().find(|it| !it.adds_up()) {
        let said = t!(
            "{game} has no value under this rule, so it cannot be added to other games.",
            game = games::name(misfit)
        );
        return view! { <p class="alert" role="alert">{said}</p> }.into_any();
    }
    let values = Vec::from_iter(all.iter().map(|it| it.assess().nim_sum.unwrap_or(0)));
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let wins = all.iter().enumerate().flat_map(|(index, it)| {
        it.moves_to_value(values[index] ^ sum).into_iter().map(move |mv| (index, mv))
    });
    let wins = Vec::from_iter(wins.take(MOST_LISTED + 1));
    let (key, headline, lead) = match wins.len() {
        0 => ("losing", t!("The player to move loses."), t!("No move wins.")),
        count @ ..=MOST_LISTED => (
            "winning",
            t!("The player to move wins."),
            tn!("{count} move wins:", "{count} moves win:", count),
        ),
        _ => ("winning", t!("The player to move wins."), t!("These moves win, among others:")),
    };
    let item = |(index, mv): (usize, nim_core::Move)| {
        let position = &all[index];
        let leads_to = position.after(&mv).ok().map(|after| after.start().pieces().to_owned());
        let said = t!(
            "In game {number}, {game}: {order}",
            number = index + 1,
            game = games::name(position),
            order = games::of(position).order(position, &mv)
        );
        view! { <li><button type="button" class="once" data-leads-to=leads_to on:click=move |_| query.play_in(index, mv.clone())>{said}</button></li> }
    };
    let working =
        written::notation(&format!("{} = {sum}", nim_core::notation::join(&values, " ⊕ ")));
    view! {
        <section class="answer" data-outlook=key data-nim-sum=sum.to_string()>
            <p role="status"><strong>{headline}</strong>" "{lead}</p>
            <ul class="solutions">{list(wins.into_iter().take(MOST_LISTED).map(item))}</ul>
            <p class="note">{t!("The games’ values add up: {working}.", working)}</p>
        </section>
    }
    .into_any()
}
