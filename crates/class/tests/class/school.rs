//! A teacher's computer and some tablets, each doing what its screens do.
// The tests and the benchmark each use a part.
#![allow(dead_code)]

use std::rc::Rc;
use std::sync::Arc;

use nim_class::live::{Attendance, Bout, Order, Pupil, Teacher, Teaching};
use nim_class::tournament::Rounds;
use nim_class::{HandIn, Keeper, Marks, Sets, TaskSet, Work, format_2};
use nim_core::save::MemoryDisk;
use nim_core::teach::Answer;
use nim_core::{Level, Position, Rng};
use nim_live::{Purpose, Room};

use crate::network::{Broker, Resume, Tab, hosted, until};
use crate::people::{set, work};

pub fn tab(broker: &Rc<dyn Broker>, disk: MemoryDisk, seed: u64) -> Tab {
    let resume: Resume = |board, store| {
        format_2::take_in(store);
        nim_class::live::resume(board, store);
    };
    Tab::new(broker.clone(), disk, resume, seed)
}

pub struct Tablet {
    pub tab: Tab,
    pub room: Room,
    pub set: Arc<TaskSet>,
}

impl Tablet {
    pub fn new(tab: Tab, room: &Room, set: &Arc<TaskSet>) -> Self {
        let mut tablet = Self { tab, room: room.clone(), set: set.clone() };
        tablet.look();
        tablet
    }

    /// Opens the class's screen.
    pub fn look(&mut self) {
        self.tab.show(self.room.code(), |random| Pupil::new(self.room.clone(), random));
    }

    pub fn look_away(&mut self) {
        self.tab.board.show::<Pupil>(self.room.code(), false);
    }

    pub fn record(&mut self) -> Attendance {
        Attendance::of(self.room.code(), &mut self.tab.store)
    }

    pub fn is_paused(&mut self) -> bool {
        self.record().notice().is_some_and(|notice| notice.is_paused)
    }

    pub fn must_hand_in(&mut self) -> bool {
        self.record().must_hand_in(&mut self.tab.store)
    }

    pub fn order(&self, pupil: u32) -> Option<Order> {
        self.tab.board.party::<Pupil>(self.room.code())?.order(pupil)
    }

    pub fn work(&mut self, pupil: u32) -> Option<Work> {
        let all = Keeper::Tablet.load(&mut self.tab.store, self.set.group());
        Work::read(&all.get(pupil)?.code).ok()
    }

    /// Somebody takes the tablet, with this work if they are new to it.
    pub fn sit(&mut self, work: &Work) {
        let Tab { board, store, .. } = &mut self.tab;
        Keeper::Tablet.update(store, self.set.group(), |all| _ = all.take(HandIn::from(work)));
        board.party_mut::<Pupil>(self.room.code()).unwrap().sit(Some(work.pupil), store);
        self.tab.pump();
    }

    pub fn bout(&mut self, pupil: u32) -> Option<Bout> {
        let record = self.record();
        self.tab.board.party::<Pupil>(self.room.code())?.bout(pupil, &record)
    }

    /// Makes a move in the tournament if one is due, and says whether it did.
    pub fn compete(&mut self, pupil: u32, level: Level, rng: &mut Rng) -> bool {
        let Some(game) =
            self.bout(pupil).filter(Bout::is_to_move).and_then(|mut it| it.games.pop())
        else {
            return false;
        };
        let (mv, Tab { board, store, .. }) =
            (level.choose_move(game.position(), rng).unwrap(), &mut self.tab);
        board.party::<Pupil>(self.room.code()).unwrap().play(pupil, &game, &mv, store);
        self.tab.pump();
        true
    }

    /// Loads the page afresh, and carries on as this pupil.
    pub fn come_back(&mut self, pupil: u32) {
        self.tab.is_silent = false;
        self.tab.reload();
        self.look();
        let work = self.work(pupil).unwrap();
        self.sit(&work);
    }

    pub fn answer(&mut self, pupil: u32, task: usize, words: &str) {
        let answers = words.split(' ').map(|word| Answer::read(word).unwrap()).collect();
        let shown = self.work(pupil).unwrap().carried_to(&self.set).unwrap();
        assert!(nim_class::note(&mut self.tab.store, &shown, task, answers));
        self.tab.pump();
    }
}

pub struct School {
    pub broker: Rc<dyn Broker>,
    pub room: Room,
    pub set: Arc<TaskSet>,
    /// The teacher's tabs.
    pub desks: Vec<Tab>,
    pub tablets: Vec<Tablet>,
}

impl School {
    /// A live class of two tasks, each won by `* A3`, with tablets at which nobody sits yet.
    pub fn new(broker: Rc<dyn Broker>, tablets: usize) -> Self {
        let (set, (room, me)) =
            (set("title=Owls~heaps=3~heaps=3&game=upto:3"), hosted(Purpose::Class, 1));
        let mut desk = tab(&broker, MemoryDisk::default(), 0);
        desk.store.update(|sets: &mut Sets| sets.put(set.outline().clone()));
        Teaching::begin(&mut desk.store, set.outline(), (room.clone(), me));
        let mut school = Self { broker, room, set, desks: vec![desk], tablets: Vec::new() };
        school.add_tablets(tablets);
        school
    }

    pub fn add_tablets(&mut self, count: usize) {
        for _ in 0..count {
            let tab = tab(&self.broker, MemoryDisk::default(), 100 + self.tablets.len() as u64);
            self.tablets.push(Tablet::new(tab, &self.room, &self.set));
        }
        self.until("they hear the teacher", |it| {
            it.tablets.iter_mut().all(|it| it.record().notice().is_some())
        });
    }

    /// Pupil 1 sits at tablet 0, and so on.
    pub fn seated(broker: Rc<dyn Broker>, pupils: usize) -> Self {
        let mut school = Self::new(broker, pupils);
        (0..pupils).for_each(|index| school.sit(index, index as u32 + 1));
        school.until("all are present", |it| it.present().len() == pupils);
        school
    }

    pub fn sit(&mut self, tablet: usize, pupil: u32) {
        self.tablets[tablet].sit(&work(&self.set, &format!("Pupil {pupil}"), pupil, ""));
    }

    pub fn lead(&mut self, change: impl Fn(&mut Teaching)) {
        Teaching::change(&mut self.desks[0].store, self.set.group(), change);
        self.desks[0].pump();
    }

    pub fn marks(&mut self) -> Marks {
        Keeper::Teacher.load(&mut self.desks[0].store, self.set.group())
    }

    /// Does something to the tournament, given who is present, and calls everybody to it.
    pub fn referee(&mut self, change: impl FnOnce(&mut Rounds, &[u32])) {
        let present = self.present();
        Keeper::Teacher.update(&mut self.desks[0].store, self.set.group(), |marks| {
            change(&mut marks.rounds, &present)
        });
        let round = self.marks().rounds.latest().unwrap().id;
        self.lead(|class| class.call_round(round));
    }

    pub fn next_round(&mut self, rng: &mut Rng) {
        self.referee(|rounds, present| rounds.begin(&Position::default(), present, rng));
    }

    pub fn class(&mut self) -> Option<Teaching> {
        Teaching::all(&mut self.desks[0].store).pop().map(|(_, class)| class)
    }

    pub fn present(&mut self) -> Vec<u32> {
        let (class, teacher) =
            (self.class(), self.desks[0].board.party::<Teacher>(self.room.code()));
        class.zip(teacher).map(|(class, teacher)| teacher.present(&class)).unwrap_or_default()
    }

    /// How many answers of a pupil the teacher has.
    pub fn age(&mut self, pupil: u32) -> Option<u32> {
        Some(Keeper::Teacher.load(&mut self.desks[0].store, self.set.group()).get(pupil)?.age)
    }

    pub fn until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        until(&*self.broker.clone(), what, || {
            self.desks.iter_mut().for_each(Tab::pump);
            self.tablets.iter_mut().for_each(|tablet| tablet.tab.pump());
            is_done(self)
        });
    }

    /// For a broker whose clock is the test's own.
    pub fn pass(&mut self, seconds: u64) {
        let end = self.broker.now() + seconds * 1000;
        self.until("the time has passed", |it| it.broker.now() >= end);
    }
}
