//! The one list of games, as the gallery sorts them.

use super::{
    Listing, chomp, count, fibonacci, grundy, hackenbush, kayles, lasker, moore, nim, northcott,
    octal, pyramid, ring, squares, staircase, strip, take_set, turtles, up_to, written, wythoff,
};
use crate::words::{Msg, msg};

pub struct Group {
    pub title: Msg,
    /// The easiest first.
    pub games: &'static [&'static Listing],
}

pub static GROUPS: &[Group] = &[
    Group {
        title: msg!("Games that you may know"),
        games: &[&count::LISTING, &pyramid::LISTING, &ring::LISTING, &nim::MARIENBAD],
    },
    Group {
        title: msg!("Boards and drawings"),
        games: &[&chomp::LISTING, &hackenbush::LISTING, &northcott::LISTING, &wythoff::LISTING],
    },
    Group {
        title: msg!("Slide and turn coins"),
        games: &[
            &strip::NIMBLE,
            &strip::SILVER,
            &staircase::LISTING,
            &turtles::TURTLES,
            &turtles::MOCK_TURTLES,
            &turtles::RULER,
        ],
    },
    Group {
        title: msg!("Take matches"),
        games: &[
            &nim::LISTING,
            &up_to::LISTING,
            &take_set::LISTING,
            &squares::LISTING,
            &fibonacci::LISTING,
            &moore::LISTING,
        ],
    },
    Group {
        title: msg!("Split heaps"),
        games: &[&kayles::LISTING, &grundy::LISTING, &lasker::LISTING, &octal::LISTING],
    },
    Group { title: msg!("Your own rules"), games: &[&written::LISTING] },
];

/// Every game once, in the gallery's order.
pub fn all() -> impl Iterator<Item = &'static Listing> {
    GROUPS.iter().flat_map(|group| group.games).copied().filter(|game| !game.is_variant)
}
