//! Known results, and the largest boards.

use std::collections::HashMap;

use nim_core::notation::join;
use nim_core::{Effort, Level, Outlook, Player, Position, Rng};

use super::{open, text, try_game};

fn wins(position: &Position) -> Vec<String> {
    position.winning_moves().iter().map(|mv| text(&position.after(mv).unwrap())).collect()
}

fn values(position: &Position) -> Vec<u32> {
    position.assess().parts.iter().map(|part| part.value).collect()
}

#[test]
fn sliding_coins_hide_these_heaps() {
    assert_eq!(values(&open("nimble", "2-5-6-9")), [2, 5, 6, 9]);
    assert_eq!(wins(&open("nimble", "2-5-6-9")), ["1-2-5-6"]);
    assert_eq!(values(&open("silver", "2-5-6-9")), [2, 2]);
    assert_eq!(open("silver", "2-5-6-9").outlook(), Outlook::Losing);
    assert_eq!(values(&open("silver", "3-5-10")), [3, 4]);
    assert_eq!(values(try_game("game=staircase&heaps=3-4-5").unwrap().position()), [3, 5]);
    assert_eq!(values(&open("northcott", "1:6-2:4-8:3")), [4, 1, 4]);
}

#[test]
fn heads_have_their_published_worths() {
    assert_eq!(values(&open("turtles", "HHHHHHHH")), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(values(&open("mock-turtles", "HHHHHHHH")), [1, 2, 4, 7, 8, 11, 13, 14]);
    assert_eq!(values(&open("ruler", "HHHHHHHH")), [1, 2, 1, 4, 1, 2, 1, 8]);
    assert_eq!(wins(&open("turtles", "THHTH")), ["HHHTT"]);
}

#[test]
fn a_lone_head_is_worth_the_mex_of_its_options_up_to_the_limit() {
    for game in ["turtles", "mock-turtles", "ruler"] {
        for tails in 0..32 {
            let row = open(game, &format!("{}H", "T".repeat(tails)));
            let sum_after = |mv| row.after(&mv).unwrap().assess().nim_sum.unwrap();
            let options: Vec<_> = row.moves().map(sum_after).collect();
            assert_eq!(row.assess().nim_sum, (0..).find(|value| !options.contains(value)));
        }
    }
}

#[test]
fn hackenbush_follows_the_colon_and_fusion_principles() {
    let stalk = join((0..60).map(|point| format!("{point}:{}", point + 1)), "-");
    for (drawing, worths) in [
        (&*stalk, &[60][..]),
        ("0:1-1:2-1:3", &[1]),
        ("0:1-1:2-2:3-1:4", &[4]),
        ("0:1-1:2-2:0", &[1]),
        ("0:1-1:2-2:3-3:0", &[0]),
        ("0:1-1:1-0:0", &[2, 1]),
    ] {
        assert_eq!(values(&open("hackenbush", drawing)), worths, "{drawing}");
    }
}

#[test]
fn the_first_player_wins_every_whole_bar() {
    for (rows, length) in (1..=10).flat_map(|rows| (2..=12).map(move |length| (rows, length))) {
        let (lying, standing) = (format!("{rows}x{length}"), format!("{length}x{rows}"));
        let count = wins(&open("chomp", &lying)).len();
        assert_eq!(wins(&open("chomp", &standing)).len(), count);
        // The smallest bar with two winning bites is 8 by 10.
        match rows * length {
            ..80 => assert_eq!(count, 1, "{lying}"),
            80 => assert_eq!(count, 2, "{lying}"),
            _ => assert!(count > 0, "{lying}"),
        }
    }
    assert_eq!(wins(&open("chomp", "5-5-5")), ["5-5-3"]);
    assert_eq!(wins(&open("chomp", "12-12")), ["12-11"]);
    assert_eq!(wins(&open("chomp", "10x10")), ["10-1-1-1-1-1-1-1-1-1"]);
}

/// Chomp by plain recursion, in which eating the poison is a move like any other.
fn is_won(bar: [u8; 10], known: &mut HashMap<[u8; 10], bool>) -> bool {
    if let Some(&is_won) = known.get(&bar) {
        return is_won;
    }
    let mut bites = (0..10).flat_map(|row| (0..bar[row]).map(move |column| (row, column)));
    let bitten = |(row, column): (usize, u8)| {
        std::array::from_fn(|index| if index < row { bar[index] } else { bar[index].min(column) })
    };
    let result = bar[0] == 0 || bites.any(|bite| !is_won(bitten(bite), known));
    known.insert(bar, result);
    result
}

#[test]
fn the_largest_bar_agrees_with_a_plain_search() {
    let largest = open("chomp", "10x12");
    assert!((0..10_000).any(|_| largest.prepare(&mut Effort::of(10_000)).is_ready()));
    let mut known = HashMap::new();
    assert!(is_won([12; 10], &mut known));
    assert!(known.len() > 10_000, "{}", known.len());
    for (bar, is_won) in known.into_iter().filter(|(bar, _)| bar[0] > 0) {
        let chomp = nim_core::games::chomp::Chomp::new(&bar.map(u32::from)).unwrap();
        assert_eq!(Position::new(chomp).outlook() == Outlook::Winning, is_won, "{bar:?}");
    }
}

#[test]
fn hard_finishes_northcotts_game_however_the_loser_retreats() {
    let mut rng = Rng::with_seed(8);
    let mut game = try_game("game=northcott&board=3:6-6:3-4:5-2:8-3:5-7:4-4:6-2:4").unwrap();
    while let Some(side) = game.turn() {
        let position = game.position();
        let hard = Level::Hard.choose_move(position, &mut rng).unwrap();
        let can_close = position.moves().any(|mv| position.gist(&mv).unwrap().makes_progress);
        assert_eq!(position.gist(&hard).unwrap().makes_progress, can_close, "{position:?}");
        let retreat = position.moves().find(|mv| !position.gist(mv).unwrap().makes_progress);
        game.play(retreat.filter(|_| side == Player::Two).unwrap_or(hard)).unwrap();
        assert!(game.history().len() <= 2 * 8 * 6);
    }
    assert_eq!(game.winner(), Some(Player::One));
}

#[test]
fn whoever_starts_northcotts_game_moves_their_own_piece() {
    let after = |link| try_game(link).map(|game| text(game.position()));
    assert_eq!(after("game=northcott&board=2:7&moves=A4").unwrap(), "4:7");
    assert_eq!(after("game=northcott&board=2:7&first=computer&moves=A4").unwrap(), "2:4");
    assert_eq!(after("game=northcott&board=1:2&first=2&moves=A8").unwrap(), "1:8");
    assert!(after("game=northcott&board=7:8&first=2").is_err());
}
