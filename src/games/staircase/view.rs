//! Staircase Nim: a pile of coins on each step.

use leptos::prelude::AnyView;
use nim_core::games::staircase::{Descent, Staircase};
use nim_core::{HeapId, Move, Target};

use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::boards::{View, heaps};
use crate::components::classes;
use crate::games::staircase as words;
use crate::lazy::lazy_value;
use crate::state::Stage;
use crate::words::t;

type Moment = pieces::Moment<Staircase>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { View { board, picker: Some(heaps::picker), ..pieces::view::<Staircase>() } };
}

/// The most steps side by side. A longer staircase has several flights, the highest on top.
const FLIGHT: usize = 5;
const RISE: i32 = 24;
/// Under the lowest tread, for the steps' numbers.
const BASE: i32 = 30;
/// The height of a pile at its tallest, and above it the room for its count.
const PILE: i32 = 112;
const LABEL: i32 = 34;
const COIN_WIDTH: i32 = 66;
const THICKEST: i32 = 14;
const MOST_DRAWN: u32 = 20;

fn board(stage: Stage) -> AnyView {
    heaps::play_by_keyboard(stage);
    pieces::board::<Staircase>(stage)
}

struct Stairs {
    across: i32,
    flights: i32,
    /// Of one coin.
    thickness: i32,
}

impl Stairs {
    fn flight_height(&self) -> i32 {
        BASE + (self.across - 1) * RISE + PILE + LABEL
    }

    /// The whole column of a step.
    fn column(&self, step: usize) -> Area {
        let (place, flight) = (step as i32 % self.across, step as i32 / self.across);
        let (x, height) = (CELL / 2 + place * CELL, self.flight_height());
        Area::new(x, (self.flights - 1 - flight) * height, CELL, height)
    }

    fn block(&self, step: usize) -> Area {
        let (column, height) = (self.column(step), BASE + step as i32 % self.across * RISE);
        Area { y: column.y + column.height - height, height, ..column }
    }

    /// The coin with so many under it.
    fn coin(&self, step: usize, under: u32) -> Area {
        let block = self.block(step);
        let (lean, top) =
            ([0, 2, -1, 1, -2][under as usize % 5], (under as i32 + 1) * self.thickness);
        Area::new(
            block.x + (CELL - COIN_WIDTH) / 2 + lean,
            block.y - top,
            COIN_WIDTH,
            self.thickness,
        )
    }
}

impl Drawn for Staircase {
    type Move = Descent;

    fn picture(moment: &Moment) -> Option<Picture> {
        let steps = moment.now.steps();
        let flights = steps.len().div_ceil(FLIGHT);
        let next = &moment.next;
        let tallest = steps.iter().chain(next.iter().flat_map(Staircase::steps)).max()?;
        let stairs = Stairs {
            across: steps.len().div_ceil(flights) as i32,
            flights: flights as i32,
            thickness: THICKEST.min(PILE / (*tallest).clamp(1, MOST_DRAWN) as i32),
        };
        let (width, height) =
            (stairs.across * CELL + CELL / 2, stairs.flights * stairs.flight_height());
        let mut picture = Picture { class: "stairs", width, height, ..Picture::default() };
        let floor = Area::new(0, height - BASE, CELL / 2, BASE);
        picture.ground.push(Sprite::new("way-out", floor).saying(&"←"));
        let movable = moment.targets();
        for (step, &coins) in steps.iter().enumerate() {
            let (target, area) = (Target::One(HeapId(step)), stairs.column(step));
            let is_chosen = moment.chosen == Some(target);
            if is_chosen {
                picture.ground.push(Sprite::new("column chosen", area));
                picture.drop = Some(match step.checked_sub(1) {
                    Some(below) => stairs.column(below),
                    None => Area { x: 0, width: CELL / 2, ..area },
                });
            }
            let can_move = movable.contains(&target);
            let act = if can_move { Press::PickUp(target) } else { Press::None };
            if can_move && coins <= MOST_DRAWN {
                // Whatever coin is touched, it lifts with those on top of it.
                let lift =
                    |mv: Descent| (stairs.coin(step, coins - mv.count), Press::Hold(Move::of(&mv)));
                picture.zones.extend(moment.offer(target).into_iter().map(lift));
            }
            let name = words::step(step + 1, coins);
            picture.spots.push(Spot {
                name,
                area,
                act,
                target: Some(target),
                is_pressed: Some(is_chosen),
            });
            let after = next.as_ref().map_or(coins, |next| next.steps()[step]);
            draw_step(&mut picture, moment, &stairs, step, after);
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (mut picture, steps) = (Self::picture(moment)?, moment.now.steps());
        let columns = std::mem::take(&mut picture.spots).into_iter().map(|spot| spot.area);
        for (step, column) in columns.enumerate() {
            let (half, number) = (Area { height: column.height / 2, ..column }, step + 1);
            let more = (t!("One more coin on step {number}", number), "+", 1, half);
            let less = (
                t!("One less coin on step {number}", number),
                "−",
                -1,
                half.shifted(0, half.height),
            );
            for (name, sign, change, area) in [more, less] {
                let mut changed = steps.to_vec();
                changed[step] = changed[step].saturating_add_signed(change);
                let y = if change > 0 { area.y + 14 } else { area.y + area.height - 14 };
                picture.marks.push(
                    Sprite::new("sign", Area::around(area.x + CELL - 18, y, 26, 26)).saying(&sign),
                );
                picture.spots.push(Spot::new(name, area, Press::leaving(changed)));
            }
        }
        picture.tools = vec![
            (t!("Add a step"), Press::leaving(steps.iter().chain(&[1]))),
            (t!("Remove a step"), Press::leaving(steps.split_last()?.1)),
        ];
        Some(picture)
    }
}

fn draw_step(picture: &mut Picture, moment: &Moment, stairs: &Stairs, step: usize, after: u32) {
    let (coins, block, name) = (moment.now.steps()[step], stairs.block(step), HeapId(step));
    let is_heap = moment.is_revealed && moment.position.assess().part(name).is_some();
    let is_idle = moment.is_revealed && !is_heap;
    picture.ground.push(Sprite::new("step", block).saying(&(step + 1)));

    let before = moment.last.as_ref().map_or(coins, |(before, _)| before.steps()[step]);
    let most = coins.max(after);
    let drawn = most.min(MOST_DRAWN);
    for under in 0..drawn {
        // In a pile too tall to draw, one coin stands for several.
        let place = ((under + 1) * most).div_ceil(drawn);
        let class = classes(&[
            ("edge-on", true),
            ("leaving", place > after),
            ("ghost", place > coins),
            ("arrived", place > before && place <= coins),
            ("idle", is_idle),
        ]);
        picture.marks.push(Sprite::new(&class, stairs.coin(step, under)));
    }
    let (x, y) = (block.centre().0, block.y - drawn as i32 * stairs.thickness - LABEL / 2 - 4);
    if is_heap {
        picture.ground.push(moment.heap(
            name,
            0,
            Area::new(block.x + 6, y, CELL - 12, block.y - y),
        ));
    }
    picture.marks.push(if is_heap {
        moment.tag(name, coins.to_string(), x, y)
    } else {
        Sprite::new("count", Area::around(x, y, CELL, LABEL)).saying(&coins)
    });
}
