//! The core at its usual size (heaps of up to 100), and at ten and a hundred times that.

use divan::{Bencher, black_box};
use nim_core::notation::Link;
use nim_core::{Game, Level, Position, Rng, Rule, Setup, Variant};

const SIZES: [u32; 3] = [100, 1000, 10_000];

fn main() {
    divan::main();
}

/// Equal pairs are lost for the mover, which is where Hard works hardest.
fn hard_when_lost(bencher: Bencher, sizes: &[u32], game: &str) {
    let position = Position::new(sizes, &[game.parse().unwrap()], Rule::Normal).unwrap();
    position.prepare(u32::MAX);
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
    hard_when_lost(bencher, &[size; 2], "nim");
}

#[divan::bench(args = ["nim", "upto:3", "take:2-5-7", "squares", "kayles", "grundy"], sample_count = 20)]
fn hard_on_the_largest_board(bencher: Bencher, game: &str) {
    hard_when_lost(bencher, &[10_000; 26], game);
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
    std::thread::spawn(move || Variant::Grundy.value(size)).join().unwrap()
}

#[divan::bench(args = [10, 100, 1000])]
fn read_a_link_of_moves(bencher: Bencher, moves: usize) {
    let start = Position::nim(&[10_000], Rule::Normal).unwrap();
    let mut game = Game::new(Setup { start, ..Setup::default() });
    (0..moves).for_each(|_| game.play("A1".parse().unwrap()).unwrap());
    let fragment = Link::from(game).to_string();
    bencher.bench_local(|| Link::parse(black_box(&fragment)));
}
