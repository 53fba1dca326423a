//! A teacher's sets in the store, and the erasing of what belongs to one.

use fnv::FnvHashMap;
use nim_core::Rng;
use nim_core::save::{Label, Record, Store, Topic};

use crate::live::{Attendance, Teaching};
use crate::{Keeper, Outline, Stamp, TaskSet, format_2};

/// Each set once for each group that it is given to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sets {
    groups: Vec<Outline>,
    places: FnvHashMap<u32, usize>,
    /// The group that was last looked at.
    pub last: Option<u32>,
    /// A set that is half made. It has a stamp if it is a correction.
    pub draft: Option<Outline>,
    /// What the desk has put on the projector.
    pub projection: Projection,
}

/// What a projector's window shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Projection {
    /// Whose.
    pub group: u32,
    /// The index of the task.
    pub task: usize,
    /// The number of the tournament's table whose game is featured, from 0.
    pub table: usize,
    /// Whether the truth is shown beside what the class chose.
    pub is_revealed: bool,
    /// Whether it shows names with their marks.
    pub shows_marks: bool,
}

impl Sets {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "sets", version: 3, topic: Topic::Classes };

    /// Every group, oldest first.
    pub fn groups(&self) -> &[Outline] {
        &self.groups
    }

    /// One group.
    pub fn get(&self, group: u32) -> Option<&Outline> {
        self.groups.get(*self.places.get(&group)?)
    }

    /// That group if it is here, and otherwise the one last looked at, or any.
    pub fn in_hand(&self, wanted: Option<u32>) -> Option<&Outline> {
        [wanted, self.last].into_iter().find_map(|it| self.get(it?)).or(self.groups.last())
    }

    /// Adds a group, or a later revision of one.
    pub fn put(&mut self, mut outline: Outline) {
        let stamp = *outline.given_stamp.insert(outline.stamp());
        let place = *self.places.entry(stamp.group).or_insert(self.groups.len());
        match self.groups.get_mut(place) {
            Some(own) if own.stamp().revision < stamp.revision => *own = outline,
            Some(_) => {}
            None => self.groups.push(outline),
        }
    }

    /// Makes a new set, with a group of its own.
    pub fn make(&mut self, set: &TaskSet, rng: &mut Rng) -> u32 {
        self.give(set, rng.u32(..), rng)
    }

    /// Gives the set with this number to a new group.
    pub fn give(&mut self, set: &TaskSet, number: u32, rng: &mut Rng) -> u32 {
        let stamp = Stamp { set: number, group: rng.u32(..), revision: 0 };
        self.put(Outline { given_stamp: Some(stamp), ..set.outline().clone() });
        *self.last.insert(stamp.group)
    }

    /// Corrects a set in place, for every group that has it. Its own group takes its name too.
    pub fn correct(&mut self, corrected: &TaskSet) -> u32 {
        let (new, stamp) = (corrected.outline(), corrected.outline().stamp());
        self.put(new.clone());
        for own in self.groups.iter_mut().filter(|own| own.stamp().set == stamp.set) {
            let named = if own.group() == stamp.group { new } else { &*own };
            let next = Outline {
                group_name: named.group_name.clone(),
                given_stamp: own.given_stamp,
                ..new.clone()
            };
            if next != *own {
                let revision = own.stamp().revision.saturating_add(1);
                *own = Outline { given_stamp: Some(Stamp { revision, ..own.stamp() }), ..next };
            }
        }
        stamp.group
    }

    fn remove(&mut self, group: u32) {
        self.groups.retain(|own| own.group() != group);
        self.places = self.groups.iter().map(Outline::group).zip(0..).collect();
        self.last.take_if(|last| *last == group);
        self.draft.take_if(|draft| draft.group() == group);
    }
}

impl Record for Sets {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        let groups = self.groups.iter().map(|own| format!("set {}", own.link()));
        let draft = self.draft.as_ref().map(|draft| {
            format!(
                "{} {}",
                if draft.given_stamp.is_some() { "correction" } else { "draft" },
                draft.link()
            )
        });
        let Projection { group, task, table, is_revealed, shows_marks } = self.projection;
        let shown = self
            .get(group)
            .map(|_| format!("projector {group} {task} {table} {is_revealed} {shows_marks}"));
        groups
            .chain(self.last.map(|last| format!("last {last}")))
            .chain(draft)
            .chain(shown)
            .collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["set", text] => self.put(Outline::read(text).ok()?),
            ["last", group] => self.last = Some(group.parse().ok()?),
            ["correction", text] => self.draft = Some(Outline::read(text).ok()?),
            ["draft", text] => {
                self.draft = Some(Outline { given_stamp: None, ..Outline::read(text).ok()? })
            }
            ["projector", group, task, table, is_revealed, shows_marks] => {
                let (group, task, table) =
                    (group.parse().ok()?, task.parse().ok()?, table.parse().ok()?);
                let (is_revealed, shows_marks) =
                    (is_revealed.parse().ok()?, shows_marks.parse().ok()?);
                self.projection = Projection { group, task, table, is_revealed, shows_marks };
            }
            _ => return None,
        }
        Some(())
    }
}

/// Erases a group with all its work. Its live class ends, and goes once the relay has heard so.
pub fn delete_group(store: &mut Store, group: u32) {
    format_2::erase_set(store, group);
    store.update(|sets: &mut Sets| sets.remove(group));
    Teaching::change(store, group, Teaching::abandon);
    Keeper::Teacher.erase(store, group);
    erase_from_tablet(store, group, None);
}

/// Erases a row from the teacher's table, and puts its pupils out of the live class.
pub fn remove_row(store: &mut Store, group: u32, pupils: &[u32]) {
    for &pupil in pupils {
        Teaching::change(store, group, |class| class.set_removed(pupil, true));
        Keeper::Teacher.erase_pupil(store, group, pupil);
        erase_from_tablet(store, group, Some(pupil));
    }
}

/// Erases the work done on this device, by one pupil or by all, and their keys to any live class.
pub fn erase_from_tablet(store: &mut Store, group: u32, pupil: Option<u32>) {
    match pupil {
        Some(pupil) => Keeper::Tablet.erase_pupil(store, group, pupil),
        None => Keeper::Tablet.erase(store, group),
    }
    Attendance::erase(store, group, pupil);
}
