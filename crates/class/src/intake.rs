//! Takes a pile of hand-ins into the teacher's records.

use std::cmp::Reverse;

use fnv::FnvHashMap;
use nim_core::order::Arrange;
use nim_core::save::Store;
use nim_core::{Effort, Readiness};

use crate::{
    Course, Damage, Found, HandIn, Keeper, Outline, Refusal, Row, Sets, TaskSet, find_codes,
};

/// What opening a set costs, for each byte of it.
const BYTE_EFFORT: usize = 100;

/// Why a code did not go into the table in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// The code on this line cannot be read.
    Damaged(usize, Damage),
    /// This pupil's work was refused.
    Refused(String, Refusal),
    /// This pupil's work went into another group's table.
    Elsewhere(String, Outline),
}

/// What became of a pile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// The group that the counts are for.
    pub group: Option<u32>,
    /// Hand-ins that brought something new.
    pub taken: usize,
    /// Hand-ins that did not.
    pub repeats: usize,
    /// The first few complaints.
    pub complaints: Vec<Complaint>,
    /// How many more codes were damaged, refused and filed elsewhere.
    pub unlisted: [usize; 3],
}

impl Receipt {
    const MOST_LISTED: usize = 6;

    fn complain(&mut self, complaint: Complaint) {
        match complaint {
            _ if self.complaints.contains(&complaint) => {}
            _ if self.complaints.len() < Self::MOST_LISTED => self.complaints.push(complaint),
            Complaint::Damaged(..) => self.unlisted[0] += 1,
            Complaint::Refused(..) => self.unlisted[1] += 1,
            Complaint::Elsewhere(..) => self.unlisted[2] += 1,
        }
    }
}

/// The work that was done on one text of a set, each with its pupil's name.
struct Batch {
    set: String,
    opened: Option<TaskSet>,
    waiting: Vec<(String, HandIn)>,
    checked: Vec<(String, HandIn)>,
}

/// A pile whose moves are replayed a slice at a time, and which is then filed at once.
pub struct Intake {
    course: Course,
    waiting: Vec<Batch>,
    checked: Vec<(Outline, Vec<(String, HandIn)>)>,
    receipt: Receipt,
    /// The codes that are done with, and all of them.
    progress: (usize, usize),
}

impl Intake {
    /// `None` if the text has no code at all.
    pub fn new(text: &str, course: Course) -> Option<Self> {
        let found = Some(find_codes(text)).filter(|found| !found.is_empty())?;
        let (mut receipt, mut waiting, mut places) =
            (Receipt::default(), Vec::new(), FnvHashMap::default());
        let progress = (0, found.len());
        for Found { line, work } in found {
            let Ok((code, work)) =
                work.map_err(|damage| receipt.complain(Complaint::Damaged(line, damage)))
            else {
                continue;
            };
            let place = *places.entry(work.set.clone()).or_insert(waiting.len());
            if place == waiting.len() {
                waiting.push(Batch {
                    set: work.set,
                    opened: None,
                    waiting: vec![],
                    checked: vec![],
                });
            }
            waiting[place]
                .waiting
                .push((work.name, HandIn { pupil: work.pupil, age: work.age, code }));
        }
        waiting.reverse();
        Some(Self { course, waiting, checked: Vec::new(), receipt, progress })
    }

    /// Replays more of it.
    pub fn advance(&mut self, effort: &mut Effort) -> Readiness {
        while let Some(batch) = self.waiting.last_mut() {
            if effort.is_spent() {
                return Readiness::partly(self.progress.0 * 100, self.progress.1 * 100);
            }
            if batch.opened.is_none() {
                effort.spend((batch.set.len() * BYTE_EFFORT) as u32);
                batch.opened = TaskSet::read(&batch.set, self.course).ok();
            }
            let readiness = batch.opened.as_ref().map(|set| set.prepare(effort));
            if let Some(Readiness::Working(percent)) = readiness {
                return Readiness::partly(
                    self.progress.0 * 100 + percent as usize,
                    self.progress.1 * 100,
                );
            }
            let Some((name, hand_in)) = batch.waiting.pop() else {
                let checked = self
                    .waiting
                    .pop()
                    .and_then(|it| Some((it.opened?.outline().clone(), it.checked)));
                self.checked.extend(checked.filter(|(_, works)| !works.is_empty()));
                continue;
            };
            let set = batch.opened.as_ref().filter(|_| readiness == Some(Readiness::Ready));
            match refusal(set.and_then(|set| Row::new(set, &hand_in.code, None, effort))) {
                Some(refusal) => self.receipt.complain(Complaint::Refused(name, refusal)),
                None => batch.checked.push((name, hand_in)),
            }
            self.progress.0 += 1;
        }
        Readiness::Ready
    }

    /// Files what has been replayed, and adds any group that is new. With none in hand, the one
    /// that most of the codes are for is taken up.
    pub fn file(mut self, store: &mut Store, in_hand: Option<u32>) -> Receipt {
        self.checked.arrange_by_key(|(_, works)| Reverse(works.len()));
        let group = in_hand.or(self.checked.first().map(|(set, _)| set.group()));
        let sets = store.update(|sets: &mut Sets| {
            // A hand-in never corrects the teacher's own set.
            let new = self.checked.iter().filter(|(set, _)| sets.get(set.group()).is_none());
            new.map(|(set, _)| set.clone())
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|set| sets.put(set));
            sets.last = group.or(sets.last);
        });
        let mut receipt = Receipt { group, ..self.receipt };
        for (set, works) in self.checked {
            let set = sets.get(set.group()).unwrap_or(&set);
            Keeper::Teacher.update(store, set.group(), |marks| {
                for (name, hand_in) in works.into_iter().rev() {
                    match marks.take(hand_in) {
                        Err(refusal) => receipt.complain(Complaint::Refused(name, refusal)),
                        _ if Some(set.group()) != group => {
                            receipt.complain(Complaint::Elsewhere(name, set.clone()))
                        }
                        Ok(true) => receipt.taken += 1,
                        Ok(false) => receipt.repeats += 1,
                    }
                }
            });
        }
        receipt
    }
}

fn refusal(row: Option<Row>) -> Option<Refusal> {
    let Some(row) = row else { return Some(Refusal::Foreign) };
    row.marks.iter().position(|mark| mark.is_impossible).map(|task| Refusal::Impossible(task + 1))
}
