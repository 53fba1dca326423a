//! What each release wrote must open whole in every later one.

use nim_core::notation::{Link, join};
use nim_core::save::{Backup, Progress, Record, Score, Shelf};
use nim_core::teach::Date;
use nim_core::{Opponent, Player, Rule};

fn rows(text: &str) -> Vec<[&str; 3]> {
    let rows: Vec<_> =
        text.lines().map(|line| line.split(' ').collect::<Vec<_>>().try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

/// While version 1 is current, nothing is lost if writing gives the same text back.
fn assert_opens_whole<R: Record>(text: &str) {
    assert_eq!(R::read(text).unwrap().write(), text);
}

#[test]
fn links_of_version_1_give_the_same_games() {
    for [link, heaps, turn] in rows(include_str!("fixtures/1/links.txt")) {
        let game = Link::parse(link).unwrap().unwrap().game;
        let to_move = match (game.turn(), game.setup().opponent) {
            (None, _) => "none",
            (Some(Player::One), Opponent::Friend) => "player-1",
            (Some(Player::Two), Opponent::Friend) => "player-2",
            (Some(Player::One), _) => "you",
            (Some(Player::Two), _) => "computer",
        };
        assert_eq!([&join(game.position().sizes(), "-"), to_move], [heaps, turn], "{link}");
    }
}

#[test]
fn saves_of_version_1_open_whole() {
    assert_opens_whole::<Shelf>(include_str!("fixtures/1/games.txt"));
    assert_opens_whole::<Score>(include_str!("fixtures/1/score.txt"));
    assert_opens_whole::<Progress>(include_str!("fixtures/1/progress.txt"));
    assert_opens_whole::<Backup>(include_str!("fixtures/1/backup.txt"));
}

#[test]
fn each_date_keeps_its_daily_puzzle() {
    for [date, heaps, rule] in rows(include_str!("fixtures/1/daily.txt")) {
        let puzzle = Date::parse(date).unwrap().puzzle();
        assert_eq!(join(puzzle.sizes(), "-"), heaps, "{date}");
        assert_eq!(puzzle.rule() == Rule::Misere, rule == "misere", "{date}");
    }
}
