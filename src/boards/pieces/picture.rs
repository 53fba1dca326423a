//! A board as plain data. Lengths are in hundredths of a square, from the top left.

use std::fmt::Display;

use nim_core::notation::join;
use nim_core::{Move, Target};

/// The width of one square.
pub const CELL: i32 = 100;
/// How far from a thin thing a pointer may be, and still mean it.
const REACH: i32 = 55;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// A square of this size, in the middle.
    pub fn middle(self, size: i32) -> Self {
        let (x, y) = self.centre();
        Self::around(x, y, size, size)
    }

    #[must_use]
    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

/// Something to look at. Its class says what.
#[derive(Clone, Default, PartialEq)]
pub struct Sprite {
    pub class: String,
    pub area: Area,
    /// Degrees clockwise.
    pub turn: i32,
    pub text: String,
    /// How many matches stand in it.
    pub matches: u32,
}

impl Sprite {
    pub fn new(class: &str, area: Area) -> Self {
        Self { class: class.into(), area, ..Self::default() }
    }

    #[must_use]
    pub fn saying(self, text: &dyn Display) -> Self {
        Self { text: text.to_string(), ..self }
    }
}

/// What pressing a place does.
#[derive(Clone, Default, PartialEq)]
pub enum Press {
    /// Nothing, but to put down what is in hand.
    #[default]
    None,
    PickUp(Target),
    PutDown,
    /// Picks a move's target up and shows the move, which something else then makes.
    Hold(Move),
    /// Makes a move. Pointing previews it, and a drag may end here.
    Play(Move),
}

impl Press {
    /// On a board that is being set up, a move is written as the pieces that it leaves.
    pub fn leaving(pieces: impl IntoIterator<Item = impl Display>) -> Self {
        Self::Play(Move::of(&join(pieces, "-")))
    }
}

/// A button.
#[derive(Clone, Default, PartialEq)]
pub struct Spot {
    pub name: String,
    pub area: Area,
    pub act: Press,
    /// The piece that stands here.
    pub target: Option<Target>,
    pub is_pressed: Option<bool>,
}

impl Spot {
    pub fn new(name: String, area: Area, act: Press) -> Self {
        Self { name, area, act, ..Self::default() }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub class: &'static str,
    pub width: i32,
    pub height: i32,
    /// Under the pieces.
    pub ground: Vec<Sprite>,
    /// Each keeps its place in this list, and so glides when it moves.
    pub pieces: Vec<Sprite>,
    /// Over the pieces.
    pub marks: Vec<Sprite>,
    pub spots: Vec<Spot>,
    /// Finer places for a pointer alone, which come before the spots.
    pub zones: Vec<(Area, Press)>,
    /// Points along thin things. A pointer on no spot means the nearest.
    pub magnets: Vec<((i32, i32), Press)>,
    /// Where a drag may end to make the move that is held.
    pub drop: Option<Area>,
    /// What a press on none of those means.
    pub elsewhere: Press,
    /// The labelled buttons under a board that is being set up.
    pub tools: Vec<(String, Press)>,
}

impl Picture {
    pub fn act_at(&self, point: (i32, i32)) -> Press {
        let zones = self.zones.iter().map(|(area, act)| (area, act));
        let mut areas = zones.chain(self.spots.iter().map(|spot| (&spot.area, &spot.act)));
        let inside = areas.find(|(area, act)| area.contains(point) && **act != Press::None);
        let distance = |(x, y): (i32, i32)| (x - point.0).pow(2) + (y - point.1).pow(2);
        let near = self.magnets.iter().filter(|(at, _)| distance(*at) < REACH * REACH);
        let nearest = near.min_by_key(|(at, _)| distance(*at)).map(|(_, act)| act);
        inside.map(|(_, act)| act).or(nearest).unwrap_or(&self.elsewhere).clone()
    }

    pub fn drops_at(&self, point: (i32, i32)) -> bool {
        self.drop.is_some_and(|area| area.contains(point))
    }

    /// The nearest spot above (`down` is −1) or below (1) another.
    pub fn spot_beyond(&self, from: usize, down: i32) -> Option<usize> {
        let (x, y) = self.spots.get(from)?.area.centre();
        let offset = |(index, spot): (usize, &Spot)| {
            let (to_x, to_y) = spot.area.centre();
            (index, (to_y - y) * down, (to_x - x).abs())
        };
        let beyond = self.spots.iter().enumerate().map(offset).filter(|&(_, ahead, _)| ahead > 0);
        beyond.min_by_key(|&(_, ahead, aside)| ahead + 2 * aside).map(|(index, ..)| index)
    }
}
