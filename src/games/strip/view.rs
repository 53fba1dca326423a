//! Nimble and Silver Dollar: coins on a strip of squares.

use nim_core::games::strip::{Slide, Sliding, Strip};
use nim_core::limits::MAX_PLACES;
use nim_core::{HeapId, Move, Target};

use crate::boards::View;
use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::components::classes;
use crate::games::strip as words;
use crate::lazy::lazy_value;
use crate::words::disguise;

type Moment = pieces::Moment<Strip>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { const { pieces::view::<Strip>() } };
}

/// The height of the squares of a strip that has only one line.
const TALL_SQUARE: i32 = 200;
/// Below each line, for the squares' numbers.
const MARGIN: i32 = 40;
const COIN: i32 = 86;
/// The height of each of Nimble's heaps, under the strip.
const LANE: i32 = 78;

/// Where the squares are.
#[derive(Clone, Copy)]
struct Squares {
    count: u32,
    across: i32,
    lines: i32,
    height: i32,
    /// Above each line, for a gap's label.
    margin: i32,
}

impl Squares {
    fn line_height(self) -> i32 {
        self.margin + self.height + MARGIN
    }

    fn area(self, square: u32) -> Area {
        let (column, line) = (square as i32 % self.across, square as i32 / self.across);
        Area::new(column * CELL, line * self.line_height() + self.margin, CELL, self.height)
    }

    /// A coin on a square, with so many under it.
    fn coin(self, square: u32, under: usize) -> Area {
        self.area(square).middle(COIN).shifted(0, -14 * under.min(3) as i32)
    }
}

impl Drawn for Strip {
    type Move = Slide;

    fn picture(moment: &Moment) -> Option<Picture> {
        let count = moment.start.coins().iter().max()? + 1;
        let (across, lines) = moment.wrapped(count as usize);
        let height = if lines > 1 { CELL } else { TALL_SQUARE };
        let squares =
            Squares { count, across: across as i32, lines: lines as i32, height, margin: MARGIN };
        let mut picture = strip(moment, squares);
        match moment.now.sliding() {
            _ if !moment.is_revealed => {}
            Sliding::Freely => draw_lanes(&mut picture, moment, squares),
            Sliding::InOrder => draw_gaps(&mut picture, moment, squares),
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (coins, across) = (moment.now.coins(), moment.longest_line() as u32);
        // There is always a square to spare.
        let count = (coins.iter().max()? + 2).next_multiple_of(across).min(MAX_PLACES);
        let squares = Squares {
            count,
            across: across as i32,
            lines: count.div_ceil(across) as i32,
            height: CELL,
            margin: 0,
        };
        let mut picture = strip(moment, squares);
        let most = if moment.now.sliding() == Sliding::Freely { 2 } else { 1 };
        for (square, spot) in (0..).zip(&mut picture.spots) {
            let here = coins.iter().filter(|&&own| own == square).count();
            let others = coins.iter().copied().filter(|&own| own != square);
            let act =
                Press::leaving(others.chain(vec![square; if here < most { here + 1 } else { 0 }]));
            *spot = Spot::new(spot.name.clone(), spot.area, act);
        }
        Some(picture)
    }
}

fn strip(moment: &Moment, squares: Squares) -> Picture {
    let (width, height) = (squares.across * CELL, squares.lines * squares.line_height());
    let mut picture = Picture { class: "slides", width, height, ..Picture::default() };
    draw_squares(&mut picture, moment, squares);
    draw_coins(&mut picture, moment, squares);
    picture
}

fn metal(moment: &Moment) -> &'static str {
    if moment.now.sliding() == Sliding::InOrder { "coin silver" } else { "coin" }
}

fn draw_squares(picture: &mut Picture, moment: &Moment, squares: Squares) {
    let (coins, offered, movable) = (moment.now.coins(), moment.offered(), moment.targets());
    for square in 0..squares.count {
        let area = squares.area(square);
        let target =
            coins.iter().rposition(|&own| own == square).map(|coin| Target::One(HeapId(coin)));
        let slide = offered.iter().find(|slide| slide.to == square);
        let is_chosen = target.is_some() && target == moment.chosen;
        let act = match (slide, target) {
            (Some(slide), _) => Press::Play(Move::of(slide)),
            _ if is_chosen => Press::PutDown,
            (_, Some(target)) if movable.contains(&target) => Press::PickUp(target),
            _ => Press::None,
        };
        let class = classes(&[
            ("square", true),
            ("shaded", square % 2 == 1),
            ("chosen", is_chosen),
            ("reachable", slide.is_some()),
        ]);
        picture.ground.push(Sprite::new(&class, area));
        let below = Area::new(area.x, area.y + area.height, CELL, MARGIN);
        picture.ground.push(Sprite::new("numeral", below).saying(&square));
        let count = coins.iter().filter(|&&own| own == square).count();
        let name = words::square(square, count, slide.is_some());
        picture.spots.push(Spot { name, area, act, target, is_pressed: target.map(|_| is_chosen) });
    }
    if let Some((_, Slide { from, .. })) = moment.last {
        picture.ground.push(Sprite::new("trace", squares.coin(from, 0)));
    }
    if let Some(Slide { to, .. }) = moment.shown {
        let under = coins.iter().filter(|&&own| own == to).count();
        picture
            .marks
            .push(Sprite::new(&format!("{} ghost", metal(moment)), squares.coin(to, under)));
    }
}

fn draw_coins(picture: &mut Picture, moment: &Moment, squares: Squares) {
    let coins = moment.now.coins();
    for (coin, &square) in coins.iter().enumerate() {
        let under = coins[..coin].iter().filter(|&&own| own == square).count();
        let is_top = !coins[coin + 1..].contains(&square);
        let is_lifted = moment.chosen == Some(Target::One(HeapId(coin)))
            || is_top && moment.shown.is_some_and(|slide| slide.from == square);
        let class = classes(&[
            (metal(moment), true),
            ("lifted", is_lifted),
            ("moved", is_top && moment.last.as_ref().is_some_and(|(_, slide)| slide.to == square)),
        ]);
        let sprite = Sprite::new(&class, squares.coin(square, under));
        picture.pieces.push(match (moment.is_revealed, moment.now.sliding()) {
            (true, Sliding::Freely) => sprite.saying(&HeapId(coin)),
            _ if under > 0 => sprite.saying(&(under + 1)),
            _ => sprite,
        });
    }
}

/// Nimble's heaps overlap, so each has a lane of its own, with a match for each square.
fn draw_lanes(picture: &mut Picture, moment: &Moment, squares: Squares) {
    // The last square's width is left for a label.
    let step = (picture.width - CELL) / (squares.count as i32 - 1).max(1);
    for (coin, gap) in moment.now.gaps().into_iter().enumerate() {
        let (name, width) = (HeapId(coin), gap.end as i32 * step);
        let lane = Area::new(0, picture.height, width, LANE - 10);
        picture.ground.push(moment.heap(name, gap.end, lane));
        let x = width + CELL / 2 + 6;
        picture.ground.push(moment.tag(name, disguise::tag(name, gap.end), x, lane.centre().1));
        picture.height += LANE;
    }
}

/// A match stands on each square of a gap that counts.
fn draw_gaps(picture: &mut Picture, moment: &Moment, squares: Squares) {
    for (index, gap) in moment.now.gaps().into_iter().enumerate() {
        let (name, size) = (HeapId(index), gap.end - gap.start);
        let end = squares.area(gap.end);
        let mut label = (end.x.max(CELL / 2), end.y);
        for line in 0..squares.lines as u32 {
            let across = squares.across as u32;
            let (first, last) = (gap.start.max(line * across), gap.end.min((line + 1) * across));
            if first < last {
                let area = Area { width: (last - first) as i32 * CELL, ..squares.area(first) };
                picture.ground.push(moment.heap(name, last - first, area));
                label = (area.centre().0, area.y);
            }
        }
        picture.marks.push(moment.tag(name, disguise::tag(name, size), label.0, label.1 - 16));
    }
}
