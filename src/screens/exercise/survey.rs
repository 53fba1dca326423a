//! One game from many starts: play any of them, and mark who should begin.

use leptos::prelude::*;
use nim_core::Player;
use nim_core::teach::{Attempt, Guesses, Inquiry, Phase};

use super::{ExerciseView, Prompt, Slate};
use crate::components::{Button, Choices};
use crate::erased::{Memo, attr, list, memo, redrawn};
use crate::words::{puzzles, t};

const MARKS: [Option<Player>; 3] = [None, Some(Player::One), Some(Player::Two)];
/// The first few starts are over at once, so it opens a little further on.
const OPENS_AT: usize = 5;

#[component]
pub fn Survey(
    inquiry: Inquiry,
    guesses: Memo<Guesses>,
    on_guess: Callback<(u32, Option<Player>)>,
    prompt: Prompt,
    head: AnyView,
    /// What to do once there is an idea.
    children: Children,
) -> impl IntoView {
    let sizes = inquiry.sizes();
    let first = sizes.clone().take(OPENS_AT).last().unwrap_or(0);
    let Some(exercise) = inquiry.exercise(first) else { return ().into_any() };
    let (chosen, attempt, inquiry) =
        (RwSignal::new(first), RwSignal::new(Attempt::new(exercise)), StoredValue::new(inquiry));
    let slate = Slate::new(
        memo(move || attempt.get()),
        Callback::new(move |answer| attempt.write().answer(answer)),
    );
    let choose = move |size| {
        chosen.set(size);
        if let Some(exercise) = inquiry.read_value().exercise(size) {
            attempt.set(Attempt::new(exercise));
        }
    };
    let guess = move |size| guesses.read().get(&size).copied();
    let start = |size: u32| {
        let class = move || guess(size).map(|first| ["first", "second"][first as usize].to_owned());
        view! {
            <button
                type="button"
                {..attr("class", class)}
                {..attr("aria-label", move || puzzles::marked_start(size, guess(size)))}
                {..attr("aria-pressed", move || (chosen.get() == size).to_string())}
                on:click=move |_| choose(size)
            >
                {size.to_string()}
            </button>
        }
    };
    let marked = Signal::derive(move || {
        MARKS.iter().position(|mark| *mark == guess(chosen.get())).unwrap_or(0)
    });
    let aside = view! {
        <div class="starts" role="group" aria-label=t!("Starts") dir="ltr">{list(sizes.map(start))}</div>
        <Choices legend=t!("Your mark for this start") options=MARKS.map(puzzles::mark).into() chosen=marked on_choose=move |index: usize| on_guess.run((chosen.get_untracked(), MARKS[index])) />
        {children()}
    };
    let said = move || {
        match slate.phase.get() {
        Phase::Choosing => view! { <p>{t!("Try this start against Hard.")}</p> }.into_any(),
        _ => view! { <div class="actions"><Button label=t!("Play again") class="once" on_press=move || choose(chosen.get_untracked()) /></div> }.into_any(),
    }
    };
    view! { <ExerciseView slate prompt head class="survey" aside=aside.into_any()>{redrawn(said)}</ExerciseView> }.into_any()
}
