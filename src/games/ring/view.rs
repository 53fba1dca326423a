//! Coins in a ring, numbered clockwise from the top.

use std::f32::consts::TAU;

use leptos::prelude::*;
use nim_core::games::ring::{Ring, Run};
use nim_core::{HeapMove, Move, Position};

use super::mirror::{self, Mirror};
use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::boards::{View, heaps, searched};
use crate::components::{Digits, TableParts, classes};
use crate::erased::{memo, redrawn};
use crate::lazy::lazy_value;
use crate::state::Stage;
use crate::words::{disguise, t, tn};

type Moment = pieces::Moment<Ring>;
type Draw = fn(Stage) -> AnyView;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { View {
        board: |stage| if_drawn(stage, pieces::board::<Ring>, heaps::MATCHES.board),
        picker: Some(|stage| if_drawn(stage, picker, heaps::picker)),
        table: Some(table),
        ..pieces::view::<Ring>()
    } };
}

const COIN: i32 = 92;
/// Round the ring, from one coin to the next.
const PITCH: f32 = 104.0;
const LEAST_RADIUS: f32 = 125.0;

fn either(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    stage: Stage,
    views: [Draw; 2],
) -> AnyView {
    let holds = memo(holds);
    redrawn(move || {
        let draw = views[usize::from(!holds.get())];
        untrack(|| draw(stage))
    })
}

fn if_drawn(stage: Stage, ring: Draw, heaps: Draw) -> AnyView {
    either(move || super::drawn(stage.game.read().position()).is_some(), stage, [ring, heaps])
}

fn table(stage: Stage) -> AnyView {
    let has_values = move || stage.assessment.read().as_ref().is_none_or(|it| it.nim_sum.is_some());
    let digits = |stage| view! { <Digits stage parts=TableParts::Verdict entry=None /> }.into_any();
    either(has_values, stage, [digits, searched::table])
}

fn picker(stage: Stage) -> AnyView {
    let prompt = |position: &Position| {
        (super::drawn(position)?.most() > 1).then(|| t!("Add a coin that touches it, if you like."))
    };
    pieces::confirmation(stage, prompt, |held| {
        let count = held.and_then(|mv| mv.read().ok()).map_or(0, HeapMove::count);
        tn!("Take {count} coin", "Take {count} coins", count)
    })
}

#[derive(Clone, Copy)]
struct Circle {
    places: u32,
    radius: f32,
}

impl Circle {
    fn of(places: u32) -> Self {
        Self { places, radius: LEAST_RADIUS.max(places as f32 * PITCH / TAU) }
    }

    fn width(self) -> i32 {
        2 * self.radius as i32 + CELL + 8
    }

    /// At or between places, and so far inside the ring.
    fn point(self, place: f32, inside: f32) -> (i32, i32) {
        let (sine, cosine) = (place * TAU / self.places as f32).sin_cos();
        let (middle, radius) = (self.width() / 2, self.radius - inside);
        (middle + (radius * sine) as i32, middle - (radius * cosine) as i32)
    }

    fn area(self, place: u32, size: i32) -> Area {
        let (x, y) = self.point(place as f32, 0.0);
        Area::around(x, y, size, size)
    }

    fn line(class: &str, from: (i32, i32), to: (i32, i32)) -> Sprite {
        let (across, down) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
        let area = Area::around(
            from.0.midpoint(to.0),
            from.1.midpoint(to.1),
            across.hypot(down) as i32,
            0,
        );
        Sprite { turn: down.atan2(across).to_degrees().round() as i32, ..Sprite::new(class, area) }
    }
}

fn places_of(ring: &Ring, mv: Option<HeapMove>) -> Vec<u32> {
    mv.and_then(|mv| ring.run(mv)).into_iter().flat_map(|run| ring.along(run)).collect()
}

/// What pressing a coin does: it leaves the run in hand, or joins it, or begins another.
fn pressing(place: u32, held: &[u32], legal: &[(HeapMove, Vec<u32>)]) -> Press {
    let hold = |wanted: &[u32]| {
        let is_it =
            |run: &[u32]| run.len() == wanted.len() && wanted.iter().all(|it| run.contains(it));
        legal.iter().find(|(_, run)| is_it(run)).map(|(mv, _)| Press::Hold(Move::of(mv)))
    };
    let mut changed = Vec::from_iter(held.iter().copied().filter(|&own| own != place));
    changed.extend((changed.len() == held.len()).then_some(place));
    match changed.is_empty() {
        true => Press::PutDown,
        false => hold(&changed).or_else(|| hold(&[place])).unwrap_or_default(),
    }
}

impl Drawn for Ring {
    type Move = HeapMove;

    fn picture(moment: &Moment) -> Option<Picture> {
        let ring = super::drawn(&moment.position)?;
        let (circle, coins) = (Circle::of(ring.places()), mirror::coins(ring, &moment.position));
        let mut picture = Picture {
            class: "ring",
            width: circle.width(),
            height: circle.width(),
            ..Picture::default()
        };
        let legal =
            Vec::from_iter(moment.moves().into_iter().map(|mv| (mv, places_of(ring, Some(mv)))));
        let (held, shown) = (places_of(ring, moment.held), places_of(ring, moment.shown));
        let last = moment
            .last
            .as_ref()
            .map(|(before, mv)| places_of(before, Some(*mv)))
            .unwrap_or_default();
        let odd =
            if moment.is_revealed { reveal(&mut picture, moment, circle) } else { Vec::new() };
        for (place, has_coin) in (0..).zip(coins) {
            let (area, number) = (circle.area(place, COIN), place + 1);
            picture
                .ground
                .push(Sprite::new(if last.contains(&place) { "trace" } else { "socket" }, area));
            let class = classes(&[
                ("coin", true),
                ("taken-away", !has_coin),
                ("picked", shown.contains(&place)),
                ("unmatched", odd.contains(&place)),
            ]);
            picture.pieces.push(Sprite::new(&class, area).saying(&number));
            let name = if has_coin {
                t!("Coin {number}", number)
            } else {
                t!("Coin {number}, taken", number)
            };
            let act = if has_coin { pressing(place, &held, &legal) } else { Press::None };
            picture.magnets.push((area.centre(), act.clone()));
            let spot = Spot::new(name, circle.area(place, COIN * 4 / 5), act);
            picture.spots.push(Spot { is_pressed: Some(held.contains(&place)), ..spot });
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (ring, sizes, mut picture) =
            (&moment.now, moment.position.sizes(), Self::picture(moment)?);
        let coins = mirror::coins(ring, &moment.position);
        for (place, spot) in picture.spots.iter_mut().enumerate() {
            let mut changed = coins.clone();
            changed[place] ^= true;
            (spot.act, spot.is_pressed) = (Press::leaving(arcs(&changed)), None);
        }
        picture.magnets =
            picture.spots.iter().map(|spot| (spot.area.centre(), spot.act.clone())).collect();
        let last = sizes.iter().rposition(|&size| size > 0)?;
        let grown = |by| {
            let mut sizes = sizes.clone();
            sizes[last] = sizes[last].saturating_add_signed(by);
            Press::leaving(sizes)
        };
        picture.tools = vec![(t!("Add a coin"), grown(1)), (t!("Remove a coin"), grown(-1))];
        Some(picture)
    }
}

/// Places as a start writes them. Any coins after the last gap join the first arc.
fn arcs(coins: &[bool]) -> Vec<usize> {
    let mut arcs = Vec::from_iter(coins.split(|has_coin| !has_coin).map(<[bool]>::len));
    if arcs.len() > 1 {
        arcs[0] += arcs.pop().unwrap_or(0);
        arcs.resize(arcs.len().max(2), 0);
    }
    arcs
}

/// Draws the mirror and names the arcs. It gives the coins that spoil the mirror.
fn reveal(picture: &mut Picture, moment: &Moment, circle: Circle) -> Vec<u32> {
    let Mirror { axis, pairs, odd } = Mirror::of(&moment.now, &moment.position);
    let end = |turn: u32| circle.point((axis + turn) as f32 / 2.0, -50.0);
    picture.ground.push(Circle::line("mirror", end(0), end(circle.places)));
    let centre = |place: u32| circle.point(place as f32, 0.0);
    picture
        .ground
        .extend(pairs.into_iter().map(|(a, b)| Circle::line("thread", centre(a), centre(b))));
    let arcs = moment.position.heaps().filter(|_| !moment.now.is_whole());
    for &arc in arcs.into_iter().flat_map(|arcs| arcs.iter()).filter(|arc| arc.size > 0) {
        let Run { first, count } = moment.now.arc(arc);
        let (x, y) = circle.point(first as f32 + (count - 1) as f32 / 2.0, 85.0);
        picture.marks.push(moment.tag(arc.id, disguise::tag(arc.id, count), x, y));
    }
    odd
}
