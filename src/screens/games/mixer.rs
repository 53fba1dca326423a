//! Builds a board on which each heap follows its own game.

use leptos::prelude::*;
use nim_core::limits::MAX_HEAPS;
use nim_core::notation::parse_number;
use nim_core::{HeapId, HeapSum, Position, Rule, SetupError};
use web_sys::SubmitEvent;

use super::fields::{GameSelect, NumbersField};
use super::fragment_of;
use crate::components::{Alert, Button};
use crate::erased::{Memo, maybe, memo, redrawn, repeat};
use crate::games::{Listing, counts};
use crate::platform::{address, drafts};
use crate::words::{errors, sentences, t};

/// The form as a draft, with a line for each field. No field can hold a line break.
const FIRST_DRAFT: &str = "nim\n3\n\nupto\n10\n3\nkayles\n7\n\n";

/// One heap, as typed.
#[derive(Clone)]
struct TypedHeap {
    game: &'static Listing,
    size: String,
    counts: String,
}

fn rows_of(draft: &str) -> Vec<TypedHeap> {
    let lines: Vec<_> = draft.lines().collect();
    let row = |&[key, size, counts]: &[&str; 3]| TypedHeap {
        game: Listing::find(key),
        size: size.into(),
        counts: counts.into(),
    };
    lines.as_chunks().0.iter().map(row).collect()
}

fn draft_of(rows: &[TypedHeap]) -> String {
    rows.iter()
        .map(|row| format!("{}\n{}\n{}\n", row.game.kind.key, row.size, row.counts))
        .collect()
}

/// A refusal comes with the row that it is about, or else the last.
fn board(rows: &[TypedHeap]) -> Result<Position, (usize, String)> {
    let (mut sizes, mut games) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let in_heap =
            |cause| (index, sentences(&[t!("Check heap {heap}.", heap = HeapId(index)), cause]));
        sizes.push(parse_number(&row.size).map_err(|error| in_heap(errors::number(&error)))?);
        games.push(
            counts::heap_game(row.game, &row.counts)
                .map_err(|error| in_heap(errors::game_name(&error)))?,
        );
    }
    HeapSum::new(&sizes, &games, Rule::Normal).map(Position::new).map_err(|error| match error {
        SetupError::HeapTooLarge(heap) => (heap.0, errors::setup(&error)),
        _ => (rows.len().saturating_sub(1), errors::setup(&error)),
    })
}

#[derive(Clone, Copy)]
struct Form {
    draft: RwSignal<String>,
    /// Play was pressed on the form just as it stands, so a refusal belongs to it.
    was_tried: RwSignal<bool>,
}

impl Form {
    fn rows(self) -> Vec<TypedHeap> {
        rows_of(&self.draft.read())
    }

    fn edit(self, change: &dyn Fn(&mut Vec<TypedHeap>)) {
        let mut rows = self.rows();
        change(&mut rows);
        self.draft.set(draft_of(&rows));
        self.was_tried.set(false);
    }
}

fn heap_row(form: Form, index: usize, refusal: Memo<Option<(usize, String)>>) -> AnyView {
    let heap = HeapId(index);
    let row = move || form.rows().into_iter().nth(index);
    let field = move |name: String, is_digits: bool, part: fn(&mut TypedHeap) -> &mut String| {
        let text =
            Signal::derive(move || row().map(|mut row| part(&mut row).clone()).unwrap_or_default());
        let on_type = Callback::new(move |typed: String| {
            form.edit(&|rows| part(&mut rows[index]).clone_from(&typed))
        });
        view! { <NumbersField name text on_type is_digits /> }
    };
    let key = memo(move || row().map_or("", |row| row.game.kind.key));
    let on_choose = Callback::new(move |game: &'static Listing| {
        form.edit(&|rows| {
            (rows[index].game, rows[index].counts) = (game, game.first_counts().into())
        })
    });
    let counts = move || {
        let counts = Listing::find(key.get()).counts;
        maybe(counts.map(|counts| {
            field(t!("Counts of {heap}", heap), counts.is_digits, |row| &mut row.counts)
        }))
    };
    view! {
        <div class="mixer-row">
            <strong>{heap.to_string()}</strong>
            {field(t!("Matches in {heap}", heap), true, |row| &mut row.size)}
            <GameSelect name=t!("Game of {heap}", heap) chosen=key.get_untracked() on_choose />
            {redrawn(counts)}
        </div>
        <Alert text=memo(move || refusal.get().filter(|(row, _)| *row == index).unwrap_or_default().1) />
    }
    .into_any()
}

#[component]
pub fn Mixer() -> impl IntoView {
    let form = Form { draft: drafts::kept("mixer", FIRST_DRAFT), was_tried: RwSignal::new(false) };
    let count = memo(move || form.rows().len());
    let refusal = memo(move || form.was_tried.get().then(|| board(&form.rows()).err()).flatten());
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        match board(&form.rows()) {
            Ok(start) => address::go(&fragment_of(start)),
            Err(_) => form.was_tried.set(true),
        }
    };
    let add = move || form.edit(&|rows| rows.extend(rows_of("nim\n5\n\n")));
    let remove = move || form.edit(&|rows| drop(rows.pop()));
    view! {
        <h3>{t!("Mixed board")}</h3>
        <p>{t!("Each heap follows its own game. A turn is still one move in one heap.")}</p>
        <form novalidate=true on:submit=play>
            <div class="mixer-row note" aria-hidden="true">
                <span></span><span>{t!("Matches")}</span><span>{t!("Game")}</span><span>{t!("Counts")}</span>
            </div>
            {repeat(count, move |index| heap_row(form, index, refusal))}
            <div class="actions">
                <button type="submit" class="primary" aria-label=t!("Play the mixed board")>{t!(context = "starts a game", "Play")}</button>
                <Button label=t!("Add a heap") disabled=memo(move || count.get() >= MAX_HEAPS) on_press=add />
                <Button label=t!("Remove a heap") disabled=memo(move || count.get() <= 1) on_press=remove />
            </div>
        </form>
    }
}

#[cfg(test)]
mod tests {
    use nim_core::Outlook;

    use super::*;

    #[test]
    fn the_first_board_can_be_won() {
        assert_eq!(board(&rows_of(FIRST_DRAFT)).unwrap().outlook(), Outlook::Winning);
    }

    #[test]
    fn a_draft_keeps_empty_and_refused_fields() {
        for draft in [FIRST_DRAFT, "take\n\n2, 5 or\nnim\n2.5\n\n"] {
            assert_eq!(draft_of(&rows_of(draft)), draft);
        }
    }
}
