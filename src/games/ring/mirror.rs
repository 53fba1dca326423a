//! The line across a ring that best reflects its coins onto each other.

use nim_core::Position;
use nim_core::games::ring::Ring;

pub struct Mirror {
    /// A place and its image add up to this, round the ring.
    pub axis: u32,
    /// Coins and their images, each pair once.
    pub pairs: Vec<(u32, u32)>,
    /// The coins that have no image, or that one move could take together with it.
    pub odd: Vec<u32>,
}

/// Whether each place has a coin.
pub fn coins(ring: &Ring, position: &Position) -> Vec<bool> {
    let mut coins = vec![false; ring.places() as usize];
    for &arc in position.heaps().into_iter().flat_map(|arcs| arcs.iter()) {
        ring.along(ring.arc(arc)).for_each(|place| coins[place as usize] = true);
    }
    coins
}

impl Mirror {
    pub fn of(ring: &Ring, position: &Position) -> Self {
        let (coins, places) = (coins(ring, position), ring.places());
        let has = |place: u32| coins[place as usize];
        let along = |axis: u32| {
            let mut mirror = Self { axis, pairs: Vec::new(), odd: Vec::new() };
            for place in (0..places).filter(|&place| has(place)) {
                let image = (axis + places - place) % places;
                let apart = place.abs_diff(image).min(places - place.abs_diff(image));
                if !has(image) || apart < ring.most().min(2) {
                    mirror.odd.push(place);
                } else if place < image {
                    mirror.pairs.push((place, image));
                }
            }
            mirror
        };
        (0..places).map(along).min_by_key(|mirror| mirror.odd.len()).unwrap_or_else(|| along(0))
    }
}

#[test]
fn the_mirror_shows_the_answer_in_the_middle() {
    let odd = |link: &str| {
        let link = nim_core::Registry::ALL.read_link(link).unwrap().unwrap();
        Mirror::of(link.game.position().downcast().unwrap(), link.game.position()).odd
    };
    assert_eq!(odd("game=ring:2&moves=A1@1"), [6]);
    assert_eq!(odd("game=ring:2&moves=A1@1.A1@6"), [0_u32; 0]);
    assert_eq!(odd("game=ring:2&moves=A1@1.A1@6.A1@2"), [10]);
}
