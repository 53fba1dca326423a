//! The pupils of `scripts/lib/bench/class.js`, which times the teacher's page.
//!
//! It prints a hand-in for each. Given a broker's port and a class's code, it joins them all; for
//! each line of input it then has the next one move, and prints who did and when.

#[path = "../../live/tests/live/mosquitto.rs"]
mod mosquitto;
#[path = "../tests/class/people.rs"]
mod people;

use std::sync::mpsc::{TryRecvError, channel};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, io, thread};

use mosquitto::Wire;
use nim_class::{MAX_PUPILS, MAX_TASKS};
use nim_core::{Level, Rng};
use nim_live::{Random, Room};
use people::{Tablet, play, set};

fn main() {
    let task =
        |index: usize| format!("heaps={}-{}-{}", 3 + index % 5, 4 + index / 5, 5 + index % 7);
    let set = set(&(0..MAX_TASKS).map(task).collect::<Vec<_>>().join("~"));
    let mut rng = Rng::with_seed(1);
    let works = (1..=MAX_PUPILS as u32).map(|pupil| play(&set, pupil, Level::Medium, &mut rng));
    let Ok(class) = env::var("NIM_CLASS") else {
        return works.for_each(|work| println!("{}", work.code()));
    };
    let (port, code) = class.split_once(' ').expect("NIM_CLASS is a port and a code");
    let (room, mut random) = (Room::open(code.parse().unwrap()), Random::from_seed([1; 32]));
    // Each holds back the move that ends their last game.
    let mut pupils: Vec<_> = works
        .map(|mut work| {
            let last = work.tasks[MAX_TASKS - 1].pop().unwrap();
            (Tablet::new(&room, work, Wire::to_port(port.parse().unwrap()), &mut random), last)
        })
        .collect();
    let (sender, requests) = channel();
    thread::spawn(move || io::stdin().lines().try_for_each(|_| sender.send(())));
    let mut turns = 0..pupils.len();
    loop {
        match requests.try_recv() {
            Ok(()) => {
                let (tablet, last) = &mut pupils[turns.next().unwrap()];
                let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
                tablet.step(MAX_TASKS - 1, last.clone());
                tablet.pump();
                println!("{now} {}", tablet.work.name);
            }
            Err(TryRecvError::Empty) => thread::sleep(Duration::from_millis(10)),
            Err(TryRecvError::Disconnected) => return,
        }
        pupils.iter_mut().for_each(|(tablet, _)| tablet.pump());
    }
}
