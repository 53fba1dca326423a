//! The games that pupils have made up. Only those that the teacher picks go any further.

use leptos::prelude::*;
use nim_class::{Outline, Task, invention};
use nim_core::teach::Answer;
use nim_core::{Game, Link};

use crate::components::{Button, Switch};
use crate::erased::{list, maybe, memo, redrawn};
use crate::platform::address;
use crate::state::{Book, Desk};
use crate::words::{class as words, play, puzzles, sentences, t};

pub fn view(desk: Desk, book: Book, index: usize) -> AnyView {
    // A game is picked as it stands, so a pupil who changes it afterwards changes no set.
    let picked = RwSignal::new(Vec::<String>::new());
    let made = memo(move || {
        Vec::from_iter(
            book.rows.read().iter().map(|row| (row.label(), row.marks[index].text.clone())),
        )
    });
    let items = move || {
        list(
            made.get()
                .into_iter()
                .filter_map(|(name, link)| Some(item(name, invention(&link)?, picked))),
        )
    };
    let make_set = move || {
        let mut draft = desk
            .sets
            .read_untracked()
            .draft
            .clone()
            .unwrap_or(Outline { title: t!("Our own games"), ..Outline::default() });
        draft.tasks.extend(picked.get_untracked());
        desk.keep_draft(Some(draft));
        address::go("/class/new");
    };
    view! {
        <ul class="inventions">{redrawn(items)}</ul>
        <Button label=t!("Put the ticked games in a new set") disabled=memo(move || picked.read().is_empty()) on_press=make_set />
    }
    .into_any()
}

fn item(name: String, game: Game, picked: RwSignal<Vec<String>>) -> AnyView {
    let (start, first) = (game.position(), game.setup().first);
    let task = StoredValue::new(Task::game(start.clone(), false, false).to_string());
    let pick = move |is_on: bool| {
        picked.write().retain(|own| *own != *task.read_value());
        picked.write().extend(is_on.then(|| task.get_value()));
    };
    let verdict = start
        .is_prepared()
        .then(|| if start.winner() == first { t!("That is right.") } else { t!("That is wrong.") });
    let claim =
        t!("{name} says: {advice}", name, advice = puzzles::advice(start, &Answer::Start(first)));
    view! {
        <li>
            <Switch label=words::board(start) is_on=Signal::derive(move || picked.read().contains(&task.read_value())) on_flip=pick />
            <a class="button quiet" href=format!("#{}", Link::from(game.clone()))>{t!(context = "a button", "Play it")}</a>
            <p class="note">{sentences(&[play::rule(start), claim])}" "{maybe(verdict)}</p>
        </li>
    }
    .into_any()
}
