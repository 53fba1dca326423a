//! Turning Turtles, Mock Turtles and Ruler: a row of coins to turn over.

use leptos::prelude::*;
use nim_core::games::turtles::{Turn, Turtles};
use nim_core::{HeapId, Move, Target};

use crate::boards::View;
use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::components::classes;
use crate::games::turtles as words;
use crate::lazy::lazy_value;
use crate::state::Stage;
use crate::words::t;

type Moment = pieces::Moment<Turtles>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { View { picker: Some(picker), ..pieces::view::<Turtles>() } };
}

const COIN: i32 = 88;
const ROW_HEIGHT: i32 = 132;
const NUMERAL: i32 = 36;
/// Under each coin, for the heap that a head is worth.
const HEAP_HEIGHT: i32 = 130;
/// More matches than this would not fit, and the label says how many there are.
const MOST_MATCHES: u32 = 16;

fn has(turn: Turn, place: u32) -> bool {
    turn.places().any(|own| own == place)
}

/// What the move in hand becomes when a coin left of its head is tapped. Of the legal moves that
/// turn that coin the other way, it is the one that differs least, and then the smaller.
fn toggled(held: Turn, place: u32, offered: &[Turn]) -> Option<Turn> {
    let missing = |from: Turn, to: Turn| from.places().filter(|&own| !has(to, own)).count();
    let others = offered.iter().copied().filter(|&turn| has(turn, place) != has(held, place));
    others.min_by_key(|&turn| (missing(held, turn) + missing(turn, held), turn.count()))
}

impl Drawn for Turtles {
    type Move = Turn;

    fn picture(moment: &Moment) -> Option<Picture> {
        let (across, lines) = moment.wrapped(moment.now.coins().count());
        let line_height = ROW_HEIGHT + NUMERAL + if moment.is_revealed { HEAP_HEIGHT } else { 0 };
        let (width, height) = (across as i32 * CELL, lines as i32 * line_height);
        let mut picture = Picture { class: "turns", width, height, ..Picture::default() };
        let (offered, movable, parts) =
            (moment.offered(), moment.targets(), moment.position.assess());
        for (index, is_head) in moment.now.coins().enumerate() {
            let (place, name) = (index as u32 + 1, HeapId(index));
            let (x, y) = ((index % across) as i32 * CELL, (index / across) as i32 * line_height);
            let (area, target) = (Area::new(x, y + NUMERAL, CELL, ROW_HEIGHT), Target::One(name));
            let hold = |turn: Turn| Press::Hold(Move::of(&turn));
            let changed = moment.held.and_then(|held| toggled(held, place, &offered));
            let act = match changed {
                Some(turn) => hold(turn),
                None if moment.chosen == Some(target) => Press::PutDown,
                None if movable.contains(&target) => hold(*moment.offer(target).first()?),
                None => Press::None,
            };
            let is_turning = moment.shown.is_some_and(|turn| has(turn, place));
            let class = classes(&[
                ("coin", true),
                ("silver tails", !is_head),
                ("lifted", is_turning),
                ("moved", moment.last.as_ref().is_some_and(|&(_, turn)| has(turn, place))),
            ]);
            picture
                .pieces
                .push(Sprite::new(&class, area.middle(COIN)).saying(&words::face(is_head)));
            picture
                .ground
                .push(Sprite::new("numeral", Area::new(x, y, CELL, NUMERAL)).saying(&place));
            if is_turning {
                picture.ground.push(Sprite::new("column chosen", area));
            }
            let worth = parts.part(name).filter(|_| moment.is_revealed).map(|part| part.value);
            if let Some(worth) = worth {
                let heap = Area::new(x + 5, area.y + ROW_HEIGHT + 2, CELL - 10, HEAP_HEIGHT - 40);
                picture.ground.push(moment.heap(name, worth.min(MOST_MATCHES), heap));
                let (x, y) = (heap.centre().0, heap.y + heap.height);
                picture.marks.push(moment.tag(name, worth.to_string(), x, y));
            }
            picture.spots.push(Spot {
                name: words::coin(place, is_head),
                area,
                act,
                target: Some(target),
                is_pressed: Some(moment.held.is_some_and(|turn| has(turn, place))),
            });
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        let (mut picture, coins) = (Self::picture(moment)?, Vec::from_iter(moment.now.coins()));
        let leaving = |coins: &[bool]| {
            Press::leaving([String::from_iter(
                coins.iter().map(|&is_head| if is_head { 'H' } else { 'T' }),
            )])
        };
        for (place, spot) in picture.spots.iter_mut().enumerate() {
            let mut turned = coins.clone();
            turned[place] ^= true;
            *spot = Spot::new(spot.name.clone(), spot.area, leaving(&turned));
        }
        picture.tools = vec![
            (t!("Add a coin"), leaving(&[&coins[..], &[true]].concat())),
            (t!("Remove a coin"), leaving(coins.split_last()?.1)),
        ];
        Some(picture)
    }
}

fn picker(stage: Stage) -> AnyView {
    let label = |held: Option<Move>| words::turn_over(held.and_then(|mv| mv.read().ok()));
    pieces::confirmation(stage, |position| position.downcast().map(words::prompt), label)
}

#[cfg(test)]
mod tests {
    use nim_core::Position;
    use nim_core::games::turtles::Turning;

    use super::*;

    #[test]
    fn a_tap_changes_the_move_in_hand_as_little_as_the_rules_allow() {
        for (turning, held, tapped, wanted) in [
            (Turning::Two, "6", 2, Some("2:6")),
            (Turning::Two, "2:6", 4, Some("4:6")),
            (Turning::Two, "2:6", 2, Some("6")),
            (Turning::Three, "2:6", 4, Some("2:4:6")),
            (Turning::Three, "2:4:6", 4, Some("2:6")),
            (Turning::Run, "6", 3, Some("3-6")),
            (Turning::Run, "2-6", 3, Some("4-6")),
            (Turning::Run, "2-6", 6, None),
            (Turning::Run, "2-6", 7, None),
        ] {
            let offered = Moment::read(
                Position::new(Turtles::new(turning, &[true; 7]).unwrap())
                    .offer(Target::One(HeapId(5))),
            );
            let turn = toggled(held.parse().unwrap(), tapped, &offered);
            assert_eq!(turn.map(|turn| turn.to_string()).as_deref(), wanted, "{held} {tapped}");
        }
    }
}
