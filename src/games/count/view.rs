//! The numbers along a track. A long one shows the stretch that the count has reached.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use nim_core::games::count::Count;
use nim_core::{HeapId, HeapMove, Move, Rule, Target};

use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::boards::{View, heaps};
use crate::components::{classes, outlook_key};
use crate::erased::{list, redrawn};
use crate::games::count as words;
use crate::lazy::lazy_value;
use crate::state::Stage;
use crate::words::t;

type Moment = pieces::Moment<Count>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> =
        &const { View { board, picker: Some(heaps::picker), table: Some(table), ..pieces::view::<Count>() } };
}

const MOST_LINES: u32 = 6;
/// Lines of ten are easy to read along.
const LONGEST_LINE: usize = 10;
const TILE: i32 = 90;
const SAFE_IN_TABLE: usize = 6;
const LEFT: HeapId = HeapId(0);

fn board(stage: Stage) -> AnyView {
    heaps::play_by_keyboard(stage);
    pieces::board::<Count>(stage)
}

struct Track {
    numbers: RangeInclusive<u32>,
    across: u32,
}

impl Track {
    /// The lines from the one before `here`, or as near as `last` allows.
    fn around(here: u32, last: u32, moment: &Moment) -> Self {
        let (across, lines) = match moment.wrapped(last as usize) {
            (across, lines) if lines <= MOST_LINES as usize => (across as u32, lines as u32),
            _ => {
                let across = moment.longest_line().min(LONGEST_LINE) as u32;
                (across, last.div_ceil(across))
            }
        };
        let skipped = (here / across).saturating_sub(1).min(lines.saturating_sub(MOST_LINES));
        Self { numbers: skipped * across + 1..=last.min((skipped + MOST_LINES) * across), across }
    }

    fn area(&self, number: u32) -> Area {
        let index = number - self.numbers.start();
        Area::new(
            (index % self.across) as i32 * CELL,
            (index / self.across) as i32 * CELL,
            CELL,
            CELL,
        )
    }

    /// With the rails that join each line's numbers.
    fn picture(&self) -> Picture {
        let end = self.area(*self.numbers.end());
        let (width, height) = (self.across as i32 * CELL, end.y + CELL);
        let rail = |y| {
            let length = if y == end.y { end.x } else { width - CELL };
            Sprite::new("rail", Area::new(CELL / 2, y + CELL / 2 - 6, length, 12))
        };
        let ground = (0..height).step_by(CELL as usize).map(rail).collect();
        Picture { class: "track-of-numbers", width, height, ground, ..Picture::default() }
    }

    fn tile(&self, number: u32, class: &str) -> Sprite {
        let class = classes(&[("tile", true), ("long", number > 99), (class, true)]);
        Sprite::new(&class, self.area(number).middle(TILE)).saying(&number)
    }
}

fn last_class(moment: &Moment) -> &'static str {
    if moment.position.rule() == Rule::Normal { "goal" } else { "goal to-avoid" }
}

impl Drawn for Count {
    type Move = HeapMove;

    fn picture(moment: &Moment) -> Option<Picture> {
        let (count, said) = (&moment.now, moment.now.said());
        let track = Track::around(said, count.target(), moment);
        let reach = if moment.is_open { count.target().min(said + count.step()) } else { said };
        let mut picture = track.picture();
        for number in track.numbers.clone() {
            let is_in_reach = (said + 1..=reach).contains(&number);
            let is_safe = moment.is_revealed && count.is_safe(number);
            let is_new = |(before, _): &(Count, _)| (before.said() + 1..=said).contains(&number);
            let class = classes(&[
                ("said", number <= said),
                ("just-said", moment.last.as_ref().is_some_and(is_new)),
                ("in-reach", is_in_reach),
                ("saying", moment.shown.is_some_and(|mv| count.numbers(mv).contains(&number))),
                ("safe", is_safe),
                (last_class(moment), number == count.target()),
            ]);
            picture.marks.push(track.tile(number, &class));
            let say =
                || Press::Play(Move::of(&HeapMove::Take { heap: LEFT, count: number - said }));
            let name = words::number(number, number <= said, is_in_reach, is_safe);
            let act = if is_in_reach { say() } else { Press::None };
            let target = (number == said + 1).then_some(Target::One(LEFT));
            picture.spots.push(Spot { target, ..Spot::new(name, track.area(number), act) });
        }
        if reach > *track.numbers.end() {
            let area = Area::new(0, picture.height, picture.width, CELL * 3 / 4);
            picture.height += area.height;
            picture.marks.push(Sprite::new("further", area).saying(&t!("Count further…")));
            picture.spots.push(Spot::new(
                t!("Count further…"),
                area,
                Press::PickUp(Target::One(LEFT)),
            ));
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (target, across) =
            (moment.now.target(), moment.longest_line().min(LONGEST_LINE) as u32);
        let line = (target - 1) / across;
        let numbers = line.saturating_sub(1) * across + 1..=(line.max(1) + 2) * across;
        let track = Track { numbers, across };
        let mut picture = track.picture();
        for number in track.numbers.clone() {
            let class =
                classes(&[("said", number > target), (last_class(moment), number == target)]);
            picture.marks.push(track.tile(number, &class));
            let name = words::number(number, false, true, false);
            let spot = Spot::new(name, track.area(number), Press::leaving([number]));
            picture.spots.push(Spot { is_pressed: Some(number == target), ..spot });
        }
        Some(picture)
    }
}

/// In place of the binary: the next few safe numbers.
fn table(stage: Stage) -> AnyView {
    let cells = move || {
        let game = stage.game.read();
        let safe = game.position().downcast().into_iter().flat_map(words::safe_ahead);
        let cell = |number: u32| view! { <td class="one">{number.to_string()}</td> };
        list(safe.take(SAFE_IN_TABLE).map(cell))
    };
    let value = move || Some(stage.assessment.read().as_ref()?.nim_sum?.to_string());
    view! {
        <table class="safe-numbers" data-nim-sum=value data-outlook=move || outlook_key(stage)>
            <caption>{t!("The next safe numbers")}</caption>
            <tbody><tr>{redrawn(cells)}</tr></tbody>
        </table>
    }
    .into_any()
}
