//! Verdicts on moves already made.

use nim_core::{Game, Mistake, Opponent, Player, Position, Verdict};

use super::{capitalised, listed, play};

pub const WITHHELD: &str = "This game was shared with the help left out, so it has no review.";
pub const NO_MOVES: &str = "This game has no moves to review yet.";
const WINS_LISTED: usize = 3;

pub fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::KeptWin => "Kept the win",
        Verdict::MissedWin => "Missed the win",
        Verdict::NoWin => "Had no win",
    }
}

pub fn lane(opponent: Opponent, side: Player) -> String {
    capitalised(format!("{} ahead", play::player(opponent, side).trim_start_matches("the ")))
}

/// What the strip shows, for those who cannot see it.
pub fn swings(verdicts: &[Verdict]) -> String {
    let slips: Vec<_> = (1..)
        .zip(verdicts)
        .filter(|(_, verdict)| **verdict == Verdict::MissedWin)
        .map(|(number, _)| number)
        .collect();
    match slips.as_slice() {
        [] => "The game never changed hands.".into(),
        [only] => format!("The game changed hands at move {only}."),
        several => format!("The game changed hands at moves {}.", listed(several, "and")),
    }
}

/// For a game that stands just before the move under review.
pub fn headline(game: &Game, verdict: Verdict) -> String {
    let played = game.undone().first().map(|played| play::played(game.setup().opponent, played));
    format!("{}. {} {}.", game.history().len() + 1, played.unwrap_or_default(), label(verdict))
}

pub fn explanation(game: &Game, verdict: Verdict) -> String {
    let position = game.position();
    match verdict {
        Verdict::KeptWin => "It left the other side with no winning move.".into(),
        Verdict::NoWin => "Every move here loses against perfect play.".into(),
        Verdict::MissedWin => {
            let known = game.undone().first().and_then(|played| position.mistake(played.mv));
            format!("{} {}", known.map(mistake).unwrap_or_default(), winning_moves(position))
        }
    }
}

fn winning_moves(position: &Position) -> String {
    let wins = position.winning_moves();
    let orders: Vec<_> =
        wins.iter().take(WINS_LISTED).map(|&mv| play::order(mv, position)).collect();
    let more = if wins.len() > WINS_LISTED {
        format!(", among {} winning moves", wins.len())
    } else {
        String::new()
    };
    format!("To win: {}{more}.", listed(&orders, "or"))
}

/// Names an error without giving the answer away.
pub fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::PlayedAsNormal => "That plays a misère ending as normal Nim. Here you must leave an odd number of singles.".into(),
        Mistake::SubtractedNimSum(sum) => {
            format!("That subtracts the nim-sum, {sum}, from the largest heap: a tempting shortcut that often fails.")
        }
        Mistake::TookTooMany(_) => "That took too many.".into(),
        Mistake::TookTooFew(_) => "That took too few.".into(),
        Mistake::WrongHeap => "The winning move was elsewhere.".into(),
    }
}
