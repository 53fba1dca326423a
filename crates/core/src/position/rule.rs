/// Whether the last move wins or loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

/// How the player to move fares against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outlook {
    /// They can force a win.
    Winning,
    /// The other side can.
    Losing,
}

impl Outlook {
    pub(crate) fn losing_if(is_lost: bool) -> Self {
        if is_lost { Self::Losing } else { Self::Winning }
    }
}
