//! What every game of the registry must say.

use nim_core::{Game, Level, Outlook, Player, Rng, Rule, Setup, Start};

use super::*;
use crate::words::{Sides, advice, play};

#[test]
fn every_game_has_words_for_a_whole_game() {
    assert_eq!(all().count(), Registry::ALL.kinds().len());
    let mut rng = Rng::with_seed(1);
    for kind in Registry::ALL.kinds() {
        assert!(all().any(|game| game.kind == *kind), "{kind:?} has no listing");
        assert!(!Listing::find(kind.key).how.is_empty(), "{kind:?} does not say how it works");
        let start = Registry::ALL.open(&Start { game: kind.example(), ..Start::default() });
        let mut game = Game::new(Setup { start: start.unwrap(), ..Setup::default() });
        let (words, sides) = (of(game.position()), Sides::of(&game));
        while let Some(mv) = Level::Hard.choose_move(game.position(), &mut rng) {
            let position = game.position();
            let mut said = vec![
                play::rule(position),
                words.invitation(position),
                words.order(position, &mv),
                words.summary(position),
                advice::why(position, &position.assess()),
                advice::hint(position, advice::HINT_STEPS).0,
            ];
            game.play(mv).unwrap();
            said.push(play::last_move(&game, &sides));
            assert!(!said.contains(&String::new()), "{kind:?}: {said:?}");
        }
    }
}

#[test]
fn every_preset_opens() {
    for (_, link) in all().flat_map(|game| game.presets) {
        assert!(Registry::ALL.read_link(link).unwrap().is_some(), "{link}");
    }
}

#[test]
fn every_card_has_a_picture_and_opens_a_game_that_the_visitor_can_win_but_not_at_once() {
    let mut unfair = Vec::new();
    for game in GROUPS.iter().flat_map(|group| group.games) {
        let shown = Registry::ALL.read_link(game.picture).unwrap().unwrap().game;
        assert!(shown.position().kind() == game.kind && !shown.history().is_empty());
        let Setup { start, first, .. } = game.link().game.setup().clone();
        let ends = |mv| start.after(&mv).unwrap().is_over();
        if start.kind() != game.kind
            || (start.outlook() == Outlook::Winning) != (first == Player::One)
            || start.moves().any(ends) && start.rule() == Rule::Normal
        {
            unfair.push(start);
        }
    }
    assert_eq!(unfair, []);
}

/// Small positions of every game under each of its rules, down to their endings.
fn positions() -> Vec<Position> {
    let (mut rng, mut positions) = (Rng::with_seed(1), Vec::new());
    let reported = [
        "game=hackenbush&board=0:1-0:1-0:1",
        "game=staircase&heaps=0-4&rule=misere",
        "game=silver&board=2-3&rule=misere",
        "game=upto:4&heaps=23",
    ];
    positions.extend(reported.map(position));
    for (kind, rule) in
        Registry::ALL.kinds().iter().flat_map(|kind| [(kind, Rule::Normal), (kind, Rule::Misere)])
    {
        for _ in 0..6 {
            let Ok(mut position) = Registry::ALL.random_start(&kind.example(), rule, &mut rng)
            else {
                break;
            };
            for _ in 0..30 {
                let Some(mv) = position.random_move(&mut rng) else { break };
                positions.push(position.clone());
                position.play(mv).unwrap();
            }
        }
    }
    positions
}

fn position(link: &str) -> Position {
    Registry::ALL.read_link(link).unwrap().unwrap().game.position().clone()
}

#[test]
fn two_moves_never_read_alike() {
    for position in positions() {
        let mut orders: Vec<_> =
            position.moves().map(|mv| of(&position).order(&position, &mv)).collect();
        orders.sort();
        assert!(orders.windows(2).all(|pair| pair[0] != pair[1]), "{position:?}: {orders:?}");
    }
    let kayles = position("game=kayles&heaps=3-5");
    assert_eq!(
        of(&kayles).order(&kayles, &"B2".parse().unwrap()),
        "Take matches 4 and 5 of heap B."
    );
}

/// The names in a clue's "Look at heap A or C."
fn pointed_at(clue: &str) -> Vec<&str> {
    let sentence =
        clue.split_once("Look at ").map_or("", |(_, rest)| rest.split('.').next().unwrap());
    let is_name = |word: &&str| !word.is_empty() && !word.contains(char::is_lowercase);
    sentence.split(", the").next().unwrap().split([' ', ',']).filter(is_name).collect()
}

#[test]
fn a_clue_points_only_at_what_is_there_and_has_a_winning_move() {
    let mut checked = 0;
    for position in positions().iter().filter(|it| it.hint().is_some()) {
        let (clue, assessment) = (advice::hint(position, 2).0, position.assess());
        let mut fair = Vec::new();
        for mv in position.winning_moves() {
            let part = position.gist(&mv).and_then(|gist| assessment.part(gist.part?));
            let seen = part.filter(|part| part.size > 0);
            // Coins on one square have one move between them.
            let twins = assessment.parts.iter().filter(|it| {
                seen.is_some_and(|part| (part.size, part.value) == (it.size, it.value))
            });
            fair.extend(twins.map(|part| advice::theory(position).part_name(part.name)));
            fair.extend(
                pointed_at(&of(position).point_at(position, &mv)).into_iter().map(String::from),
            );
        }
        for name in pointed_at(&clue) {
            assert!(fair.iter().any(|own| own == name), "{position:?}: {clue}");
            checked += 1;
        }
        if advice::lone_heap(position).is_some() {
            let left = position
                .after(&position.hint().unwrap().best.mv)
                .unwrap()
                .sizes()
                .into_iter()
                .max();
            let mut numbers = clue.split(|c: char| !c.is_ascii_digit());
            assert!(numbers.any(|word| word.parse().ok() == left), "{position:?}: {clue}");
        }
    }
    assert!(checked > 500, "only {checked}");
}

#[test]
fn a_clue_speaks_of_this_very_position() {
    for (link, expected) in [
        ("game=staircase&heaps=0-4&rule=misere", "Look at step 2."),
        ("game=silver&board=2-3&rule=misere", "Look at the coin on square 2."),
        ("game=wythoff&heaps=6-6", "The heaps differ by 0."),
        ("game=wythoff&heaps=3-9", "the losing pair that has a 3 in it"),
        ("game=upto:4&heaps=23", "5, 10, 15 and 20"),
        ("game=upto:3&heaps=6-9&rule=misere", "heap A, the only one whose value is more than 1"),
        ("game=kayles&heaps=6&rule=misere", "such as a single row of 1, 4, 9, 12 or 20"),
    ] {
        let clue = advice::hint(&position(link), 2).0;
        assert!(clue.contains(expected), "{link}: {clue}");
    }
}

#[test]
fn positions_with_different_answers_are_named_differently() {
    let pairs = [
        ["game=fibonacci&heaps=16&limit=2", "game=fibonacci&heaps=16"],
        ["game=upto:3&heaps=9", "game=upto:4&heaps=9"],
        ["game=take:1-3&heaps=9", "game=take:1-4&heaps=9"],
        ["game=octal:0.7&heaps=9", "game=octal:0.77&heaps=9"],
        ["game=moore:2", "game=moore:3&heaps=3-4-5-6"],
        ["game=northcott&first=1", "game=northcott&first=2"],
    ];
    for [one, other] in
        pairs.map(|pair| pair.map(|link| crate::words::class::board(&position(link))))
    {
        assert_ne!(one, other);
    }
}
