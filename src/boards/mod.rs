//! One view for each kind of board. A view gets legal moves as data, and gives one back.

mod bar;
mod coins;
mod fibonacci;
mod frame;
mod graph;
mod heaps;
mod moore;
mod pieces;
mod rows;
mod searched;
mod stairs;
mod strip;
mod wythoff;

use frame::Frame;
use leptos::prelude::*;
use nim_core::teach::Bundle;
use nim_core::{AnyPosition, HeapSum, Method, Rules};

use crate::components::{Digits, Entry, TableCard, TableParts, classes};
use crate::erased::{attr, live, maybe, memo, when};
use crate::lazy::{Lazy, lazy_value, lazy_view};
use crate::state::Stage;
use crate::words::{errors, t};

/// How one kind of board is drawn. For a moment after the game changes to another kind, its
/// parts may still run, so they must not insist on their own type of position.
pub struct View {
    /// The pieces, inside a [`Frame`].
    board: fn(Stage) -> AnyView,
    /// The controls for the chosen target, if the pieces themselves are not enough.
    picker: Option<fn(Stage) -> AnyView>,
    /// What takes the place of the binary digits, in a game that has none.
    table: Option<fn(Stage) -> AnyView>,
}

/// Whether a view draws a position, and that view.
type Choice = (fn(&AnyPosition) -> bool, Lazy<&'static View>);

lazy_value! {
    part rules;
    /// Every view but that of heaps that have values.
    const OTHER_VIEWS: Lazy<&'static [Choice]> = {
        static ALL: &[Choice] = &[
            wythoff::CHOICE,
            moore::CHOICE,
            fibonacci::CHOICE,
            searched::CHOICE,
            strip::CHOICE,
            stairs::CHOICE,
            rows::CHOICE,
            coins::CHOICE,
            graph::CHOICE,
            bar::CHOICE,
        ];
        ALL
    };
}

fn is<P: Rules>(position: &AnyPosition) -> bool {
    position.downcast::<P>().is_some()
}

/// `None` while its code is on the way.
fn view_of(position: &AnyPosition) -> Option<&'static View> {
    if position.downcast().is_some_and(|sum: &HeapSum| sum.method() != Method::Search) {
        return Some(&heaps::VIEW);
    }
    OTHER_VIEWS.get()?.iter().find(|(draws, _)| draws(position))?.1.get()
}

/// Draws with the view of the game on the stage, afresh whenever that is another view.
fn with_view(stage: Stage, draw: Box<dyn Fn(&View) -> AnyView + Send>) -> AnyView {
    let view = move || view_of(stage.game.read().position());
    let address = memo(move || view().map_or(0, |view| std::ptr::from_ref(view).addr()));
    live(move || {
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
        None => with_view(stage, Box::new(move |view| (view.board)(stage))),
    }
}

/// The second half of a move, or else what to do first; and why a move was refused.
#[component]
pub fn Picker(stage: Stage) -> impl IntoView {
    let is_chosen = memo(move || stage.aim.read().target.is_some() && stage.is_open());
    let invitation = move || {
        let game = stage.game.read();
        let words = || crate::words::games::of(game.position()).invitation(game.position());
        stage.is_open().then(words).unwrap_or_default()
    };
    let controls = move |view: &View| {
        let picker = view.picker;
        live(move || match picker.filter(|_| is_chosen.get()) {
            Some(picker) => untrack(|| picker(stage)),
            None => view! { <p class="invitation">{live(invitation)}</p> }.into_any(),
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
    part refusals;
    fn refusal(stage: Stage) -> AnyView {
        view! { <RefusalNote stage /> }.into_any()
    }
}

#[component]
fn RefusalNote(stage: Stage) -> impl IntoView {
    use crate::state::Refusal;
    let text = move || {
        let cause = match stage.aim.read().refusal.as_ref()? {
            Refusal::Illegal(illegal) => errors::illegal(illegal),
            Refusal::Unreadable(number) => errors::number(number),
        };
        Some(crate::words::sentences(&[t!("No move was made."), cause]))
    };
    view! { <p class="alert" role="alert">{live(move || text().unwrap_or_default())}</p> }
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
    part table;
    /// The whole [`Table`], for the front page.
    pub fn table(stage: Stage) -> AnyView {
        view! { <Table stage /> }.into_any()
    }
}
