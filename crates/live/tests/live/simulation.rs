//! Seeded matches over a relay that loses, repeats, reorders and forgets, between devices that
//! restart from storage. They must end on the same game, with nothing that anyone did missing.

use std::collections::BTreeSet;

use nim_core::notation::Link;
use nim_core::{Game, Opponent, Player, Registry, Rng, Rule, Setup};
use nim_live::game::{Act, Match, Standing};
use nim_live::{News, Party};

use crate::people::{host, lines, party, restored, said, text_of, visitor};

const SEEDS: u64 = 60;
const STEPS: u64 = 400;

struct World {
    rng: Rng,
    /// The host and three visitors.
    people: Vec<Match>,
    /// What each did, as their log must have it.
    done: Vec<Vec<String>>,
    retained: Vec<(String, Vec<u8>)>,
    in_flight: Vec<(usize, News)>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let kinds = Registry::ALL.kinds();
        let kind = kinds[seed as usize % kinds.len()];
        let start = Registry::ALL.random_start(&kind.example(), Rule::Normal, &mut rng).unwrap();
        let game = Game::new(Setup { start, opponent: Opponent::Friend, first: Player::One });
        let host =
            host(&Link::from(game).to_string(), if rng.bool() { Player::One } else { Player::Two });
        let mut people: Vec<_> = (1..=3).map(|seed| visitor(host.room(), seed)).collect();
        people.insert(0, host);
        let done = vec![Vec::new(); 4];
        let mut world = Self { rng, people, done, retained: Vec::new(), in_flight: Vec::new() };
        world.post(0);
        world
    }

    fn post(&mut self, who: usize) {
        let person = &self.people[who];
        if let Some(News::Slot(slot, sealed)) = person.my_side().map(|_| said(person)) {
            self.in_flight.extend((0..4).map(|to| (to, News::Slot(slot.clone(), sealed.clone()))));
            self.retained.retain(|(kept, _)| *kept != slot);
            self.retained.push((slot, sealed));
        }
    }

    fn deliver(&mut self, to: usize, news: &News) {
        if self.people[to].take_in(news) {
            self.post(to);
        }
    }

    fn restart(&mut self, who: usize) {
        let person = &self.people[who];
        self.people[who] = restored(person, self.rng.u64(..))
            .unwrap_or_else(|| visitor(person.room(), who as u64));
        self.deliver(who, &News::Connected);
        self.rng.shuffle(&mut self.retained);
        for (slot, sealed) in self.retained.clone() {
            self.deliver(who, &News::Slot(slot, sealed));
        }
        self.post(who);
    }

    fn act(&mut self, who: usize) {
        if self.people[who].join().is_ok() {
            self.done[who].clear();
            return self.post(who);
        }
        let person = &self.people[who];
        let Some((standing, side)) = person.standing().zip(person.my_side()) else { return };
        let mv = standing.link.game.position().random_move(&mut self.rng);
        let act = match self.rng.u8(..20) {
            0 => Act::Resign,
            1 => Act::Enough,
            2 => Act::Name("Sam".into()),
            3..6 => Act::TakeBack(standing.step),
            13 => Act::Withdraw(standing.step),
            6..8 => Act::Allow(standing.step_to_name(side)),
            8..10 => Act::Refuse(standing.step_to_name(side)),
            10..13 => Act::Again,
            _ => mv.map_or(Act::Again, |mv| Act::Move(mv.to_string())),
        };
        if self.people[who].act(&act).is_ok() {
            self.done[who].push(act.to_string());
            self.post(who);
        }
    }

    fn step(&mut self) {
        let who = self.rng.usize(..4);
        let index = self.rng.usize(..self.in_flight.len().max(1));
        match self.rng.u8(..100) {
            0..2 => self.retained.clear(),
            2..6 => self.restart(who),
            6..50 => self.act(who),
            _ if self.in_flight.is_empty() => self.post(who),
            50..60 => drop(self.in_flight.swap_remove(index)),
            fate => {
                // A message that stays in flight comes again, and late.
                let (to, news) = if fate < 70 {
                    self.in_flight[index].clone()
                } else {
                    self.in_flight.pop().unwrap()
                };
                self.deliver(to, &news);
            }
        }
    }

    /// The broker comes back empty, and from then on works.
    fn settle(&mut self) {
        (self.retained, self.in_flight) = Default::default();
        (0..4).for_each(|who| self.restart(who));
        while let Some((to, news)) = self.in_flight.pop() {
            self.deliver(to, &news);
        }
    }
}

#[test]
fn everybody_ends_on_the_same_game_and_no_act_is_lost() {
    let mut kinds_of_act = BTreeSet::new();
    for seed in 0..SEEDS {
        let mut world = World::new(seed);
        (0..STEPS).for_each(|_| world.step());
        world.settle();

        let World { people, done, .. } = &world;
        assert!(
            people.iter().all(|person| person.standing() == people[0].standing()),
            "seed {seed}"
        );
        let players: Vec<usize> = (0..4).filter(|&who| people[who].my_side().is_some()).collect();
        assert_eq!(players.len(), 2, "seed {seed}");
        for (line, who) in lines(&people[0]).iter().zip(players) {
            let acts = text_of(line).split(' ').skip(1).filter(|word| !word.starts_with("admit="));
            assert_eq!(acts.collect::<Vec<_>>(), done[who], "seed {seed}");
            kinds_of_act
                .extend(done[who].iter().map(|act| act.split('=').next().unwrap().to_owned()));
        }
    }
    assert_eq!(kinds_of_act.len(), 9, "only {kinds_of_act:?} were tried");
}

/// Both act at once on the same state, in every way, up to six times running.
#[test]
fn acts_that_cross_always_merge() {
    fn explore(people: &[Match; 2], depth: u32, seen: &mut Vec<Standing>) {
        let standing = people[0].standing().unwrap().clone();
        if depth == 0 || seen.contains(&standing) {
            return;
        }
        let step = standing.step;
        let mut acts = vec![Act::Move("A1".into()), Act::TakeBack(step), Act::Withdraw(step)];
        acts.extend(
            [None, Some(step)].into_iter().flat_map(|it| [Act::Allow(it), Act::Refuse(it)]),
        );
        acts.extend([Act::Resign, Act::Again, Act::Enough]);
        let choices = people.each_ref().map(|person| {
            let allowed = acts.iter().filter(|act| person.allows(act));
            allowed.map(Some).chain([None]).collect::<Vec<_>>()
        });
        seen.push(standing);
        for pair in choices[0].iter().flat_map(|one| choices[1].iter().map(move |two| [one, two])) {
            let mut next = [0, 1].map(|who| restored(&people[who], 1).unwrap());
            let [one, two] = [0, 1].map(|who| {
                pair[who].inspect(|act| next[who].act(act).unwrap());
                said(&next[who])
            });
            assert_eq!(
                [next[1].take_in(&one), next[0].take_in(&two)],
                pair.map(Option::is_some),
                "{pair:?}"
            );
            assert_eq!(next[0].standing(), next[1].standing(), "{pair:?}");
            explore(&next, depth - 1, seen);
        }
    }
    let [host, guest, _] = party("heaps=3&rule=misere");
    let mut seen = Vec::new();
    explore(&[host, guest], 6, &mut seen);
    assert!(seen.len() > 30, "only {} states", seen.len());
}
