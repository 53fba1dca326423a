//! Two pupils, their moves and their points.

use std::fmt;

use nim_core::notation::{digits, join};
use nim_core::{Game, Level, Move, Opponent, Player, Position, Setup};

const SIDES: [Player; 2] = [Player::One, Player::Two];
/// Who stands in for a missing partner. Hard would win whichever game can be won.
const STAND_IN: Opponent = Opponent::Computer(Level::Medium);
/// A log must fit in a slot.
const MOST_LOG_BYTES: usize = 16_000;

/// One device's moves in each of the two games. Against the computer it has that side's too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log([String; 2]);

/// A pairing, and how it has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// Who plays each side. `None` is the computer.
    pub pupils: (u32, Option<u32>),
    /// Their moves.
    pub logs: [Log; 2],
    /// The games that each has won by those moves.
    wins: [u32; 2],
    /// The points that stand if the games are never finished.
    fallback: Option<[u32; 2]>,
    /// How often the teacher has ruled on it, and the latest ruling.
    ruling: (u32, Option<[u32; 2]>),
}

impl Log {
    /// Reads its one word.
    pub fn read(word: &str) -> Option<Self> {
        let is_a_word =
            word.len() <= MOST_LOG_BYTES && word.bytes().all(|byte| byte.is_ascii_graphic());
        word.split_once('~')
            .filter(|_| is_a_word)
            .map(|(first, second)| Self([first, second].map(String::from)))
    }

    /// Adds a move to one of the games, if there is room.
    pub fn push(&mut self, game: usize, mv: &Move) {
        if self.0[0].len() + self.0[1].len() + mv.as_str().len() + 2 <= MOST_LOG_BYTES {
            self.0[game] += &format!("{mv}.");
        }
    }

    /// Whether it is `earlier` and more. No move is ever taken back.
    pub fn extends(&self, earlier: &Self) -> bool {
        self != earlier
            && self.0.iter().zip(&earlier.0).all(|(own, earlier)| own.starts_with(earlier))
    }

    fn moves(&self, game: usize) -> impl Iterator<Item = Move> {
        self.0[game].split_inclusive('.').map_while(|word| word.strip_suffix('.')?.parse().ok())
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("~"))
    }
}

/// The games so far. The second begins when the first is over, and an illegal move stops them.
pub fn replay(start: &Position, logs: &[Log; 2], has_partner: bool) -> Vec<Game> {
    let opponent = if has_partner { Opponent::Friend } else { STAND_IN };
    let mut games: Vec<Game> = Vec::new();
    while games.len() < SIDES.len() && games.last().is_none_or(|game| game.winner().is_some()) {
        let mut moves = logs.each_ref().map(|log| log.moves(games.len()));
        let mut game =
            Game::new(Setup { start: start.clone(), opponent, first: SIDES[games.len()] });
        while let Some(side) = game.turn()
            && let Some(mv) = moves[if has_partner { side as usize } else { 0 }].next()
            && game.play(mv).is_ok()
        {}
        games.push(game);
    }
    games
}

impl Table {
    pub(super) fn new(pupils: (u32, Option<u32>)) -> Self {
        Self { pupils, ..Self::default() }
    }

    /// Who plays a side.
    pub fn pupil(&self, side: Player) -> Option<u32> {
        [Some(self.pupils.0), self.pupils.1][side as usize]
    }

    pub(super) fn side_of(&self, pupil: u32) -> Option<Player> {
        SIDES.into_iter().find(|&side| self.pupil(side) == Some(pupil))
    }

    /// Its games so far.
    pub fn games(&self, start: &Position) -> Vec<Game> {
        replay(start, &self.logs, self.pupils.1.is_some())
    }

    /// Each side's points, once they are settled: by the teacher, by play, or by the round's end.
    pub fn result(&self) -> Option<[u32; 2]> {
        self.ruling().or((self.wins[0] + self.wins[1] == 2).then_some(self.wins)).or(self.fallback)
    }

    /// The same, or else the games won so far.
    pub fn points(&self) -> [u32; 2] {
        self.result().unwrap_or(self.wins)
    }

    /// The points that the teacher has given.
    pub fn ruling(&self) -> Option<[u32; 2]> {
        self.ruling.1
    }

    /// Settles or corrects it. With `None` the moves count again.
    pub fn rule(&mut self, points: Option<[u32; 2]>) {
        self.ruling = (self.ruling.0.saturating_add(1), points);
    }

    /// What is unfinished goes to a pupil whose partner is away, and otherwise to nobody.
    pub(super) fn close(&mut self, present: &[u32]) {
        let is_here = |side| self.pupil(side).is_none_or(|pupil| present.contains(&pupil));
        let open = 2 - self.wins[0] - self.wins[1];
        let points = SIDES.map(|side| {
            self.wins[side as usize] + open * u32::from(is_here(side) && !is_here(side.other()))
        });
        self.fallback.get_or_insert(points);
    }

    pub(super) fn take_log(&mut self, side: Player, log: &Log, start: &str) -> Option<()> {
        let start = log.extends(&self.logs[side as usize]).then(|| super::open(start))??;
        self.logs[side as usize].clone_from(log);
        let games = self.games(&start);
        self.wins = SIDES
            .map(|side| games.iter().filter(|game| game.winner() == Some(side)).count() as u32);
        Some(())
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if self.pupils == other.pupils {
            for (own, theirs) in
                self.logs.iter_mut().zip(&other.logs).filter(|(own, theirs)| theirs.extends(own))
            {
                own.clone_from(theirs);
            }
            self.wins = std::cmp::max_by_key(other.wins, self.wins, |wins| wins[0] + wins[1]);
            (self.fallback, self.ruling) =
                (self.fallback.or(other.fallback), self.ruling.max(other.ruling));
        }
    }

    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let [one, two, first, second, wins, fallback, rulings, ruling] = *words else {
            return None;
        };
        Some(Self {
            pupils: (digits(one)?, digits(two)),
            logs: [Log::read(first)?, Log::read(second)?],
            wins: read_points(wins)?,
            fallback: read_points(fallback),
            ruling: (digits(rulings)?, read_points(ruling)),
        })
    }
}

pub(crate) fn read_points(word: &str) -> Option<[u32; 2]> {
    let (one, two) = word.split_once(':')?;
    Some([digits(one)?, digits(two)?]).filter(|[one, two]| one.saturating_add(*two) <= 2)
}

pub(crate) fn write_points(points: Option<[u32; 2]>) -> String {
    points.map_or("-".into(), |points| join(points, ":"))
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pupils: (one, two), logs: [first, second], ruling: (rulings, ruling), .. } =
            self;
        let two = two.map_or("-".into(), |pupil| pupil.to_string());
        let [wins, fallback, ruling] = [Some(self.wins), self.fallback, *ruling].map(write_points);
        write!(f, "{one} {two} {first} {second} {wins} {fallback} {rulings} {ruling}")
    }
}
