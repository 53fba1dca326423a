//! Work as a code of capitals and digits, which mail and chat leave alone.

use std::fmt::Write;
use std::sync::LazyLock;

use nim_core::teach::Answer;
use nim_live::tidy_name;

use crate::{MAX_CODE_CHARS, Work, fingerprint};

/// Begins every code. Its version, its length and its body follow, joined by dashes.
pub(crate) const MARK: &str = "NIM-W";
const VERSION: usize = 1;
const ALPHABET: &[u8; 32] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
/// Each is packed as one byte, its place here. The order is part of the format.
#[rustfmt::skip]
const PHRASES: [&str; 18] = [
    "title=", "~heaps=", "~board=", "~lesson=", "~practice=", "&game=", "&rule=misere",
    "&vs=friend", "&binary=on", "&count=", "\n", "&level=", "&seed=", "upto:", "| *", "| **",
    " #", "||||",
];

/// What each byte stands for. From 128 they are the moves A1 to H16.
static MEANINGS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let meaning = |byte: u8| match PHRASES.get(usize::from(byte)) {
        Some(&phrase) => phrase.into(),
        None if byte.is_ascii() => char::from(byte).into(),
        None => format!(" {}{}", char::from(b'A' + byte / 16 % 8), byte % 16 + 1),
    };
    (0..=u8::MAX).map(meaning).collect()
});

/// Why a code cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// A later release wrote it.
    Newer,
    /// It is cut short or changed. The name is given if that much could be read.
    Broken(Option<String>),
}

impl Work {
    /// The hand-in.
    pub fn code(&self) -> String {
        let mut text = format!("{}\n{}\n", self.set, self.age);
        for steps in &self.tasks {
            text.push('|');
            steps.iter().for_each(|step| _ = write!(text, " {step}"));
        }
        // The name leads, so that a code that is cut short can still be named.
        let mut bytes = [self.name.as_bytes(), b"\n", &self.pupil.to_be_bytes()].concat();
        pack(text.as_bytes(), &mut bytes);
        bytes.extend(fingerprint(&bytes).to_be_bytes());
        let mut body = regroup(bytes.iter().copied().chain([0]), 8, 5);
        body.truncate((bytes.len() * 8).div_ceil(5));
        let body: String = body.iter().map(|&it| char::from(ALPHABET[usize::from(it)])).collect();
        format!("{MARK}{VERSION}-{}-{body}", body.len())
    }

    /// Reads one clean code. [`find_codes`](crate::find_codes) reads them as they arrive.
    pub fn read(code: &str) -> Result<Self, Damage> {
        Self::read_after_mark(code.strip_prefix(MARK).ok_or(Damage::Broken(None))?)
    }

    /// Anything may follow the code, as it says how long it is.
    pub(crate) fn read_after_mark(text: &str) -> Result<Self, Damage> {
        let mut parts = text.splitn(3, '-');
        let mut number = || parts.next()?.parse::<usize>().ok();
        let length = match (number(), number()) {
            (Some(later), _) if later > VERSION => return Err(Damage::Newer),
            (Some(VERSION), Some(length @ ..=MAX_CODE_CHARS)) => length,
            _ => return Err(Damage::Broken(None)),
        };
        let body = parts.next().unwrap_or_default().bytes().filter(|&letter| letter != b'-');
        let digit = |letter| (0..32).find(|&digit| ALPHABET[usize::from(digit)] == letter);
        let bytes = regroup(body.take(length).map_while(digit), 5, 8);
        let name = bytes.iter().position(|&byte| byte == b'\n');
        let name = name.and_then(|end| str::from_utf8(&bytes[..end]).ok());
        let work = name.and_then(|name| Self::read_bytes(name, &bytes));
        work.ok_or_else(|| Damage::Broken(name.map(tidy_name).filter(|name| !name.is_empty())))
    }

    fn read_bytes(name: &str, bytes: &[u8]) -> Option<Self> {
        let (bytes, check) = bytes.split_last_chunk()?;
        (fingerprint(bytes) == u32::from_be_bytes(*check)).then_some(())?;
        let (pupil, packed) = bytes.get(name.len() + 1..)?.split_first_chunk()?;
        let text: String = packed.iter().map(|&byte| &*MEANINGS[usize::from(byte)]).collect();
        let [set, age, tasks] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
        let steps = |task: &str| task.split_ascii_whitespace().map(Answer::read).collect();
        Some(Self {
            name: Some(tidy_name(name)).filter(|name| !name.is_empty())?,
            pupil: u32::from_be_bytes(*pupil),
            age: age.parse().ok()?,
            set: set.into(),
            tasks: tasks.split('|').skip(1).map(steps).collect::<Option<_>>()?,
        })
    }
}

/// Takes the longest meaning that fits, each time.
fn pack(mut text: &[u8], bytes: &mut Vec<u8>) {
    while let Some(&first) = text.first() {
        let phrases = 0..PHRASES.len() as u8;
        let moves = match *text {
            [b' ', heap @ b'A'..=b'H', ..] => Some(128 + (heap - b'A') * 16),
            _ => None,
        };
        let moves = moves.into_iter().flat_map(|lowest| lowest..=lowest + 15);
        let meaning = |byte: &u8| MEANINGS[usize::from(*byte)].as_bytes();
        let fitting = phrases.chain(moves).filter(|byte| text.starts_with(meaning(byte)));
        let best = fitting.max_by_key(|byte| meaning(byte).len());
        bytes.push(best.unwrap_or(first));
        text = &text[best.map_or(1, |byte| meaning(&byte).len())..];
    }
}

/// The same bits in groups of another size. Those left over are dropped.
fn regroup(groups: impl Iterator<Item = u8>, from: u32, to: u32) -> Vec<u8> {
    let (mut held, mut bits, mut regrouped) = (0_u32, 0, Vec::new());
    for group in groups {
        (held, bits) = (held << from | u32::from(group), bits + from);
        while bits >= to {
            bits -= to;
            regrouped.push((held >> bits & ((1 << to) - 1)) as u8);
        }
    }
    regrouped
}
