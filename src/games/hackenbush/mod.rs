mod figures;
mod layers;
mod layout;
mod sketch;
mod view;

use nim_core::games::hackenbush::{self, Edge, GROUND, Hackenbush, Refusal};
use nim_core::limits::{MAX_EDGES, MAX_POINT};
use nim_core::{Cause, HeapId, Move, Played, Position};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::disguise::{self, Disguise, of_move};
use crate::words::{GameWords, Mover, all_of, msg, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Green Hackenbush"),
    rules: msg!("Cut an edge; what loses the ground falls."),
    start: "game=hackenbush&board=0:1-1:2-1:3-0:4-4:5-4:6-0:7-7:8-8:9-9:9-0:10",
    picture: "game=hackenbush&board=0:1-1:2-1:3-0:4-4:4&moves=1:3",
    form: msg!("Each edge as the two points that it joins, where 0 is the ground."),
    presets: &[
        (
            msg!("Garden"),
            "game=hackenbush&board=0:1-1:1-1:2-2:2-2:2-2:2-2:2-0:3-3:4-3:5-4:6-4:7-5:8-8:9-0:10-10:11-11:12",
        ),
        (
            msg!("Dog walk"),
            "game=hackenbush&board=0:1-0:1-1:2-2:3-2:4-2:5-5:5-0:6-0:6-6:7-0:7-0:7-6:8-7:9-9:9",
        ),
        (
            msg!("Cottage"),
            "game=hackenbush&board=0:1-0:2-1:2-1:3-3:4-4:2-4:5-5:5-0:6-6:7-6:8-7:9-7:10-8:11-11:12",
        ),
    ],
    how: &[
        msg!(
            "A plain stalk of 3 edges is a Nim heap of 3, and every plant folds into one stalk. \
             Work down from the tips: branches that meet are worth the nim-sum of their worths, and \
             the edge below them adds 1."
        ),
        msg!(
            "Where edges make a ring, pinch its points together. Each of its edges becomes a loop, \
             and a loop is worth 1. The ground counts as one point. Leave stalks whose nim-sum is 0."
        ),
    ],
    ..Listing::new(&hackenbush::KIND, &Words)
};

static STALKS: Disguise = Disguise {
    secret: msg!(
        "Each plant folds into a stalk, which is a Nim heap. A branch is worth 1 more than the \
         nim-sum of what it carries, and each golden edge lies on a ring and is worth 1."
    ),
    headings: &[msg!("Plant"), msg!("Stalk")],
    is_numbered: false,
    look_at: |plants| t!("Look at plant {plants}.", plants),
    changes: |from, to| t!("That changes the plant’s stalk from {from} to {to}.", from, to),
};

struct Words;

fn edges(position: &Position) -> usize {
    position.downcast().map_or(0, |garden: &Hackenbush| garden.standing().count())
}

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Cut an edge; what loses the ground falls.")
    }

    fn goal(&self, _: &Position) -> String {
        t!("Cut the last edge to win.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose an edge to cut.")
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        of_move(&played.mv, |Edge { ends: [a, b], .. }| match (mover, a.min(b), a.max(b)) {
            (Mover::You, GROUND, GROUND) => t!("You cut a loop on the ground."),
            (Mover::You, point, _) if a == b => t!("You cut a loop at point {point}.", point),
            (Mover::You, GROUND, point) => {
                t!("You cut between the ground and point {point}.", point)
            }
            (Mover::You, point, other) => {
                t!("You cut between points {point} and {other}.", point, other)
            }
            (Mover::Named(player), GROUND, GROUND) => {
                t!("{player} cut a loop on the ground.", player)
            }
            (Mover::Named(player), point, _) if a == b => {
                t!("{player} cut a loop at point {point}.", player, point)
            }
            (Mover::Named(player), GROUND, point) => {
                t!("{player} cut between the ground and point {point}.", player, point)
            }
            (Mover::Named(player), point, other) => {
                t!("{player} cut between points {point} and {other}.", player, point, other)
            }
        })
    }

    fn unseen(&self, position: &Position, _: &Played) -> String {
        tn!("{count} edge is left.", "{count} edges are left.", count = edges(position))
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Edge { ends: [a, b], .. }| match (a.min(b), a.max(b)) {
            (GROUND, GROUND) => t!("Cut a loop on the ground."),
            (point, other) if point == other => t!("Cut a loop at point {point}.", point),
            (GROUND, point) => t!("Cut between the ground and point {point}.", point),
            (point, other) => t!("Cut between points {point} and {other}.", point, other),
        })
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn describe(&self, position: &Position) -> String {
        let standing = position.downcast().into_iter().flat_map(Hackenbush::standing);
        let joins = |Edge { ends: [a, b], .. }| {
            t!(context = "an edge between two points", "{a} to {b}", a, b)
        };
        t!(
            "Point 0 is the ground. The edges join {pairs}.",
            pairs = all_of(&Vec::from_iter(standing.map(joins)))
        )
    }

    fn summary(&self, position: &Position) -> String {
        let count = edges(position);
        disguise::summary(position, tn!("{count} edge", "{count} edges", count))
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("Nothing is left standing."))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&STALKS)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match *cause.downcast()? {
            Refusal::TooManyEdges(count) => tn!(
                "That is {count} edge, and the most is {most}.",
                "That is {count} edges, and the most is {most}.",
                count,
                most = MAX_EDGES
            ),
            Refusal::PointTooLarge => {
                t!("A point’s number is too large; the most is {most}.", most = MAX_POINT)
            }
            Refusal::InTheAir(edge) => t!(
                "Edge {edge} hangs in the air: no path joins it to the ground, which is point 0.",
                edge = edge.to_string()
            ),
            Refusal::NoSuchEdge(edge) => t!("There is no edge {edge}.", edge = edge.to_string()),
            Refusal::Gone(edge) => t!("Edge {edge} has already gone.", edge = edge.to_string()),
        })
    }
}

/// An edge's accessible name.
pub fn edge(edge: Edge, plant: HeapId, stands: bool) -> String {
    let ([a, b], edge) = (edge.ends, edge.to_string());
    match (a == b, a.min(b) == GROUND) {
        _ if !stands => t!("Edge {edge}, gone", edge),
        (true, _) => t!("Edge {edge}, a loop of plant {plant}", edge, plant),
        (_, true) => t!("Edge {edge}, from the ground, of plant {plant}", edge, plant),
        _ => t!("Edge {edge}, of plant {plant}", edge, plant),
    }
}
