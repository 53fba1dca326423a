//! Random starts that the first player can win.

use super::Make;
use crate::limits::MAX_MATCHES;
use crate::notation::LinkError;
use crate::{HeapGame, Outlook, Position, Registry, Rng, Rule, SetupError, Start};

/// Most starts can be won, so this many failures mean that the game has few or none.
const MOST_DRAWS: u32 = 200;

/// A start of these heaps, for a game's own way to draw one.
pub(super) fn start_of(sizes: &[u32]) -> Start {
    Start::on_heaps("", sizes, Rule::Normal)
}

/// Heaps about as large as their games' own, and smaller as `shrink` grows.
fn heaps_for(games: &[HeapGame], shrink: u32, rng: &mut Rng) -> Start {
    let count = if let [only] = games { only.default_heaps().len() } else { games.len() };
    let draw = |game: &HeapGame| {
        let usual = game.default_heaps().into_iter().max().unwrap_or(0);
        let largest = (usual + usual / 4 + 2) * 8 / (8 + shrink);
        rng.u32(largest / 3..=largest).min(MAX_MATCHES)
    };
    start_of(&games.iter().cycle().take(count).map(draw).collect::<Vec<_>>())
}

impl Registry {
    /// A random start of the game or games that `game` names, which the first player can win.
    /// One that a single move wins is drawn only where no other turns up.
    ///
    /// ```
    /// use nim_core::{Outlook, Registry, Rng, Rule};
    /// let start = Registry::ALL.random_start("kayles", Rule::Normal, &mut Rng::with_seed(1))?;
    /// assert_eq!(start.outlook(), Outlook::Winning);
    /// # Ok::<(), nim_core::notation::LinkError>(())
    /// ```
    pub fn random_start(
        self,
        game: &str,
        rule: Rule,
        rng: &mut Rng,
    ) -> Result<Position, LinkError> {
        let names = game.split(',').map(str::trim_ascii);
        let (kind, parameter) = self.find(names.clone().next().unwrap_or(game))?;
        let mut fallback = Err(SetupError::NoMove.into());
        for attempt in 0..MOST_DRAWS {
            let drawn = match kind.make {
                Make::Whole(_, draw) => draw.map(|draw| draw(parameter, rng)).unwrap_or_default(),
                Make::Heap(_) => {
                    let games = names.clone().map(|name| self.heap_game(name));
                    // Some games can be won, or searched, only on heaps smaller than their own.
                    let shrink = if attempt % 2 == 1 { attempt / 2 } else { 0 };
                    heaps_for(&games.collect::<Result<Vec<_>, _>>()?, shrink, rng)
                }
            };
            match self.open(&Start { game: game.into(), rule, ..drawn }) {
                Ok(start) if start.outlook() == Outlook::Losing => {}
                Ok(start) if is_won_at_once(&start) => fallback = Ok(start),
                Ok(start) => return Ok(start),
                Err(LinkError::Setup(SetupError::NoMove)) => {}
                Err(refusal) => fallback = fallback.or(Err(refusal)),
            }
        }
        fallback
    }
}

fn is_won_at_once(start: &Position) -> bool {
    start.winning_moves().iter().any(|mv| crate::play::wins_at_once(start, mv))
}
