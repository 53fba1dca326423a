//! Seeded lessons on whole devices, which change screen, hide, reload, fill up and change hands.

use std::collections::BTreeMap;
use std::rc::Rc;

use nim_class::live::Teaching;
use nim_core::Rng;
use nim_core::save::Store;

use crate::network::{Broker, Demands, StandIn, Tab};
use crate::school::School;

const TABLETS: usize = 3;

struct Lesson {
    rng: Rng,
    broker: StandIn,
    school: School,
    /// Each pupil's tablet, and how many answers they have given.
    given: BTreeMap<u32, (usize, u32)>,
    is_paused: bool,
}

impl Lesson {
    fn new(seed: u64) -> Self {
        let broker =
            StandIn::new(Demands { maximum_qos: (seed % 4).min(1) as u8, ..Demands::STRICT });
        let mut school = School::new(Rc::new(broker.clone()), TABLETS);
        let second = school.desks[0].beside();
        school.desks.push(second);
        Self { rng: Rng::with_seed(seed), broker, school, given: BTreeMap::new(), is_paused: false }
    }

    fn tab(&mut self, index: usize) -> &mut Tab {
        match index.checked_sub(TABLETS) {
            Some(desk) => &mut self.school.desks[desk],
            None => &mut self.school.tablets[index].tab,
        }
    }

    /// A tab that is not pumped is hidden and stands still.
    fn step(&mut self) {
        let (any, tablet) = (self.rng.usize(..TABLETS + 2), self.rng.usize(..TABLETS));
        let (is_full, pupil) = (self.rng.bool(), tablet as u32 * 10 + self.rng.u32(..3));
        match self.rng.u8(..100) {
            0..2 => self.tab(any).is_silent = true,
            2..8 => self.tab(any).is_silent = false,
            8..10 => self.tab(any).reload(),
            10..12 => drop(self.tab(any).disk.is_full.replace(is_full)),
            12 if is_full => self.broker.restart(),
            13..16 => self.school.tablets[tablet].look_away(),
            16..18 => {
                self.is_paused = is_full;
                self.school.lead(|class| class.pause(is_full));
            }
            18..28 => {
                self.school.tablets[tablet].look();
                self.school.sit(tablet, pupil);
                self.school.tablets[tablet].answer(pupil, 0, "* A1 A2");
                self.given.entry(pupil).or_insert((tablet, 0)).1 += 3;
            }
            28..45 => self.broker.idle(),
            _ => self.tab(any).pump(),
        }
    }

    fn mend(&mut self) {
        for index in 0..TABLETS + 2 {
            self.tab(index).is_silent = false;
            self.tab(index).disk.is_full.replace(false);
        }
    }
}

#[test]
fn all_work_reaches_the_teacher_and_everybody_hears_the_last_word() {
    for seed in 0..12 {
        let mut lesson = Lesson::new(seed);
        (0..500).for_each(|_| lesson.step());
        lesson.mend();
        let Lesson { school, given, is_paused, broker, .. } = &mut lesson;
        school.until(&format!("seed {seed} has all the work"), |it| {
            given.iter().all(|(&pupil, &(_, age))| it.age(pupil) == Some(age))
        });
        school.pass(40);
        assert!(school.tablets.iter_mut().all(|it| it.is_paused() == *is_paused), "seed {seed}");
        assert!(given.len() > 5 && broker.offences().is_empty(), "seed {seed}");
    }
}

#[test]
fn whenever_a_class_ends_work_is_saved_by_the_teacher_or_asked_for_at_the_tablet() {
    let (mut asked, mut saved) = (0, 0);
    for seed in 0..20 {
        let mut lesson = Lesson::new(seed);
        (0..250).for_each(|_| lesson.step());
        lesson.school.lead(Teaching::end);
        (0..30).for_each(|_| lesson.step());
        lesson.mend();
        let Lesson { school, given, .. } = &mut lesson;
        school.until(&format!("seed {seed} has ended"), |it| {
            it.class().is_none() && it.tablets.iter_mut().all(|it| it.record().is_ended())
        });
        school.desks[0].store = Store::new(school.desks[0].disk.clone());
        for (&pupil, &(tablet, age)) in given.iter() {
            assert_eq!(school.tablets[tablet].work(pupil).unwrap().age, age, "seed {seed}");
            if school.age(pupil) == Some(age) {
                saved += 1;
            } else {
                assert!(school.tablets[tablet].must_hand_in(), "seed {seed}, pupil {pupil}");
                asked += 1;
            }
        }
    }
    assert!(asked > 20 && saved > 20, "{asked} asked for, {saved} saved");
}
