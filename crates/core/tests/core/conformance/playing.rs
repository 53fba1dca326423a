//! Whole games: refusals, what views are offered, text, and the three levels.

use std::collections::BTreeSet;

use nim_core::notation::Link;
use nim_core::{Effort, Game, Level, Move, Player, Position, Registry, Rng, Setup};

use super::{Oracle, Search, sample, solving};

/// No game from a small start lasts this long, unless its winner makes no progress.
const LONGEST_GAME: usize = 500;
/// A target that has no more moves than this offers them all.
const ALL_OFFERED: usize = 100;

pub fn check<O: Oracle>(starts: &[&Position], search: &mut Search<O>, rng: &mut Rng) {
    let texts = starts.iter().flat_map(|start| start.moves()).map(|mv| mv.to_string());
    let mut strays: BTreeSet<_> = texts.collect();
    strays.extend(["", "?", "A0", "Z1", "A4294967296", "A/0", "A1@0", "A:B1"].map(String::from));
    for &start in starts {
        let game = play_out(start, |position, _| {
            solving::check(position, search);
            check_refusals::<O>(position, sample(&strays, 60, rng));
            if O::GATHERS {
                check_gathered_offers(position)
            } else {
                check_offers(position)
            }
            check_text(position, search);
            check_levels(position, search, rng);
            Level::Easy.choose_move(position, rng)
        });
        solving::check(game.position(), search);
        assert_eq!(game.position().random_move(rng), None);
        assert_eq!(Level::Hard.choose_move(game.position(), rng), None);
        let link = Link::from(game);
        assert_eq!(Registry::ALL.read_link(&link.to_string()), Ok(Some(link)));

        let winner = if search.wins(start) { Player::One } else { Player::Two };
        for loser in [Level::Easy, Level::Hard] {
            let level = |side| if side == winner { Level::Hard } else { loser };
            let game = play_out(start, |position, side| level(side).choose_move(position, rng));
            assert_eq!(game.winner(), Some(winner), "{start:?}");
        }
    }
}

fn play_out(start: &Position, mut choose: impl FnMut(&Position, Player) -> Option<Move>) -> Game {
    let mut game = Game::new(Setup { start: start.clone(), ..Setup::default() });
    while let Some(side) = game.turn() {
        assert!(game.history().len() < LONGEST_GAME, "play from {start:?} does not end");
        game.play(choose(game.position(), side).unwrap()).unwrap();
    }
    game
}

/// A move from some other position is legal here too, or is refused and changes nothing.
fn check_refusals<O: Oracle>(position: &Position, strays: Vec<&String>) {
    let legal = O::next(&O::state(position));
    for text in strays {
        let mut played = position.clone();
        match played.play(Move::of(text)) {
            Ok(()) => assert!(legal.contains(&O::state(&played)), "{text} in {position:?}"),
            Err(_) => assert_eq!(&played, position, "{text}"),
        }
    }
}

fn check_offers(position: &Position) {
    let mut targets: Vec<_> = position.moves().map(|mv| position.target_of(&mv)).collect();
    targets.dedup();
    assert_eq!(position.targets(), targets, "{position:?}");
    for (index, &target) in targets.iter().enumerate() {
        assert!(!targets[..index].contains(&target), "{target:?} comes twice in {position:?}");
        let legal: Vec<_> =
            position.moves().filter(|mv| position.target_of(mv) == target).collect();
        let offered = position.offer(target);
        if legal.len() <= ALL_OFFERED {
            assert_eq!(offered, legal, "{position:?}");
        } else {
            assert!(!offered.is_empty() && offered.iter().all(|mv| legal.contains(mv)));
        }
    }
}

fn check_gathered_offers(position: &Position) {
    let legal: Vec<_> = position.moves().collect();
    let shares: BTreeSet<_> = legal.iter().flat_map(|mv| mv.as_str().split(':')).collect();
    let offered: Vec<_> =
        position.targets().into_iter().flat_map(|target| position.offer(target)).collect();
    assert_eq!(offered.iter().map(Move::as_str).collect::<BTreeSet<_>>(), shares);
}

fn check_text<O: Oracle>(position: &Position, search: &mut Search<O>) {
    let mut texts = BTreeSet::new();
    for mv in position.moves() {
        assert_eq!(position.read_move(&mv.as_str().to_lowercase()).as_ref(), Ok(&mv));
        assert!(texts.insert(mv.to_string()), "{mv} is listed twice in {position:?}");
    }
    if let Some(afresh) = position.afresh() {
        assert_eq!(Registry::ALL.open(&afresh.start()).as_ref(), Ok(&afresh));
        assert_eq!(search.wins(&afresh), search.wins(position), "{position:?}");
    }
}

fn check_levels<O: Oracle>(position: &Position, search: &mut Search<O>, rng: &mut Rng) {
    assert!(
        (0..10_000).any(|_| position.prepare(&mut Effort::of(1000)).is_ready()),
        "{position:?} is never prepared"
    );
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let next = position.after(&level.choose_move(position, rng).unwrap()).unwrap();
        if level == Level::Hard {
            assert_ne!(search.wins(&next), search.wins(position), "{position:?}");
        }
    }
}
