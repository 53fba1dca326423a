//! Drawing a garden by hand. With a point in hand, a press draws an edge from it; without, a press
//! on an edge rubs that out.

use nim_core::games::hackenbush::{GROUND, Hackenbush};
use nim_core::notation::join;
use nim_core::{HeapId, Move, Target};

use super::layout::Garden;
use crate::boards::pieces::{Area, Moment, Picture, Press, Spot, Sprite};
use crate::words::t;

const POINT: i32 = 50;

/// The garden's own picture, with other presses.
pub fn of(mut picture: Picture, moment: &Moment<Hackenbush>) -> Picture {
    let (edges, garden) = (moment.now.edges(), Garden::of(&moment.now));
    let held = moment.chosen.and_then(Target::one).map(|point| point.0 as u32);
    let from = held.unwrap_or(GROUND);
    let with = |to: u32| {
        Press::leaving(
            edges.iter().map(|edge| edge.ends).chain([[from, to]]).map(|it| join(it, ":")),
        )
    };
    let new_point = (1..).find(|point| edges.iter().all(|edge| !edge.ends.contains(point)));
    let branch = new_point.map(with).unwrap_or_default();
    picture.tools = vec![(t!("Add a branch"), branch.clone()), (t!("Add a loop"), with(from))];
    picture.elsewhere = held.map(|_| branch).unwrap_or_default();

    let (mut points, cuts) = (vec![(GROUND, garden.earth[0])], std::mem::take(&mut picture.spots));
    for (edge, stroke) in edges.iter().zip(&garden.strokes) {
        for (point, (x, y)) in edge.ends.into_iter().zip([stroke.at(0), stroke.at(100)]) {
            if points.iter().all(|&(known, _)| known != point) {
                points.push((point, Area::around(x, y, POINT, POINT)));
            }
        }
    }
    for (point, area) in points {
        let is_held = held == Some(point);
        let act = match held {
            Some(_) if is_held => Press::PutDown,
            Some(_) => with(point),
            None => Press::PickUp(Target::One(HeapId(point as usize))),
        };
        picture.ground.extend(is_held.then(|| Sprite::new("chosen", area)));
        let name = if point == GROUND { t!("The ground") } else { t!("Point {point}", point) };
        picture.spots.push(Spot { is_pressed: Some(is_held), ..Spot::new(name, area, act) });
    }
    picture.magnets.clear();
    for ((edge, stroke), spot) in
        edges.iter().zip(&garden.strokes).zip(cuts).filter(|_| held.is_none())
    {
        let left = moment.position.after(&Move::of(edge)).ok().and_then(|it| it.start().board);
        let act = Press::leaving(left);
        picture.magnets.extend([32, 50, 68].map(|along| (stroke.at(along), act.clone())));
        picture.spots.push(Spot { act, ..spot });
    }
    picture
}
