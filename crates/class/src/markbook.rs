//! A group's marks as a table of pupils by tasks.

use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

use nim_core::order::Arrange;
use nim_core::{Effort, Player, Readiness};

use crate::{Choice, HandIn, Mark, Marks, Slip, TaskSet, Work};

/// What judging one answer costs, and what each heap adds to that.
const ANSWER_EFFORT: (usize, usize) = (300, 30);

/// How names sort. Two that are equal look alike to a teacher.
pub type Collate = fn(&str, &str) -> Ordering;

/// One pupil's work, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What they did, on the set as it now is, under the name that the row has.
    pub work: Work,
    /// A mark for each task.
    pub marks: Vec<Mark>,
    /// The hand-in as it came.
    pub code: String,
    /// Theirs, and that of each row which was joined to this one.
    pub pupils: Vec<u32>,
    /// Whether another row has the same name, so that [`Work::badge`] must be shown.
    pub has_namesake: bool,
}

/// Why work was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Its set cannot be opened.
    Foreign,
    /// The moves in this task, counting from 1, could not have been played.
    Impossible(usize),
    /// The class has [`MAX_PUPILS`](crate::MAX_PUPILS) already.
    Full,
}

/// Marks a group's work a slice at a time, and then only what has changed.
pub struct Markbook {
    set: Arc<TaskSet>,
    collate: Collate,
    /// One for each hand-in, before any is renamed or joined. Some cannot be read.
    marked: Vec<(HandIn, Option<Arc<Row>>)>,
    rows: Vec<Arc<Row>>,
}

impl Row {
    /// Marks a code, if it is for the set's group. Tasks that are as in `earlier` are not replayed.
    pub(crate) fn new(
        set: &TaskSet,
        code: &str,
        earlier: Option<&Self>,
        effort: &mut Effort,
    ) -> Option<Self> {
        let work = Work::read(code).ok()?.carried_to(set)?;
        let mark = |(index, answers): (usize, &Vec<_>)| match earlier {
            Some(row) if row.work.tasks[index] == *answers => row.marks[index].clone(),
            _ => {
                let task = &set.tasks()[index];
                let each = ANSWER_EFFORT.0
                    + ANSWER_EFFORT.1 * task.board().map_or(0, |it| it.sizes().len());
                effort.spend((each * (answers.len() + 1)) as u32);
                Mark::of(task, answers)
            }
        };
        let marks = work.tasks.iter().enumerate().map(mark).collect();
        Some(Self { pupils: vec![work.pupil], work, marks, code: code.into(), has_namesake: false })
    }

    /// The tasks that are done.
    pub fn done(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_done()).count()
    }

    /// The name, and whatever it takes to tell this pupil from a namesake.
    pub fn label(&self) -> String {
        match self.has_namesake {
            true => format!("{} ({})", self.work.name, self.work.badge()),
            false => self.work.name.clone(),
        }
    }

    /// Takes the better mark in each task.
    fn absorb(&mut self, other: &Self) {
        let rank = |mark: &Mark| (mark.is_done(), mark.solved(), mark.is_begun());
        for (own, theirs) in self.marks.iter_mut().zip(&other.marks) {
            if rank(theirs) > rank(own) {
                own.clone_from(theirs);
            }
        }
        self.pupils.push(other.work.pupil);
    }
}

impl Markbook {
    /// One with no pupils.
    pub fn new(set: Arc<TaskSet>, collate: Collate) -> Self {
        Self { set, collate, marked: Vec::new(), rows: Vec::new() }
    }

    /// Its pupils by name, as they stood when [`follow`](Self::follow) was last ready.
    pub fn rows(&self) -> &[Arc<Row>] {
        &self.rows
    }

    /// Advances towards these marks.
    pub fn follow(&mut self, marks: &Marks, effort: &mut Effort) -> Readiness {
        let hand_ins = marks.hand_ins();
        if !hand_ins.is_empty() {
            let prepared = self.set.prepare(effort);
            if !prepared.is_ready() {
                return prepared;
            }
        }
        self.marked.retain(|(own, _)| marks.get(own.pupil).is_some());
        for (done, hand_in) in hand_ins.iter().enumerate() {
            let place = self.marked.iter().position(|(own, _)| own.pupil == hand_in.pupil);
            if place.is_some_and(|place| self.marked[place].0 == *hand_in) {
                continue;
            }
            if effort.is_spent() {
                return Readiness::partly(done * 100, hand_ins.len() * 100);
            }
            let earlier = place.and_then(|place| self.marked.swap_remove(place).1);
            let row = Row::new(&self.set, &hand_in.code, earlier.as_deref(), effort);
            self.marked.push((hand_in.clone(), row.map(Arc::new)));
        }
        self.arrange(marks);
        Readiness::Ready
    }

    fn arrange(&mut self, marks: &Marks) {
        let marked = self.marked.iter().filter_map(|(_, row)| row.clone());
        let (mut rows, joined): (Vec<_>, Vec<_>) =
            marked.partition(|row| marks.row_of(row.work.pupil) == row.work.pupil);
        for row in &mut rows {
            let pupil = row.work.pupil;
            for other in joined.iter().filter(|other| marks.row_of(other.work.pupil) == pupil) {
                Arc::make_mut(row).absorb(other);
            }
            if let Some(name) = marks.name(pupil) {
                Arc::make_mut(row).work.name = name.into();
            }
        }
        let by_name = |one: &Row, other: &Row| (self.collate)(&one.work.name, &other.work.name);
        rows.arrange_by(|one, other| {
            by_name(one, other).then(one.work.pupil.cmp(&other.work.pupil))
        });
        for namesakes in
            rows.chunk_by_mut(|one, other| by_name(one, other).is_eq()).filter(|it| it.len() > 1)
        {
            namesakes.iter_mut().for_each(|row| Arc::make_mut(row).has_namesake = true);
        }
        self.rows = rows;
    }
}

/// Each slip with its task's index, and how many pupils made it; the commonest first.
pub fn slips(rows: &[Arc<Row>]) -> Vec<((usize, &Slip), usize)> {
    let of_task = |task: usize| {
        tally(
            rows.iter()
                .flat_map(move |row| row.marks[task].slips.iter().map(move |slip| (task, slip))),
        )
    };
    let tasks = rows.first().map_or(0, |row| row.marks.len());
    let mut slips: Vec<_> = (0..tasks).flat_map(of_task).collect();
    slips.arrange_by_key(|&(_, pupils)| Reverse(pupils));
    slips
}

/// What pupils first chose in a task's opening, and how many chose it; the commonest first.
pub fn choices(rows: &[Arc<Row>], task: usize) -> Vec<(&Choice, usize)> {
    let mut choices = tally(rows.iter().filter_map(|row| row.marks.get(task)?.opening.as_ref()));
    choices.arrange_by_key(|&(_, pupils)| Reverse(pupils));
    choices
}

/// How many pupils would go first from one start of an investigation, and how many second.
pub fn guesses(rows: &[Arc<Row>], task: usize, size: u32) -> [usize; 2] {
    let marked = rows.iter().filter_map(|row| row.marks.get(task)?.guesses.get(&size));
    [Player::One, Player::Two].map(|first| marked.clone().filter(|own| **own == first).count())
}

fn tally<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(own, _)| *own == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}
