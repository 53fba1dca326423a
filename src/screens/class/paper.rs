//! A set as a worksheet, and its answer key.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Source, Task, TaskSet};
use nim_core::limits::MAX_WINS_LISTED;
use nim_core::teach::Question;
use nim_core::{Game, Heap, Position, Setup};

use crate::boards::{self, Board};
use crate::components::{Button, once_ready, qr_code};
use crate::erased::{list, maybe, memo, redrawn};
use crate::games;
use crate::platform::{address, page};
use crate::screens::Heading;
use crate::state::{Scene, Stage, in_slices};
use crate::words::{class as words, heaps, matches, play, sentences, t};

/// A larger heap is given as a number.
const MOST_DRAWN: u32 = 100;

/// A position as the game draws it, to look at.
pub fn still_board(position: &Position) -> AnyView {
    let game = Game::new(Setup { start: position.clone(), ..Setup::default() });
    let scene = memo(|| Scene { frozen: true, ..Scene::default() });
    let stage = Stage::new(memo(move || game.clone()), scene, Callback::new(|_| {}));
    view! { <Board stage /> }.into_any()
}

fn drawing(position: &Position) -> AnyView {
    let is_matches = |_: &_| boards::view_of(position).is_some_and(|view| view.drawing.is_none());
    let Some(heaps) = position.heaps().filter(is_matches) else { return still_board(position) };
    let row = |heap: &Heap| {
        let sticks = match heap.size {
            ..=MOST_DRAWN => list((0..heap.size).map(|_| view! { <i></i> })),
            size => matches(size).into_any(),
        };
        let rule = heaps.sole_game().is_none().then(|| heaps::move_rule(heaps.game_of(*heap)));
        view! {
            <div class="sticks" role="img" aria-label=heaps::name(*heap, heaps)>
                <b>{heap.id.to_string()}</b><span>{sticks}</span><small>{heap.size.to_string()}</small>
            </div>
            {maybe(rule.map(|rule| view! { <p class="note">{rule}</p> }))}
        }
    };
    list(heaps.iter().map(row))
}

/// One question on paper.
struct Item {
    label: String,
    ask: String,
    position: Position,
    wants_sum: bool,
}

fn items(index: usize, task: &Task) -> Vec<Item> {
    let who_starts = || t!("Would you go first or second? If first, mark a winning move.");
    if let Source::Game { .. } = task.source() {
        let ask = match task.first().question {
            Question::PlayPartner => t!("Play this with a partner. Who can always win?"),
            _ => who_starts(),
        };
        let (label, position) = ((index + 1).to_string(), task.first().position().clone());
        return vec![Item { label, ask, position, wants_sum: false }];
    }
    let mut items: Vec<Item> = Vec::new();
    for problem in task.exercises() {
        let position = problem.position().clone();
        let wants_sum = problem.question == Question::NimSum;
        // A lesson's other steps need a screen, so on paper each of its boards is a puzzle.
        let ask = if wants_sum { t!("What is the nim-sum?") } else { who_starts() };
        let is_new = items.iter().all(|item| item.position != position);
        if is_new && !position.is_over() {
            let label = format!("{}.{}", index + 1, items.len() + 1);
            items.push(Item { label, ask, position, wants_sum });
        }
    }
    items
}

fn question(item: &Item) -> AnyView {
    let position = item.position.clone();
    view! {
        <li>
            <p><strong>{item.label.clone()}</strong>" "{sentences(&[play::rule(&item.position), games::of(&item.position).state(&item.position).unwrap_or_default(), item.ask.clone()])}</p>
            {redrawn(move || drawing(&position))}
        </li>
    }
    .into_any()
}

fn solution(position: &Position, wants_sum: bool) -> String {
    if wants_sum {
        return t!("The nim-sum is {sum}.", sum = position.assess().nim_sum.unwrap_or(0));
    }
    let wins = position.winning_moves();
    if wins.is_empty() {
        return t!("Go second: no move wins.");
    }
    let orders =
        wins.iter().enumerate().map(|(index, mv)| match games::of(position).order(position, mv) {
            order if index == 0 => order,
            order => t!("Or: {order}", order),
        });
    let more = (wins.len() >= MAX_WINS_LISTED).then(|| t!("There may be more."));
    sentences(&Vec::from_iter([t!("Go first.")].into_iter().chain(orders).chain(more)))
}

fn answer(item: &Item) -> AnyView {
    view! {
        <li><strong>{item.label.clone()}</strong>" "<em>{words::board(&item.position)}</em><br />{solution(&item.position, item.wants_sum)}</li>
    }
    .into_any()
}

pub fn screen(set: Arc<TaskSet>) -> AnyView {
    let items: Vec<_> = set.tasks().iter().enumerate().flat_map(|(at, it)| items(at, it)).collect();
    let link = format!("{}/set/{}", address::base(), set.outline().link());
    let slow = set.clone();
    let readiness = in_slices(move |effort| slow.prepare(effort));
    // A longer link has smaller squares, so it needs more paper.
    let class = if link.len() > 400 { "paper dense" } else { "paper" };
    view! {
        <main class=class>
            <div class="toolbar">
                <Button label=t!("Print") class="primary" on_press=page::print />
                <a class="button" href="#/class">{t!("Back to your class")}</a>
            </div>
            <section class="worksheet">
                <div class="masthead">
                    <div>
                        <Heading title=words::title(set.outline()) />
                        <p class="name-line">{t!("Name")}</p>
                        <p class="note">{t!("Mark your move on each picture. Scan the code to play these on a screen.")}</p>
                    </div>
                    {qr_code(&link)}
                </div>
                <ol>{list(items.iter().map(question))}</ol>
            </section>
            <section class="key">
                <h3>{t!("Answers: {title}", title = words::title(set.outline()))}</h3>
                {once_ready(readiness, move || view! { <ol>{list(items.iter().map(answer))}</ol> })}
            </section>
        </main>
    }
    .into_any()
}
