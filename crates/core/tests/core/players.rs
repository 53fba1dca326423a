//! Models of people, for the simulations. Each returns a move for an unfinished game of Nim.

use nim_core::teach::{Answer, Exam, ExamState};
use nim_core::{Game, Level, Move, Outlook, Player, Position, Rng, Rule};

pub type Strategy = fn(&Position, &mut Rng) -> Move;

pub fn random(position: &Position, rng: &mut Rng) -> Move {
    position.random_move(rng).unwrap()
}

pub fn perfect(position: &Position, rng: &mut Rng) -> Move {
    rng.choice(position.winning_moves()).unwrap_or_else(|| random(position, rng))
}

/// A random one of the moves that leave non-empty heaps of the wanted kind.
fn leaving(position: &Position, rng: &mut Rng, wanted: impl Fn(&[u32]) -> bool) -> Option<Move> {
    let fits = |mv: &Move| {
        let mut sizes = position.after(mv).unwrap().sizes();
        sizes.retain(|&size| size > 0);
        sizes.sort_unstable();
        wanted(&sizes)
    };
    rng.choice(position.moves().filter(fits).collect::<Vec<_>>())
}

fn win_at_once(position: &Position, rng: &mut Rng) -> Option<Move> {
    leaving(position, rng, |sizes| {
        if position.rule() == Rule::Misere { sizes == [1] } else { sizes.is_empty() }
    })
}

/// Takes a win one move away, makes the last two heaps equal, and otherwise guesses.
pub fn beginner(position: &Position, rng: &mut Rng) -> Move {
    let two_left = position.sizes().iter().filter(|&&size| size > 0).count() == 2;
    win_at_once(position, rng)
        .or_else(|| leaving(position, rng, |sizes| two_left && matches!(sizes, [a, b] if a == b)))
        .unwrap_or_else(|| random(position, rng))
}

/// Takes a win one move away, leaves equal pairs when it can, and otherwise guesses.
pub fn pairer(position: &Position, rng: &mut Rng) -> Move {
    win_at_once(position, rng)
        .or_else(|| {
            leaving(position, rng, |sizes| {
                sizes.chunks(2).all(|pair| matches!(pair, [a, b] if a == b))
            })
        })
        .unwrap_or_else(|| random(position, rng))
}

/// Plays to nim-sum 0 under both rules, but leaves exactly one match in misère when it can.
pub fn never_switches(position: &Position, rng: &mut Rng) -> Move {
    win_at_once(position, rng)
        .or_else(|| {
            leaving(position, rng, |sizes| sizes.iter().fold(0, |sum, size| sum ^ size) == 0)
        })
        .unwrap_or_else(|| random(position, rng))
}

pub fn right_start(position: &Position) -> Player {
    if position.outlook() == Outlook::Winning { Player::One } else { Player::Two }
}

/// Plays a game out, and says whether the person won.
pub fn play_out(game: &mut Game, person: Strategy, level: Level, rng: &mut Rng) -> bool {
    while let Some(player) = game.turn() {
        let mv = match player {
            Player::One => person(game.position(), rng),
            Player::Two => level.choose_move(game.position(), rng).unwrap(),
        };
        game.play(mv).unwrap();
    }
    game.winner() == Some(Player::One)
}

/// Plays one game of the final test, with the right choice of who starts.
pub fn sit_round(exam: &mut Exam, person: Strategy, rng: &mut Rng) {
    exam.answer(Answer::Start(right_start(exam.attempt().position())));
    while exam.state() == ExamState::Going {
        let position = exam.attempt().position();
        exam.answer(Answer::Move(match exam.attempt().awaits_reply() {
            true => Level::Hard.choose_move(position, rng).unwrap(),
            false => person(position, rng),
        }));
    }
}
