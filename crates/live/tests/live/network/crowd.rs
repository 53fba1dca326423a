//! Many live games at once, for the benchmarks.

use std::rc::Rc;

use nim_core::save::MemoryDisk;
use nim_core::{Player, Registry};
use nim_live::game::{Act, Match};
use nim_live::{Code, Purpose};

use super::{Broker, Tab, hosted, random, until};

/// Each takes one match, so a game has this many moves.
pub const MOVES: usize = 12;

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

pub struct Crowd(Vec<Device>);

impl Crowd {
    /// So many games, with every seat taken.
    pub fn seated(broker: &Rc<dyn Broker>, games: usize) -> Self {
        let link = Registry::ALL.read_link(&format!("heaps={MOVES}")).unwrap().unwrap();
        let mut devices = Vec::new();
        for seed in (0..).step_by(5).take(games) {
            let (room, me) = hosted(Purpose::Game, seed);
            let host = Match::host(
                (room.clone(), me),
                &link,
                Player::One,
                Registry::ALL,
                random(seed + 1),
            );
            let guest = Match::visit(room.clone(), Registry::ALL, random(seed + 2));
            for (copy, seed) in [host.unwrap(), guest].into_iter().zip(seed + 3..) {
                let mut tab = Tab::new(broker.clone(), MemoryDisk::default(), |_, _| (), seed);
                tab.show(room.code(), |_| copy);
                tab.pump();
                devices.push(Device { tab, code: room.code() });
            }
            // The earlier ones must go on answering, or the broker would rightly drop them.
            if devices.len() % 100 == 0 {
                devices.iter_mut().for_each(|device| device.play(false));
            }
        }
        until(&**broker, "every seat is taken", || {
            devices.iter_mut().for_each(|device| device.play(false));
            let sides = [Player::One, Player::Two];
            devices.iter().all(|device| sides.iter().all(|&side| device.copy().is_present(side)))
        });

        Self(devices)
    }

    /// Plays until each game has had so many moves, and both of its devices agree on them.
    pub fn play_to(&mut self, broker: &dyn Broker, moves: usize) {
        until(broker, "the games are played", || {
            self.0.iter_mut().for_each(|device| device.play(device.moves() < moves));
            self.0.chunks(2).all(|pair| {
                pair[0].moves() >= moves && pair[0].copy().standing() == pair[1].copy().standing()
            })
        });
    }

    /// How many connections have had to be made again.
    pub fn dropped(&self) -> u32 {
        self.0.iter().map(|device| device.tab.connections - 1).sum()
    }
}
