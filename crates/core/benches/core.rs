//! The core at its usual size (heaps of up to 100), and at ten and a hundred times that.

use divan::{Bencher, black_box};
use nim_core::notation::{Link, join};
use nim_core::{Effort, Game, Level, Position, Registry, Rng, Rule, Setup};

const SIZES: [u32; 3] = [100, 1000, 10_000];

fn main() {
    divan::main();
}

/// Each is a `game`, and perhaps more keys.
const LARGE_GAMES: [&str; 14] = [
    "nim",
    "upto:3",
    "take:2-5-7",
    "squares",
    "kayles",
    "kayles&rule=misere",
    "grundy",
    "lasker",
    "octal:0.137",
    "octal:0.6",
    "octal:0.4756475647564756",
    "moore:1",
    "moore:12",
    "moore:12&rule=misere",
];
/// The largest misère boards that are searched.
const SEARCHED: [&str; 3] = [
    "lasker&heaps=40",
    "octal:0.7777777777777777&heaps=40",
    "lasker,octal:0.777,octal:0.767,octal:0.677&heaps=6-6-6-6",
];

fn open(game: &str) -> Position {
    Registry::ALL.read_link(&format!("game={game}")).unwrap().unwrap().game.position().clone()
}

fn hard(bencher: Bencher, game: &str) {
    let position = open(game);
    assert!(!position.is_over(), "{game} leaves nothing to time");
    position.prepare(&mut Effort::endless());
    let mut rng = Rng::with_seed(1);
    bencher.bench_local(|| Level::Hard.choose_move(black_box(&position), &mut rng));
}

#[divan::bench(args = SIZES)]
fn solve_nim(bencher: Bencher, size: u32) {
    let position = Position::nim(&[size, size / 2, size / 3], Rule::Normal).unwrap();
    bencher.bench_local(|| black_box(&position).winning_moves());
}

#[divan::bench(args = SIZES)]
fn hard_on_two_heaps(bencher: Bencher, size: u32) {
    hard(bencher, &format!("nim&heaps={size}-{size}"));
}

/// Equal heaps are lost for the mover here, which is where Hard mostly works hardest.
#[divan::bench(args = LARGE_GAMES, sample_count = 20)]
fn hard_on_the_largest_board(bencher: Bencher, game: &str) {
    hard(bencher, &format!("{game}&heaps={}", join([10_000; 26], "-")));
}

#[divan::bench(args = LARGE_GAMES, sample_count = 20)]
fn hard_on_large_unequal_heaps(bencher: Bencher, game: &str) {
    hard(bencher, &format!("{game}&heaps={}", join((0..26).map(|index| 10_000 - 7 * index), "-")));
}

#[divan::bench(sample_count = 20)]
fn hard_in_fibonacci_nim(bencher: Bencher) {
    hard(bencher, "fibonacci&heaps=6765");
}

/// The largest of each kind, after a winning move if it has one, since Hard works hardest when lost.
#[divan::bench(args = ["nimble", "silver", "staircase", "northcott", "mock-turtles", "ruler", "hackenbush", "chomp"])]
fn hard_on_the_largest_board_of_pieces(bencher: Bencher, game: &str) {
    let start = match game {
        "nimble" => format!("board={}", join(0..32, "-")),
        "silver" => format!("board={}", join((1..32).step_by(2), "-")),
        "staircase" => format!("heaps={}", join([10_000; 26], "-")),
        "northcott" => format!("board={}", join(["1:8"; 8], "-")),
        "hackenbush" => {
            let tree =
                |first: u32| (1..30).map(move |to| format!("{}:{}", first + to / 2, first + to));
            format!("board=0:1-0:31-{}", join(tree(1).chain(tree(31)), "-"))
        }
        "ruler" => format!("board={}", "HHT".repeat(10)),
        "chomp" => "board=10x12".into(),
        _ => format!("board={}", "H".repeat(32)),
    };
    let link = format!("{game}&{start}");
    hard(bencher, &format!("{link}&moves={}", join(open(&link).winning_moves().first(), "")));
}

#[divan::bench(args = SEARCHED, sample_count = 20)]
fn hard_after_a_misere_search(bencher: Bencher, game: &str) {
    hard(bencher, &format!("{game}&rule=misere"));
}

/// The page does this in slices. What is found is kept for each thread.
#[divan::bench(args = SEARCHED, sample_count = 3)]
fn first_misere_search(game: &'static str) -> bool {
    let search =
        move || open(&format!("{game}&rule=misere")).prepare(&mut Effort::endless()).is_ready();
    std::thread::spawn(search).join().unwrap()
}

#[divan::bench(sample_count = 20)]
fn hard_steering_a_misere_game(bencher: Bencher) {
    let position = Position::nim(&[2, 3, 6, 7, 9, 9], Rule::Misere).unwrap();
    let mut rng = Rng::with_seed(1);
    bencher.bench_local(|| Level::Hard.choose_move(black_box(&position), &mut rng));
}

/// Tables are kept for each thread, so a new thread starts without one.
#[divan::bench(args = SIZES, sample_count = 10)]
fn first_table_of_grundys_game(size: u32) -> u32 {
    std::thread::spawn(move || Registry::ALL.heap_game("grundy").unwrap().value(size))
        .join()
        .unwrap()
}

#[divan::bench(args = [10, 100, 1000])]
fn read_a_link_of_moves(bencher: Bencher, moves: usize) {
    let start = Position::nim(&[10_000], Rule::Normal).unwrap();
    let mut game = Game::new(Setup { start, ..Setup::default() });
    (0..moves).for_each(|_| game.play("A1".parse().unwrap()).unwrap());
    let fragment = Link::from(game).to_string();
    bencher.bench_local(|| Registry::ALL.read_link(black_box(&fragment)));
}
