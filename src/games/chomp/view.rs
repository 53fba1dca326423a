//! Chomp: a bar of chocolate, with its poisoned corner at the top left.

use leptos::prelude::*;
use nim_core::Move;
use nim_core::games::chomp::{Bite, Chomp};
use nim_core::limits::MAX_BAR_LENGTH;

use crate::boards::View;
use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::components::{classes, outlook_key};
use crate::erased::{list, memo, redrawn};
use crate::games::chomp as words;
use crate::lazy::lazy_value;
use crate::state::Stage;

type Moment = pieces::Moment<Chomp>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { View { table: Some(table), ..pieces::view::<Chomp>() } };
}

/// For the numbers of the rows and columns.
const MARGIN: i32 = 44;
/// The rows and columns on offer while a bar is shaped.
const LEAST_SKETCHED: u32 = 5;

fn area(Bite { row, column }: Bite) -> Area {
    let edge = |place: u32| MARGIN + (place as i32 - 1) * CELL;
    Area::new(edge(column), edge(row), CELL, CELL)
}

impl Drawn for Chomp {
    type Move = Bite;

    fn picture(moment: &Moment) -> Option<Picture> {
        let rows = moment.start.rows();
        let (width, height) =
            (MARGIN + *rows.first()? as i32 * CELL, MARGIN + rows.len() as i32 * CELL);
        let mut picture = Picture { class: "bar", width, height, ..Picture::default() };
        let legal = moment.moves();
        let wins = Moment::read(if moment.is_revealed {
            moment.position.winning_moves()
        } else {
            Vec::new()
        });
        let next = &moment.next;
        let in_row = |(row, &length)| (1..=length).map(move |column| Bite { row, column });
        for bite in (1..).zip(rows).flat_map(in_row) {
            let (area, is_there) = (area(bite), moment.now.has(bite));
            if bite.row == 1 {
                let above = Area { y: 0, height: MARGIN, ..area };
                picture.ground.push(Sprite::new("numeral", above).saying(&bite.column));
            }
            if bite.column == 1 {
                let beside = Area { x: 0, width: MARGIN, ..area };
                picture.ground.push(Sprite::new("numeral", beside).saying(&bite.row));
            }
            let was_there = moment.last.as_ref().is_some_and(|(before, _)| before.has(bite));
            let class = classes(&[
                ("chocolate", true),
                ("poison", bite == Bite::POISON),
                ("eaten", !is_there),
                ("crumbs", !is_there && was_there),
                ("bitten", is_there && next.as_ref().is_some_and(|next| !next.has(bite))),
                ("winning", wins.contains(&bite)),
            ]);
            picture.pieces.push(Sprite::new(&class, area));
            let act =
                if legal.contains(&bite) { Press::Play(Move::of(&bite)) } else { Press::None };
            let name = words::square(bite, is_there, wins.contains(&bite));
            picture.spots.push(Spot { name, area, act, ..Spot::default() });
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (mut picture, rows) = (Self::picture(moment)?, moment.now.rows());
        let [length, height] = [*rows.first()?, rows.len() as u32]
            .map(|it| (it + 1).clamp(LEAST_SKETCHED, MAX_BAR_LENGTH));
        let corner = area(Bite { row: height, column: length });
        (picture.width, picture.height, picture.spots) =
            (corner.x + CELL, corner.y + CELL, Vec::new());
        for bite in
            (1..=height).flat_map(|row| (1..=length).map(move |column| Bite { row, column }))
        {
            // A square that is there is bitten off. One that is not is filled in, with all before it.
            let is_there = moment.now.has(bite);
            let changed =
                (1..=height).map(|row| match rows.get(row as usize - 1).copied().unwrap_or(0) {
                    length if is_there && row >= bite.row => length.min(bite.column - 1),
                    length if !is_there && row <= bite.row => length.max(bite.column),
                    length => length,
                });
            picture.ground.push(Sprite::new("square", area(bite)));
            let act = Press::leaving(changed.filter(|&length| length > 0));
            picture.spots.push(Spot::new(words::square(bite, is_there, false), area(bite), act));
        }
        Some(picture)
    }
}

/// In place of the binary: each winning bite, and the bar that it leaves.
fn table(stage: Stage) -> AnyView {
    let wins = memo(move || {
        stage.assessment.read().as_ref()?;
        let game = stage.game.read();
        let bar = game.position();
        let leaves = |bite: Move| Some((bite.read().ok()?, bar.after(&bite).ok()?.start().board?));
        bar.winning_moves().into_iter().map(leaves).collect::<Option<Vec<_>>>()
    });
    let row = |(bite, left): (Bite, String)| {
        view! { <tr><th scope="row">{words::place(bite)}</th><td>{left}</td></tr> }
    };
    let rows = move || match wins.get().unwrap_or_default() {
        wins if wins.is_empty() => {
            view! { <tr><td colspan="2">{words::NO_BITE.text()}</td></tr> }.into_any()
        }
        wins => list(wins.into_iter().map(row)),
    };
    let headings = words::HEADINGS.map(|heading| view! { <th scope="col">{heading.text()}</th> });
    view! {
        <table class="pairs bites" data-outlook=move || outlook_key(stage)>
            <caption>{words::CAPTION.text()}</caption>
            <thead><tr>{list(headings)}</tr></thead>
            <tbody>{redrawn(rows)}</tbody>
        </table>
    }
    .into_any()
}
