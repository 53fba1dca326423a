//! Records over texts under keys, which other tabs change too, and which may refuse a write.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Label, Record, SaveError, Topic, words};

/// Begins the copy of a format 1 line that the record has taken in.
const TAKEN_IN: &str = "was ";

/// Texts under keys, as `localStorage` holds them.
pub trait Disk {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Writes a key, or with `None` removes it. `false` means that it was refused.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// A [`Disk`] in memory. Its clones are other tabs' ways to the same texts.
#[derive(Clone, Default)]
pub struct MemoryDisk {
    /// What it holds.
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// While this is set, it refuses whatever would make it hold more.
    pub is_full: Rc<RefCell<bool>>,
}

impl Disk for MemoryDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        let mut texts = self.texts.borrow_mut();
        match text {
            Some(text)
                if *self.is_full.borrow() && Some(text.len()) > texts.get(key).map(String::len) =>
            {
                return false;
            }
            Some(text) => texts.insert(key.into(), text.into()),
            None => texts.remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

/// Something that the visitor should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A write was refused. It is kept in memory, and tried again.
    Unsaved,
    /// A later version wrote a record. It is left as it is, and changes to it stay in memory.
    LeftAlone(Topic),
    /// A key held no record. Its text is now under this key, where nothing overwrites it.
    SetAside(Topic, String),
    /// Some lines under this key of format 1 were passed over. They stay there.
    Skipped(Topic, String),
}

/// A text that stands in front of the disk's.
struct Held {
    key: String,
    text: Option<String>,
    /// What the disk had when the text was made from it.
    base: Option<String>,
    /// Whether the disk's text must never be written over.
    is_barred: bool,
}

/// One tab's way to the records. Every change reads afresh, so no tab undoes another's.
pub struct Store {
    disk: Box<dyn Disk>,
    held: Vec<Held>,
    troubles: Vec<Trouble>,
    writes: u32,
}

impl Store {
    /// A store over a disk.
    pub fn new(disk: impl Disk + 'static) -> Self {
        Self { disk: Box::new(disk), held: Vec::new(), troubles: Vec::new(), writes: 0 }
    }

    /// What has gone wrong since this was last asked.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// A number that rises whenever this store changes anything.
    pub fn writes(&self) -> u32 {
        self.writes
    }

    /// The only record of its kind, as it stands.
    pub fn load<R: Record + Default>(&mut self) -> R {
        self.load_at("")
    }

    /// Changes the only record of its kind, and returns it as it then stands.
    pub fn update<R: Record + Default>(&mut self, change: impl FnOnce(&mut R)) -> R {
        self.update_at("", change)
    }

    /// The record with this id, as it stands.
    pub fn load_at<R: Record + Default>(&mut self, id: &str) -> R {
        let mut record = R::default();
        self.fill(&mut record, id);
        record
    }

    /// Changes the record with this id, and returns it. One that has no lines is not kept.
    pub fn update_at<R: Record + Default>(&mut self, id: &str, change: impl FnOnce(&mut R)) -> R {
        let mut record = R::default();
        let kept = self.fill(&mut record, id);
        change(&mut record);
        self.write(&record, id, kept);
        record
    }

    /// Forgets a record altogether.
    pub fn erase(&mut self, label: Label, id: &str) {
        self.set_text(&label.first_key(), None);
        self.set_text(&label.key(id), None);
    }

    /// Every key that begins so.
    pub fn keys_under(&self, start: &str) -> Vec<String> {
        let mut keys = self.disk.keys();
        keys.retain(|key| self.held.iter().all(|held| held.key != *key));
        keys.extend(self.held.iter().filter(|held| held.text.is_some()).map(|it| it.key.clone()));
        keys.retain(|key| key.starts_with(start));
        keys
    }

    /// Whether a change to a key that begins so would be lost with this tab.
    pub fn has_unsaved(&self, start: &str) -> bool {
        self.held.iter().any(|held| held.text.is_some() && held.key.starts_with(start))
    }

    /// Tries again to write what was refused.
    pub fn save_unsaved(&mut self) {
        for key in self.held.iter().map(|held| held.key.clone()).collect::<Vec<_>>() {
            let text = self.text(&key);
            let before = self.held.len();
            self.put(&key, text);
            self.writes += u32::from(self.held.len() < before);
        }
    }

    /// The unsaved changes to keys that begin so, as one text to carry over a reload.
    pub fn unsaved(&self, start: &str) -> String {
        let unsaved =
            self.held.iter().filter(|held| !held.is_barred && held.key.starts_with(start));
        let parts = unsaved.filter_map(|it| {
            Some([&it.key, it.base.as_deref().unwrap_or(""), it.text.as_deref()?, ""].join("\0"))
        });
        parts.collect()
    }

    /// Makes again the changes that [`unsaved`](Self::unsaved) gave.
    pub fn recover(&mut self, unsaved: &str) {
        for [key, base, own] in Vec::from_iter(unsaved.split('\0')).as_chunks().0 {
            let text = match self.text(key) {
                Some(now) => Some(rebased(base, own, &now)),
                None => base.is_empty().then(|| own.to_string()),
            };
            self.set_text(key, text);
        }
    }

    /// The text under a key, with this tab's unsaved changes on top of any other tab's saved ones.
    pub fn text(&mut self, key: &str) -> Option<String> {
        let stored = self.disk.get(key);
        let Some(held) = self.held.iter_mut().find(|held| held.key == key) else { return stored };
        if !held.is_barred && held.base != stored {
            let base = std::mem::replace(&mut held.base, stored).unwrap_or_default();
            let both = held.text.as_ref().zip(held.base.as_ref());
            held.text = both.map(|(own, theirs)| rebased(&base, own, theirs));
        }
        held.text.clone()
    }

    /// Writes a key that holds no record of today's, or with `None` removes it.
    pub fn set_text(&mut self, key: &str, text: Option<String>) {
        if self.text(key) != text {
            self.writes += 1;
            self.put(key, text);
        }
    }

    fn put(&mut self, key: &str, text: Option<String>) {
        let place = self.held.iter().position(|held| held.key == key);
        let earlier = place.map(|place| self.held.swap_remove(place));
        let is_barred = earlier.as_ref().is_some_and(|held| held.is_barred);
        if is_barred || !self.disk.set(key, text.as_deref()) {
            self.troubles.extend(earlier.is_none().then_some(Trouble::Unsaved));
            self.held.push(Held { key: key.into(), text, base: self.disk.get(key), is_barred });
        }
    }

    fn bar(&mut self, key: String) {
        self.held.retain(|held| held.key != key);
        self.held.push(Held { key, text: None, base: None, is_barred: true });
    }

    fn lines(&mut self, label: Label, key: String) -> Option<Vec<String>> {
        let text = self.text(&key)?;
        let trouble = match label.unwrap(&text) {
            Ok(lines) => return Some(lines.into_iter().map(|(_, line)| line.into()).collect()),
            Err(SaveError::Newer) => {
                self.bar(key);
                Trouble::LeftAlone(label.topic)
            }
            Err(_) => Trouble::SetAside(label.topic, self.set_aside(key, &text)),
        };
        self.troubles.push(trouble);
        None
    }

    /// Moves a text where nothing overwrites it, and returns the key that it then has.
    fn set_aside(&mut self, key: String, text: &str) -> String {
        let mut spares = (1_u32..).map(|number| format!("{key}.aside.{number}"));
        let spare = spares.find(|spare| self.disk.get(spare).is_none()).unwrap_or_default();
        if self.disk.set(&spare, Some(text)) && self.disk.set(&key, None) {
            self.held.retain(|held| held.key != key);
            return spare;
        }
        self.bar(key.clone());
        key
    }

    /// Reads a record, and returns the lines to write back beside its own.
    ///
    /// The copy of format 1 lives in the record itself, so one write takes a change in exactly once.
    pub(super) fn fill(&mut self, record: &mut dyn Record, id: &str) -> Vec<String> {
        let label = record.label();
        let lines = self.lines(label, label.key(id)).unwrap_or_default();
        let (mut kept, mut before) = (Vec::new(), Vec::new());
        for line in &lines {
            match line.strip_prefix(TAKEN_IN) {
                Some(first) => before.push(first),
                None if record.take_line(&words(line)).is_none() => kept.push(line.clone()),
                None => {}
            }
        }
        if let Some(now) = self.lines(Label { version: 1, ..label }, label.first_key()) {
            let now: Vec<&str> = now.iter().map(String::as_str).collect();
            if record.follow_format_1(&without(&before, &now), &without(&now, &before)).is_none() {
                self.troubles.push(Trouble::Skipped(label.topic, label.first_key()));
            }
            kept.extend(now.into_iter().map(|line| [TAKEN_IN, line].concat()));
        }
        kept
    }

    pub(super) fn write(&mut self, record: &dyn Record, id: &str, mut kept: Vec<String>) {
        let (label, mut lines) = (record.label(), record.to_lines());
        lines.append(&mut kept);
        self.set_text(&label.key(id), (!lines.is_empty()).then(|| label.wrap(&lines)));
    }
}

/// Whether a kept line is a copy of format 1, and not one from a later release.
pub(super) fn is_copy(line: &str) -> bool {
    line.starts_with(TAKEN_IN)
}

fn without<'a>(lines: &[&'a str], others: &[&str]) -> Vec<&'a str> {
    lines.iter().copied().filter(|line| !others.contains(line)).collect()
}

/// Their text, with the lines that ours has lost and gained since both were `base`.
pub(super) fn rebased(base: &str, own: &str, theirs: &str) -> String {
    let [base, own, theirs] = [base, own, theirs].map(|text| text.split('\n').collect::<Vec<_>>());
    let mut lines = without(&theirs, &without(&base, &own));
    // They go just after the header.
    for line in without(&without(&own, &base), &theirs).into_iter().rev() {
        lines.insert(lines.len().min(1), line);
    }
    crate::notation::join(lines, "\n")
}
