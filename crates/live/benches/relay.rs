//! Plays many games at once through real Mosquitto, as shipped. `NIM_GAMES` says how many.

#[path = "../tests/live/mosquitto.rs"]
mod mosquitto;

use std::time::{Duration, Instant};

use mosquitto::{Mosquitto, Wire, now, until};
use nim_core::{Player, Registry};
use nim_live::game::{Act, FILTERS, Match};
use nim_live::{Client, Connection, Event, Login, Random};

/// Each takes one match, so a game has this many moves.
const MOVES: usize = 12;

struct Device {
    copy: Match,
    client: Client,
    wire: Wire,
    connections: u32,
}

impl Device {
    fn new(mut copy: Match, broker: &Mosquitto, random: &mut Random) -> Self {
        let mut client = Client::new(copy.room(), &FILTERS, Login::default(), random, now());
        copy.introduce(&mut client);
        Self { copy, client, wire: Wire::to(broker), connections: 0 }
    }

    fn pump(&mut self) {
        for event in self.wire.pump(&mut self.client) {
            self.connections += u32::from(event == Event::Connected);
            if self.copy.hear(&event) {
                self.copy.post(&mut self.client);
            }
        }
    }

    fn moves(&self) -> usize {
        self.copy.standing().map_or(0, |standing| standing.link.game.history().len())
    }

    /// Moves if it is this side's turn.
    fn play(&mut self) {
        if self.copy.act(&Act::Move("A1".into())).is_ok() {
            self.copy.post(&mut self.client);
        }
        self.pump();
    }
}

fn main() {
    let games: usize = std::env::var("NIM_GAMES").map_or(1000, |games| games.parse().unwrap());
    let link = Registry::ALL.read_link(&format!("heaps={MOVES}")).unwrap().unwrap();
    let mut random = Random::from_seed([1; 32]);
    let start = Instant::now();
    let hosts: Vec<_> = (0..games)
        .map(|_| Match::host(&link, Player::One, Registry::ALL, random.fork()).unwrap())
        .collect();
    println!("| opening a room, natively | {} ms |", start.elapsed().as_millis() / games as u128);

    let broker = Mosquitto::start().expect("this benchmark needs Mosquitto");
    let idle = broker.peak_kilobytes();
    let mut devices = Vec::new();
    for host in hosts {
        let guest = Match::visit(host.room().clone(), Registry::ALL, random.fork());
        for copy in [host, guest] {
            let mut device = Device::new(copy, &broker, &mut random);
            device.pump();
            devices.push(device);
        }
        // The earlier ones must go on answering, or the broker would rightly drop them.
        if devices.len() % 100 == 0 {
            devices.iter_mut().for_each(Device::pump);
        }
    }
    until("every seat is taken", || {
        devices.iter_mut().for_each(Device::pump);
        devices.iter().all(|device| {
            device.client.connection(now()) == Connection::Online
                && [Player::One, Player::Two].iter().all(|&side| device.copy.is_present(side))
        })
    });

    let start = Instant::now();
    let is_done = |device: &Device| device.moves() == MOVES;
    while !devices.iter().all(is_done) && start.elapsed() < Duration::from_secs(300) {
        devices.iter_mut().for_each(Device::play);
    }
    let seconds = start.elapsed().as_secs_f64();
    let is_whole =
        |pair: &&[Device]| is_done(&pair[0]) && pair[0].copy.standing() == pair[1].copy.standing();
    let lost = games - devices.chunks(2).filter(is_whole).count();
    let dropped: u32 = devices.iter().map(|device| device.connections - 1).sum();
    println!(
        "| {games} games at once | {lost} lost, {dropped} connections dropped, {} moves in {seconds:.1} s |",
        games * MOVES
    );
    if let Some((idle, peak)) = idle.zip(broker.peak_kilobytes()) {
        println!(
            "| the broker's resident memory | {} MB at most, {} MB when idle |",
            peak / 1024,
            idle / 1024
        );
    }
    assert_eq!(lost, 0);
}
