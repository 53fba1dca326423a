//! The pupils of `scripts/lib/bench/tournament.js`, which times the teacher's page.
//!
//! Given a broker's port and a class's code, a hundred join and play whatever they are paired for.
//! In each round ten of them lose their line, and come back with a reload. When a table is
//! finished it prints the time, the round, one of its pupils and that pupil's points.

#[path = "../../live/tests/live/network/mod.rs"]
mod network;
#[path = "../tests/class/people.rs"]
mod people;
#[path = "../tests/class/school.rs"]
mod school;

use std::rc::Rc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, io, thread};

use network::{Broker, Loopback, until};
use nim_class::MAX_PUPILS;
use nim_core::save::MemoryDisk;
use nim_core::{Level, Rng};
use nim_live::Room;
use people::{set, work};
use school::{Tablet, tab};

const THINKING_MS: std::ops::Range<u64> = 500..2_500;
const AWAY_MS: u64 = 3_000;

struct Entrant {
    number: u32,
    tablet: Tablet,
    /// When they next look at the board.
    wakes_at: u64,
    /// The last round in which they dropped out.
    dropped_in: u32,
}

impl Entrant {
    fn act(&mut self, now: u64, rng: &mut Rng) {
        let Self { number, tablet, .. } = self;
        if tablet.tab.is_silent {
            return tablet.come_back(*number);
        }
        let Some(bout) = tablet.bout(*number).filter(|bout| bout.is_to_move()) else { return };
        let round = bout.pairing.number;
        if *number % 10 == round % 10 && self.dropped_in < round && bout.games.len() == 2 {
            (tablet.tab.is_silent, self.dropped_in, self.wakes_at) = (true, round, now + AWAY_MS);
            return tablet.tab.reload();
        }
        let at = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
        tablet.compete(*number, Level::Medium, rng);
        if let Some(bout) = tablet.bout(*number).filter(|bout| bout.turn().is_none()) {
            let points =
                bout.games.iter().filter(|game| game.winner() == Some(bout.pairing.side)).count();
            println!("{at} {round} {points} Pupil {number}");
        }
    }
}

fn main() {
    let Ok(class) = env::var("NIM_CLASS") else { return println!("Run scripts/bench live.") };
    let (port, code) = class.split_once(' ').expect("NIM_CLASS is a port and a code");
    let (room, mut rng) = (Room::open(code.parse().unwrap()), Rng::with_seed(1));
    let (broker, set): (Rc<dyn Broker>, _) =
        (Rc::new(Loopback(port.parse().unwrap())), set("title=Cup~heaps=3-4-5"));
    let entrant = |number: u32| {
        let tablet = Tablet::new(tab(&broker, MemoryDisk::default(), number.into()), &room, &set);
        Entrant { number, tablet, wakes_at: 0, dropped_in: 0 }
    };
    let mut entrants = Vec::from_iter((1..=MAX_PUPILS as u32).map(entrant));
    until(&*broker, "all have heard the teacher", || {
        entrants.iter_mut().for_each(|it| it.tablet.tab.pump());
        entrants.iter_mut().all(|it| it.tablet.record().notice().is_some())
    });
    entrants
        .iter_mut()
        .for_each(|it| it.tablet.sit(&work(&set, &format!("Pupil {}", it.number), it.number, "")));
    let input = thread::spawn(|| io::stdin().lines().count());
    while !input.is_finished() {
        for entrant in &mut entrants {
            let now = broker.now();
            entrant.tablet.tab.pump();
            if now >= entrant.wakes_at {
                entrant.wakes_at = now + rng.u64(THINKING_MS);
                entrant.act(now, &mut rng);
            }
        }
        thread::sleep(Duration::from_millis(20));
    }
}
