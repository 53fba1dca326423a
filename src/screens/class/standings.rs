//! Who leads, and who has won.

use leptos::prelude::*;
use nim_class::tournament::{Standing, standings};

use crate::components::Folded;
use crate::erased::{Memo, list, memo, redrawn, repeat};
use crate::state::Book;
use crate::words::class::tournament as words;
use crate::words::t;

const PODIUM: u32 = 3;

/// One tournament's standings with their names, and whether it is over.
pub type Ranking = (Vec<(Standing, String)>, bool);

/// That of the tournament which so many others have followed.
pub fn ranking(book: Book, later: usize) -> Memo<Ranking> {
    memo(move || {
        let (marks, names) = (book.marks.read(), book.names.read());
        let rounds = Vec::from_iter(marks.rounds.tournaments())
            .into_iter()
            .nth_back(later)
            .unwrap_or_default();
        let named = standings(rounds, &marks)
            .into_iter()
            .filter_map(|it| Some((it, names.get(&it.pupil)?.clone())));
        (named.collect(), rounds.last().is_some_and(|round| round.is_last))
    })
}

pub fn podium(ranking: Memo<Ranking>) -> AnyView {
    redrawn(move || {
        let (places, is_over) = ranking.get();
        let step = |(standing, name): (Standing, String)| {
            view! { <li style:--place=standing.place.to_string()><bdi>{name}</bdi>" "<b>{standing.place.to_string()}</b></li> }
        };
        list(is_over.then(|| view! { <ol class="podium" aria-label=t!("Podium")>{list(places.into_iter().filter(|it| it.0.place <= PODIUM).map(step))}</ol> }))
    })
}

/// One for each tournament, the latest first.
pub fn panels(book: Book) -> AnyView {
    let count = memo(move || book.marks.read().rounds.tournaments().count());
    repeat(count, move |later| {
        let ranking = ranking(book, later);
        let title = move || t!("Tournament {number}", number = count.get().saturating_sub(later));
        view! {
            <section class="panel">
                <h3>{redrawn(title)}</h3>
                {podium(ranking)}
                <Folded title=t!("Standings") is_open={later == 0}>{table(ranking)}</Folded>
            </section>
        }
        .into_any()
    })
}

fn table(ranking: Memo<Ranking>) -> AnyView {
    let row = |(Standing { points, tie_break, place, .. }, name): (Standing, String)| {
        view! { <tr><td>{place.to_string()}</td><td><bdi>{name}</bdi></td><td>{points.to_string()}</td><td>{tie_break.to_string()}</td></tr> }
    };
    let headings =
        [t!(context = "in a tournament", "Place"), t!("Name"), t!("Points"), t!("Tie-break")];
    view! {
        <table class="standings" aria-label=t!("Standings")>
            <thead><tr>{list(headings.map(|heading| view! { <th scope="col">{heading}</th> }))}</tr></thead>
            <tbody>{redrawn(move || list(ranking.get().0.into_iter().map(row)))}</tbody>
        </table>
        <p class="note">{words::tie_break()}</p>
    }
    .into_any()
}
