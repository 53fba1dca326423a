//! Builds a board on which each heap follows its own game.

use leptos::prelude::*;
use nim_core::limits::MAX_HEAPS;
use nim_core::notation::parse_number;
use nim_core::{HeapId, Position, Rule, Variant};
use web_sys::SubmitEvent;

use super::fragment_of;
use crate::components::{Alert, Button};
use crate::erased::{list, memo, repeat, when};
use crate::platform::address;
use crate::words::games::{GAMES, Listing, heap_games};
use crate::words::sentence;

/// One heap, as typed.
#[derive(Clone)]
struct Row {
    game: &'static Listing,
    counts: String,
    size: String,
}

impl Row {
    fn new(key: &str, size: &str) -> Self {
        let game = heap_games().find(|game| game.key == key).unwrap_or(&GAMES[0]);
        Self { game, counts: game.first_counts().into(), size: size.into() }
    }
}

fn board(rows: &[Row]) -> Result<Position, String> {
    let (mut sizes, mut variants) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let in_heap =
            |cause: &dyn std::fmt::Display| format!("In heap {}, {cause}.", HeapId(index));
        sizes.push(parse_number(&row.size).map_err(|error| in_heap(&error))?);
        variants.push(
            row.game.name_with(&row.counts).parse::<Variant>().map_err(|error| in_heap(&error))?,
        );
    }
    Position::new(&sizes, &variants, Rule::Normal).map_err(|error| sentence(&error))
}

/// A list of the games that are played heap by heap.
#[component]
pub fn GameSelect(
    name: String,
    chosen: &'static str,
    on_choose: Callback<&'static Listing>,
) -> impl IntoView {
    let option = |game: &Listing| view! { <option value=game.key selected={game.key == chosen}>{game.title}</option> };
    let choose = move |event| {
        heap_games()
            .filter(|game| game.key == event_target_value(&event))
            .for_each(|game| on_choose.run(game))
    };
    view! { <select aria-label=name on:change=choose>{list(heap_games().map(option))}</select> }
}

#[component]
pub fn Mixer() -> impl IntoView {
    let rows =
        RwSignal::new(vec![Row::new("nim", "3"), Row::new("upto", "10"), Row::new("kayles", "7")]);
    let problem = RwSignal::new(String::new());
    let count = memo(move || rows.read().len());
    let row = move |index: usize| {
        let heap = HeapId(index);
        let field = move |name: String, read: fn(&mut Row) -> &mut String| {
            let text = move || {
                rows.read()
                    .get(index)
                    .cloned()
                    .map(|mut row| read(&mut row).clone())
                    .unwrap_or_default()
            };
            let write = move |event| *read(&mut rows.write()[index]) = event_target_value(&event);
            view! { <input type="text" autocomplete="off" aria-label=name prop:value=text on:input=write /> }
        };
        let on_choose = Callback::new(move |game: &'static Listing| {
            rows.update(|rows| rows[index] = Row::new(game.key, &rows[index].size))
        });
        let has_counts =
            move || rows.read().get(index).is_some_and(|row| row.game.counts.is_some());
        view! {
            <div class="mixer-row">
                <strong>{heap.to_string()}</strong>
                {field(format!("Matches in {heap}"), |row| &mut row.size)}
                <GameSelect name=format!("Game of {heap}") chosen=rows.read_untracked()[index].game.key on_choose />
                {when(has_counts, move || field(format!("Counts of {heap}"), |row| &mut row.counts))}
            </div>
        }
        .into_any()
    };
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        match board(&rows.read()) {
            Ok(start) => address::go(&fragment_of(start)),
            Err(cause) => problem.set(cause),
        }
    };
    view! {
        <h3>"Mixed board"</h3>
        <p>"Each heap follows its own game. A turn is still one move in one heap."</p>
        <form novalidate=true on:submit=play>
            <div class="mixer-row note" aria-hidden="true"><span></span><span>"Matches"</span><span>"Game"</span><span>"Counts"</span></div>
            {repeat(count, row)}
            <Alert text=memo(move || problem.get()) />
            <div class="actions">
                <button type="submit" class="primary" aria-label="Play the mixed board">"Play"</button>
                <Button label="Add a heap" disabled=memo(move || count.get() == MAX_HEAPS) on_press=move || rows.write().push(Row::new("nim", "5")) />
                <Button label="Remove a heap" disabled=memo(move || count.get() == 1) on_press=move || drop(rows.write().pop()) />
            </div>
        </form>
    }
}
