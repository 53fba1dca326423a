use super::{Label, Record, Topic};

/// Far more than there are games. It keeps the reading of a file linear.
const MOST: usize = 200;

/// The games in which the visitor has beaten Hard, by their [`Kind::key`](crate::Kind::key).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Beaten(Vec<String>);

impl Beaten {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "beaten", version: 2, topic: Topic::Score };

    /// Whether Hard has been beaten at this game.
    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|own| own == key)
    }

    pub(crate) fn add(&mut self, key: &str) {
        if !self.has(key) && self.0.len() < MOST {
            self.0.push(key.into());
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|key| self.add(key));
    }
}

impl Record for Beaten {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        self.0.iter().map(|key| ["beat ", key].concat()).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        let ["beat", key] = *words else { return None };
        self.add(key);
        Some(())
    }
}
