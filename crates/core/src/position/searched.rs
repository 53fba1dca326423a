//! Solves a game that only knows its moves, by visiting every position that it can reach.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::limits::MAX_SEARCHED;
use crate::slow::{Findings, Memory};
use crate::{
    Assessment, Cause, Effort, IllegalMove, Kind, Move, Moves, Pieces, Readiness, Rule, Rules,
    Solver, Start,
};

/// Writing a move, reading it and playing it on a copy costs about this many look-ups.
const MOVE_EFFORT: u32 = 40;

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// It passed [`MAX_SEARCHED`].
    #[error("the search gave up after {MAX_SEARCHED} positions")]
    TooLarge,
    /// This position can be reached again from itself.
    #[error("the game can go round in circles, through {0}")]
    Circle(Start),
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Searched<G> {
    game: G,
    search: Memory<Search<G>>,
}

struct Search<G> {
    /// Whether each position is lost; `None` for those on the path.
    known: FxHashMap<G, Option<bool>>,
    /// From the start down. It is a list, as a deep game would overflow the stack.
    path: Vec<Visit<G>>,
    failure: Option<Cause>,
}

struct Visit<G> {
    game: G,
    unsolved: Vec<G>,
    can_win: bool,
}

impl<G: Rules + Clone + Eq + Hash + Send + 'static> Searched<G> {
    pub fn new(game: G) -> Self {
        let fresh = || {
            let mut search = Search { known: FxHashMap::default(), path: vec![], failure: None };
            search.enter(game.clone(), &mut Effort::endless());
            search
        };
        Self { search: Memory::recall(game.kind(), game.start().to_string(), fresh), game }
    }
}

impl<G: Rules + Clone + Eq + Hash> Search<G> {
    fn enter(&mut self, game: G, effort: &mut Effort) {
        let after = |mv| Some(game.clone()).and_then(|mut it| it.play(&mv).is_ok().then_some(it));
        let unsolved: Vec<_> = game.moves().filter_map(after).collect();
        effort.spend(MOVE_EFFORT * (unsolved.len() as u32 + 1));
        let can_win = unsolved.is_empty() && game.rule() == Rule::Misere;
        self.known.insert(game.clone(), None);
        self.path.push(Visit { game, unsolved, can_win });
    }

    fn step(&mut self, effort: &mut Effort) -> Result<(), SearchError> {
        let Some(visit) = self.path.last_mut() else { return Ok(()) };
        let Some(next) = visit.unsolved.last() else {
            self.known.extend(self.path.pop().map(|done| (done.game, Some(!done.can_win))));
            return Ok(());
        };
        match self.known.get(next) {
            Some(Some(is_lost)) => {
                visit.can_win |= is_lost;
                visit.unsolved.pop();
            }
            Some(None) => return Err(SearchError::Circle(next.start())),
            None if self.known.len() >= MAX_SEARCHED => return Err(SearchError::TooLarge),
            None => {
                let next = next.clone();
                self.enter(next, effort);
            }
        }
        Ok(())
    }

    fn advance(&mut self, effort: &mut Effort) -> Readiness {
        while self.failure.is_none() && !self.path.is_empty() && !effort.is_spent() {
            self.failure = self.step(effort).err().map(Cause::new);
        }
        match &self.failure {
            Some(cause) => Readiness::Beyond(cause.clone()),
            None if self.path.is_empty() => Readiness::Ready,
            None => Readiness::partly(self.known.len(), MAX_SEARCHED),
        }
    }
}

impl<G: Send + 'static> Findings for Search<G> {
    fn bytes(&self) -> usize {
        self.known.capacity() * size_of::<(G, bool)>()
    }
}

impl<G: Rules> Rules for Searched<G> {
    fn kind(&self) -> &'static Kind {
        self.game.kind()
    }

    fn start(&self) -> Start {
        self.game.start()
    }

    fn moves(&self) -> Moves<'_> {
        self.game.moves()
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let listed = self.game.moves().find(|own| own == mv).ok_or(IllegalMove::NoSuchMove)?;
        self.game.play(&listed)
    }

    fn rule(&self) -> Rule {
        self.game.rule()
    }
}

impl<G: Rules + Clone + Eq + Hash + Send + 'static> Solver for Searched<G> {
    fn assess(&self) -> Assessment {
        let mut search = self.search.lock();
        if let Readiness::Beyond(cause) = search.advance(&mut Effort::endless()) {
            panic!("{cause}");
        }
        Assessment::own(search.known[&self.game] == Some(true))
    }

    fn prepare(&self, effort: &mut Effort) -> Readiness {
        self.search.lock().advance(effort)
    }
}

impl<G: Rules> Pieces for Searched<G> {}
