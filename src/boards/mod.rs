//! One view for each kind of board. A view gets legal moves as data, and gives one back.

mod frame;
pub mod heaps;
pub mod pieces;
mod reading;
pub mod searched;

use frame::Frame;
use leptos::prelude::*;
use nim_core::teach::Bundle;
use nim_core::{HeapSum, Method, Move, Position};

use crate::components::{Alert, Digits, Entry, TableCard, TableParts, classes};
use crate::erased::{attr, maybe, memo, redrawn, when};
use crate::games;
use crate::lazy::lazy_view;
use crate::state::Stage;
use crate::words::{errors, t};

/// How one kind of board is drawn. For a moment after the game changes to another kind, its
/// parts may still run, so they must not insist on their own type of position.
pub struct View {
    /// The pieces, inside a [`Frame`].
    pub board: fn(Stage) -> AnyView,
    /// The controls for the chosen target, if the pieces themselves are not enough.
    pub picker: Option<fn(Stage) -> AnyView>,
    /// What takes the place of the binary digits, in a game that has none.
    pub table: Option<fn(Stage) -> AnyView>,
    /// Without one, or where it gives no picture, the pieces are matches.
    pub drawing: Option<pieces::Drawing>,
}

/// `None` while its code is on the way.
pub fn view_of(position: &Position) -> Option<&'static View> {
    match position.downcast().map(HeapSum::method) {
        Some(Method::Search) => searched::VIEW.get(),
        Some(_) => Some(&heaps::VIEW),
        None => games::listing(position.kind())?.view.as_ref()?.get(),
    }
}

/// A position in miniature, with a move marked. It follows the arrival of its view.
pub fn still(position: &Position, shown: Option<&Move>) -> AnyView {
    let draw = |view: &View| match view.drawing.and_then(|it| (it.still)(position, shown)) {
        Some(picture) => Some(pieces::still(picture)),
        None => heaps::still::board(position, shown),
    };
    view! { <div class="picture" aria-hidden="true">{maybe(view_of(position).and_then(draw))}</div> }.into_any()
}

/// Draws with the view of the game on the stage, afresh whenever that is another view.
fn with_view(stage: Stage, draw: Box<dyn Fn(&View) -> AnyView + Send>) -> AnyView {
    let view = move || view_of(stage.game.read().position());
    let address = memo(move || view().map_or(0, |view| std::ptr::from_ref(view).addr()));
    redrawn(move || {
        // Read, not just tracked: a memo that has never run follows nothing.
        address.get();
        untrack(|| maybe(view().map(&draw)))
    })
}

#[component]
pub fn Board(
    stage: Stage,
    /// If given, the bundles of Nim heaps are the controls, and the heaps are not.
    #[prop(optional_no_strip)]
    bundle_control: Option<Callback<Bundle, AnyView>>,
) -> impl IntoView {
    match bundle_control {
        Some(_) => heaps::board(stage, heaps::Extras { bundle_control, ..Default::default() }),
        None => {
            let board = with_view(stage, Box::new(move |view| (view.board)(stage)));
            view! { {board}{reading::reader(stage)} }.into_any()
        }
    }
}

/// The second half of a move, or else what to do first; and why a move was refused.
#[component]
pub fn Picker(stage: Stage) -> impl IntoView {
    let is_chosen = memo(move || stage.aim.read().target.is_some() && stage.is_open());
    let invitation = move || {
        let game = stage.game.read();
        let words = || games::say!(game.position().kind(), invitation(game.position()));
        stage.is_open().then(words).unwrap_or_default()
    };
    let controls = move |view: &View| {
        let picker = view.picker;
        redrawn(move || match picker.filter(|_| is_chosen.get()) {
            Some(picker) => untrack(|| picker(stage)),
            None => view! { <p class="invitation">{redrawn(invitation)}</p> }.into_any(),
        })
    };
    let class = memo(move || {
        let in_hand = stage.aim.read().touched.is_some();
        classes(&[("picker", true), ("open", is_chosen.get()), ("in-hand", in_hand)])
    });
    view! {
        <div {..attr("class", move || class.get())}>
            {with_view(stage, Box::new(controls))}
            {when(move || stage.aim.read().refusal.is_some(), move || refusal(stage))}
        </div>
    }
}

lazy_view! {
    part play;
    fn refusal(stage: Stage) -> AnyView {
        view! { <RefusalNote stage /> }.into_any()
    }
}

#[component]
fn RefusalNote(stage: Stage) -> impl IntoView {
    use crate::state::Misstep;
    let text = move || {
        let cause = match stage.aim.read().refusal.as_ref()? {
            Misstep::Illegal(illegal) => errors::illegal(illegal),
            Misstep::Unreadable(number) => errors::number(number),
        };
        Some(crate::words::sentences(&[t!("No move was made."), cause]))
    };
    view! { <Alert text=memo(move || text().unwrap_or_default()) /> }
}

/// The reveal: the binary table, or what the game has in its place, and who is winning.
#[component]
pub fn Table(
    stage: Stage,
    #[prop(optional)] parts: TableParts,
    #[prop(optional_no_strip)] entry: Option<Entry>,
) -> impl IntoView {
    let grid = move |view: &View| match view.table {
        Some(own) => own(stage),
        None => view! { <Digits stage parts entry /> }.into_any(),
    };
    view! { <TableCard stage parts>{with_view(stage, Box::new(grid))}</TableCard> }
}

lazy_view! {
    part play;
    /// The whole [`Table`], for the front page.
    pub fn table(stage: Stage) -> AnyView {
        view! { <Table stage /> }.into_any()
    }
}
