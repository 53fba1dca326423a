//! Random rules, made as trees. Each is printed for the real reader, and also run as it stands.

use std::collections::HashMap;
use std::rc::Rc;

use nim_core::notation::join;
use nim_core::written::{Analysis, Rulebook};
use nim_core::{Effort, Rng, Rule, mex};

const NAMES: [&str; 4] = ["a", "b", "i", "j"];

/// A piece of a rule as text, and what it comes to for the numbers so far. `None` is no value.
type Meaning<T> = Rc<dyn Fn(&[i64]) -> Option<T>>;
struct Piece<T>(String, Meaning<T>);
type Operator = (&'static str, fn(i64, i64) -> Option<i64>);
type Heap = [i64; 2];

fn floor(a: i64, b: i64) -> Option<i64> {
    (b != 0).then(|| (a as f64 / b as f64).floor() as i64)
}

fn number(names: usize, depth: u32, rng: &mut Rng) -> Piece<i64> {
    const OPERATORS: [Operator; 11] = [
        ("(x + y)", |a, b| Some(a + b)),
        ("(x - y)", |a, b| Some(a - b)),
        ("(x - y)", |a, b| Some(a - b)),
        ("(x * y)", |a, b| Some(a * b)),
        ("(x / y)", floor),
        ("(x % y)", |a, b| Some(a - b * floor(a, b)?)),
        ("min(x, y)", |a, b| Some(a.min(b))),
        ("(2 ^ min(x, 3) - y)", |a, b| (a >= 0).then(|| (1 << a.min(3)) - b)),
        ("abs(x - y)", |a, b| Some((a - b).abs())),
        ("sqrt(x + y)", |a, b| (0..=a + b).take_while(|root| root * root <= a + b).last()),
        ("gcd(x, y)", |a, b| {
            Some((1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0))
        }),
    ];
    match rng.u32(0..2 + 2 * depth) {
        0 => {
            let constant = rng.i64(0..5);
            Piece(constant.to_string(), Rc::new(move |_| Some(constant)))
        }
        1 => {
            let name = rng.usize(..names);
            Piece(NAMES[name].into(), Rc::new(move |numbers| Some(numbers[name])))
        }
        _ => {
            let ((form, apply), [x, y]) =
                (rng.choice(OPERATORS).unwrap(), [(); 2].map(|()| number(names, depth - 1, rng)));
            Piece(
                form.replace('x', &x.0).replace('y', &y.0),
                Rc::new(move |numbers| apply(x.1(numbers)?, y.1(numbers)?)),
            )
        }
    }
}

fn condition(names: usize, depth: u32, rng: &mut Rng) -> Piece<bool> {
    let [x, y] = [(); 2].map(|()| number(names, 1, rng));
    match rng.u32(0..5 + 3 * depth) {
        0 => Piece(format!("{} <= {}", x.0, y.0), Rc::new(move |it| Some(x.1(it)? <= y.1(it)?))),
        1 => Piece(format!("{} != {}", x.0, y.0), Rc::new(move |it| Some(x.1(it)? != y.1(it)?))),
        2 => Piece(format!("{} > {}", x.0, y.0), Rc::new(move |it| Some(x.1(it)? > y.1(it)?))),
        3 => Piece(
            format!("prime({})", x.0),
            Rc::new(move |it| x.1(it).map(|n| n > 1 && (2..n).all(|d| n % d != 0))),
        ),
        4 => Piece(
            format!("square({})", x.0),
            Rc::new(move |it| x.1(it).map(|n| (0..=n).any(|root| root * root == n))),
        ),
        kind => {
            let [p, q] = [(); 2].map(|()| condition(names, depth - 1, rng));
            match kind % 3 {
                0 => Piece(
                    format!("({} and {})", p.0, q.0),
                    Rc::new(move |it| Some(p.1(it)? && q.1(it)?)),
                ),
                1 => Piece(
                    format!("({} or {})", p.0, q.0),
                    Rc::new(move |it| Some(p.1(it)? || q.1(it)?)),
                ),
                _ => Piece(format!("(not {})", p.0), Rc::new(move |it| Some(!p.1(it)?))),
            }
        }
    }
}

fn source(names: usize, rng: &mut Rng) -> Piece<Vec<i64>> {
    let [x, y] = [(); 2].map(|()| number(names, 1, rng));
    match rng.u32(0..6) {
        0 => Piece(
            format!("{{{}, {}}}", x.0, y.0),
            Rc::new(move |it| Some([x.1(it), y.1(it)].into_iter().flatten().collect())),
        ),
        1 => Piece(
            format!("divisors({})", x.0),
            Rc::new(move |it| x.1(it).map(|n| (1..=n).filter(|d| n % d == 0).collect())),
        ),
        2 => {
            let digits = |n: i64| {
                n.to_string()
                    .bytes()
                    .filter(|_| n >= 0)
                    .map(|digit| i64::from(digit - b'0'))
                    .collect()
            };
            Piece(format!("digits({})", x.0), Rc::new(move |it| x.1(it).map(digits)))
        }
        _ => Piece(
            format!("{}..{}", x.0, y.0),
            Rc::new(move |it| Some((x.1(it)?..=y.1(it)?).collect())),
        ),
    }
}

/// Every move leaves a smaller `a`, and `b` stays small, so the game ends.
fn line(rng: &mut Rng) -> Piece<Vec<Vec<Heap>>> {
    let loops = Vec::from_iter((0..rng.usize(0..=2)).map(|depth| source(2 + depth, rng)));
    let names = 2 + loops.len();
    let mut heap = || {
        let [taken, other] = [(); 2].map(|()| number(names, 1, rng));
        let last = names - 1;
        match rng.bool() {
            true => Piece(
                format!("a - 1 - abs({}), min({}, 12)", taken.0, other.0),
                Rc::new(move |it| Some([it[0] - 1 - taken.1(it)?.abs(), other.1(it)?.min(12)])),
            ),
            // This runs evenly with the last name.
            false => Piece(
                format!("a - 1, b - {}", NAMES[last]),
                Rc::new(move |it| Some([it[0] - 1, it[1] - it[last]])),
            ),
        }
    };
    let mut heaps = vec![heap(), heap()];
    heaps.truncate(if rng.u32(0..4) == 0 { 2 } else { 1 });
    let test = rng.bool().then(|| condition(names, 2, rng));
    let fors =
        loops.iter().zip(&NAMES[2..]).map(|(source, name)| format!(" for {name} in {}", source.0));
    let text = format!(
        "a, b -> {}{}{}",
        join(heaps.iter().map(|it| &it.0), " | "),
        join(fors, ""),
        test.as_ref().map_or(String::new(), |it| format!(" if {}", it.0))
    );
    let moves = move |heap: &[i64]| {
        let deeper = |scopes: Vec<Vec<i64>>, source: &Piece<Vec<i64>>| {
            scopes
                .iter()
                .flat_map(|scope| {
                    source.1(scope)
                        .unwrap_or_default()
                        .into_iter()
                        .map(|it| [&scope[..], &[it]].concat())
                })
                .collect()
        };
        let scopes = loops.iter().fold(vec![heap.to_vec()], deeper);
        let allowed = scopes
            .iter()
            .filter(|scope| test.as_ref().is_none_or(|test| test.1(scope) == Some(true)));
        let left = allowed.filter_map(|scope| {
            heaps.iter().map(|heap| heap.1(scope)).collect::<Option<Vec<Heap>>>()
        });
        Some(left.filter(|heaps| heaps.as_flattened().iter().all(|&it| it >= 0)).collect())
    };
    Piece(text, Rc::new(moves))
}

struct Naive {
    lines: Vec<Piece<Vec<Vec<Heap>>>>,
    stop: Piece<bool>,
    /// For a whole position: its value, and the moves left under each rule.
    known: HashMap<Vec<Heap>, [u32; 3]>,
}

impl Naive {
    fn moves(&self, heap: &Heap) -> Vec<Vec<Heap>> {
        let lines = self.lines.iter().filter(|_| self.stop.1(heap) != Some(true));
        lines.flat_map(|line| line.1(heap).unwrap()).collect()
    }

    /// `None` if it grows too large to be worth the time.
    fn solve(&mut self, mut position: Vec<Heap>) -> Option<[u32; 3]> {
        position.sort_unstable();
        if let Some(&known) = self.known.get(&position) {
            return Some(known);
        } else if self.known.len() > 600 || position.as_flattened().iter().any(|&it| it > 60) {
            return None;
        }
        let mut options = Vec::new();
        for (at, heap) in position.iter().enumerate() {
            for left in self.moves(heap) {
                options.push(self.solve([&position[..at], &left, &position[at + 1..]].concat())?);
            }
        }
        let length = |rule: usize| {
            let lengths = options.iter().map(|option| option[rule]);
            let wins = lengths.clone().filter(|length| length % 2 == rule as u32 - 1);
            wins.min().or(lengths.max()).map_or(0, |length| length + 1)
        };
        let found =
            [mex(&Vec::from_iter(options.iter().map(|option| option[0]))), length(1), length(2)];
        self.known.insert(position, found);
        Some(found)
    }
}

#[test]
fn generated_rules_agree_with_a_naive_interpreter() {
    let (mut rng, mut lively) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let lines = Vec::from_iter((0..rng.usize(1..=3)).map(|_| line(&mut rng)));
        let mut naive = Naive { lines, stop: condition(2, 1, &mut rng), known: HashMap::new() };
        let text = format!(
            "{}\nstop a, b if {}",
            join(naive.lines.iter().map(|it| &it.0), "\n"),
            naive.stop.0
        );
        let heaps = Vec::from_iter((0..rng.usize(1..=2)).map(|_| [rng.i64(1..7), rng.i64(0..13)]));
        let Some(expected) = naive.solve(heaps.clone()) else { continue };
        let rules: Rulebook = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        let start = rules.read_start(&join(heaps.iter().map(|heap| join(heap, ",")), "|")).unwrap();
        let (effort, [mut normal, mut misere]) = (
            &mut Effort::endless(),
            [Rule::Normal, Rule::Misere].map(|rule| Analysis::new(&rules, rule, &start)),
        );
        let found = [
            normal.value(&start, effort),
            normal.moves_left(&start, effort),
            misere.moves_left(&start, effort),
        ];
        assert_eq!(found, expected.map(Ok), "{heaps:?}\n{text}");
        lively += u32::from(expected[1] > 1);
    }
    assert!(lively > 200, "only {lively} games lasted");
}
