//! Work as a code of capitals and digits, which mail and chat leave alone.

use std::fmt::Write;
use std::sync::LazyLock;

use data_encoding::BASE32_NOPAD;
use nim_core::notation::tidy_name;
use nim_core::teach::Answer;

use crate::outline::{VERSION, version_of};
use crate::{MAX_CODE_CHARS, Work, fingerprint};

/// Begins every code. Its set's version, its length and its body follow, joined by dashes.
pub(crate) const MARK: &str = "NIM-W";
/// Each is packed as one byte, its place here. The order is part of the format.
#[rustfmt::skip]
const PHRASES: [&str; 21] = [
    "title=", "~heaps=", "~board=", "~lesson=", "~practice=", "&game=", "&rule=misere",
    "&vs=friend", "&binary=on", "&count=", "\n", "&level=", "&seed=", "upto:", "| *", "| **",
    " #", "||||", "~v=2~id=", "~group=", "~end\n",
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
        for answers in &self.tasks {
            text.push('|');
            answers.iter().for_each(|answer| _ = write!(text, " {answer}"));
        }
        // The name leads, so that a code that is cut short can still be named.
        let mut bytes = [self.name.as_bytes(), b"\n", &self.pupil.to_be_bytes()].concat();
        pack(text.as_bytes(), &mut bytes);
        bytes.extend(fingerprint(&bytes).to_be_bytes());
        let (version, body) = (version_of(&self.set), BASE32_NOPAD.encode(&bytes));
        format!("{MARK}{version}-{}-{body}", body.len())
    }

    /// Reads one clean code. [`find_codes`](crate::find_codes) reads them as they arrive.
    pub fn read(code: &str) -> Result<Self, Damage> {
        let bytes = decoded(parts(code)?.2);
        let name = bytes.iter().position(|&byte| byte == b'\n');
        let name = name.and_then(|end| str::from_utf8(&bytes[..end]).ok());
        let work = name.and_then(|name| Self::read_bytes(name, &bytes));
        work.ok_or_else(|| Damage::Broken(name.map(tidy_name).filter(|it| !it.is_empty())))
    }

    fn read_bytes(name: &str, bytes: &[u8]) -> Option<Self> {
        let (bytes, check) = bytes.split_last_chunk()?;
        (fingerprint(bytes) == u32::from_be_bytes(*check)).then_some(())?;
        let (pupil, packed) = bytes.get(name.len() + 1..)?.split_first_chunk()?;
        let text: String = packed.iter().map(|&byte| &*MEANINGS[usize::from(byte)]).collect();
        let [set, age, tasks] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
        let answers = |task: &str| task.split_ascii_whitespace().map(Answer::read).collect();
        Some(Self {
            name: Some(tidy_name(name)).filter(|name| !name.is_empty())?,
            pupil: u32::from_be_bytes(*pupil),
            age: age.parse().ok()?,
            set: set.into(),
            tasks: tasks.split('|').skip(1).map(answers).collect::<Option<_>>()?,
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

/// A code's version, its length, and all that follows.
fn parts(code: &str) -> Result<(usize, usize, &str), Damage> {
    let mut parts = code.strip_prefix(MARK).unwrap_or_default().splitn(3, '-');
    let mut number = || parts.next()?.parse::<usize>().ok();
    match (number(), number()) {
        (Some(later), _) if later > VERSION as usize => Err(Damage::Newer),
        (Some(version @ 1..), Some(length @ ..=MAX_CODE_CHARS)) => {
            Ok((version, length, parts.next().unwrap_or_default()))
        }
        _ => Err(Damage::Broken(None)),
    }
}

/// The code that some letters begin with. Anything may follow it, as it says how long it is.
pub(crate) fn leading_code(letters: &str) -> Result<String, Damage> {
    let (version, length, rest) = parts(letters)?;
    let body: String = rest.chars().filter(|&letter| letter != '-').take(length).collect();
    Ok(format!("{MARK}{version}-{length}-{body}"))
}

/// All of a body's bytes, or else those before the damage.
fn decoded(body: &str) -> Vec<u8> {
    let decode = |end: usize| BASE32_NOPAD.decode(&body.as_bytes()[..end]);
    let before = |end: usize| decode(end / 8 * 8);
    let partly = || before(body.len()).or_else(|error| before(error.position));
    decode(body.len()).or_else(|_| partly()).unwrap_or_default()
}
