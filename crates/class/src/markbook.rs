//! The teacher's table of pupils by tasks.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::{Choice, MAX_PUPILS, Mark, Slip, TaskSet, Work};

/// One pupil's work, marked.
#[derive(Debug)]
pub struct Row {
    /// What they did.
    pub work: Work,
    /// A mark for each task.
    pub marks: Vec<Mark>,
    code: String,
}

/// Why work was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is for another set.
    Foreign,
    /// The steps of this task, counting from 1, could not have been played.
    Impossible(usize),
    /// The class has [`MAX_PUPILS`] already.
    Full,
}

/// A set, and the latest work of each pupil. It is stored and exported as a code on each line.
#[derive(Clone, Debug)]
pub struct Markbook {
    set: Arc<TaskSet>,
    rows: Vec<Arc<Row>>,
    /// Stored lines that cannot be read here, which are written back as they are.
    unread: Vec<String>,
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Row {}

impl Row {
    /// Marks work. Tasks that have not changed since `earlier` are not replayed.
    pub fn new(set: &TaskSet, work: Work, earlier: Option<&Self>) -> Result<Self, Refusal> {
        if work.set != set.as_str() || work.tasks.len() != set.tasks().len() {
            return Err(Refusal::Foreign);
        }
        let mark = |(index, steps): (usize, &Vec<_>)| match earlier {
            Some(row) if row.work.tasks[index] == *steps => Ok(row.marks[index].clone()),
            _ => Some(Mark::of(&set.tasks()[index], steps))
                .filter(|it| !it.is_impossible)
                .ok_or(Refusal::Impossible(index + 1)),
        };
        let marks = work.tasks.iter().enumerate().map(mark).collect::<Result<_, _>>()?;
        Ok(Self { code: work.code(), work, marks })
    }

    /// The hand-in.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The tasks that are done.
    pub fn done(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_done()).count()
    }
}

impl Markbook {
    /// One with no pupils.
    pub fn new(set: Arc<TaskSet>) -> Self {
        Self { set, rows: Vec::new(), unread: Vec::new() }
    }

    /// Its set.
    pub fn set(&self) -> &Arc<TaskSet> {
        &self.set
    }

    /// Its pupils, by name.
    pub fn rows(&self) -> &[Arc<Row>] {
        &self.rows
    }

    /// The row of a pupil.
    pub fn row(&self, pupil: u32) -> Option<&Arc<Row>> {
        self.rows.iter().find(|row| row.work.pupil == pupil)
    }

    /// Takes work in. `false` means that this or later work of that pupil is here already.
    pub fn take(&mut self, work: Work) -> Result<bool, Refusal> {
        let earlier = self.row(work.pupil).filter(|row| row.work.set == work.set);
        if earlier.is_some_and(|row| row.work.age >= work.age) {
            return Ok(false);
        }
        let is_full = earlier.is_none() && self.rows.len() >= MAX_PUPILS;
        let row = Row::new(&self.set, work, earlier.map(|row| &**row))?;
        if is_full {
            return Err(Refusal::Full);
        }
        self.remove(row.work.pupil);
        let key = |row: &Row| (row.work.name.to_lowercase(), row.work.pupil);
        let place = self.rows.partition_point(|other| key(other) < key(&row));
        self.rows.insert(place, Arc::new(row));
        Ok(true)
    }

    /// Forgets a pupil's work.
    pub fn remove(&mut self, pupil: u32) {
        self.rows.retain(|row| row.work.pupil != pupil);
    }

    /// Every code, each on a line.
    pub fn write(&self) -> String {
        let lines = self.rows.iter().map(|row| &row.code).chain(&self.unread);
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    /// Becomes what [`write`](Self::write) gave, here or in another tab.
    pub fn follow(&mut self, stored: &str) {
        let lines: Vec<_> = stored.lines().collect();
        self.rows.retain(|row| lines.contains(&row.code()));
        self.unread.clear();
        for line in lines {
            let is_known = self.rows.iter().any(|row| row.code == line);
            if !is_known && !Work::read(line).is_ok_and(|work| self.take(work).is_ok()) {
                self.unread.push(line.into());
            }
        }
    }

    /// Each slip with its task's index, and how many pupils made it; the commonest first.
    pub fn slips(&self) -> Vec<((usize, &Slip), usize)> {
        let of_task = |task| {
            let slips = self.rows.iter().flat_map(move |row: &Arc<Row>| {
                let mark: &Mark = &row.marks[task];
                mark.slips.iter().map(move |slip| (task, slip))
            });
            tally(slips)
        };
        let mut slips: Vec<_> = (0..self.set.tasks().len()).flat_map(of_task).collect();
        slips.sort_by_key(|&(_, pupils)| Reverse(pupils));
        slips
    }

    /// What pupils first chose in a task's opening, and how many chose it; the commonest first.
    pub fn choices(&self, task: usize) -> Vec<(&Choice, usize)> {
        let mut choices =
            tally(self.rows.iter().filter_map(|row| row.marks.get(task)?.opening.as_ref()));
        choices.sort_by_key(|&(_, pupils)| Reverse(pupils));
        choices
    }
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
