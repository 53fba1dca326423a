//! Green Hackenbush: plants on the ground, and beside each the stalk that it folds into.

use nim_core::games::hackenbush::{Edge, Hackenbush, Worth};
use nim_core::{Move, Part};

use super::layout::{Garden, Plot, Stroke};
use super::sketch;
use crate::boards::View;
use crate::boards::pieces::{self, Area, CELL, Drawn, Picture, Press, Spot, Sprite};
use crate::components::classes;
use crate::games::hackenbush as words;
use crate::lazy::lazy_value;
use crate::words::disguise;

type Moment = pieces::Moment<Hackenbush>;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &const { const { pieces::view::<Hackenbush>() } };
}

const THICKNESS: i32 = 10;
const POINT: i32 = 17;
const LONGEST_SEGMENT: i32 = 70;

impl Drawn for Hackenbush {
    type Move = Edge;

    fn picture(moment: &Moment) -> Option<Picture> {
        let garden = Garden::of(&moment.start);
        let Garden { width, height, .. } = garden;
        let mut picture = Picture { class: "graph", width, height, ..Picture::default() };
        let earth =
            |&area: &Area| Sprite::new(if area.width < width { "bank" } else { "earth" }, area);
        picture.ground.extend(garden.earth.iter().map(earth));
        draw_edges(&mut picture, moment, &garden);
        for (plot, part) in garden.plots.iter().zip(moment.position.assess().parts) {
            draw_stalk(&mut picture, moment, &garden, plot, part);
        }
        Some(picture)
    }

    fn sketch(moment: &Moment) -> Option<Picture> {
        Some(sketch::of(Self::picture(moment)?, moment))
    }
}

fn sprite(stroke: Stroke, class: &str) -> Sprite {
    let (x, y) = stroke.on_chord(50);
    let (shape, height) = match stroke.bulge {
        _ if stroke.is_loop => ("loop", stroke.length() * 3 / 4),
        0 => ("twig", THICKNESS),
        bulge => (if bulge > 0 { "bow" } else { "bow under" }, 2 * bulge.abs() + THICKNESS),
    };
    let area = Area::around(x, y, stroke.length(), height);
    Sprite { turn: stroke.degrees(), ..Sprite::new(&format!("{shape} {class}"), area) }
}

fn draw_edges(picture: &mut Picture, moment: &Moment, garden: &Garden) {
    let (now, next, worths) = (&moment.now, &moment.next, moment.now.worths());
    let mut labels = Vec::new();
    for (index, (&edge, &stroke)) in now.edges().iter().zip(&garden.strokes).enumerate() {
        let (stands, (x, y)) = (now.stands(index), stroke.at(50));
        let worth = worths[index].filter(|_| moment.is_revealed);
        let is_falling = stands && next.as_ref().is_some_and(|next| !next.stands(index));
        let last = moment.last.as_ref().filter(|(before, _)| before.stands(index) && !stands);
        let class = classes(&[
            ("gone", !stands),
            ("fallen", last.is_some()),
            ("cut", moment.shown == Some(edge) || last.is_some_and(|&(_, cut)| cut == edge)),
            ("falling", is_falling),
            ("fused", worth == Some(Worth::Loop)),
        ]);
        picture.pieces.push(sprite(stroke, &class));
        let act = if moment.is_open && stands { Press::Play(Move::of(&edge)) } else { Press::None };
        if stands {
            picture
                .magnets
                .extend([15, 32, 50, 68, 85].map(|along| (stroke.at(along), act.clone())));
            for (&point, (x, y)) in edge.ends.iter().zip([stroke.at(0), stroke.at(100)]) {
                let class = if point == 0 { "joint rooted" } else { "joint" };
                let joint = Sprite::new(class, Area::around(x, y, POINT, POINT));
                let joint = if point == 0 { joint } else { joint.saying(&point) };
                if !picture.marks.contains(&joint) {
                    picture.marks.push(joint);
                }
            }
        }
        if let Some(Worth::Branch(worth)) = worth {
            labels.push(Sprite::new("worth", Area::around(x, y, 0, 0)).saying(&worth));
        }
        let size = garden.room_at(index).min(CELL * 3 / 4);
        let name = words::edge(edge, now.plant_of(index), stands);
        picture.spots.push(Spot {
            name,
            area: Area::around(x, y, size, size),
            act,
            ..Spot::default()
        });
    }
    picture.marks.extend(labels);
}

/// Each edge has a twin that lies unseen on it. For the reveal they fly into a stalk.
fn draw_stalk(picture: &mut Picture, moment: &Moment, garden: &Garden, plot: &Plot, part: Part) {
    let ((x, y), value) = (plot.stalk, part.value as i32);
    let segment = LONGEST_SEGMENT.min(plot.height / value.max(1));
    let mut folded = 0;
    for &edge in &plot.edges {
        let mut stroke = Stroke { bulge: 0, is_loop: false, ..garden.strokes[edge] };
        let mut class = "folded unused";
        if moment.is_revealed && moment.now.stands(edge) {
            let level = folded.min(value - 1).max(0);
            (stroke.from, stroke.to) = ((x, y - level * segment), (x, y - (level + 1) * segment));
            class = if folded < value { "folded" } else { class };
            folded += 1;
        }
        picture.pieces.push(sprite(stroke, class));
    }
    if moment.is_revealed {
        let text = disguise::tag(part.name, part.value);
        picture.marks.push(moment.tag(part.name, text, x, y + 28));
    }
}
