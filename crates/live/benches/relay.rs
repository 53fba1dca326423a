//! Plays many games at once through real Mosquitto, as shipped. `NIM_GAMES` says how many.

#[path = "../tests/live/network/mod.rs"]
mod network;

use std::time::{Duration, Instant};

use network::{Mosquitto, Tab, hosted, random, until};
use nim_core::save::MemoryDisk;
use nim_core::{Player, Registry};
use nim_live::game::{Act, Match};
use nim_live::{Code, Purpose, Room};

/// Each takes one match, so a game has this many moves.
const MOVES: usize = 12;

struct Device {
    tab: Tab,
    code: Code,
}

impl Device {
    fn copy(&self) -> &Match {
        self.tab.board.party(self.code).unwrap()
    }

    fn moves(&self) -> usize {
        self.copy().standing().map_or(0, |standing| standing.link.game.history().len())
    }

    /// Takes a free seat, or with `moves` makes a move if it is this side's turn.
    fn play(&mut self, moves: bool) {
        let copy: &mut Match = self.tab.board.party_mut(self.code).unwrap();
        let _ = if moves { copy.act(&Act::Move("A1".into())) } else { copy.join() };
        self.tab.pump();
    }
}

fn main() {
    let games: usize = std::env::var("NIM_GAMES").map_or(1000, |games| games.parse().unwrap());
    let link = Registry::ALL.read_link(&format!("heaps={MOVES}")).unwrap().unwrap();
    let start = Instant::now();
    (0..10).for_each(|seed| drop(Room::open(hosted(Purpose::Game, seed).0.code())));
    println!("| opening a room, natively | {} ms |", start.elapsed().as_millis() / 10);

    let mosquitto = Mosquitto::start();
    let (idle, mut devices) = (mosquitto.peak_kilobytes(), Vec::new());
    for seed in (0..).step_by(5).take(games) {
        let (room, me) = hosted(Purpose::Game, seed);
        let host =
            Match::host((room.clone(), me), &link, Player::One, Registry::ALL, random(seed + 1));
        let guest = Match::visit(room.clone(), Registry::ALL, random(seed + 2));
        for (copy, seed) in [host.unwrap(), guest].into_iter().zip(seed + 3..) {
            let mut tab = Tab::new(mosquitto.broker(), MemoryDisk::default(), |_, _| (), seed);
            tab.show(room.code(), |_| copy);
            tab.pump();
            devices.push(Device { tab, code: room.code() });
        }
        // The earlier ones must go on answering, or the broker would rightly drop them.
        if devices.len() % 100 == 0 {
            devices.iter_mut().for_each(|device| device.play(false));
        }
    }
    until(&*mosquitto.broker(), "every seat is taken", || {
        devices.iter_mut().for_each(|device| device.play(false));
        let sides = [Player::One, Player::Two];
        devices.iter().all(|device| sides.iter().all(|&side| device.copy().is_present(side)))
    });

    let start = Instant::now();
    let is_done = |device: &Device| device.moves() == MOVES;
    while !devices.iter().all(is_done) && start.elapsed() < Duration::from_secs(300) {
        devices.iter_mut().for_each(|device| device.play(true));
    }
    let seconds = start.elapsed().as_secs_f64();
    let is_whole = |pair: &&[Device]| {
        is_done(&pair[0]) && pair[0].copy().standing() == pair[1].copy().standing()
    };
    let lost = games - devices.chunks(2).filter(is_whole).count();
    let dropped: u32 = devices.iter().map(|device| device.tab.connections - 1).sum();
    println!(
        "| {games} games at once | {lost} lost, {dropped} connections dropped, {} moves in {seconds:.1} s |",
        games * MOVES
    );
    if let Some((idle, peak)) = idle.zip(mosquitto.peak_kilobytes()) {
        println!(
            "| the broker's resident memory | {} MB at most, {} MB when idle |",
            peak / 1024,
            idle / 1024
        );
    }
    assert_eq!(lost, 0);
}
