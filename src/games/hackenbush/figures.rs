//! A few plants that are drawn as pictures. They are known by their shape, not their numbers.

use nim_core::games::hackenbush::GROUND;

use super::layout::{Point, Shape};

/// Tenths of a square, rightwards and upwards.
type Place = (i8, i8);

struct Figure {
    links: &'static [[usize; 2]],
    places: &'static [Place],
}

#[rustfmt::skip]
const FIGURES: [Figure; 4] = [
    // A walker: legs, body, arms, neck and head.
    Figure {
        links: &[[0, 1], [2, 1], [1, 3], [3, 4], [3, 5], [3, 6], [6, 7]],
        places: &[(3, 0), (9, 14), (15, 0), (9, 26), (0, 18), (19, 20), (9, 32), (9, 41)],
    },
    // A dog: hind legs, back, forelegs, tail, neck and head.
    Figure {
        links: &[[0, 1], [2, 1], [1, 3], [4, 3], [5, 3], [1, 6], [3, 7], [7, 8]],
        places: &[(1, 0), (6, 11), (10, 0), (23, 11), (19, 0), (28, 0), (0, 19), (28, 20), (37, 19)],
    },
    // A flower: stem, leaf, stem and four petals.
    Figure {
        links: &[[0, 1], [1, 2], [1, 3], [3, 4], [3, 5], [3, 6], [3, 7]],
        places: &[(8, 0), (8, 11), (16, 15), (8, 28), (1, 22), (2, 35), (14, 35), (15, 22)],
    },
    // A cottage: walls, eaves, roof, chimney and smoke.
    Figure {
        links: &[[0, 1], [2, 3], [1, 3], [1, 4], [4, 5], [5, 3], [5, 6], [6, 7]],
        places: &[(0, 0), (0, 17), (28, 0), (28, 17), (14, 31), (21, 24), (21, 34), (27, 41)],
    },
];

pub fn find(shape: &Shape) -> Option<Vec<Point>> {
    let fits = |figure: &&Figure| {
        let mut nodes = shape.nodes.iter().zip(figure.places);
        figure.links == shape.links
            && nodes.all(|(&point, place)| (point == Some(GROUND)) == (place.1 == 0))
    };
    let places = FIGURES.iter().find(fits)?.places;
    Some(places.iter().map(|&(x, y)| (i32::from(x) * 10, i32::from(y) * 10)).collect())
}
