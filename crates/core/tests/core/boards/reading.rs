//! Boards as people type them, and the cause of each refusal.

use nim_core::notation::join;

use super::{open, text, try_game};

#[test]
fn a_typed_board_is_the_clean_one() {
    let cases: [(&str, &str, &[&str]); 7] = [
        ("nimble", "2-5-5-9", &["9 5 5 2", "(2, 5, 5, 9)", "２，５，５，９", "2–5–5–9."]),
        ("silver", "2-5-6-9", &["9;6;5;2", " 02 05 06 09 "]),
        (
            "ruler",
            "THHTH",
            &["thhth", "T H H T H", "T,H,H,T,H", "[t-h-h-t-h]", "ＴＨＨＴＨ!", "01101"],
        ),
        ("northcott", "1:6-8:4", &["1:6, 8:4", "1 : 6 - 8 : 4", "1%3A6;8%3A4", "1 6, 8 4"]),
        ("hackenbush", "0:1-1:2", &["0-1, 1-2", "0-1 1-2", "(0,1),(1,2)", "[[0, 1], [1, 2]]"]),
        ("chomp", "4-4-4", &["4 4 4", "4,4,4,0", "3x4", "3 × 4", "３X４", "3 by 4", "3BY4"]),
        ("hackenbush", "0:1-1:2-2:3", &["0-1-2-3", "0:1:2:3", "0-1-2, 2-3"]),
    ];
    for (game, clean, typed) in cases {
        assert_eq!(text(&open(game, clean)), clean);
        for typed in typed {
            assert_eq!(open(game, typed), open(game, clean), "{typed}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let many = |piece: &str, count, separator| join(vec![piece; count], separator);
    let cases = [
        ("nimble&heaps=3-4", "give its board, such as board=2-5-6-9"),
        ("staircase&board=3-4", "starts from heaps"),
        ("nimble&board=", "the board is empty"),
        ("nimble&board=3 -4", "minus sign"),
        ("nimble&board=2-32", "last square is 31"),
        (&format!("nimble&board={}", many("1", 33, "-")), "33 coins"),
        ("nimble&board=0-0", "no legal move"),
        ("nimble&moves=3-1", "no coin on square 3"),
        ("nimble&moves=5-7", "to the left"),
        ("silver&board=2-5-5", "two coins are on square 5"),
        ("silver&moves=9-4", "square 6 is in the way"),
        (&format!("staircase&heaps={}", many("1", 27, "-")), "27 steps"),
        ("staircase&heaps=1-10001", "step 2 has too many"),
        ("staircase&moves=D1", "no step 4"),
        ("staircase&moves=B5", "step 2 is only 4"),
        ("staircase&moves=B0", "at least 1"),
        ("northcott&board=1:6-3:3", "row B are on one square"),
        ("northcott&board=0:6", "off row A"),
        ("northcott&board=1:9", "off row A"),
        ("northcott&board=1:6-2", "“2” is not a pair"),
        ("northcott&board=1:-6", "minus sign"),
        (&format!("northcott&board={}", many("1:8", 9, "-")), "9 rows"),
        ("northcott&moves=A7", "in the way"),
        ("northcott&moves=A1", "already there"),
        ("northcott&moves=D2", "no row D"),
        ("turtles&board=THXH", "“X” is not a coin"),
        (&format!("turtles&board={}", many("H", 33, "")), "33 coins"),
        ("turtles&moves=2:4", "coin 4 shows tails"),
        ("turtles&moves=1-3", "at most 2"),
        ("turtles&moves=6", "no coin 6"),
        ("turtles&moves=2:2", "is not a move"),
        ("mock-turtles&moves=2-5", "at most 3"),
        ("ruler&moves=1:3", "next to each other"),
        ("hackenbush&board=0:1-2:3", "edge 2:3 hangs in the air"),
        ("hackenbush&board=0-1-0-2", "“0-1-0-2” is not a pair"),
        ("hackenbush&board=0-1-1-2", "“0-1-1-2” is not a pair"),
        ("hackenbush&board=0:a", "“a” is not a whole number"),
        ("hackenbush&board=0:99999999999", "too large"),
        (&format!("hackenbush&board={}", many("0:1", 61, "-")), "61 edges"),
        ("hackenbush&moves=2:3", "no edge 2:3"),
        ("hackenbush&moves=2:1.1:2", "1:2 has already gone"),
        ("chomp&board=4-4-5", "row 3 is longer"),
        ("chomp&board=4-0-2", "row 3 is longer"),
        ("chomp&board=13", "10 by 12"),
        ("chomp&board=11x11", "10 by 12"),
        ("chomp&board=4000000000x1", "10 by 12"),
        ("chomp&board=1", "no legal move"),
        ("chomp&moves=1:1", "poisoned"),
        ("chomp&moves=5:1", "no square in row 5, column 1"),
    ];
    for (link, cause) in cases {
        let refusal = try_game(&format!("game={link}")).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{link}: {refusal}");
    }
}

#[test]
fn moves_have_their_documented_texts() {
    for (link, board) in [
        ("nimble&moves=9-2.5-0", "0-2-2-6"),
        ("silver&moves=9-7", "2-5-6-7"),
        ("staircase&moves=B3.A1", "5-1-5"),
        ("northcott&moves=A3.B8", "3:6-2:8-3:8"),
        ("turtles&moves=1:5", "HHHTT"),
        ("ruler&moves=2-5", "TTTHT"),
        ("hackenbush&board=0:1-1:2-2:1-2:3&moves=1:2/2", "0:1-1:2-2:3"),
        ("chomp&moves=3:5", "7-7-4-4"),
    ] {
        assert_eq!(text(try_game(&format!("game={link}")).unwrap().position()), board);
    }
}

#[test]
fn a_step_that_outgrows_the_limit_cannot_be_a_start() {
    let game = try_game("game=staircase&heaps=10000-10000&moves=B1").unwrap();
    assert_eq!((&*text(game.position()), game.position().afresh()), ("10001-9999", None));
}
