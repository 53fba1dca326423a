use std::fmt;

use super::numbers::digits;
use super::typed::{Quoted, clean};
use super::{NameError, NumberError, UnreadableMove, join, name_word, read_name_word};
use crate::limits::MAX_LINK_BYTES;
use crate::{
    Game, IllegalMove, Opponent, Player, Position, Registry, Rule, Seat, Seats, Setup, SetupError,
    Start, games,
};

const VERSION: u32 = 1;
const KEYS: [&str; 13] = [
    "v", "heaps", "game", "rule", "vs", "first", "binary", "help", "moves", "board", "limit",
    "side", "names",
];
/// The keys after these mean nothing alone.
const LEADING_KEYS: usize = 9;
/// Between the values that a key can have, in [`LinkError::UnknownValue`].
pub const CHOICE: &str = " or ";
const OPPONENTS: [&str; 4] = ["easy", "medium", "hard", "friend"];

/// A game and how it is shown: all that the fragment of an address can say.
///
/// ```
/// let link = nim_core::Registry::ALL.read_link("#Heaps=3,+4,+5&moves=a2).")?.expect("it has known keys");
/// assert_eq!(link.to_string(), "heaps=3-4-5&moves=A2");
/// # Ok::<(), nim_core::notation::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The game. Undone moves are not written.
    pub game: Game,
    /// Whether the binary table is shown.
    pub binary: bool,
    /// Whether the table, hints and review are on offer.
    pub help: bool,
    /// In a game that two friends play by sending links, the side of whoever opens this one.
    pub side: Option<Player>,
    /// What they are called, as the link writes it.
    names: String,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// Past the limit.
    #[error("it is too long; the limit is 64 KiB")]
    TooLong,
    /// Written by a later release.
    #[error(
        "it is in version {0} of the link format, which is newer than this page; reload to update"
    )]
    FutureVersion(u32),
    /// A known key with a value that it cannot have.
    #[error("{key} cannot be {value}; it can be {allowed}")]
    UnknownValue {
        /// The key.
        key: &'static str,
        /// What it was given.
        value: Quoted,
        /// What it can be given.
        allowed: String,
    },
    /// A key given twice, with different values.
    #[error("it gives {0} twice, with different values")]
    Repeated(&'static str),
    /// Unreadable heaps.
    #[error("in its heaps, {0}")]
    Heaps(#[from] NumberError),
    /// An unreadable game.
    #[error("in its game, {0}")]
    Game(#[from] NameError),
    /// A start that cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// An unreadable move, and its number counting from 1.
    #[error("at move {0}, {1}")]
    UnreadableMove(usize, UnreadableMove),
    /// An illegal move, and its number counting from 1.
    #[error("move {0}, {1}, is not legal because {2}")]
    IllegalMove(usize, Quoted, IllegalMove),
}

impl LinkError {
    /// Whether the heaps are too large or too many to play, though a [large board](crate::large) may hold them.
    pub fn is_about_size(&self) -> bool {
        matches!(self, Self::Setup(SetupError::HeapTooLarge(_) | SetupError::TooManyHeaps(_)))
    }
}

impl From<Game> for Link {
    fn from(game: Game) -> Self {
        Self { game, binary: false, help: true, side: None, names: String::new() }
    }
}

impl Default for Link {
    fn default() -> Self {
        Game::default().into()
    }
}

/// A fragment without its `#`, cleaned of what happened to it on the way, if it is not too long.
fn arrived(fragment: &str) -> Result<String, LinkError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.len() > MAX_LINK_BYTES { Err(LinkError::TooLong) } else { Ok(clean(fragment)) }
}

impl Registry {
    /// Reads a fragment, with or without its `#`. `None` means that it has no known key.
    pub fn read_link(self, fragment: &str) -> Result<Option<Link>, LinkError> {
        self.read_clean_link(&arrived(fragment)?)
    }

    /// Reads clean text of any length, as saves hold it.
    pub fn read_clean_link(self, text: &str) -> Result<Option<Link>, LinkError> {
        let fields = Fields::read(text)?;
        if fields.0[..LEADING_KEYS].iter().all(Option::is_none) {
            return Ok(None);
        }
        match fields.get("v").map(digits) {
            Some(Some(VERSION)) | None => {}
            Some(Some(version)) if version > VERSION => {
                return Err(LinkError::FutureVersion(version));
            }
            Some(_) => drop(fields.choice("v", &["1"])?),
        }
        let mut game = Game::new(fields.setup(self.open(&fields.start()?)?)?);
        play_all(&mut game, fields.get("moves").unwrap_or(""))?;
        let binary = fields.choice("binary", &["on", "off"])? == Some(0);
        let help = fields.choice("help", &["on", "off"])? != Some(1);
        let side =
            fields.choice("side", &["1", "2"])?.map(|index| [Player::One, Player::Two][index]);
        let names = fields
            .get("names")
            .filter(|it| it.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-'))
            .unwrap_or("")
            .into();
        Ok(Some(Link { game: Game::default(), binary, help, side, names }.showing(game)))
    }
}

impl Start {
    /// What a fragment says of its start, whether or not that can be played.
    pub fn of_link(fragment: &str) -> Result<Self, LinkError> {
        Fields::read(&arrived(fragment)?)?.start()
    }
}

impl Link {
    /// The same view of another game.
    #[must_use]
    pub fn showing(&self, game: Game) -> Self {
        let is_for_friends = game.setup().opponent == Opponent::Friend;
        let names = if is_for_friends { self.names.clone() } else { String::new() };
        Self { game, side: self.side.filter(|_| is_for_friends), names, ..*self }
    }

    /// Who plays each side for whoever opens it.
    pub fn seats(&self) -> Seats {
        let mut seats = Seats::against(self.game.setup().opponent);
        if let Some(side) = self.side {
            seats.0[side.other() as usize] = Seat::Remote;
        }
        seats
    }

    /// The link to send on: whoever opens it plays the side that is next to move.
    #[must_use]
    pub fn passed_on(&self) -> Self {
        let next = self.game.side_after(self.game.history().len());
        Self { side: self.side.map(|_| next), ..self.clone() }
    }

    /// Whether it says who the players are, so that this device's own names do not apply.
    pub fn has_players(&self) -> bool {
        self.side.is_some() || !self.names.is_empty()
    }

    /// What Player 1 and Player 2 are called. A name that is missing or unreadable is empty.
    pub fn names(&self) -> [String; 2] {
        let mut words = self.names.split('-');
        [(); 2].map(|()| words.next().and_then(read_name_word).unwrap_or_default())
    }

    /// The same game between these two.
    #[must_use]
    pub fn between(self, names: &[String; 2]) -> Self {
        let words =
            names.iter().map(|name| if name.is_empty() { "0".into() } else { name_word(name) });
        Self { names: join(words, "-"), ..self }
    }
}

fn play_all(game: &mut Game, moves: &str) -> Result<(), LinkError> {
    let words = moves.split(['.', ',', ' ']).filter(|word| !word.is_empty());
    for (number, word) in (1..).zip(words) {
        let mv = game
            .position()
            .read_move(word)
            .map_err(|error| LinkError::UnreadableMove(number, error))?;
        game.play(mv).map_err(|error| LinkError::IllegalMove(number, Quoted::new(word), error))?;
    }
    Ok(())
}

/// The value of each of [`KEYS`].
struct Fields<'a>([Option<&'a str>; KEYS.len()]);

impl<'a> Fields<'a> {
    fn read(text: &'a str) -> Result<Self, LinkError> {
        let mut values = [None; KEYS.len()];
        for field in text.split('&') {
            let (key, value) = field.split_once('=').unwrap_or((field, ""));
            let value = value.trim_ascii();
            if let Some(index) = find(&KEYS, key.trim_ascii())
                && values[index].replace(value).is_some_and(|old| !old.eq_ignore_ascii_case(value))
            {
                return Err(LinkError::Repeated(KEYS[index]));
            }
        }
        Ok(Self(values))
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.0[find(&KEYS, key)?]
    }

    /// Which of `names` the key has as its value, if the key is there.
    fn choice(&self, key: &'static str, names: &[&str]) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let unknown = || LinkError::UnknownValue {
            key,
            value: Quoted::new(value),
            allowed: join(names, CHOICE),
        };
        find(names, value).map(Some).ok_or_else(unknown)
    }

    fn start(&self) -> Result<Start, LinkError> {
        let rule = match self.choice("rule", &["normal", "misere"])? {
            Some(1) => Rule::Misere,
            _ => Rule::Normal,
        };
        let game = self.get("game").unwrap_or(games::nim::KIND.key).into();
        let [heaps, board, limit] =
            ["heaps", "board", "limit"].map(|key| self.get(key).map(String::from));
        Ok(Start { game, heaps, board, limit, rule, first: self.first()? })
    }

    fn first(&self) -> Result<Player, LinkError> {
        Ok(match self.choice("first", &["you", "1", "computer", "2"])? {
            Some(2..) => Player::Two,
            _ => Player::One,
        })
    }

    fn setup(&self, start: Position) -> Result<Setup, LinkError> {
        let opponent = self
            .choice("vs", &OPPONENTS)?
            .map_or_else(Opponent::default, |index| Opponent::ALL[index]);
        Ok(Setup { start, opponent, first: self.first()? })
    }
}

fn find(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

impl Opponent {
    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        match self {
            Self::Computer(level) => level as usize,
            Self::Friend => 3,
        }
    }

    /// Its name in links and saves.
    pub fn key(self) -> &'static str {
        OPPONENTS[self.index()]
    }
}

/// Its keys in a link, without those that are at their defaults.
impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = [
            ("heaps", self.heaps.as_deref()),
            ("board", self.board.as_deref()),
            ("game", Some(&*self.game).filter(|&game| game != games::nim::KIND.key)),
            ("limit", self.limit.as_deref()),
            ("rule", (self.rule == Rule::Misere).then_some("misere")),
        ];
        let mut before = "";
        for (key, value) in fields {
            if let Some(value) = value {
                write!(f, "{before}{key}={value}")?;
                before = "&";
            }
        }
        Ok(())
    }
}

/// The fragment without its `#`. Keys at their defaults are left out, except `heaps`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { start, opponent, first } = self.game.setup();
        start.start().fmt(f)?;
        if *opponent != Opponent::default() {
            write!(f, "&vs={}", opponent.key())?;
        }
        if *first == Player::Two {
            f.write_str(if *opponent == Opponent::Friend {
                "&first=2"
            } else {
                "&first=computer"
            })?;
        }
        if self.binary {
            f.write_str("&binary=on")?;
        }
        if !self.help {
            f.write_str("&help=off")?;
        }
        if let Some(side) = self.side {
            write!(f, "&side={}", side as u32 + 1)?;
        }
        if !self.names.is_empty() {
            write!(f, "&names={}", self.names)?;
        }
        for (index, played) in self.game.history().iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "&moves=" } else { "." }, played.mv)?;
        }
        Ok(())
    }
}
