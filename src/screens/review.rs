//! Steps through a game, and shows where it was won and lost.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;
use nim_core::{Game, Link, Player, Registry, Verdict};

use super::{DeadEnd, Heading};
use crate::boards::{Board, Table};
use crate::components::{Button, SharePage, classes, once_ready, pager};
use crate::erased::{Memo, effect, list, maybe, memo, redrawn};
use crate::lazy::lazy_view;
use crate::route::Route;
use crate::state::{Scene, Session, Stage, in_slices};
use crate::words::{Sides, errors, play, review, t};

/// The most moves listed at once. A link can hold twenty thousand.
const PAGE: usize = 200;

lazy_view! {
    part review;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| {
            let Route::Review(link) = route else { return None };
            Some(view! { <ReviewScreen link /> }.into_any())
        })
    }
}

#[component]
fn ReviewScreen(link: String) -> impl IntoView {
    let cause = match Registry::ALL.read_link(&link) {
        Ok(Some(link)) if !link.help => review::WITHHELD.text(),
        Ok(Some(link)) if !link.game.history().is_empty() => {
            let start = link.game.setup().start.clone();
            let ready = in_slices(move |effort| start.prepare(effort));
            return once_ready(ready, move || view! { <Review link=link.clone() /> });
        }
        Ok(_) => review::NO_MOVES.text(),
        Err(error) => errors::link(&error),
    };
    view! { <DeadEnd cause /> }.into_any()
}

fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::KeptWin => "kept-win",
        Verdict::MissedWin => "missed-win",
        Verdict::NoWin => "no-win",
    }
}

/// A whole game, and which of its moves is under review.
#[derive(Clone)]
struct Reviewed {
    whole: Arc<Game>,
    sides: Memo<Sides>,
    verdicts: Arc<[Verdict]>,
    step: RwSignal<usize>,
    page: RwSignal<usize>,
}

impl Reviewed {
    /// It opens on the first win that someone here missed.
    fn new(link: &Link) -> Self {
        let (whole, sides) = (link.game.clone(), Sides::of_link(link));
        let (verdicts, seats) = (whole.verdicts(), sides.seats);
        let is_slip = |index: &usize| {
            verdicts[*index] == Verdict::MissedWin && seats.is_here(whole.side_after(*index))
        };
        let step = RwSignal::new((0..verdicts.len()).find(is_slip).unwrap_or(0));
        let page = RwSignal::new(step.get_untracked() / PAGE);
        effect(move || {
            let wanted = step.get() / PAGE;
            page.maybe_update(|page| std::mem::replace(page, wanted) != wanted);
        });
        Self {
            whole: Arc::new(whole),
            sides: memo(move || sides.clone()),
            verdicts: verdicts.into(),
            step,
            page,
        }
    }

    fn shown(&self) -> Range<usize> {
        let first = self.page.get() * PAGE;
        first..self.verdicts.len().min(first + PAGE)
    }
}

/// The move under review is marked, and where it missed a win, the places that had one.
fn scene_of(game: &Game) -> Scene {
    let position = game.position();
    let marked = game.undone().first().map(|played| played.mv.clone());
    let missed = marked.as_ref().is_some_and(|mv| !position.is_winning_move(mv));
    let wins = if missed { position.winning_moves() } else { Vec::new() };
    let lit_heaps = wins.iter().filter_map(|mv| position.gist(mv)?.part).collect();
    Scene { frozen: true, bundled: true, marked, lit_heaps, ..Scene::default() }
}

#[component]
fn Review(link: Link) -> impl IntoView {
    let reviewed = Reviewed::new(&link);
    let Reviewed { whole, sides, verdicts, step, page } = reviewed.clone();
    let (total, rule) = (verdicts.len(), play::rule(&whole.setup().start));
    let start = review::start(&whole, &sides.get_untracked(), verdicts[0])
        .map(|text| view! { <p class="note">{text}</p> });

    // The board stands just before the move under review, which is thus the first one undone.
    let game = memo(move || whole.at(step.get()));
    let stage =
        Stage::with_sides(game, sides, memo(move || scene_of(&game.read())), Callback::new(|_| {}));
    let explanation = move || {
        let game = game.read();
        let verdict = verdicts[game.history().len()];
        view! { <strong>{review::headline(&game, &sides.read(), verdict)}</strong>" "{review::explanation(&game, verdict)} }
    };
    let resume = move || {
        let mut link = link.showing(game.get_untracked());
        link.side = None;
        Session::current().inspect(|session| session.retry(link));
    };
    let strip = view! { <Strip reviewed=reviewed.clone() /> };
    view! {
        <main class="stage study">
            <div class="tabletop">
                <div class="study-head"><Heading title=t!("Review") /><SharePage /><p class="rule">{rule}</p></div>
                {strip}
                <Board stage />
                <p class="feedback" role="status">{redrawn(explanation)}</p>
                <div class="toolbar">
                    <Button label="‹" class="arrow" name=t!("Previous move") disabled=memo(move || step.get() == 0) on_press=move || *step.write() -= 1 />
                    <Button label=t!("Try again from here") class="primary" on_press=resume />
                    <Button label="›" class="arrow" name=t!("Next move") disabled=memo(move || step.get() + 1 == total) on_press=move || *step.write() += 1 />
                </div>
            </div>
            <div class="sidebar">
                {maybe(start)}
                <Table stage />
                {maybe((total > PAGE).then(|| pager(page, memo(move || total), PAGE)))}
                <MoveList reviewed />
            </div>
        </main>
    }
}

#[component]
fn MoveList(reviewed: Reviewed) -> impl IntoView {
    let step = reviewed.step;
    let items = move || {
        list(reviewed.shown().map(|index| {
            let verdict = reviewed.verdicts[index];
            let is_current = move || (step.get() == index).then(|| "step".to_owned());
            view! {
                <li data-verdict=verdict_key(verdict)>
                    <button type="button" aria-current=is_current on:click=move |_| step.set(index)>
                        <span>{review::numbered(&reviewed.whole, &reviewed.sides.read(), index)}</span>" "<strong>{review::label(verdict)}</strong>
                    </button>
                </li>
            }
        }))
    };
    view! { <ol class="reviewed">{redrawn(items)}</ol> }
}

/// Two lanes, one for each side. The start and each move are marked in the lane of whoever is then winning.
#[component]
fn Strip(reviewed: Reviewed) -> impl IntoView {
    let Reviewed { whole, sides, verdicts, step, .. } = reviewed.clone();
    let label = review::swings(&verdicts);
    let lane = |side| view! { <span>{review::lane(&sides.read_untracked(), side)}</span> };
    let lanes = list([Player::One, Player::Two].map(lane));
    let marks = move || {
        let mark = |index: usize| {
            let (mover, verdict) = (whole.side_after(index), verdicts[index]);
            let leader = if verdict == Verdict::KeptWin { mover } else { mover.other() };
            let class = move || {
                classes(&[
                    ("second", leader == Player::Two),
                    ("slip", verdict == Verdict::MissedWin),
                    ("here", step.get() == index),
                ])
            };
            view! { <i class=class on:click=move |_| step.set(index)></i> }
        };
        let shown = reviewed.shown();
        let starter = whole.side_after(shown.start);
        let leader =
            if verdicts[shown.start] == Verdict::NoWin { starter.other() } else { starter };
        let start = classes(&[("start", true), ("second", leader == Player::Two)]);
        view! { <i class=start></i>{list(shown.map(mark))} }
    };
    view! {
        <div class="strip" role="img" aria-label=label>
            <div class="lanes">{lanes}</div>
            <div class="marks">{redrawn(marks)}</div>
        </div>
    }
}
