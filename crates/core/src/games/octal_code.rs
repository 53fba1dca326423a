//! The digits that name an octal game.

use std::fmt;
use std::str::FromStr;

use crate::limits::MAX_OCTAL_DIGITS;
use crate::notation::{Quoted, join, plain};

/// The rule of an octal game: digit k says what a take of k matches may leave of its heap.
///
/// ```
/// use nim_core::OctalCode;
/// let code: OctalCode = ".1370".parse()?;
/// assert_eq!(code.to_string(), "0.137");
/// assert_eq!(code.digit(2), OctalCode::NOTHING | OctalCode::ONE_HEAP);
/// # Ok::<(), nim_core::OctalError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OctalCode {
    digits: [u8; MAX_OCTAL_DIGITS],
    length: u8,
    /// Whether a heap may be split with nothing taken, which is written `4.` in place of `0.`.
    splits: bool,
}

/// Why text is not an octal code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OctalError {
    /// Anything but digits, with or without `0.` or `4.` before them.
    #[error("{0} is not an octal code; write one such as 0.137")]
    Unreadable(Quoted),
    /// An 8 or a 9.
    #[error("an octal code has no digit {0}; its digits run from 0 to 7")]
    Digit(u8),
    /// Past the limit.
    #[error("the code has too many digits; the most is {MAX_OCTAL_DIGITS}")]
    TooLong,
    /// No digits, or only zeros.
    #[error("the code allows no move; it needs a digit from 1 to 7")]
    NoMove,
}

impl OctalCode {
    /// The part of a digit that lets a take clear its heap.
    pub const NOTHING: u8 = 1;
    /// The part that lets it leave one heap.
    pub const ONE_HEAP: u8 = 2;
    /// The part that lets it leave two.
    pub const TWO_HEAPS: u8 = 4;

    /// 0.77.
    pub const KAYLES: Self = Self::known(&[7, 7]);
    /// 0.137.
    pub const DAWSONS_CHESS: Self = Self::known(&[1, 3, 7]);
    /// 0.07.
    pub const DAWSONS_KAYLES: Self = Self::known(&[0, 7]);

    const fn known(given: &[u8]) -> Self {
        let mut digits = [0; MAX_OCTAL_DIGITS];
        digits.split_at_mut(given.len()).0.copy_from_slice(given);
        Self { digits, length: given.len() as u8, splits: false }
    }

    /// The code with these digits after the point. Zeros at the end do not count.
    pub fn new(digits: &[u8]) -> Result<Self, OctalError> {
        if let Some(&digit) = digits.iter().find(|&&digit| digit > 7) {
            return Err(OctalError::Digit(digit));
        }
        let last = digits.iter().rposition(|&digit| digit > 0).ok_or(OctalError::NoMove)?;
        (last < MAX_OCTAL_DIGITS).then(|| Self::known(&digits[..=last])).ok_or(OctalError::TooLong)
    }

    /// The code that has these digits after `4.`: a heap may also be split with nothing taken.
    pub fn splitting(digits: &[u8]) -> Result<Self, OctalError> {
        match Self::new(digits) {
            Err(OctalError::NoMove) => Ok(Self::known(&[])),
            code => code,
        }
        .map(|code| Self { splits: true, ..code })
    }

    /// The digits after the point. The last is never 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.into()]
    }

    /// The digit for taking this many; 0 where the code has none.
    pub fn digit(&self, taken: u32) -> u8 {
        let before_point = if taken == 0 && self.splits { Self::TWO_HEAPS } else { 0 };
        self.digits.get((taken as usize).wrapping_sub(1)).copied().unwrap_or(before_point)
    }

    /// The most that a move takes.
    pub fn most_taken(&self) -> u32 {
        self.length.into()
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (1..=self.most_taken().max(1)).map(|taken| u32::from(self.digit(taken)));
        write!(f, "{}.{}", self.digit(0), join(digits, ""))
    }
}

impl FromStr for OctalCode {
    type Err = OctalError;

    /// Reads `0.137`, `.137` or `137`, and `4.3`. Books print a raised point, and many countries a comma.
    fn from_str(text: &str) -> Result<Self, OctalError> {
        let unreadable = || OctalError::Unreadable(Quoted::new(text.trim()));
        let typed: String = plain(text).chars().filter(|&c| c != ' ').collect();
        let (splits, digits) = match typed.trim_end_matches('.').split_once(['.', ',', '·']) {
            Some((before @ ("" | "0" | "4"), digits)) => (before == "4", digits),
            _ => (false, typed.trim_end_matches('.')),
        };
        let digit = |c: char| c.to_digit(10).map(|digit| digit as u8).ok_or_else(unreadable);
        let digits = digits.chars().map(digit).collect::<Result<Vec<_>, _>>()?;
        if splits { Self::splitting(&digits) } else { Self::new(&digits) }
    }
}
