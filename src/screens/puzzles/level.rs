//! One level of the journey.

use leptos::html::Div;
use leptos::prelude::*;
use nim_core::puzzles::{CHAPTER_LEVELS, LEVELS, Puzzle, level};
use nim_core::save::Stars;
use nim_core::session::Study;
use nim_core::teach::{Answer, Phase};

use super::journey::star_row;
use super::{back_link, kept_slate};
use crate::components::{Button, Sparks};
use crate::erased::{effect, maybe, memo, redrawn, when};
use crate::platform::focus;
use crate::screens::exercise::{ExerciseView, Prompt, Slate};
use crate::screens::{DeadEnd, Heading};
use crate::state::Learner;
use crate::words::{puzzles as words, sentences, t};

pub fn screen(learner: Learner, number: u32) -> AnyView {
    let Some(exercise) = level(number) else {
        return view! { <DeadEnd cause=t!("The levels go from 1 to {last}.", last = LEVELS) /> }
            .into_any();
    };
    let slate = kept_slate(learner, Puzzle::Level(number), exercise);
    if slate.is_solved() {
        slate.answer(Answer::Afresh);
    }
    let head = view! {
        {back_link("#/journey", t!("The journey"))}
        <Heading title=words::level(number) />
        <span class="note">{words::chapter_of(number).title.text()}</span>
        {star_row(learner, number)}
    };
    let aside = view! { {turned(slate)}{when(move || !slate.is_solved(), move || help(learner, number, slate))} };
    let ending = move || match slate.phase.get() {
        Phase::Solved => solved(learner, number, slate),
        Phase::Choosing => ().into_any(),
        _ => view! { <div class="actions">{retry(slate)}</div> }.into_any(),
    };
    let prompt = Prompt::of_puzzle(&slate.attempt.read());
    view! { <ExerciseView slate prompt head=head.into_any() class="level" aside=aside.into_any()>{ending()}</ExerciseView> }.into_any()
}

fn start_again(slate: Slate) {
    slate.answer(Answer::Afresh);
    focus::start_at(".ask");
}

fn retry(slate: Slate) -> AnyView {
    view! { <Button label=t!("Try again") class="primary next once" on_press=move || start_again(slate) /> }.into_any()
}

fn after(number: u32) -> String {
    if number < LEVELS { format!("#/journey/{}", number + 1) } else { "#/journey".into() }
}

/// Once Hard has answered a mistake, the game need not be played out.
fn turned(slate: Slate) -> AnyView {
    let has_turned = memo(move || {
        let attempt = slate.attempt.read();
        let is_answered = attempt.phase() == Phase::Asking
            && !attempt.awaits_reply()
            && !attempt.game().history().is_empty();
        attempt.question().is_played_out() && attempt.misses() > 0 && is_answered
    });
    let note = move || {
        let node = NodeRef::<Div>::new();
        focus::reveal_node(node);
        view! { <div class="outcome" node_ref=node><p class="feedback wrong">{t!("Hard has the answer to that, and cannot be beaten now.")}</p>{retry(slate)}</div> }
    };
    view! { <div aria-live="polite">{when(move || has_turned.get(), note)}</div> }.into_any()
}

/// The first press of Hint gives the chapter's idea, and each further one what to do now.
fn help(learner: Learner, number: u32, slate: Slate) -> AnyView {
    let (knows_idea, advice) = (RwSignal::new(false), RwSignal::new(String::new()));
    effect(move || {
        slate.attempt.track();
        advice.set(String::new());
        slate.hinted.set(None);
    });
    on_cleanup(move || _ = slate.hinted.try_set(None));
    let press = move || {
        learner.send(Study::Hinted(number));
        if knows_idea.try_update(|knows| std::mem::replace(knows, true)) == Some(true) {
            let attempt = slate.attempt.get_untracked();
            let answer = attempt.right_answer();
            advice.set(answer.as_ref().map_or_else(
                || t!("No move wins from here."),
                |it| words::advice(attempt.position(), it),
            ));
            slate.hinted.set(if let Some(Answer::Move(mv)) = answer { Some(mv) } else { None });
        }
        focus::reveal(".hint");
    };
    let is_unwanted = memo(move || {
        !matches!(slate.phase.get(), Phase::Asking | Phase::Choosing)
            || slate.attempt.read().awaits_reply()
    });
    let hint = move || view! { <p class="hint">{redrawn(move || sentences(&[words::chapter_of(number).idea.text(), advice.get()]))}</p> };
    view! {
        <div class="actions aids">
            <Button label=t!("Hint") disabled=is_unwanted on_press=press />
            <a class="button quiet" href=after(number)>{t!("Skip")}</a>
        </div>
        <div aria-live="polite">{when(move || knows_idea.get(), hint)}</div>
    }
    .into_any()
}

fn solved(learner: Learner, number: u32, slate: Slate) -> AnyView {
    let stars = untrack(|| learner.puzzles(|it| it.stars(number)));
    let star = |star, name: String| {
        let (sign, class) = if stars.has(star) { ("★", "earned") } else { ("☆", "") };
        view! { <li class=class aria-hidden=(!stars.has(star)).to_string()><b aria-hidden="true">{sign}</b>{name}</li> }
    };
    // A chapter's idea is told once it has been met, and again at its end.
    let idea = (number % CHAPTER_LEVELS <= 1)
        .then(|| view! { <p>{words::chapter_of(number).idea.text()}</p> });
    view! {
        <Sparks is_grand=number.is_multiple_of(CHAPTER_LEVELS) />
        <ul class="awards">
            {star(Stars::SOLVED, t!(context = "a puzzle", "Solved"))}
            {star(Stars::FIRST_TRY, t!("At the first try"))}
            {star(Stars::UNAIDED, t!("Without a hint"))}
        </ul>
        {maybe(idea)}
        <div class="actions">
            <a class="button primary next" href=after(number)>{t!("Next")}</a>
            <Button label=t!("Play again") class="quiet" on_press=move || start_again(slate) />
        </div>
    }
    .into_any()
}
