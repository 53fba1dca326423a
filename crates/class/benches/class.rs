//! The pupils of `scripts/lib/bench/class.js`, which times the teacher's page.
//!
//! It prints a hand-in for each. Given a broker's port and a class's code, it joins them all; for
//! each line of input it then has the next one move, and prints who did and when.

#[path = "../../live/tests/live/network/mod.rs"]
mod network;
#[path = "../tests/class/people.rs"]
mod people;
#[path = "../tests/class/school.rs"]
mod school;

use std::rc::Rc;
use std::sync::mpsc::{TryRecvError, channel};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, io, thread};

use network::{Broker, Loopback, until};
use nim_class::{MAX_PUPILS, MAX_TASKS};
use nim_core::save::MemoryDisk;
use nim_core::{Level, Rng};
use nim_live::Room;
use people::{play, set};
use school::{Tablet, tab};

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
    let room = Room::open(code.parse().unwrap());
    let broker: Rc<dyn Broker> = Rc::new(Loopback(port.parse().unwrap()));
    let tablet = |seed| Tablet::new(tab(&broker, MemoryDisk::default(), seed), &room, &set);
    let mut tablets: Vec<_> = (0..MAX_PUPILS as u64).map(tablet).collect();
    until(&*broker, "all have heard the teacher", || {
        tablets.iter_mut().for_each(|tablet| tablet.tab.pump());
        tablets.iter_mut().all(|tablet| tablet.record().notice().is_some())
    });
    // Each holds back the move that ends their last game.
    let mut pupils = Vec::new();
    for (mut tablet, mut work) in tablets.into_iter().zip(works) {
        let last = work.tasks[MAX_TASKS - 1].pop().unwrap();
        tablet.sit(&work);
        pupils.push((tablet, work, last));
    }
    let (sender, requests) = channel();
    thread::spawn(move || io::stdin().lines().try_for_each(|_| sender.send(())));
    let mut turns = 0..pupils.len();
    loop {
        match requests.try_recv() {
            Ok(()) => {
                let (tablet, work, last) = &mut pupils[turns.next().unwrap()];
                let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
                tablet.answer(work.pupil, MAX_TASKS - 1, &last.to_string());
                println!("{now} {}", work.name);
            }
            Err(TryRecvError::Empty) => thread::sleep(Duration::from_millis(10)),
            Err(TryRecvError::Disconnected) => return,
        }
        pupils.iter_mut().for_each(|(tablet, ..)| tablet.tab.pump());
    }
}
