use crate::notation::{join, parse_numbers};
use crate::{Player, Rule};

/// A position as text: the values of the keys that a link gives for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// Such as `upto:3`; on a mixed board, a name for each heap, joined by commas.
    pub game: String,
    /// The sizes, for a game of heaps. `None` asks for the game's own.
    pub heaps: Option<String>,
    /// The pieces, for a game that has no heaps. `None` asks for the game's own.
    pub board: Option<String>,
    /// The most that the next move may take, in a game that remembers the last one.
    pub limit: Option<String>,
    /// Whether the last move wins or loses.
    pub rule: Rule,
    /// Who moves first, which matters only where each side has pieces of its own.
    pub first: Player,
}

impl Start {
    /// The heaps or the board, whichever it has.
    pub fn pieces(&self) -> &str {
        self.heaps.as_deref().or(self.board.as_deref()).unwrap_or_default()
    }

    /// The same game with other [`pieces`](Self::pieces), as they were typed. On a mixed board,
    /// added heaps follow the game of the last one.
    ///
    /// ```
    /// use nim_core::Start;
    /// let mixed = Start { game: "nim,kayles".into(), heaps: Some("1-2".into()), ..Start::default() };
    /// assert_eq!(mixed.with_pieces("1 2 3").game, "nim,kayles,kayles");
    /// ```
    #[must_use]
    pub fn with_pieces(self, text: &str) -> Self {
        if self.heaps.is_none() {
            return Self { board: Some(text.into()), ..self };
        }
        let mut games: Vec<&str> = self.game.split(',').collect();
        if let [_, .., last] = games[..]
            && let Ok(sizes) = parse_numbers(text)
            && !sizes.is_empty()
        {
            games.resize(sizes.len(), last);
        }
        Self { game: join(games, ","), heaps: Some(text.into()), ..self }
    }

    /// With spaces between the heaps, as a field shows them.
    #[must_use]
    pub fn spaced(self) -> Self {
        Self { heaps: self.heaps.map(|heaps| heaps.replace('-', " ")), ..self }
    }
}
