//! A set as text, with its tasks unopened. That is all that a record needs.

use nim_core::notation::{clean, join, parse_number};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{MAX_SET_BYTES, SetError, fingerprint};

pub(crate) const VERSION: u32 = 3;
/// A set needs version 3 only if a task has one of these.
const KEYS_OF_3: [&str; 4] = ["journey=", "investigate=", "invent=", "note="];
/// Ends a link from version 2 on, so that one which was cut short shows it.
const END: &str = "end";

/// Which set it is, for whom, and how often it has been corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Shared by every group that the set is given to.
    pub set: u32,
    /// What its work and its results are kept under.
    pub group: u32,
    /// Rises with each correction.
    pub revision: u32,
}

/// A set for one group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// It may be empty.
    pub title: String,
    /// Such as "7b". It may be empty.
    pub group_name: String,
    /// The text of each task.
    pub tasks: Vec<String>,
    /// A typed link has none, nor has one of version 1. It is then a group of its own.
    pub given_stamp: Option<Stamp>,
}

pub(crate) fn unescaped(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into()
}

/// On one line. Mail programs escape a tilde, so even an escaped one must end a part.
pub(crate) fn tidy(text: &str) -> String {
    join(text.replace('~', "-").replace(char::is_control, " ").split_whitespace(), " ")
}

pub(crate) fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace("%20", "+")
}

impl Stamp {
    fn read(text: &str) -> Option<Self> {
        let numbers = text.split('-').map(|it| u32::from_str_radix(it.trim(), 16).ok());
        let [set, group, revision] = numbers.collect::<Option<Vec<_>>>()?[..] else { return None };
        Some(Self { set, group, revision })
    }
}

impl Outline {
    /// Reads it as it was typed, or as mail left it.
    pub fn read(text: &str) -> Result<Self, SetError> {
        if text.len() > 3 * MAX_SET_BYTES {
            return Err(SetError::TooLong);
        }
        let text = text.replace("%7E", "~").replace("%7e", "~");
        let (mut outline, mut awaits_end) = (Self::default(), false);
        for part in text.split('~') {
            let decoded = unescaped(part);
            let (key, value) = decoded.split_once('=').unwrap_or_default();
            let version = parse_number(value).unwrap_or(0);
            match (key.trim().to_ascii_lowercase().as_str(), clean(part).trim()) {
                ("title", _) => outline.title = value.into(),
                ("group", _) => outline.group_name = value.into(),
                ("id", _) if Stamp::read(value).is_some() => {
                    outline.given_stamp = Stamp::read(value)
                }
                ("v", _) if version > VERSION => return Err(SetError::Newer),
                ("v", _) if version > 0 => awaits_end = version > 1,
                (_, "") => {}
                (_, word)
                    if word.split('&').next().is_some_and(|it| it.eq_ignore_ascii_case(END)) =>
                {
                    return Ok(outline);
                }
                _ => outline.tasks.push(part.into()),
            }
        }
        if awaits_end { Err(SetError::CutShort) } else { Ok(outline) }
    }

    /// Its stamp, given or not.
    pub fn stamp(&self) -> Stamp {
        self.given_stamp.unwrap_or_else(|| self.own_stamp())
    }

    /// The number of its group.
    pub fn group(&self) -> u32 {
        self.stamp().group
    }

    fn own_stamp(&self) -> Stamp {
        let id = fingerprint(self.first_version().as_bytes());
        Stamp { set: id, group: id, revision: 0 }
    }

    fn first_version(&self) -> String {
        format!("title={}~{}", escaped(&self.title), join(&self.tasks, "~"))
    }

    fn needs_version_3(&self) -> bool {
        let mut fields = self.tasks.iter().flat_map(|task| task.split('&'));
        fields.any(|field| KEYS_OF_3.iter().any(|key| field.starts_with(key)))
    }

    /// What follows `#/set/` in a link that we write.
    pub fn link(&self) -> String {
        let Stamp { set, group, revision } = self.stamp();
        let version = 2 + u32::from(self.needs_version_3());
        let head =
            format!("title={}~v={version}~id={set:x}-{group:x}-{revision:x}", escaped(&self.title));
        let name =
            (!self.group_name.is_empty()).then(|| format!("group={}", escaped(&self.group_name)));
        let parts = [head].into_iter().chain(name).chain(self.tasks.iter().cloned());
        join(parts.chain([END.into()]), "~")
    }

    /// Its text in hand-ins, notices and records: version 1 wherever that says it all.
    pub fn text(&self) -> String {
        let says_it_all = self.group_name.is_empty()
            && self.stamp() == self.own_stamp()
            && !self.needs_version_3();
        if says_it_all { self.first_version() } else { self.link() }
    }
}

/// The version of a set's [`text`](Outline::text).
pub(crate) fn version_of(text: &str) -> u32 {
    (2..=VERSION).find(|version| text.contains(&format!("~v={version}~"))).unwrap_or(1)
}
