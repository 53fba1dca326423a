//! Each shortcut of the search, beside the same game written so that it cannot be taken.

use std::ops::ControlFlow;

use nim_core::limits::MAX_HEAP_STEPS;
use nim_core::written::{Analysis, Problem, Rulebook};
use nim_core::{Effort, Rule};

use super::{refusal, try_ask, value};

#[test]
fn a_loop_that_is_read_at_once_has_the_moves_of_one_that_turns() {
    for (line, condition) in [
        ("n -> n - k * k for k in 1..sqrt(n)", "k > 0"),
        ("n -> n - k for k in 1..n", "prime(k)"),
        ("n -> n - 2 ^ k for k in -2..n / 30", "k != 3"),
        ("n -> n - k for k in {9, 2, 2, 1 / 0, 5}", "k > 0"),
        ("n -> n + k for k in {-1, -6, -4}", "k < 0"),
        ("n -> n - k for k in divisors(60)", "k % 4 != 0"),
        ("n -> n - 1 - k * k % 7 for k in 0..n / 9", "k >= 0"),
        ("n -> n - 40 / k for k in -1..min(n, 12)", "k >= 0"),
        ("n -> n - 1 for k in 1..n", "square(k + 20)"),
        ("n -> k * k | n - 1 - j for j in 0..1 for k in 0..sqrt(n) - 1", "k != 2"),
        ("n -> k | n - 1 - k for k in 0..n - 1", "k % 3 = 0"),
        ("n -> n - j * k * k for j in 1..n / 20 + 1 for k in 1..sqrt(n / j)", "k > 0"),
        ("n -> n - k for k in 1..2 for k in 2..n / 2", "k % 2 = 1"),
        ("n -> 299 - k * k + n - n for k in 18 - sqrt(n)..17", "299 - k * k < n"),
        ("n -> n - j - k + 1 for j in 1..2 for k in {1, 10 ^ 9, 70}", "j != k"),
        ("n -> n - 2 * k for k in 0..4", "k < 9"),
        ("n -> n - 1 for n in 1..4", "1 > 0"),
        ("n -> n - (n + 1) / 2", "1 > 0"),
        ("n -> n - k ^ k ^ k for k in 1..n / 50", "k > 0"),
    ] {
        let [quick, plain] = ["", "n >= 0 and "].map(|it| format!("{line} if {it}{condition}"));
        for start in ["0", "3", "57", "120", "299"] {
            let answer = |text| {
                let found = try_ask(text, start, Rule::Normal, Analysis::value);
                found.map_err(|refusal| std::mem::discriminant(&refusal.problem))
            };
            assert_eq!(answer(&quick), answer(&plain), "{quick} from {start}");
        }
    }
}

#[test]
fn a_heap_that_is_solved_can_have_its_moves_listed() {
    for line in ["n -> gcd(n, 987) - 1 + 0 * k for k in 1..n", "n -> 0 for k in 1..n if prime(k)"] {
        let rules: Rulebook = line.parse().unwrap();
        let mut solved = 0;
        for size in (0..26).map(|power| (20_000.0 * 1.2_f64.powi(power)) as i64) {
            let heap = [rules.example(|_| size)];
            let found =
                Analysis::new(&rules, Rule::Normal, &heap).value(&heap, &mut Effort::endless());
            let listed =
                rules.each_move(&heap[0], MAX_HEAP_STEPS, &mut |_, _| ControlFlow::Continue(()));
            assert!(found.is_err() || listed.is_ok(), "{line} from {size}");
            solved += u32::from(found.is_ok());
        }
        assert!((1..26).contains(&solved), "{line}: {solved} were solved");
    }
}

#[test]
fn a_fault_in_a_heap_that_the_game_never_reaches_is_no_refusal() {
    for trouble in ["n -> n if n = 7", "n -> 10 ^ 30 if n = 7", "n -> n + 2 if n % 2 = 1"] {
        let text = format!("n -> n - k for k in {{2, 4}}\n{trouble}");
        assert_eq!(value(&text, 3004), 1502 % 3, "{trouble}");
        assert!(!refusal(&text, "3005").is_empty());
    }
}

#[test]
fn a_game_that_reaches_few_cells_of_its_grid_looks_at_few() {
    let rules: Rulebook = "n -> n / 2 if n > 0".parse().unwrap();
    let start = rules.read_start("20000000").unwrap();
    let mut analysis = Analysis::new(&rules, Rule::Normal, &start);
    assert_eq!(analysis.value(&start, &mut Effort::endless()), Ok(1));
    assert!(analysis.positions() < 300, "{}", analysis.positions());
}

#[test]
fn positions_too_large_for_a_product_are_searched_all_the_same() {
    let length = |text, start| try_ask(text, start, Rule::Misere, Analysis::moves_left);
    // Whatever is played, these take one move for each match.
    assert_eq!(length("n -> n - 1 | 1 if n > 1\nn -> 0 if n = 1", "90"), Ok(179));
    assert_eq!(length("n -> n - 1", "9000 3"), Ok(9003));
    let endless = length("n -> n - 1 | n - 1 | n - 1", "60").unwrap_err();
    assert!(matches!(endless.problem, Problem::NoEnd(..) | Problem::TooMuchWork(..)));
}
