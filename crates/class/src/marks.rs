//! One group's work in the store: what a teacher has collected, or what was done on this device.

use std::collections::BTreeSet;

use nim_core::notation::{digits, name_word, read_name_word, tidy_name};
use nim_core::save::{Label, Record, Store, Topic};
use nim_core::teach::Answer;

use crate::tournament::Rounds;
use crate::{MAX_PUPILS, Refusal, Work, fingerprint, format_2};

/// A pupil's latest code, and what can be known without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// See [`Work::pupil`].
    pub pupil: u32,
    /// See [`Work::age`].
    pub age: u32,
    /// See [`Work::code`].
    pub code: String,
}

/// Whose copy of the work it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeper {
    /// What a teacher has collected.
    Teacher,
    /// What pupils have done on this device.
    Tablet,
}

/// The latest work of each pupil in a group, its tournaments, and how the teacher has tidied the rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The rounds of all its tournaments.
    pub rounds: Rounds,
    hand_ins: Vec<HandIn>,
    /// The names that the teacher has given.
    names: Vec<(u32, String)>,
    /// Each pupil whose work is shown in another's row, and that other.
    joins: Vec<(u32, u32)>,
    /// The fingerprints of the lines that are in a saved file.
    filed: BTreeSet<u32>,
}

/// The same, under the tablet's key.
#[derive(Default)]
struct Homework(Marks);

const MARKS: Label = Label { name: "marks", version: 3, topic: Topic::Classes };
const HOMEWORK: Label = Label { name: "work", ..MARKS };

impl From<&Work> for HandIn {
    fn from(work: &Work) -> Self {
        Self { pupil: work.pupil, age: work.age, code: work.code() }
    }
}

impl Keeper {
    fn label(self) -> Label {
        [MARKS, HOMEWORK][self as usize]
    }

    /// A group's marks as they stand.
    pub fn load(self, store: &mut Store, group: u32) -> Marks {
        match self {
            Self::Teacher => store.load_at(&group.to_string()),
            Self::Tablet => store.load_at::<Homework>(&group.to_string()).0,
        }
    }

    /// Reads them afresh, changes them and writes them back.
    pub fn update(self, store: &mut Store, group: u32, change: impl FnOnce(&mut Marks)) {
        let id = group.to_string();
        match self {
            Self::Teacher => drop(store.update_at(&id, change)),
            Self::Tablet => drop(store.update_at(&id, |own: &mut Homework| change(&mut own.0))),
        }
    }

    /// Whether closing this tab would lose some of them.
    pub fn has_unsaved(self, store: &Store, group: u32) -> bool {
        store.has_unsaved(&self.label().key(&group.to_string()))
    }

    /// The groups that have any.
    pub fn groups(self, store: &Store) -> Vec<u32> {
        self.label().ids(store).iter().filter_map(|id| digits(id)).collect()
    }

    /// Erases one pupil's work.
    pub(crate) fn erase_pupil(self, store: &mut Store, group: u32, pupil: u32) {
        format_2::erase_work(store, self, group, Some(pupil));
        self.update(store, group, |marks| marks.remove(pupil));
    }

    /// Erases a whole group's.
    pub(crate) fn erase(self, store: &mut Store, group: u32) {
        format_2::erase_work(store, self, group, None);
        store.erase(self.label(), &group.to_string());
    }
}

/// Adds answers to a pupil's work on this device. If another tab has got further than `shown`
/// meanwhile, its answers stand instead. `false` means that a code would no longer hold them.
#[must_use]
pub fn note(store: &mut Store, shown: &Work, task: usize, answers: Vec<Answer>) -> bool {
    let (mut work, Some(outline)) = (shown.clone(), shown.outline()) else { return true };
    let fits = answers.into_iter().all(|answer| work.note(task, answer));
    Keeper::Tablet.update(store, outline.group(), |marks| {
        let is_current = marks.get(shown.pupil).is_some_and(|own| own.age == shown.age);
        if fits && is_current {
            marks.put(HandIn::from(&work));
        }
    });
    fits
}

impl Marks {
    /// Every pupil's latest hand-in.
    pub fn hand_ins(&self) -> &[HandIn] {
        &self.hand_ins
    }

    /// One pupil's.
    pub fn get(&self, pupil: u32) -> Option<&HandIn> {
        self.hand_ins.iter().find(|own| own.pupil == pupil)
    }

    /// Takes work in. `false` means that this or later work of that pupil is here already.
    pub fn take(&mut self, hand_in: HandIn) -> Result<bool, Refusal> {
        let is_full = self.get(hand_in.pupil).is_none() && self.hand_ins.len() >= MAX_PUPILS;
        if is_full { Err(Refusal::Full) } else { Ok(self.put(hand_in)) }
    }

    /// The same for what was kept before, which no limit may lose.
    pub(crate) fn put(&mut self, hand_in: HandIn) -> bool {
        match self.hand_ins.iter_mut().find(|own| own.pupil == hand_in.pupil) {
            Some(own) if own.age >= hand_in.age => return false,
            Some(own) => *own = hand_in,
            None => self.hand_ins.push(hand_in),
        }
        true
    }

    fn remove(&mut self, pupil: u32) {
        self.hand_ins.retain(|own| own.pupil != pupil);
        self.names.retain(|(own, _)| *own != pupil);
        self.joins.retain(|&(from, into)| from != pupil && into != pupil);
    }

    /// The name that the teacher has given a pupil.
    pub fn name(&self, pupil: u32) -> Option<&str> {
        self.names.iter().find(|(own, _)| *own == pupil).map(|(_, name)| name.as_str())
    }

    /// Names a row. An empty name gives it the pupil's own again.
    pub fn rename(&mut self, pupil: u32, name: &str) {
        self.names.retain(|(own, _)| *own != pupil);
        self.names.extend(Some((pupil, tidy_name(name))).filter(|(_, name)| !name.is_empty()));
    }

    /// The pupil in whose row this one's work is shown.
    pub fn row_of(&self, pupil: u32) -> u32 {
        let join =
            self.joins.iter().find(|&&(from, into)| from == pupil && self.get(into).is_some());
        join.map_or(pupil, |&(_, into)| into)
    }

    /// Shows one row's work in another, as they are one child. No hand-in is lost.
    pub fn join(&mut self, from: u32, into: u32) {
        let (from, into) = (self.row_of(from), self.row_of(into));
        if from != into {
            self.joins.iter_mut().filter(|join| join.1 == from).for_each(|join| join.1 = into);
            self.joins.push((from, into));
        }
    }

    /// Gives those who were joined to a row their own again.
    pub fn separate(&mut self, row: u32) {
        self.joins.retain(|&(_, into)| into != row);
    }

    /// The lines that a file holds.
    pub(crate) fn file_lines(&self) -> Vec<String> {
        let works =
            self.hand_ins.iter().map(|it| format!("work {} {} {}", it.pupil, it.age, it.code));
        let names =
            self.names.iter().map(|(pupil, name)| format!("name {pupil} {}", name_word(name)));
        let joins = self.joins.iter().map(|(from, into)| format!("same {from} {into}"));
        works.chain(names).chain(joins).chain(self.rounds.to_lines()).collect()
    }

    /// Notes that a file holds these lines. Those that have since been replaced are forgotten.
    pub(crate) fn note_filed(&mut self, set_text: &str, in_file: &dyn Fn(&str) -> bool) {
        let lines = self.file_lines().into_iter().chain([set_text.into()]);
        let filed = lines.filter(|line| self.is_filed(line) || in_file(line));
        self.filed = filed.map(|line| fingerprint(line.as_bytes())).collect();
    }

    fn is_filed(&self, line: &str) -> bool {
        self.filed.contains(&fingerprint(line.as_bytes()))
    }

    /// How many hand-ins are in no saved file, or `None` if everything of the group is.
    pub fn unfiled(&self, set_text: &str) -> Option<usize> {
        let mut lines = self.file_lines();
        lines.retain(|line| !self.is_filed(line));
        let is_behind = !lines.is_empty() || !self.is_filed(set_text);
        is_behind.then(|| lines.iter().filter(|line| line.starts_with("work ")).count())
    }
}

impl Record for Marks {
    fn label(&self) -> Label {
        MARKS
    }

    fn to_lines(&self) -> Vec<String> {
        let filed = (!self.filed.is_empty())
            .then(|| format!("filed {}", nim_core::notation::join(&self.filed, " ")));
        self.file_lines().into_iter().chain(filed).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["work", pupil, age, code] => {
                self.put(HandIn { pupil: digits(pupil)?, age: digits(age)?, code: code.into() });
            }
            ["name", pupil, name] => self.rename(digits(pupil)?, &read_name_word(name)?),
            ["same", from, into] => self.join(digits(from)?, digits(into)?),
            ["filed", ref lines @ ..] => {
                self.filed.extend(lines.iter().filter_map(|it| digits(it)))
            }
            _ => return self.rounds.take_line(words),
        }
        Some(())
    }
}

impl Record for Homework {
    fn label(&self) -> Label {
        HOMEWORK
    }

    fn to_lines(&self) -> Vec<String> {
        self.0.to_lines()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        self.0.take_line(words)
    }
}
