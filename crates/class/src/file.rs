//! One file that carries all sets, groups and results to another computer.

use fnv::FnvHashSet;
use nim_core::save::{Label, Record, SaveError, Store, words};

use crate::{Keeper, MAX_PUPILS, Marks, Outline, Sets};

/// Far more than a class can have, apart from its tournaments. It keeps the reading of a file linear.
const MOST_GROUP_LINES: usize = 10 * MAX_PUPILS;
const FILE: Label = Label { name: "classes", ..Sets::LABEL };

/// Its text: each group's set, and under it that group's marks.
pub fn write(store: &mut Store) -> String {
    let mut lines = Vec::new();
    for outline in store.load::<Sets>().groups() {
        lines.push(format!("set {}", outline.link()));
        lines.extend(Keeper::Teacher.load(store, outline.group()).file_lines());
    }
    FILE.wrap(&lines)
}

fn parse(text: &str) -> Result<Vec<(Outline, Marks)>, SaveError> {
    let mut groups: Vec<(Outline, Marks)> = Vec::new();
    let mut group_lines = 0;
    for (number, line) in FILE.unwrap(text)? {
        group_lines += usize::from(!["round ", "table "].iter().any(|word| line.starts_with(word)));
        let taken = match words(line)[..] {
            ["set", text] => {
                group_lines = 0;
                Outline::read(text).ok().map(|set| groups.push((set, Marks::default())))
            }
            _ if group_lines > MOST_GROUP_LINES => None,
            ref words => groups.last_mut().and_then(|(_, marks)| marks.take_line(words)),
        };
        taken.ok_or(SaveError::Damaged(number))?;
    }
    Ok(groups)
}

/// Joins a file with what is stored, and notes that its lines are in a file. Returns how many
/// groups it has. One damaged line refuses it all.
pub fn read(text: &str, store: &mut Store) -> Result<usize, SaveError> {
    let groups = parse(text)?;
    let sets =
        store.update(|sets: &mut Sets| groups.iter().for_each(|(set, _)| sets.put(set.clone())));
    for (set, theirs) in &groups {
        let (lines, link) = (theirs.file_lines(), set.link());
        Keeper::Teacher.update(store, set.group(), |marks| {
            lines.iter().for_each(|line| _ = marks.take_line(&words(line)));
            let held = FnvHashSet::from_iter(lines.iter().chain([&link]).map(String::as_str));
            let in_file = |line: &str| held.contains(line);
            marks.note_filed(&sets.get(set.group()).unwrap_or(set).link(), &in_file);
        });
    }
    Ok(groups.len())
}

/// Each group that has something which is in no saved file, and how many hand-ins that is.
pub fn unfiled(store: &mut Store) -> Vec<(Outline, usize)> {
    let sets = store.load::<Sets>();
    let behind = |set: &Outline| {
        Some((set.clone(), Keeper::Teacher.load(store, set.group()).unfiled(&set.link())?))
    };
    sets.groups().iter().filter_map(behind).collect()
}
