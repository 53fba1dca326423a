//! A sprint: its start, its positions, and the misses at its end.

use leptos::prelude::*;
use nim_core::puzzles::Sprint;
use nim_core::teach::{Answer, Attempt};

use super::back_to_puzzles;
use crate::boards;
use crate::components::{Button, CopyField, Sparks};
use crate::erased::{list, maybe, memo, redrawn};
use crate::games;
use crate::platform::{address, entropy, focus, relay};
use crate::screens::Heading;
use crate::screens::exercise::{ExerciseView, Prompt, Slate};
use crate::state::{Learner, Pace, Sprinting};
use crate::words::{puzzles as words, sentences, t};

const SEEDS: u32 = 1_000_000;

pub fn screen(learner: Learner, seed: Option<u32>, to_beat: Option<u32>) -> AnyView {
    let seed = seed.unwrap_or_else(|| {
        let seed = entropy::rng().u32(1..SEEDS);
        address::replace(format!("/sprint/{seed}"));
        seed
    });
    let sprinting = Sprinting::new(learner, seed);
    let target = move || {
        maybe(to_beat.map(
            |score| view! { <p class="feedback">{t!("The score to beat is {score}.", score)}</p> },
        ))
    };
    redrawn(move || {
        let pace = sprinting.pace.get();
        focus::start_at("main h2");
        untrack(|| match pace {
            Pace::Ready => start(learner, sprinting, target()),
            Pace::Over => ending(learner, sprinting, target()),
            Pace::Timed | Pace::Untimed => running(sprinting, Callback::new(move |()| target())),
        })
    })
}

pub fn rules() -> String {
    t!("Find one winning move in each position, for three minutes. A miss costs ten seconds.")
}

fn start(learner: Learner, sprinting: Sprinting, target: AnyView) -> AnyView {
    let is_known = learner.puzzles(|it| it.has_run(sprinting.seed()));
    view! {
        <main class="page narrow sprint">
            <div class="study-head">{back_to_puzzles()}<Heading title=t!("Sprint") /></div>
            {boards::still(&Default::default(), None)}
            <p class="lead">{rules()}" "{t!("Take the last match to win.")}</p>
            {target}
            {maybe(is_known.then(|| view! { <p class="note">{t!("You have seen these positions, so this run sets no best.")}</p> }))}
            <Button label=t!(context = "a button", "Start") class="primary" on_press=move || sprinting.begin(Pace::Timed) />
            <div class="actions">
                <Button label=t!("Play with no clock") on_press=move || sprinting.begin(Pace::Untimed) />
                {maybe(relay::exists().then(|| view! { <a class="button" href="#/sprint/race">{t!("Race your friends")}</a> }))}
            </div>
        </main>
    }
    .into_any()
}

/// One position after another, with `beside` under each.
pub fn running(sprinting: Sprinting, beside: Callback<(), AnyView>) -> AnyView {
    let is_timed = sprinting.pace.get_untracked() == Pace::Timed;
    let clock = move || {
        let left = sprinting.seconds_left.get();
        format!("{}:{:02}", left / 60, left % 60)
    };
    let answer = Callback::new(move |answer| {
        if let Answer::Move(mv) = answer {
            sprinting.play(mv);
        }
    });
    redrawn(move || {
        let sprint = sprinting.sprint.get();
        untrack(|| {
            let attempt = Attempt::new(sprint.exercise());
            let (verdict, class) = match sprint.moves().len().checked_sub(1) {
                None => (String::new(), "sprint"),
                Some(last) if sprint.misses().contains(&last) => {
                    (t!("That one missed."), "sprint missed")
                }
                Some(_) => (t!("Yes!"), "sprint hit"),
            };
            let prompt = Prompt {
                ask: sentences(&[verdict, words::ask(&attempt)]),
                ..Prompt::of_puzzle(&attempt)
            };
            let head = view! {
                <Heading title=t!("Score: {score}", score = sprint.score()) />
                {maybe(is_timed.then(|| view! { <span class="clock" role="timer" dir="ltr">{redrawn(clock)}</span> }))}
                <Button label=t!("Finish") class="small" on_press=move || sprinting.pace.set(Pace::Over) />
            };
            let slate = Slate::new(memo(move || attempt.clone()), answer);
            view! { <ExerciseView slate prompt class head=head.into_any() follows_another=true aside=beside.run(())>""</ExerciseView> }
        })
    })
}

pub fn ending(learner: Learner, sprinting: Sprinting, beside: AnyView) -> AnyView {
    let (sprint, counts, best) =
        (sprinting.sprint.get(), sprinting.counts.get(), learner.puzzles(|it| it.best_sprint()));
    let (seed, score) = (sprint.seed(), sprint.score());
    let link = format!(
        "{}/sprint/{seed}{}",
        address::base(),
        if counts { format!("/{score}") } else { String::new() }
    );
    let misses = (!sprint.misses().is_empty()).then(|| {
        view! { <h3>{t!("Your misses")}</h3><ul class="misses">{list(sprint.misses().iter().map(|&index| miss(&sprint, index)))}</ul> }
    });
    view! {
        <main class="page narrow sprint">
            <div class="study-head">{back_to_puzzles()}<Heading title=t!("Score: {score}", score) /><span class="note">{t!("Your best: {best}", best)}</span></div>
            {maybe((counts && score > 0 && score == best).then(|| view! { <Sparks /> }))}
            {beside}
            <div class="actions">
                <a class="button primary once" href=format!("#/sprint/{}", entropy::rng().u32(1..SEEDS))>{t!("New sprint")}</a>
                <Button label=t!("Play again") class="once" on_press=move || sprinting.pace.set(Pace::Ready) />
            </div>
            {maybe(misses)}
            <h3>{t!("Send as a challenge")}</h3>
            <CopyField label=t!("Link") copy_label=t!("Copy link") text=link />
        </main>
    }
    .into_any()
}

fn miss(sprint: &Sprint, index: usize) -> AnyView {
    let position = sprint.position(index);
    let (win, order) =
        (position.hint().map(|hint| hint.best.mv), |mv| games::of(&position).order(&position, mv));
    view! {
        <li>
            {boards::still(&position, win.as_ref())}
            <p>
                <span class="note">{t!("You played: {order}", order = order(&sprint.moves()[index]))}</span>" "
                <strong>{win.as_ref().map(|mv| t!("This wins: {order}", order = order(mv))).unwrap_or_default()}</strong>" "
                <a href=format!("#/solve/{}", position.start())>{t!("Why?")}</a>
            </p>
        </li>
    }
    .into_any()
}
