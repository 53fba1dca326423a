//! One suite for every game of the registry, against an independent copy of its rules.

mod oracles;
mod playing;
mod search;
mod solving;

use std::fmt::Debug;
use std::hash::Hash;

use nim_core::notation::LinkError;
use nim_core::{Kind, PartValues, Position, Registry, Rng, Rule, SetupError};
use search::Search;

/// The starts of each game and rule from which whole games are played.
const GAMES_PLAYED: usize = 40;

/// A game's rules, written again without the crate's help.
pub trait Oracle {
    /// All that the moves from here on depend on, such as the side to move or the last take.
    type State: Clone + Debug + Hash + Ord;

    /// Whether a position can come round again.
    const LOOPS: bool = false;

    /// Whether a move may be on several targets, and is then written as theirs joined by colons.
    const GATHERS: bool = false;

    /// Links, without a rule, to small starts. Those that have no move are skipped.
    fn starts() -> Vec<String>;

    /// Reads what is on the board.
    fn state(position: &Position) -> Self::State;

    /// The state after each legal move.
    fn next(state: &Self::State) -> Vec<Self::State>;
}

fn open(link: &str, rule: Rule) -> Result<Position, LinkError> {
    let rule = if rule == Rule::Misere { "misere" } else { "normal" };
    let link = Registry::ALL.read_link(&format!("{link}&rule={rule}"))?;
    Ok(link.expect("it has known keys").game.position().clone())
}

/// Checks a game under each rule that it declares, and that it refuses any other.
fn conform<O: Oracle>(key: &str) {
    let links = O::starts();
    for rule in [Rule::Normal, Rule::Misere] {
        let kind = Registry::ALL.kinds().iter().find(|kind| kind.key == key);
        let starts = starts(&links, rule);
        if rule == Rule::Misere && kind.is_some_and(|kind| !kind.misere) {
            assert!(starts.is_empty(), "{key} opens under a rule that it does not declare");
            continue;
        }
        assert!(starts.len() >= 10, "{key} has only {} starts under {rule:?}", starts.len());
        let (mut search, mut rng) = (Search::<O>::new(rule), Rng::with_seed(1901));
        for start in &starts {
            assert_eq!((start.kind().key, start.rule()), (key, rule), "{start:?}");
            solving::check(start, &mut search);
        }
        playing::check(&sample(&starts, GAMES_PLAYED, &mut rng), &mut search, &mut rng);
        if let Some(kind) = kind {
            check_declarations(kind, rule, &mut rng);
        }
    }
}

fn sample<T>(items: impl IntoIterator<Item = T>, most: usize, rng: &mut Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    rng.shuffle(&mut items);
    items.truncate(most);
    items
}

fn starts(links: &[String], rule: Rule) -> Vec<Position> {
    let opened = |link: &String| match open(link, rule) {
        Ok(start) => Some(start),
        Err(LinkError::Setup(SetupError::NoMove | SetupError::MisereUnsolved)) => None,
        Err(refusal) => panic!("{link} is refused: {refusal}"),
    };
    links.iter().filter_map(opened).collect()
}

fn check_declarations(kind: &'static Kind, rule: Rule, rng: &mut Rng) {
    let name = kind.example();
    let own = open(&format!("game={name}"), rule).unwrap();
    assert_eq!(own.kind(), kind);
    if rule == Rule::Normal {
        assert_eq!(own.assess().nim_sum.is_some(), kind.values != PartValues::None, "{name}");
    }
    assert_eq!(open(&format!("game={name},nim&heaps=5-6"), rule).is_ok(), kind.mixes(), "{name}");

    let mut drawn = Vec::new();
    for _ in 0..20 {
        let start = Registry::ALL.random_start(&name, rule, rng).unwrap();
        assert_eq!((start.kind(), start.rule()), (kind, rule));
        assert!(!start.winning_moves().is_empty(), "{start:?} cannot be won");
        if !drawn.contains(&start) {
            drawn.push(start);
        }
    }
    assert!(drawn.len() >= 4, "{name} draws only {drawn:?}");
}
