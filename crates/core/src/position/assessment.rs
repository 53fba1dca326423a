//! Who is winning a position, and why.

use crate::{HeapId, Outlook, Rule};

/// A part of a position that plays like one Nim heap: a row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its letter.
    pub name: HeapId,
    /// How large it is on the board.
    pub size: u32,
    /// The size of that Nim heap: its Grundy value.
    pub value: u32,
}

/// What decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// The mover loses exactly when this nim-sum is 0.
    NimSum(u32),
    /// Misère with only this part worth two or more: the mover wins by leaving an odd number
    /// of singles.
    LastBigPart(HeapId),
    /// Misère with only this many parts worth 1: the mover loses exactly when that is odd.
    Singles(u32),
    /// A theory of the game's own.
    Own,
}

/// Who is winning a position, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// How the player to move fares.
    pub outlook: Outlook,
    /// What decides it.
    pub grounds: Grounds,
    /// Empty where the game has no values.
    pub parts: Vec<Part>,
    /// The XOR of the parts' values, where the game has values.
    pub nim_sum: Option<u32>,
}

impl Assessment {
    /// For a game that has no values.
    pub fn own(is_lost: bool) -> Self {
        let outlook = Outlook::losing_if(is_lost);
        Self { outlook, grounds: Grounds::Own, parts: Vec::new(), nim_sum: None }
    }

    /// By the nim-sum, with Nim's own ending under misère. That ending is exact only for some
    /// games, which say so in [`Kind::misere`](crate::Kind::misere).
    pub fn of_sum(parts: Vec<Part>, rule: Rule) -> Self {
        let nim_sum = parts.iter().fold(0, |sum, part| sum ^ part.value);
        let singles = parts.iter().filter(|part| part.value == 1).count() as u32;
        let mut big = parts.iter().filter(|part| part.value > 1);
        let (grounds, is_lost) = match (rule, big.next(), big.next()) {
            (Rule::Misere, None, _) => (Grounds::Singles(singles), singles % 2 == 1),
            (Rule::Misere, Some(part), None) => (Grounds::LastBigPart(part.name), false),
            _ => (Grounds::NimSum(nim_sum), nim_sum == 0),
        };
        Self { outlook: Outlook::losing_if(is_lost), grounds, parts, nim_sum: Some(nim_sum) }
    }

    /// The part with this letter.
    pub fn part(&self, name: HeapId) -> Option<Part> {
        self.parts.iter().copied().find(|part| part.name == name)
    }

    /// The value that a part must be given to leave the other side losing.
    pub fn value_to_leave(&self, part: Part) -> u32 {
        let only_singles_beside = match self.grounds {
            Grounds::Singles(_) => true,
            Grounds::LastBigPart(name) => name == part.name,
            Grounds::NimSum(_) | Grounds::Own => false,
        };
        self.nim_sum.unwrap_or(0) ^ part.value ^ u32::from(only_singles_beside)
    }
}
