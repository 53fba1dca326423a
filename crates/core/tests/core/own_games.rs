//! Games from outside the crate get all that ours have.

#[path = "../../examples/own_game.rs"]
#[expect(dead_code, reason = "its `main` is the example's")]
mod example;

use example::GAMES;
use nim_core::{
    Effort, IllegalMove, Kind, Level, Move, Moves, Outlook, Player, Position, Readiness, Registry,
    Rng, Rules, SearchError, Start, Verdict,
};

fn is_lost(position: &Position) -> bool {
    let stuck_loses = position.rule() == nim_core::Rule::Normal;
    let replies: Vec<_> = position.moves().map(|mv| position.after(&mv).unwrap()).collect();
    if replies.is_empty() { stuck_loses } else { !replies.iter().any(is_lost) }
}

#[test]
fn they_are_solved_played_hinted_reviewed_and_linked() {
    let mut rng = Rng::with_seed(1);
    for start in ["game=factors&board=", "game=cubes&heaps=", "game=nim,cubes&heaps=2-"] {
        for (size, rule) in (2..20).flat_map(|size| [(size, "normal"), (size, "misere")]) {
            let mut link = GAMES.read_link(&format!("{start}{size}&rule={rule}")).unwrap().unwrap();
            let position = link.game.position().clone();
            assert_eq!(position.outlook() == Outlook::Losing, is_lost(&position), "{position:?}");
            assert_eq!(position.hint().is_none(), is_lost(&position), "{position:?}");
            while let Some(mv) = Level::Hard.choose_move(link.game.position(), &mut rng) {
                link.game.play(mv).unwrap();
            }
            assert_eq!(link.game.winner() == Some(Player::Two), is_lost(&position));
            assert!(!link.game.verdicts().contains(&Verdict::MissedWin));
            assert_eq!(GAMES.read_link(&link.to_string()), Ok(Some(link)));
        }
    }
    assert!(GAMES.read_link("game=factors&board=60&moves=15").is_err());
    assert!(Registry::ALL.read_link("game=factors").is_err());
}

/// A number that goes up by 1, and starts again at the second.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Counter(u32, u32);

impl Rules for Counter {
    fn kind(&self) -> &'static Kind {
        static KIND: Kind = Kind::whole("counter", |_| unreachable!());
        &KIND
    }

    fn start(&self) -> Start {
        Start::on_board("counter", format!("{}:{}", self.0, self.1), self.rule())
    }

    fn moves(&self) -> Moves<'_> {
        Move::each([(self.0 + 1) % self.1])
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        mv.read().map(|number| self.0 = number)
    }
}

#[test]
fn a_search_without_end_is_refused_and_overflows_no_stack() {
    let refusal = |counter| match Position::searched(counter).prepare(&mut Effort::endless()) {
        Readiness::Beyond(cause) => cause.downcast::<SearchError>().cloned(),
        _ => None,
    };
    assert_eq!(refusal(Counter(0, 5)), Some(SearchError::Circle(Counter(0, 5).start())));
    assert_eq!(refusal(Counter(0, u32::MAX)), Some(SearchError::TooLarge));
}
