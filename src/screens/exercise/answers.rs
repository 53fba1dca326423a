//! The controls for answers that are not moves.

use leptos::prelude::*;
use nim_core::teach::{Answer, Bundle, Question, resized};
use nim_core::{HeapId, Player, bundles};

use super::Slate;
use crate::components::Button;
use crate::course::{HEAP_SIZES, QuizOption};
use crate::erased::{list, maybe, memo, redrawn};
use crate::words::t;

const LARGEST_BUNDLE: u32 = 8;
const VALUES_OFFERED: u32 = 5;

/// A switch for one bundle: its digit if it is in the table, and otherwise its size.
pub fn digit_switch(slate: Slate, worth: u32, in_table: bool) -> AnyView {
    let is_on = move || slate.switched.read().contains(&worth);
    let name = if in_table { t!("{worth}s column", worth) } else { t!("Bundle of {worth}", worth) };
    view! {
        <button type="button" class="digit" aria-pressed=move || is_on().to_string() disabled=move || slate.is_solved() on:click=move |_| slate.switch(worth)>
            <span class="unseen">{name}</span>
            <span aria-hidden="true">{redrawn(move || if in_table { u32::from(is_on()) } else { worth }.to_string())}</span>
        </button>
    }
    .into_any()
}

/// The button that lies over a bundle while bundles are cancelled by hand.
pub fn bundle_button(slate: Slate, bundle: Bundle) -> AnyView {
    let is_cancelled = move || slate.attempt.read().cancelled().contains(&bundle);
    let press = move |_| {
        if !is_cancelled() && !slate.is_solved() {
            slate.press_bundle(bundle);
        }
    };
    view! {
        <button
            type="button"
            aria-label=t!("Bundle of {worth} in heap {heap}", worth = bundle.worth, heap = HeapId(bundle.row))
            aria-pressed=move || (slate.held.get() == Some(bundle)).to_string()
            aria-disabled=move || (is_cancelled() || slate.is_solved()).to_string()
            on:click=press
        ></button>
    }
    .into_any()
}

/// The values of the smaller heaps, which the next one is worked out from.
pub fn known_values(slate: Slate) -> AnyView {
    let attempt = slate.attempt.get_untracked();
    let Some(heaps) = attempt.position().heaps() else { return ().into_any() };
    let heap = heaps[0];
    let (game, sizes) = (heaps.game_of(heap), 0..=heap.size);
    let value = move |size| {
        let value = game.value(size).to_string();
        view! { <td>{redrawn(move || if size < heap.size || slate.is_solved() { value.clone() } else { "?".into() })}</td> }
    };
    view! {
        <div class="table-card">
            <table>
                <caption>{t!("Values so far")}</caption>
                <tbody>
                    <tr><th scope="row">{t!("Heap of")}</th>{list(sizes.clone().map(|size| view! { <td class="number">{size}</td> }))}</tr>
                    <tr class="one"><th scope="row">{t!("Value")}</th>{list(sizes.map(value))}</tr>
                </tbody>
            </table>
        </div>
    }
    .into_any()
}

#[component]
pub fn Answers(slate: Slate, options: &'static [QuizOption], in_table: bool) -> impl IntoView {
    if slate.question == Question::HiddenHeaps {
        return heap_sizes(slate);
    }
    if slate.question == Question::MakeLost {
        return steppers(slate);
    }
    let sizes = slate.attempt.read_untracked().position().sizes();
    let numbered = |labels: Vec<String>| {
        (0..).zip(labels).map(|(index, label)| (label, Answer::Number(index))).collect()
    };
    let choices: Vec<(String, Answer)> = match slate.question {
        Question::Quiz(_) => numbered(options.iter().map(|option| option.label.text()).collect()),
        Question::Value => numbered((0..VALUES_OFFERED).map(|value| value.to_string()).collect()),
        Question::HeapToChange => {
            numbered((0..sizes.len()).map(|row| t!("Pick {heap}", heap = HeapId(row))).collect())
        }
        Question::HighestOddColumn => bundles::columns(sizes.into_iter().fold(0, u32::max))
            .into_iter()
            .map(|worth| (t!(context = "a column", "The {worth}s", worth), Answer::Number(worth)))
            .collect(),
        Question::ChooseStart => vec![
            (t!("Go first"), Answer::Start(Player::One)),
            (t!("Go second"), Answer::Start(Player::Two)),
        ],
        _ => Vec::new(),
    };
    let takes_digits = matches!(slate.question, Question::Digits(_) | Question::NimSum);
    let switches =
        bundles::columns(LARGEST_BUNDLE).into_iter().filter(|_| takes_digits && !in_table);
    let check = move || slate.answer(Answer::Number(slate.switched.get_untracked().iter().sum()));
    // Numbers, columns and heaps stand in the order of the table and the board, in any language.
    let is_prose = matches!(slate.question, Question::Quiz(_) | Question::ChooseStart);
    view! {
        <div class="actions answers" dir=(!is_prose).then_some("ltr")>
            {list(switches.map(|worth| digit_switch(slate, worth, false)))}
            {list(choices.into_iter().map(|(label, answer)| view! { <Button label class="once" on_press=move || slate.answer(answer.clone()) /> }))}
            {maybe(takes_digits.then(|| view! { <Button label=t!("Check") class="primary once" on_press=check /> }))}
        </div>
    }
    .into_any()
}

/// A switch for each size that a hidden heap may have.
fn heap_sizes(slate: Slate) -> AnyView {
    let switch = |size: u32| {
        let is_on = move || slate.switched.read().contains(&size).to_string();
        view! {
            <button type="button" class="digit" aria-label=t!("A heap of {size}", size) aria-pressed=is_on on:click=move |_| slate.switch(size)>
                {size.to_string()}
            </button>
        }
    };
    let check = move || slate.answer(Answer::Sizes(slate.switched.get_untracked()));
    view! {
        <p class="note">{t!("Choose the size of each heap.")}</p>
        <div class="actions answers" dir="ltr">{list(HEAP_SIZES.map(switch))}</div>
        <div class="actions answers"><Button label=t!("Check") class="primary once" on_press=check /></div>
    }
    .into_any()
}

/// One less and one more for each heap. Changing another heap puts the first one back.
fn steppers(slate: Slate) -> AnyView {
    let first = StoredValue::new(slate.attempt.read_untracked().exercise().position().clone());
    let step = move |row: usize, by: i32| {
        let (mut sizes, size) =
            (first.read_value().sizes(), untrack(|| slate.sizes())[row].saturating_add_signed(by));
        let is_back = std::mem::replace(&mut sizes[row], size) == size;
        if is_back || resized(&first.read_value(), &sizes).is_some() {
            slate.changed.set((!is_back).then_some((row, size)));
        }
    };
    let stepper = |row: usize| {
        let heap = HeapId(row);
        view! {
            <span class="stepper">
                <Button label="−" name=t!("One less in heap {heap}", heap) on_press=move || step(row, -1) />
                <output>{redrawn(move || format!("{heap}: {}", slate.sizes()[row]))}</output>
                <Button label="+" name=t!("One more in heap {heap}", heap) on_press=move || step(row, 1) />
            </span>
        }
    };
    let check = move || {
        slate.answer(Answer::Sizes(untrack(|| slate.sizes())));
        slate.changed.try_set(None);
    };
    view! {
        <div class="actions steppers" dir="ltr">{list((0..first.read_value().sizes().len()).map(stepper))}</div>
        <div class="actions answers"><Button label=t!("Check") class="primary once" disabled=memo(move || slate.changed.read().is_none()) on_press=check /></div>
    }
    .into_any()
}
