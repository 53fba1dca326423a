//! Verdicts on moves already made.

use nim_core::{Game, Mistake, Player, Position, Seat, Verdict};

use super::{Mover, Msg, Sides, all_of, msg, play, sentences, t, tn};
use crate::games;

pub const WITHHELD: Msg = msg!("This game was shared with the help left out, so it has no review.");
pub const NO_MOVES: Msg = msg!("This game has no moves to review yet.");
const WINS_LISTED: usize = 3;
const SWINGS_LISTED: usize = 10;

pub fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::KeptWin => t!("Kept the win"),
        Verdict::MissedWin => t!("Missed the win"),
        Verdict::NoWin => t!("Had no win"),
    }
}

pub fn lane(sides: &Sides, side: Player) -> String {
    match (sides.mover(side), sides.seats.of(side)) {
        (Mover::You, _) => t!("You ahead"),
        (_, Seat::Computer(_)) => t!("Computer ahead"),
        (Mover::Named(player), _) => t!("{player} ahead", player),
    }
}

/// What the strip shows, for those who cannot see it.
pub fn swings(verdicts: &[Verdict]) -> String {
    let slips: Vec<u32> = (1..)
        .zip(verdicts)
        .filter(|(_, verdict)| **verdict == Verdict::MissedWin)
        .map(|(number, _)| number)
        .collect();
    match slips.len() {
        0 => t!("The game never changed hands."),
        count @ ..=SWINGS_LISTED => tn!(
            "The game changed hands at move {moves}.",
            "The game changed hands at moves {moves}.",
            count,
            moves = all_of(&slips)
        ),
        count => tn!(
            "The game changed hands {count} time.",
            "The game changed hands {count} times.",
            count
        ),
    }
}

/// A move with its number, counting from 0 here and from 1 on the page.
pub fn numbered(game: &Game, sides: &Sides, index: usize) -> String {
    let played = game.history().iter().chain(game.undone()).nth(index);
    let played = played.map(|played| play::played(game, sides, played));
    t!("{number}. {played}", number = index + 1, played = played.unwrap_or_default())
}

/// For a game that stands just before the move under review.
pub fn headline(game: &Game, sides: &Sides, verdict: Verdict) -> String {
    t!(
        "{played} {verdict}.",
        played = numbered(game, sides, game.history().len()),
        verdict = label(verdict)
    )
}

pub fn explanation(game: &Game, verdict: Verdict) -> String {
    let position = game.position();
    match verdict {
        Verdict::KeptWin => t!("It left the other side with no winning move."),
        Verdict::NoWin => t!("Every move here loses against perfect play."),
        Verdict::MissedWin => {
            let known = game.undone().first().and_then(|played| Mistake::of(position, &played.mv));
            sentences(&[known.map(mistake).unwrap_or_default(), winning_moves(position)])
        }
    }
}

/// Who the start favoured, unless that was the only person here.
pub fn start(game: &Game, sides: &Sides, first_verdict: Verdict) -> Option<String> {
    let (first, seats) = (game.setup().first, sides.seats);
    match (first_verdict == Verdict::NoWin, seats.is_here(first)) {
        (true, true) => {
            Some(t!("This start was lost for the first player: going second would have won."))
        }
        (false, false) => {
            Some(t!("This start was lost for the second player: going first would have won."))
        }
        _ => None,
    }
}

fn winning_moves(position: &Position) -> String {
    let (wins, words) = (position.winning_moves(), games::of(position));
    let order = |(index, mv)| match (index, words.order(position, mv)) {
        (0, order) => t!("To win: {order}", order),
        (_, order) => t!("Or: {order}", order),
    };
    let mut said: Vec<_> = wins.iter().take(WINS_LISTED).enumerate().map(order).collect();
    said.extend((wins.len() > WINS_LISTED).then(|| t!("Other moves win too.")));
    sentences(&said)
}

/// Names an error without giving the answer away.
pub fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::PlayedAsNormal => t!(
            "That plays a misère ending as normal Nim. Here you must leave an odd number of singles."
        ),
        Mistake::SubtractedNimSum(sum) => t!(
            "That subtracts the nim-sum, {sum}, from the largest heap: a tempting shortcut that often fails.",
            sum
        ),
        Mistake::TookTooMany(_) => t!("That took too many."),
        Mistake::TookTooFew(_) => t!("That took too few."),
        Mistake::WrongHeap => t!("The winning move was elsewhere."),
    }
}
