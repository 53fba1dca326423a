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
    /// The own start of the game that has this name.
    pub fn of(game: &str) -> Self {
        Self { game: game.into(), ..Self::default() }
    }

    /// A start with these heaps.
    pub fn on_heaps(game: &str, sizes: &[u32], rule: Rule) -> Self {
        Self { heaps: Some(join(sizes, "-")), rule, ..Self::of(game) }
    }

    /// A start with this board.
    pub fn on_board(game: &str, board: impl ToString, rule: Rule) -> Self {
        Self { board: Some(board.to_string()), rule, ..Self::of(game) }
    }

    /// What follows the colon in its game's name; empty if nothing does.
    pub fn parameter(&self) -> &str {
        self.game.split_once(':').map_or("", |(_, parameter)| parameter)
    }

    /// The heaps or the board, whichever it has.
    pub fn pieces(&self) -> &str {
        self.heaps.as_deref().or(self.board.as_deref()).unwrap_or_default()
    }

    /// The same game with other [`pieces`](Self::pieces), as they were typed. On a mixed board,
    /// added heaps follow the game of the last one.
    ///
    /// ```
    /// use nim_core::Start;
    /// let mixed = Start::on_heaps("nim,kayles", &[1, 2], nim_core::Rule::Normal);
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
