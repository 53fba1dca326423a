//! What follows an answer.

use leptos::html::Div;
use leptos::prelude::*;
use nim_core::Player;
use nim_core::teach::{Answer, Phase, Question};

use super::{Prompt, Slate};
use crate::components::{Button, classes};
use crate::erased::{effect, maybe, memo, redrawn, when};
use crate::platform::focus;
use crate::state::Stage;
use crate::words::{feedback, t};

/// Praise or a correction, and then the way on or the way back.
pub fn of_answer(slate: Slate, stage: Stage, prompt: &Prompt, onward: ChildrenFn) -> AnyView {
    let (then, tutor, outcome) = (prompt.then, prompt.tutor, NodeRef::<Div>::new());
    let remark = memo(move || {
        let attempt = slate.attempt.read();
        Some(match (tutor.correction(&attempt), attempt.phase()) {
            (Some(correction), _) => ("feedback wrong", correction),
            (_, Phase::Solved) => ("feedback right", tutor.praise(then, &attempt)),
            (_, Phase::Showing) => feedback::tried(&attempt),
            _ => return None,
        })
    });
    let is = move |phase| slate.phase.get() == phase;
    effect(move || {
        if !is(Phase::Asking) {
            focus::first_control_in(outcome);
        }
        if remark.read().is_some() {
            focus::reveal_node(outcome);
        }
    });
    let message = move || remark.get().map(|(class, text)| view! { <p class=class>{text}</p> });
    let again = move || {
        if slate.question == Question::EveryWin { t!("Find another") } else { t!("Try again") }
    };
    let try_again = move || {
        slate.take_back();
        stage.focus_first_target();
    };
    view! {
        <div class="outcome" node_ref=outcome>
            <div aria-live="polite">{redrawn(move || maybe(message()))}</div>
            {when(move || is(Phase::Showing), move || view! { <Button label=again() class="primary next once" on_press=try_again /> })}
            {when(move || is(Phase::Solved), move || onward())}
        </div>
    }
    .into_any()
}

/// What the screen says before and after a game, and the choice of who starts.
pub fn of_game(slate: Slate, stage: Stage, said: ChildrenFn) -> AnyView {
    let result = NodeRef::<Div>::new();
    effect(move || {
        if matches!(slate.phase.get(), Phase::Lost | Phase::Solved) {
            focus::first_control_in(result);
        }
    });
    let begin = move |label: String, first| {
        let choose = move || {
            slate.answer(Answer::Start(first));
            stage.focus_first_target();
        };
        view! { <Button label class="once" on_press=choose /> }
    };
    let starts = move || view! { <div class="actions">{begin(t!("Go first"), Player::One)}{begin(t!("Go second"), Player::Two)}</div> };
    let body = move || {
        let phase = Some(slate.phase.get()).filter(|&phase| phase != Phase::Asking)?;
        Some(view! {
            <div class=classes(&[("result", true), ("won", phase == Phase::Solved)]) node_ref=result>{untrack(|| said())}{maybe((phase == Phase::Choosing).then(starts))}</div>
        })
    };
    redrawn(move || maybe(body()))
}
