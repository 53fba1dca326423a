use nim_core::notation::{Extent, Link, LinkError, parse_numbers};
use nim_core::{Level, Opponent, Player, Registry, Rng, Rule};

use crate::{game, link, position};

#[test]
fn heaps_as_people_type_them() {
    let spellings = [
        "3 4 5",
        "3,4,5",
        "3, 4, 5",
        "3;4;5",
        "3-4-5",
        "3–4–5",
        "3—4—5",
        "3 - 4 - 5",
        "(3, 4, 5)",
        "[3,4,5]",
        "{3,4,5}",
        "03-04-05",
        "３ ４ ５",
        "（３，４，５）",
        "3、4、5",
        "٣ ٤ ٥",
        "3، 4، 5",
        "۳؛۴؛۵",
        "३-४-५",
        "๓ ๔ ๕",
        "3\u{a0}4\t5",
        "\u{200e}3-4-5",
    ];
    for spelling in spellings {
        for (before, after) in
            [("", ""), ("  ", " "), ("", ","), ("", ";"), ("", "-"), ("", " - "), ("", ".")]
        {
            let text = format!("{before}{spelling}{after}");
            assert_eq!(parse_numbers(&text), Ok(vec![3, 4, 5]), "{text:?}");
            assert_eq!(position(&format!("heaps={text}&vs=easy")).sizes(), [3, 4, 5], "{text:?}");
        }
    }
    assert_eq!(parse_numbers("100,200"), Ok(vec![100, 200]));
    assert_eq!(parse_numbers("1, 500"), Ok(vec![1, 500]));
    assert_eq!(position("heaps=12-4-5").sizes(), [12, 4, 5]);
    assert_eq!(position("heaps=0-4").sizes(), [0, 4]);
}

#[test]
fn links_as_chat_programs_leave_them() {
    let clean = link("heaps=3-4-5&rule=misere&vs=hard&moves=A2.C3");
    for fragment in [
        "#HEAPS=3+4+5&Rule=MISÈRE&vs=Hard&moves=a2.c3",
        "heaps=3%2C4%2C5&rule=mis%C3%A8re&vs=hard&moves=A2.C3).",
        "heaps=3-4-5&amp;rule=misere&amp;amp;vs=hard&#38;moves=A2.C3",
        "heaps=3-4-5&rule=misere&vs=hard&moves=A2.C3?utm_source=x&utm_medium=y",
        "rule=mise\u{300}re&vs=hard&utm_source=x&&moves=A2.C3.]!?",
        "v=1&first=1&help=on&binary=off&game=nim&moves=A2.C3&rule=misere&vs=hard&heaps=(3,4,5))",
    ] {
        assert_eq!(link(fragment), clean, "{fragment}");
    }
}

#[test]
fn absent_keys_take_their_defaults() {
    let opened = link("v=1");
    let setup = opened.game.setup();
    assert_eq!((setup.start.sizes(), setup.start.rule()), (vec![3, 4, 5], Rule::Normal));
    assert_eq!((setup.opponent, setup.first), (Opponent::Computer(Level::Medium), Player::One));
    assert_eq!((opened.binary, opened.help), (false, true));
    for fragment in ["", "#", "section-2", "utm_source=mail"] {
        assert_eq!(Registry::ALL.read_link(fragment), Ok(None));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let many_heaps = format!("heaps={}", ["1"; 27].join("-"));
    let many_counts = format!("game=take:{}", nim_core::notation::join(1..=33, "-"));
    let cases = [
        ("heaps=-3", "“-3” has a minus sign"),
        ("heaps=3 -4 5", "“-4” has a minus sign"),
        ("heaps=3--4", "minus sign"),
        ("heaps=(−3, 4)", "minus sign"),
        ("heaps=2.5", "“2.5” is not a whole number"),
        ("heaps=three", "“three” is not a whole number"),
        ("heaps=3%25204", "“3%204” is not a whole number"),
        ("heaps=1,000", "“1,000” could be one number or two"),
        ("heaps=5 10,000", "“10,000” could be one number or two"),
        ("heaps=10 000", "“10 000” could be one number or two"),
        ("heaps=100,050", "“100,050” could be one number or two"),
        ("heaps=10\u{202f}000", "“10 000” could be one number or two"),
        ("heaps=٢٫٥", "“2.5” is not a whole number"),
        ("heaps=3-10001", "heap B is too large"),
        ("heaps=4294967299", "heap A is too large"),
        (&many_heaps, "27 heaps, and the most is 26"),
        ("heaps=", "there are no heaps"),
        ("heaps=0-0", "no legal move"),
        ("heaps=2&game=grundy", "no legal move"),
        ("heaps=3&heaps=4", "gives heaps twice"),
        ("moves=A2.A2", "move 2, “A2”, is not legal because heap A has only 1 match"),
        ("moves=A-1", "at move 1, “A-1” is not a move"),
        ("rule=classic", "rule cannot be “classic”; it can be normal or misere"),
        ("vs=expert", "vs cannot be “expert”"),
        ("first=3", "first cannot be “3”"),
        ("binary=yes", "binary cannot be “yes”"),
        ("help=no", "help cannot be “no”"),
        ("v=0", "v cannot be “0”"),
        ("v=2&heaps=new", "version 2"),
        ("game=chess", "“chess” is not a game"),
        ("game=nim,kayles", "2 games for 3 heaps"),
        ("game=chomp&rule=misere", "misère is not offered"),
        ("game=take:", "set of counts is empty"),
        ("game=take:0-1", "a count of 0"),
        ("game=upto:0", "a count of 0"),
        ("game=upto:10001", "a count is too large"),
        (&many_counts, "too many counts"),
        ("game=wythoff&heaps=1-2-3", "heaps: 2, not 3"),
        ("game=wythoff,nim&heaps=1-2", "cannot be mixed"),
    ];
    for (fragment, cause) in cases {
        let message = Registry::ALL.read_link(fragment).unwrap_err().to_string();
        assert!(message.contains(cause), "{fragment}: {message}");
    }
}

#[test]
fn the_length_limit_is_exact() {
    let padded = |length: usize| format!("v=1&x={}", "y".repeat(length - 6));
    assert_eq!(Registry::ALL.read_link(&padded(65_536)), Ok(Some(Link::default())));
    assert_eq!(Registry::ALL.read_link(&padded(65_537)), Err(LinkError::TooLong));
}

#[test]
fn a_long_game_is_linked_from_where_it_stands() {
    let long =
        |moves| link(&format!("heaps=200-1&vs=friend&moves=B1.{}", vec!["A1"; moves].join(".")));
    assert_eq!(long(2).fragment_within(300).unwrap().1, Extent::Whole);
    assert_eq!(
        long(150).fragment_within(300),
        Some(("heaps=50-0&vs=friend&first=2".into(), Extent::FromHere))
    );

    let (finished, _) = long(200).fragment_within(300).unwrap();
    assert_eq!(game(&finished).winner(), long(200).game.winner());
    assert_eq!(long(2).fragment_within(5), None);
}

#[test]
fn a_board_split_past_the_heap_limit_is_linked_from_its_start() {
    let (mut split, mut rng) = (link("heaps=5000&game=kayles"), Rng::with_seed(1));
    for _ in 0..60 {
        split.game.play(split.game.position().random_move(&mut rng).unwrap()).unwrap();
    }
    assert_eq!(
        split.fragment_within(300),
        Some(("heaps=5000&game=kayles".into(), Extent::StartOnly))
    );
}
