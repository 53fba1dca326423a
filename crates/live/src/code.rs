use std::fmt;
use std::str::FromStr;

use nim_core::notation::clean;

use crate::PublicKey;
use crate::random::derive;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What a room is for. Its code says, so one field can take either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A game between two.
    Game,
    /// A teacher and pupils.
    Class,
}

/// An invitation's secret: 59 bits of a hash of the host's key, and one for the [`Purpose`].
///
/// The relay never sees that key. Those who hold the code can check it, so none of them can
/// pass as the host.
///
/// ```
/// let code: nim_live::Code = "7k2m-o1qx 9TZ4".parse().unwrap();
/// assert_eq!(code.to_string(), "7K2M01QX9TZ4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; Self::LENGTH]);

/// Why a text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// No code has this character.
    Character(char),
    /// It has this many characters.
    Length(usize),
}

impl Code {
    /// Characters in a code.
    pub const LENGTH: usize = 12;

    /// The code of the room that this key hosts.
    pub fn of(host: &PublicKey, purpose: Purpose) -> Self {
        let mut digits = derive("code", &[host.as_bytes()]).map(|byte| byte % 32);
        digits[0] = digits[0] & !1 | purpose as u8;
        Self(digits)
    }

    /// What its room is for.
    pub fn purpose(self) -> Purpose {
        if self.0[0] & 1 == 0 { Purpose::Game } else { Purpose::Class }
    }

    /// Whether this is the key of its host.
    pub fn is_hosted_by(self, key: &PublicKey) -> bool {
        Self::of(key, self.purpose()) == self
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&digit| char::from(ALPHABET[usize::from(digit)]).fmt(f))
    }
}

/// Reads a code as people type it, or a whole invitation that ends with one.
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let text = clean(text.rsplit('#').next().unwrap_or_default());
        let path = text.split(['?', '&']).next().unwrap_or_default().trim_end_matches('/');
        let typed = path.rsplit('/').next().unwrap_or_default().chars().map(narrow);
        let digits = typed
            .filter(|c| !c.is_whitespace() && !c.is_ascii_punctuation())
            .map(|c| digit(c).ok_or(CodeError::Character(c)))
            .collect::<Result<Vec<u8>, _>>()?;
        digits.try_into().map(Self).map_err(|digits: Vec<u8>| CodeError::Length(digits.len()))
    }
}

/// East Asian keyboards type full-width letters.
fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((typed as u32 - 0xfee0) as u8),
        _ => typed,
    }
}

fn digit(typed: char) -> Option<u8> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    (0..32).find(|&digit| char::from(ALPHABET[usize::from(digit)]) == meant)
}
