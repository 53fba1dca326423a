//! The page that every exercise is set out on, whatever its game.

use leptos::html;
use leptos::prelude::*;
use nim_core::teach::Bundle;

use crate::boards::{Board, Picker};
use crate::components::{Button, Status, classes};
use crate::erased::{Memo, effect, live, maybe, memo, when};
use crate::platform::focus;
use crate::state::Stage;
use crate::words::t;

/// How far the learner has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Asking,
    /// A move is on the board only to be looked at, and must be taken back.
    ShowingMove,
    Solved,
}

/// What is said about the last answer.
#[derive(Clone, PartialEq)]
pub enum Remark {
    Right(String),
    Wrong(String),
    Plain(String),
}

#[component]
pub fn Desk(
    stage: Stage,
    phase: Memo<Phase>,
    remark: Memo<Option<Remark>>,
    head: AnyView,
    ask: String,
    follows_another: bool,
    /// The status stands above the board, in place of `rule`.
    has_opponent: bool,
    rule: Option<String>,
    #[prop(optional_no_strip)] bundle_control: Option<Callback<Bundle, AnyView>>,
    table: Option<AnyView>,
    #[prop(optional_no_strip)] notes: Option<AnyView>,
    /// The controls, for an answer that is not a move.
    answers: Option<ViewFn>,
    take_back: Callback<()>,
    /// What to do next.
    onward: ChildrenFn,
) -> impl IntoView {
    let (question, outcome) = (NodeRef::<html::P>::new(), NodeRef::<html::Div>::new());
    if follows_another {
        focus::start_at_node(question);
    }
    let is = move |wanted| phase.get() == wanted;
    let is_wrong = memo(move || matches!(*remark.read(), Some(Remark::Wrong(_))));
    effect(move || {
        remark.track();
        if !is(Phase::Asking) {
            focus::first_control_in(outcome);
        }
        if is_wrong.get() || is(Phase::Solved) {
            focus::reveal_node(outcome);
        }
    });
    let message = move || {
        let (class, text) = match remark.get()? {
            Remark::Right(text) => ("feedback right", text),
            Remark::Wrong(text) => ("feedback wrong", text),
            Remark::Plain(text) => ("feedback", text),
        };
        Some(view! { <p class=class>{text}</p> })
    };
    let try_again = move || {
        take_back.run(());
        stage.focus_first_target();
    };
    let retry = move || view! { <Button label=t!("Try again") class="primary next once" on_press=try_again /> };
    let (wants_move, class) =
        (answers.is_none(), classes(&[("stage study", true), ("tableless", table.is_none())]));
    view! {
        <main class=class>
            <div class="tabletop">
                <div class="study-head">{head}</div>
                <p class="ask" tabindex="-1" node_ref=question>{ask}</p>
                {if has_opponent { view! { <Status stage /> }.into_any() } else { maybe(rule.map(|rule| view! { <p class="rule">{rule}</p> })) }}
                <Board stage bundle_control />
                {when(move || wants_move && is(Phase::Asking), move || view! { <Picker stage /> })}
            </div>
            <div class="sidebar">
                {maybe(table)}
                {maybe(notes)}
                {maybe(answers.map(|answers| when(move || is(Phase::Asking), move || answers.run())))}
                <div class="outcome" node_ref=outcome>
                    <div aria-live="polite">{live(move || maybe(message()))}</div>
                    {when(move || is(Phase::ShowingMove), retry)}
                    {when(move || is(Phase::Solved), move || onward())}
                </div>
            </div>
        </main>
    }
}
