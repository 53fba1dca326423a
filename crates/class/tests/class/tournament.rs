use std::collections::BTreeSet;
use std::rc::Rc;

use nim_class::live::{Card, Notice, Teacher};
use nim_class::tournament::{Log, Round, Rounds, pair, standings};
use nim_class::{Keeper, csv, file};
use nim_core::save::{MemoryDisk, Store};
use nim_core::{Level, Player, Position, Rng, Rule};
use nim_live::{Identity, News, Party};

use crate::network::{Broker, Demands, StandIn, Tab, random};
use crate::people::marked;
use crate::school::School;

pub const MESSAGES: &str = include_str!("../../../../tests/fixtures/3/messages.txt");
pub const FILE: &str = include_str!("../../../../tests/fixtures/3/classes.txt");

type Pairs = Vec<(u32, Option<u32>)>;

fn meetings(rounds: &[Round]) -> Pairs {
    rounds.iter().flat_map(|round| round.tables.values().map(|table| table.pupils)).collect()
}

/// Second games against the computer, other repeats, and the squares of the gaps in points.
fn cost(rounds: &[Round], pairs: &Pairs) -> [u32; 3] {
    let tables = || rounds.iter().flat_map(|round| round.tables.values());
    let points = |pupil| {
        tables()
            .flat_map(|it| {
                [Player::One, Player::Two].map(|side| {
                    it.points()[side as usize] * u32::from(it.pupil(side) == Some(pupil))
                })
            })
            .sum::<u32>()
    };
    let lowest = pairs
        .iter()
        .flat_map(|&(one, other)| [Some(one), other])
        .flatten()
        .map(points)
        .min()
        .unwrap();
    let mut cost = [0; 3];
    for &(one, other) in pairs {
        let is_it = |met: &&(u32, Option<u32>)| {
            **met == (one, other) || (Some(met.0), met.1) == (other, Some(one))
        };
        cost[usize::from(other.is_some())] += meetings(rounds).iter().filter(is_it).count() as u32;
        cost[2] += points(one).abs_diff(other.map_or(lowest, points)).pow(2);
    }
    cost
}

fn every_pairing(players: &[Option<u32>]) -> Vec<Pairs> {
    let [Some(first), rest @ ..] = players else { return vec![Vec::new()] };
    let with = |index: usize| {
        let others = [&rest[..index], &rest[index + 1..]].concat();
        every_pairing(&others)
            .into_iter()
            .map(move |pairs| [vec![(*first, rest[index])], pairs].concat())
    };
    (0..rest.len()).flat_map(with).collect()
}

fn play_by_chance(rounds: &mut Rounds, present: &[u32], rng: &mut Rng) {
    rounds.begin(&Position::default(), present, rng);
    let (id, tables) = rounds.latest().map(|round| (round.id, round.tables.len())).unwrap();
    for table in 0..tables {
        let won = rng.u32(0..=2);
        rounds.table_mut(id, table).unwrap().rule(Some([won, 2 - won]));
    }
}

#[test]
fn no_pairing_is_better_than_the_one_that_is_made() {
    for seed in 0..40 {
        let (mut rng, mut rounds) = (Rng::with_seed(seed), Rounds::default());
        let class = rng.u32(2..=8);
        for _ in 0..7 {
            let present =
                Vec::from_iter((1..=class).filter(|&pupil| pupil == 1 || rng.u32(..8) > 0));
            let players = Vec::from_iter(
                present.iter().copied().map(Some).chain((present.len() % 2 == 1).then_some(None)),
            );
            let earlier = rounds.tournaments().last().unwrap_or_default();
            let made = pair(earlier, &present, &mut rng);
            assert!(
                BTreeSet::from_iter(made.iter().flat_map(|it| [Some(it.0), it.1]).flatten())
                    .iter()
                    .eq(&present)
            );
            assert_eq!(
                every_pairing(&players).iter().map(|it| cost(earlier, it)).min(),
                Some(cost(earlier, &made)),
                "{seed}"
            );
            play_by_chance(&mut rounds, &present, &mut rng);
        }
    }
}

#[test]
fn a_large_class_plays_nine_rounds_with_no_repeat() {
    let (mut rng, mut rounds) = (Rng::with_seed(1), Rounds::default());
    (0..9).for_each(|_| play_by_chance(&mut rounds, &Vec::from_iter(1..100), &mut rng));
    let met = meetings(rounds.tournaments().last().unwrap());
    assert_eq!(
        BTreeSet::from_iter(met.iter().map(|it| BTreeSet::from([Some(it.0), it.1]))).len(),
        9 * 50
    );
}

#[test]
fn points_follow_from_legal_moves_that_are_never_taken_back() {
    let mut rounds = Rounds::default();
    rounds.begin(&Position::nim(&[2], Rule::Normal).unwrap(), &[1, 2], &mut Rng::with_seed(1));
    let (one, two) = rounds
        .latest()
        .map(|round| round.tables[&0].pupils)
        .map(|it| (it.0, it.1.unwrap()))
        .unwrap();
    let after = |rounds: &mut Rounds, pupil, log| {
        rounds.take_log(pupil, 1, &Log::read(log).unwrap());
        rounds.latest().map(|round| (round.tables[&0].points(), round.unfinished())).unwrap()
    };
    assert_eq!(after(&mut rounds, one, "A1.~"), ([0, 0], 1));
    assert_eq!(after(&mut rounds, one, "A2.~"), ([0, 0], 1));
    assert_eq!(after(&mut rounds.clone(), two, "A2.~A2."), ([0, 0], 1));
    assert_eq!(after(&mut rounds, two, "A1.~"), ([0, 1], 1));
    // The round ends while the second is away, whose last move then arrives after all.
    rounds.finish(&[one]);
    assert_eq!(after(&mut rounds, 3, "~"), ([1, 1], 0));
    assert_eq!(after(&mut rounds, two, "A1.~A2."), ([0, 2], 0));
    for (ruling, points) in [(Some([2, 0]), [2, 0]), (None, [0, 2])] {
        rounds.table_mut(1, 0).unwrap().rule(ruling);
        assert_eq!(after(&mut rounds, 3, "~").0, points);
    }
}

/// Everybody plays on until no table is open, the first pupil perfectly.
fn play_round(school: &mut School, rng: &mut Rng) {
    while school.marks().rounds.latest().unwrap().unfinished() > 0 {
        let before = school.marks();
        let rng = std::cell::RefCell::new(&mut *rng);
        school.until("a move reaches the teacher", |it| {
            for (pupil, tablet) in (1..).zip(&mut it.tablets).filter(|(_, it)| !it.tab.is_silent) {
                tablet.compete(
                    pupil,
                    if pupil == 1 { Level::Hard } else { Level::Easy },
                    &mut rng.borrow_mut(),
                );
            }
            it.marks() != before
        });
    }
}

pub fn a_tournament_outlasts_every_accident(broker: Rc<dyn Broker>) {
    let (mut school, rng) = (School::seated(broker, 5), &mut Rng::with_seed(3));
    school.next_round(rng);
    school.until("all are paired", |it| {
        (1..).zip(&mut it.tablets).all(|(pupil, it)| it.bout(pupil).is_some())
    });
    // With the teacher gone, the whole round is played, and everybody reloads in the middle of it.
    school.desks[0].is_silent = true;
    for (pupil, tablet) in (1..).zip(&mut school.tablets) {
        tablet.compete(pupil, Level::Easy, rng);
        tablet.come_back(pupil);
    }
    school.until("they have finished", |it| {
        let is_done = |(pupil, tablet): (u32, &mut crate::school::Tablet)| {
            !tablet.compete(pupil, Level::Hard, &mut Rng::with_seed(1))
                && tablet.bout(pupil).is_some_and(|it| it.turn().is_none())
        };
        (1..).zip(&mut it.tablets).map(is_done).filter(|&is_done| is_done).count() == 5
    });
    school.desks[0].is_silent = false;
    school.desks[0].reload();
    school
        .until("the results have come", |it| it.marks().rounds.latest().unwrap().unfinished() == 0);
    for pupil in 1..=5 {
        let (round, bout) = (
            school.marks().rounds.get(1).cloned().unwrap(),
            school.tablets[pupil as usize - 1].bout(pupil).unwrap(),
        );
        let (table, side) = round.seat_of(pupil).unwrap();
        assert_eq!(
            round.tables[&table].points()[side as usize] as usize,
            bout.games.iter().filter(|it| it.winner() == Some(side)).count()
        );
    }

    // One comes late, and another leaves without a move.
    school.add_tablets(1);
    school.sit(5, 6);
    school.until("all are present", |it| it.present().len() == 6);
    school.next_round(rng);
    school.tablets[1].tab.is_silent = true;
    school.tablets[1].tab.reload();
    school.until("one is away", |it| it.present().len() == 5);
    school.next_round(rng);
    let round = school.marks().rounds.get(2).cloned().unwrap();
    let (table, side) = round.seat_of(2).unwrap();
    assert_eq!(
        round.tables[&table].result().map(|it| [it[side as usize], it[side.other() as usize]]),
        Some([0, 2])
    );
    school.tablets[1].come_back(2);
    play_round(&mut school, rng);
    school.until("all are present", |it| it.present().len() == 6);
    school.next_round(rng);
    play_round(&mut school, rng);
    school.referee(Rounds::finish);

    let marks = school.marks();
    let rounds = marks.rounds.tournaments().last().unwrap();
    assert_eq!(
        Vec::from_iter(rounds.iter().map(|it| (it.tables.len(), it.unfinished()))),
        [(3, 0); 4]
    );
    let places = standings(rounds, &marks);
    school.until("each knows their place", |it| {
        let code = it.room.code();
        places.iter().all(|own| {
            let pupil = it.tablets[own.pupil as usize - 1]
                .tab
                .board
                .party::<nim_class::live::Pupil>(code)
                .unwrap();
            pupil
                .card(own.pupil)
                .is_some_and(|card| (card.points, card.place) == (own.points, Some(own.place)))
        })
    });
    let elsewhere = &mut Store::new(MemoryDisk::default());
    file::read(&file::write(&mut school.desks[0].store), elsewhere).unwrap();
    assert_eq!(Keeper::Teacher.load(elsewhere, school.set.group()).rounds, marks.rounds);
}

#[test]
fn nobody_can_move_for_another() {
    let mut school = School::seated(Rc::new(StandIn::new(Demands::STRICT)), 2);
    school.next_round(&mut Rng::with_seed(1));
    let (room, mover) =
        (school.room.clone(), school.marks().rounds.latest().unwrap().tables[&0].pupils.0);
    let [own, other] = [mover, 3 - mover].map(|pupil| {
        let dump = school.tablets[pupil as usize - 1].tab.dump();
        Identity::read(
            dump.lines()
                .find(|line| line.starts_with("pupil "))
                .unwrap()
                .split(' ')
                .nth(2)
                .unwrap(),
        )
        .unwrap()
    });
    let slot = format!("moves/{}", own.public().tag());
    for (signer, log) in [(&other, "~"), (&own, "A2.~")] {
        let signed = signer.sign(&room, MESSAGES.lines().nth(1).unwrap().into()).to_string();
        let Tab { board, store, .. } = &mut school.desks[0];
        let news = News::Slot(slot.clone(), room.key().seal(&slot, &signed, &mut random(1)));
        board.party_mut::<Teacher>(room.code()).unwrap().hear(&news, store);
        school.desks[0].pump();
        assert_eq!(
            school.marks().rounds.latest().unwrap().tables[&0].logs.each_ref().map(Log::to_string),
            [log, "~"]
        );
    }
}

#[test]
fn the_fixtures_read_as_they_were_written() {
    let [notice, _, card] = Vec::from_iter(MESSAGES.lines())[..] else { panic!() };
    let called = Notice { number: 4, round: 2, set: "title=~heaps=3".into(), ..Notice::default() };
    assert_eq!(called.to_string(), notice);
    assert!(Notice { round: 0, ..called }.to_string().ends_with(" working title=~heaps=3"));
    let read = Card::read(card).unwrap();
    assert_eq!(
        (read.to_string(), read.pairing.unwrap().partner.unwrap().1),
        (card.into(), "Zoë".into())
    );

    let store = &mut Store::new(MemoryDisk::default());
    file::read(FILE, store).unwrap();
    assert_eq!(file::write(store), FILE);
    let set = crate::people::set(FILE.lines().nth(1).unwrap().strip_prefix("set ").unwrap());
    let marks = Keeper::Teacher.load(store, set.group());
    let places = standings(marks.rounds.tournaments().next().unwrap(), &marks);
    assert_eq!(
        Vec::from_iter(places.iter().map(|it| [it.pupil, it.points, it.tie_break, it.place])),
        [[3, 3, 6, 1], [1, 3, 4, 2], [2, 1, 4, 3]]
    );
    assert_eq!(
        csv::write(&marked(&set, &marks), &marks, &[], b',').lines().nth(1),
        Some("Ann,1,1,1,3,2")
    );
}
