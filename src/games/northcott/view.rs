//! Northcott's game: two counters in each row.

use nim_core::games::northcott::{COLUMNS, Northcott, Shift};
use nim_core::notation::join;
use nim_core::{HeapId, Move, Player, Target};

use crate::boards::View;
use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::components::classes;
use crate::games::northcott as words;
use crate::lazy::lazy_value;
use crate::words::t;

type Moment = pieces::Moment<Northcott>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { const { pieces::view::<Northcott>() } };
}

/// For the rows' letters and the columns' numbers.
const MARGIN: i32 = 44;
const ROW_HEIGHT: i32 = 118;
const COUNTER: i32 = 80;
const SIDES: [Player; 2] = [Player::One, Player::Two];

fn area(row: HeapId, column: u32) -> Area {
    let (x, y) = (MARGIN + (column as i32 - 1) * CELL, row.0 as i32 * ROW_HEIGHT);
    Area::new(x, y + 4, CELL, ROW_HEIGHT - 8)
}

fn counter(side: Player) -> &'static str {
    if side == Player::One { "counter blue" } else { "counter red" }
}

impl Drawn for Northcott {
    type Move = Shift;

    fn picture(moment: &Moment) -> Option<Picture> {
        let rows = moment.now.rows();
        let (width, bottom) = (MARGIN + COLUMNS as i32 * CELL, rows.len() as i32 * ROW_HEIGHT);
        let mut picture =
            Picture { class: "rows", width, height: bottom + MARGIN, ..Picture::default() };
        for column in 1..=COLUMNS {
            let below = Area { y: bottom, height: MARGIN, ..area(HeapId(0), column) };
            picture.ground.push(Sprite::new("numeral", below).saying(&column));
        }
        for (row, &columns) in (0..).map(HeapId).zip(rows) {
            draw_squares(&mut picture, moment, row, columns);
            draw_counters(&mut picture, moment, row, columns);
        }
        if let Some((before, slide)) = &moment.last {
            let (from, _) = before.pieces(slide.row)?;
            picture.ground.push(Sprite::new("trace", area(slide.row, from).middle(COUNTER)));
        }
        if let Some(slide) = moment.shown {
            let class = format!("{} ghost", counter(moment.now.mover()));
            picture.marks.push(Sprite::new(&class, area(slide.row, slide.to).middle(COUNTER)));
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (mut picture, rows) = (Self::picture(&moment.empty_handed()?)?, moment.now.rows());
        let leaving = |rows: &[[u32; 2]]| Press::leaving(rows.iter().map(|row| join(row, ":")));
        for (index, spot) in picture.spots.iter_mut().enumerate() {
            let (row, column) = (index / COLUMNS as usize, index as u32 % COLUMNS + 1);
            let counter = |side: usize| Target::One(HeapId(2 * row + side));
            let is_held = |side: &usize| moment.chosen == Some(counter(*side));
            // A square takes the counter in hand, or else the nearer.
            let mover =
                (0..2).min_by_key(|side| (!is_held(side), rows[row][*side].abs_diff(column)))?;
            let (mut moved, here) = (rows.to_vec(), (0..2).find(|&side| rows[row][side] == column));
            moved[row][mover] = column;
            let act = match here {
                Some(side) if is_held(&side) => Press::PutDown,
                Some(side) => Press::PickUp(counter(side)),
                None => leaving(&moved),
            };
            picture
                .ground
                .extend((act == Press::PutDown).then(|| Sprite::new("chosen", spot.area)));
            *spot = Spot {
                is_pressed: here.as_ref().map(is_held),
                ..Spot::new(spot.name.clone(), spot.area, act)
            };
        }
        picture.tools = vec![
            (t!("Add a row"), leaving(&[rows, &[[1, COLUMNS]]].concat())),
            (t!("Remove a row"), leaving(rows.split_last()?.1)),
        ];
        Some(picture)
    }
}

fn draw_squares(picture: &mut Picture, moment: &Moment, row: HeapId, columns: [u32; 2]) {
    let letter = Area { x: 0, width: MARGIN - 6, ..area(row, 1) };
    picture.ground.push(Sprite::new("numeral", letter).saying(&row));
    let target = Target::One(row);
    let slides = moment.offer(target);
    let is_chosen = moment.chosen == Some(target);
    for column in 1..=COLUMNS {
        let side = SIDES.into_iter().find(|&side| columns[side as usize] == column);
        let is_own = side == Some(moment.now.mover());
        // Only one counter can reach a square, so it need not be picked up first.
        let slide = slides.iter().find(|slide| slide.to == column);
        let act = match slide {
            Some(slide) => Press::Play(Move::of(slide)),
            None if is_own && is_chosen => Press::PutDown,
            None if is_own && !slides.is_empty() => Press::PickUp(target),
            None => Press::None,
        };
        let class = classes(&[
            ("square", true),
            ("shaded", (column as usize + row.0) % 2 == 1),
            ("chosen", is_own && is_chosen),
            ("reachable", slide.is_some() && is_chosen),
        ]);
        picture.ground.push(Sprite::new(&class, area(row, column)));
        picture.spots.push(Spot {
            name: words::square(row, column, side, slide.is_some()),
            area: area(row, column),
            act,
            target: is_own.then_some(target),
            is_pressed: is_own.then_some(is_chosen),
        });
    }
}

fn draw_counters(picture: &mut Picture, moment: &Moment, row: HeapId, columns: [u32; 2]) {
    let is_aimed = moment.chosen == Some(Target::One(row))
        || moment.shown.is_some_and(|slide| slide.row == row);
    for (side, column) in SIDES.into_iter().zip(columns) {
        let is_own = side == moment.now.mover();
        let has_moved = moment.last.as_ref().is_some_and(|(_, slide)| slide.row == row && !is_own);
        let class =
            classes(&[(counter(side), true), ("lifted", is_own && is_aimed), ("moved", has_moved)]);
        picture.pieces.push(Sprite::new(&class, area(row, column).middle(COUNTER)));
    }
    if let Some(gap) = moment.position.assess().part(row).filter(|_| moment.is_revealed) {
        let first = area(row, columns[0].min(columns[1]) + 1);
        let between = Area { width: gap.size as i32 * CELL, ..first };
        picture.ground.push(moment.heap(row, gap.size, between));
        let y = between.y + between.height - 14;
        picture.marks.push(moment.tag(row, gap.size.to_string(), between.centre().0, y));
    }
}
