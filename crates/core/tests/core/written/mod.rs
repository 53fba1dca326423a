//! Written rules: published results, refusals, and rules as people type them.

mod naive;
mod shortcuts;

use nim_core::notation::join;
use nim_core::save::{self, MadeGame, MadeGames, MemoryDisk, Store};
use nim_core::written::{
    Analysis, Halt, Pile, Problem, RuleError, Rulebook, Span, Trial, observed_repeat,
};
use nim_core::{Effort, Outlook, Period, Readiness, Registry, Rng, Rule};

const DIVISORS: &str = "n -> n - d for d in divisors(n) if d < n";
const GRUNDY: &str = "n -> i | n - i for i in 1..(n - 1) / 2";
const RACE: &str = "n -> n + k for k in 1..3\nn -> 2n\nstop n if n >= 34";
const EUCLID: &str =
    "a, b -> a, b - k * a for k in 1..b / a\na, b -> a - k * b, b for k in 1..a / b";
const DIVIDE: &str = "a, b -> i, a - i for i in 1..a - 1\na, b -> i, b - i for i in 1..b - 1";
const RING: &str = "ring(n) -> row(n - k) for k in 1..2\nrow(n) -> row(i) | row(n - k - i) for k in 1..2 for i in 0..n - k";

type Question<T> = fn(&mut Analysis, &[Pile], &mut Effort) -> Result<T, Halt>;

fn try_ask<T>(text: &str, start: &str, rule: Rule, question: Question<T>) -> Result<T, RuleError> {
    let rules: Rulebook = text.parse()?;
    let start = rules.read_start(start)?;
    question(&mut Analysis::new(&rules, rule, &start), &start, &mut Effort::endless()).map_err(
        |halt| match halt {
            Halt::Refused(refusal) => refusal,
            Halt::Paused => panic!("endless effort ran out"),
        },
    )
}

fn value(text: &str, start: impl ToString) -> u32 {
    try_ask(text, &start.to_string(), Rule::Normal, Analysis::value).unwrap()
}

fn refusal(text: &str, start: &str) -> String {
    try_ask(text, start, Rule::Normal, Analysis::value).unwrap_err().to_string()
}

#[test]
fn the_examples_have_their_published_results() {
    assert_eq!(Vec::from_iter((1..=8).map(|n| value(DIVISORS, n))), [0, 1, 0, 2, 0, 1, 0, 3]);
    let built_in = Registry::ALL.heap_game("grundy").unwrap();
    assert!((0..300).all(|n| value(GRUNDY, n) == built_in.value(n)));
    let length =
        |n: u32| try_ask(RACE, &n.to_string(), Rule::Normal, Analysis::moves_left).unwrap();
    let lasting = |moves| Vec::from_iter((1..34).filter(|&n| length(n) == moves));
    assert_eq!([2, 3, 4].map(lasting), [vec![16], vec![8, 13, 14, 15], vec![12]]);
    assert_eq!([value(EUCLID, "15, 24"), value(EUCLID, "7, 25"), value(DIVIDE, "4, 5")], [0, 3, 3]);
    assert!(
        (1..20)
            .all(|a| (1..20).all(|b| (value(DIVIDE, format!("{a},{b}")) == 0) == (a * b % 2 == 1)))
    );
    let lost = |rule| {
        let outlook = |n| try_ask(RING, &format!("ring({n})"), rule, Analysis::outlook).unwrap();
        Vec::from_iter((1..=20).filter(|&n| outlook(n) == Outlook::Losing))
    };
    assert_eq!(lost(Rule::Normal), Vec::from_iter(3..=20));
    assert_eq!(lost(Rule::Misere), [1, 4, 7, 8, 9, 12, 15, 16, 17, 18, 19, 20]);
}

#[test]
fn a_rule_is_read_as_people_type_it() {
    let values = |text| Vec::from_iter((0..40).map(|n| value(text, n)));
    let clean = values("n -> n - 2 * (k + 1) for k in 0..3 if k % 3 != 1 and k <= n");
    for typed in [
        "N→N−2(K+1) FOR K IN 0…3 IF K MOD 3≠1 AND K≤N",
        "\r\n# about\r\n\r\n(n) => n - 2 × (k + ١) for k in ｛٠،٢、٣｝ # and so on\r\n",
        "top = 6 ÷ 2\nн -> н - 2k - 2 for k in 0...top if not k == 1;",
        "n -> n - k for k in 1..9 if 1 < k < 9 and (k = 2 or k >= 6) and k % 2 = 0",
    ] {
        assert_eq!(values(typed), clean, "{typed}");
    }
    let ring: Rulebook = RING.parse().unwrap();
    for typed in
        ["row(2)|row(5)", " ROW (2) | row(５) ", "row(2) row(5)", "row(2), row(5)", "row:2/row:5"]
    {
        assert_eq!(ring.write(&ring.read_start(typed).unwrap()), "row(2)|row(5)", "{typed}");
    }
    assert_eq!(
        ["3 4 5", "3|4|5", "(3, 4, 5)"].map(|typed| value("n -> k for k in 0..n - 1", typed)),
        [2; 3]
    );
    assert_eq!(
        ["7,110", "7 110", "(7, 110)"].map(|typed| value(EUCLID, typed)),
        [value(EUCLID, "7:110"); 3]
    );
}

#[test]
fn a_refusal_names_its_place_and_its_cause() {
    let (deep, long) =
        (format!("n -> {}n", "(".repeat(33)), format!("n -> n - 1 #{}", "x".repeat(2000)));
    for (text, start, said) in [
        ("n -> n - 1\nn → n − k fro k in 1..3", "5", "2:11: expected one of: end for if"),
        ("n -> n -", "5", "1:9: expected one of: name number"),
        ("n -> n - k", "5", "1:10: “k” is not known here"),
        ("row(n) -> rwo(n - 1)", "row(5)", "1:11: “rwo” is not known here"),
        ("n -> n - 1 if n", "5", "1:15: expected a condition, such as n > 0"),
        ("n -> prime(n)", "5", "1:6: expected a number, and not a condition"),
        ("n -> min(n)", "5", "1:6: “min” takes a different count of numbers"),
        ("a, a -> a", "5", "1:4: “a” names two numbers"),
        ("k = 1 / 0\nn -> n - k", "5", "1:5: this has no value"),
        ("# nothing", "5", "no line gives a move"),
        (EUCLID, "5", "no line fits “5”; write a start such as 7,8"),
        ("n -> n", "5", "1: the game can go round in circles: 5 -> 5"),
        (
            "n -> n + 1\nn -> n - 1\nstop n if n > 6 or n < 5",
            "5",
            "2: the game can go round in circles: 5 -> 6 -> 5",
        ),
        ("n -> n + 1", "5", "1: no end was found within the limit"),
        ("n -> n | n + 1 | n + 2", "5", "1: the game can go round in circles"),
        ("n -> n ^ n ^ n", "5", "1: a number grew too large"),
        ("n -> n - 1 for i in 1..10^15", "5", "1: 5 has too many moves to try"),
        ("n -> n - 1 if prime(10^18 + 9)", "5", "1: 5 has too many moves to try"),
        (&deep, "5", "1:38: brackets go more than 32 deep"),
        (&long, "5", "the text has more than 2000 characters"),
        (&"n -> n - 1\n".repeat(41), "5", "41: the text has more than 40 lines"),
    ] {
        assert!(refusal(text, start).starts_with(said), "{text}: {}", refusal(text, start));
    }
}

#[test]
fn deep_games_and_long_lines_need_no_deep_stack() {
    let small_stack = std::thread::Builder::new().stack_size(512 << 10);
    let run = || {
        assert_eq!(value("n -> n - 1", 2_000_001), 1);
        assert_eq!(value("n -> n / 2 if n > 0", 10_u64.pow(18)), 0);
        for filler in ["+0", "*1", "^1"] {
            assert_eq!(value(&format!("n -> n - 1{}", filler.repeat(990)), 3), 1);
        }
        assert_eq!(value(&format!("n -> n {}1", "-".repeat(1989)), 3), 1);
        assert_eq!(value(&format!("n -> {}n{} - 1", "(".repeat(32), ")".repeat(32)), 3), 1);
    };
    small_stack.spawn(run).unwrap().join().unwrap();
}

#[test]
fn slices_of_any_size_give_one_answer() {
    let rules: Rulebook = RING.parse().unwrap();
    let start = rules.read_start("ring(16) | row(3)").unwrap();
    let (mut sliced, mut slices) = (Analysis::new(&rules, Rule::Misere, &start), 0);
    while sliced.moves_left(&start, &mut Effort::of(50)) == Err(Halt::Paused) {
        slices += 1;
    }
    assert!(slices > 100);
    assert_eq!(
        sliced.moves_left(&start, &mut Effort::of(0)).ok(),
        try_ask(RING, "ring(16) | row(3)", Rule::Misere, Analysis::moves_left).ok()
    );
}

#[test]
fn a_guess_is_checked_past_heaps_that_have_no_answer() {
    let wrong = |text: &str, typed: &str| {
        let rules: Rulebook = text.parse().unwrap();
        let last = rules.read_start("33").unwrap()[0];
        let (mut guess, mut trial) =
            (rules.read_guess(typed, &last).unwrap(), Trial::new(Span::up_to(last).unwrap()));
        let mut analysis = Analysis::new(&rules, Rule::Normal, &[last]);
        trial
            .advance(&mut Effort::endless(), &mut |pile, effort| {
                guess.is_wrong(&mut analysis, pile, effort)
            })
            .unwrap();
        (rules.write(&Vec::from_iter(trial.found().take(2))), trial.unanswered)
    };
    assert_eq!(wrong("k = 3\nn -> n - i for i in 1..k", "n mod (k + 1) = 0"), (String::new(), 0));
    assert_eq!(wrong("n -> n - i for i in 1..3", "n % 8 = 0"), ("4|12".into(), 0));
    assert_eq!(wrong(RACE, "n = 16").1, 1, "0 doubles to itself");
}

#[test]
fn only_a_repeat_that_has_lasted_is_observed() {
    assert_eq!(observed_repeat(&[9, 0, 1, 0, 1, 0, 1, 0]), Some(Period { start: 1, length: 2 }));
    assert_eq!(observed_repeat(&[1, 2, 3, 4, 5, 6, 0, 0, 0]), None);
}

#[test]
fn a_link_is_refused_or_solved_and_never_guessed() {
    let open = |text: &str, board: &str| {
        Registry::ALL.read_link(&format!("game=rule:{}&board={board}", Rulebook::encode(text)))
    };
    assert!(open("n -> n", "3").unwrap_err().to_string().contains("circles"));
    let endless = open("n -> n + 1", "3").unwrap().unwrap();
    assert!(matches!(
        endless.game.position().prepare(&mut Effort::endless()),
        Readiness::Beyond(_)
    ));
    assert_eq!(Rulebook::decode("2abc").unwrap_err().problem, Problem::Newer);
    assert_eq!(Rulebook::decode("1n!").unwrap_err().problem, Problem::Damaged);
}

/// Each line is a link, the position that it stands at, and the winning moves from there.
#[test]
fn released_links_mean_what_they_meant() {
    for line in include_str!("../../../../../tests/fixtures/3/rules.txt").lines() {
        let link = line.split(' ').next().unwrap();
        let position = crate::position(link);
        assert_eq!(
            format!("{link} {} {}", position.start().pieces(), join(position.winning_moves(), ","))
                .trim_end(),
            line
        );
    }
}

#[test]
fn mangled_rules_are_refused_or_run_and_never_panic() {
    let (mut rng, mut run) = (Rng::with_seed(27), 0);
    let bits = [
        "(",
        ")",
        "|",
        ",",
        "..",
        "^",
        "-",
        "/0",
        "9999999999",
        " for k in ",
        " if ",
        "not ",
        "\n",
        "é",
        "→",
        "{",
        "}",
        "stop ",
        "=",
    ];
    for _ in 0..4000 * std::env::var("NIM_FUZZ_TIMES").map_or(1, |times| times.parse().unwrap()) {
        let mut text =
            Vec::from_iter(rng.choice([DIVISORS, GRUNDY, RACE, EUCLID, RING]).unwrap().chars());
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..text.len());
            text.splice(
                at..(at + rng.usize(..3)).min(text.len()),
                rng.choice(bits).unwrap().chars(),
            );
        }
        let Ok(rules) = String::from_iter(text).parse::<Rulebook>() else { continue };
        let start = [rules.example(|_| rng.i64(0..12))];
        assert_eq!(rules.read_start(&rules.write_for_link(&start)).unwrap(), start);
        let _ = Analysis::new(&rules, Rule::Misere, &start)
            .winning_moves(&start, &mut Effort::of(5000));
        run += 1;
    }
    assert!(run > 40, "only {run} ran");
}

#[test]
fn drafts_and_named_games_travel_in_a_backup_and_none_replaces_another() {
    let game = |id, name: &str, rules: &str| MadeGame {
        id,
        name: name.into(),
        rules: rules.into(),
        ..MadeGame::default()
    };
    let [mut here, mut there] = [(); 2].map(|()| Store::new(MemoryDisk::default()));
    here.update(|games: &mut MadeGames| {
        games.keep(game(1, "Мой ход", "n -> n -\n# unfinished"));
        (2..50).for_each(|id| assert!(games.keep(game(id, "", &id.to_string()))));
    });
    there.update(|games: &mut MadeGames| assert!(games.keep(game(1, "Мой ход", "n -> n - 2"))));
    for _ in 0..2 {
        save::import(&save::export(&mut here), &mut there).unwrap();
    }
    let all = there.load::<MadeGames>();
    assert_eq!(all.all().len(), MadeGames::MOST_DRAFTS + 2);
    assert_eq!(all.all().last().unwrap().rules, "n -> n -\n# unfinished");
}
