//! A row for each heap, and a button for each thing that a move can leave of it.

use leptos::prelude::*;
use nim_core::games::written::Written;
use nim_core::written::Pile;
use nim_core::{Cause, HeapId, IllegalMove, Move, Pieces, Rule, Target};

use crate::boards::pieces::{self, Area, Drawn, Moment, Picture, Press, Spot, Sprite};
use crate::boards::{View, searched};
use crate::components::{Digits, FieldForm, TableParts, classes, working};
use crate::erased::{effect, list, maybe, memo, redrawn, when};
use crate::lazy::lazy_value;
use crate::state::{Misstep, Stage};
use crate::words::{t, written as words};

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> =
        &const { View { board, picker: Some(picker), table: Some(table), ..pieces::view::<Written>() } };
}

const WIDTH: i32 = 600;
const LETTER: i32 = 60;
/// The least, the usual and the most width of a match, and the least height.
const MATCH_WIDTH: [i32; 3] = [15, 21, 30];
const MATCH_HEIGHT: i32 = 33;
/// With more heaps than this, those that have no move are left out.
const MOST_ROWS: usize = 10;
/// With more moves than this, there is a field.
const MOST_BUTTONS: usize = 36;

fn board(stage: Stage) -> AnyView {
    // A lone heap needs no choosing.
    effect(move || {
        if let ([only], None, true) =
            (&stage.game.read().position().targets()[..], stage.aim.get().target, stage.is_open())
        {
            stage.choose(*only);
        }
    });
    let progress =
        when(move || !stage.readiness.read().is_ready(), move || working(stage.readiness));
    view! { {pieces::board::<Written>(stage)}{progress} }.into_any()
}

fn table(stage: Stage) -> AnyView {
    let rule = memo(move || stage.game.read().position().rule());
    redrawn(move || match rule.get() {
        Rule::Normal => {
            untrack(|| view! { <Digits stage parts=TableParts::default() entry=None /> }.into_any())
        }
        Rule::Misere => searched::table(stage),
    })
}

fn row_height(game: &Written) -> i32 {
    let lines = if game.piles().iter().any(|pile| pile.numbers().len() == 2) { 2 } else { 1 };
    lines * if game.piles().len() as i32 * lines <= 2 { 170 } else { 120 }
}

/// Where each of a heap's numbers stands in its row.
fn places(pile: &Pile, row: Area) -> impl Iterator<Item = (Area, i64)> {
    // Two numbers stand one above the other, where each has the whole width for its matches.
    let count = pile.numbers().len() as i32;
    let (across, down) = if count == 2 { (1, 2) } else { (count, 1) };
    let (width, height) = ((WIDTH - LETTER) / across, row.height / down);
    (0..).zip(pile.numbers()).map(move |(at, &number)| {
        (
            Area::new(LETTER + at % across * width, row.y + at / across * height, width, height),
            number,
        )
    })
}

/// A number as matches, in one line or a few, if they fit.
fn matches(number: i64, Area { x, y, width, height }: Area) -> Option<Vec<Sprite>> {
    let ([narrowest, usual, widest], most_lines) = (MATCH_WIDTH, height / MATCH_HEIGHT);
    let number = i32::try_from(number).ok().filter(|&it| it <= most_lines * (width / narrowest))?;
    let lines = (1 + (number - 1) * usual / width).min(most_lines).max(1);
    let each = ((number + lines - 1) / lines).max(1);
    let pitch = widest.min(width / each);
    let line = |index: i32| {
        let count = each.min(number - index * each);
        let (left, top) = (x + (width - each * pitch) / 2, y + index * height / lines);
        let area = Area::new(left, top, count * pitch, height / lines);
        Sprite {
            matches: count as u32,
            ..Sprite::new(if lines > 1 { "loose short" } else { "loose" }, area)
        }
    };
    Some((0..lines).map(line).collect())
}

impl Drawn for Written {
    type Move = Move;

    fn picture(moment: &Moment<Self>) -> Option<Picture> {
        let (game, live, usable) = (&moment.now, moment.position.targets(), moment.targets());
        let mut picture = Picture { class: "written", width: WIDTH, ..Picture::default() };
        let shown = moment.shown.as_ref().and_then(|mv| game.step(mv));
        for (index, pile) in game.piles().iter().enumerate() {
            let (heap, row) =
                (HeapId(index), Area::new(0, picture.height, WIDTH, row_height(game)));
            let target = Target::One(heap);
            if game.piles().len() > MOST_ROWS && !live.contains(&target) {
                continue;
            }
            picture.height += row.height;
            let is_chosen = moment.chosen == Some(target);
            let class = classes(&[
                ("pile", true),
                ("chosen", is_chosen && live.len() > 1),
                ("lit", moment.lit.contains(&heap)),
            ]);
            picture.ground.push(Sprite::new(&class, row));
            picture.ground.push(Sprite::new("name", Area { width: LETTER, ..row }).saying(&heap));
            picture.ground.push(
                Sprite::new("numeral", Area::new(LETTER, row.y + 4, 0, 26))
                    .saying(&game.rules().kind_of(pile)),
            );
            for (area, number) in places(pile, row) {
                let sticks = Area::new(area.x + 10, area.y + 8, area.width - 20, area.height - 54);
                let lines = matches(number, sticks);
                let (class, area) = if lines.is_some() {
                    ("count", Area::new(area.x, area.y + area.height - 48, area.width, 44))
                } else {
                    ("count large", area)
                };
                picture.pieces.extend(lines.into_iter().flatten());
                picture.pieces.push(Sprite::new(class, area).saying(&number));
            }
            if let Some(step) = shown.as_ref().filter(|step| step.heap == index) {
                picture.marks.push(moment.tag(
                    heap,
                    format!("→ {}", words::spaced(game.rules(), &step.leaves)),
                    WIDTH * 3 / 4,
                    row.y + row.height - 24,
                ));
            }
            let name =
                t!("Heap {heap}, {numbers}", heap, numbers = words::heaps(game.rules(), &[*pile]));
            let act = if usable.contains(&target) { Press::PickUp(target) } else { Press::None };
            picture.spots.push(Spot {
                target: Some(target),
                is_pressed: Some(is_chosen),
                ..Spot::new(name, row, act)
            });
        }
        picture.height = picture.height.max(row_height(game));
        Some(picture)
    }

    fn sketch(moment: &Moment<Self>) -> Option<Picture> {
        let (game, mut picture) = (&moment.now, Self::picture(&moment.empty_handed()?)?);
        let leaving = |piles: &[Pile]| Press::leaving([game.rules().write_for_link(piles)]);
        for Spot { area: row, target, .. } in std::mem::take(&mut picture.spots) {
            let heap = target?.one()?;
            let pile = game.piles()[heap.0];
            for (index, (area, number)) in places(&pile, row).enumerate() {
                let names = game.rules().names_of(&pile);
                let (name, half) = (
                    names.get(index).cloned().unwrap_or_default(),
                    Area { width: area.width / 2, ..area },
                );
                let less = (t!("One less for {name} in {heap}", name, heap), "−", -1, half);
                let more = (
                    t!("One more for {name} in {heap}", name, heap),
                    "+",
                    1,
                    half.shifted(half.width, 0),
                );
                for (name, sign, by, area) in [less, more] {
                    let mut piles = game.piles().to_vec();
                    piles[heap.0] = pile.with(index, number.saturating_add(by));
                    picture.marks.push(
                        Sprite::new(
                            "sign",
                            Area::around(area.centre().0, area.y + area.height - 26, 40, 40),
                        )
                        .saying(&sign),
                    );
                    picture.spots.push(Spot::new(name, area, leaving(&piles)));
                }
            }
        }
        let (last, others) = game.piles().split_last()?;
        picture.tools = vec![
            (t!("Add a heap"), leaving(&[game.piles(), &[*last]].concat())),
            (t!("Remove a heap"), leaving(others)),
        ];
        Some(picture)
    }
}

fn picker(stage: Stage) -> AnyView {
    let chosen = memo(move || {
        stage
            .game
            .read()
            .position()
            .downcast::<Written>()
            .cloned()
            .zip(stage.aim.read().target?.one())
    });
    redrawn(move || maybe(chosen.get().map(|(game, heap)| untrack(|| options(stage, game, heap)))))
}

fn options(stage: Stage, game: Written, heap: HeapId) -> AnyView {
    let moves = Vec::from_iter(game.offer(Target::One(heap)).into_iter().take(MOST_BUTTONS + 1));
    let button = |mv: &Move| {
        let left = words::spaced(game.rules(), &game.step(mv)?.leaves);
        let mv = StoredValue::new(mv.clone());
        Some(view! {
            <button
                type="button"
                class="once"
                dir="ltr"
                aria-label=t!("Leave {left}", left)
                on:click=move |_| stage.submit(mv.get_value())
                on:pointermove=move |_| stage.point_at(mv.try_get_value())
                on:focus=move |_| stage.point_at(mv.try_get_value())
                on:pointerleave=move |_| stage.point_at(None)
                on:blur=move |_| stage.point_at(None)
            >
                {left.clone()}
            </button>
        })
    };
    let has_field = moves.len() > MOST_BUTTONS;
    let buttons = list(
        moves
            .iter()
            .take(if has_field { MOST_BUTTONS / 6 } else { MOST_BUTTONS })
            .filter_map(button),
    );
    let typed = RwSignal::new(String::new());
    let submit = move || match game.rules().read_start(&typed.read_untracked()) {
        Ok(leaves) => stage.submit(game.write(heap.0, &leaves)),
        Err(refusal) => stage.refuse(Misstep::Illegal(IllegalMove::Own(Cause::new(refusal)))),
    };
    view! {
        <p class="prompt">{t!("Leave what of heap {heap}?", heap)}</p>
        <div class="counts">{buttons}</div>
        {maybe(has_field.then(|| view! { <FieldForm label=t!("Or type what to leave") action=t!(context = "makes a move", "Leave it") typed on_submit=submit /> }))}
    }
    .into_any()
}
