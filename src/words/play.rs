//! Turns, moves, rules and results.

use nim_core::notation::join;
use nim_core::save::Score;
use nim_core::{
    Game, Heap, HeapId, Level, Move, MoveShape, Opponent, Played, Player, Position, Rule, Setup,
    Variant,
};

use super::{capitalised, counted, listed, matches, sentence};

const SIZES_LISTED: usize = 5;

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(Level::Easy) => "Easy",
        Opponent::Computer(Level::Medium) => "Medium",
        Opponent::Computer(Level::Hard) => "Hard",
        Opponent::Friend => "Friend",
    }
}

/// A side, as it stands in the middle of a sentence.
pub fn player(opponent: Opponent, player: Player) -> &'static str {
    match (opponent, player) {
        (Opponent::Friend, Player::One) => "Player 1",
        (Opponent::Friend, Player::Two) => "Player 2",
        (_, Player::One) => "you",
        (_, Player::Two) => "the computer",
    }
}

/// A side and its verb: "you win", "the computer wins".
pub fn player_does(opponent: Opponent, side: Player, verb: &str) -> String {
    let name = player(opponent, side);
    format!("{name} {verb}{}", if name == "you" { "" } else { "s" })
}

fn action(mv: Move, size: u32, take: &str) -> String {
    match mv {
        Move::Take { heap, count } => format!("{take} {count} from heap {heap}"),
        Move::TakeAt { heap, count: 1, first } => format!("{take} match {first} of heap {heap}"),
        Move::TakeAt { heap, first, .. } => {
            format!("{take} matches {first} and {} of heap {heap}", first + 1)
        }
        Move::Split { heap, left } => {
            format!("split heap {heap} into {left} and {}", size.saturating_sub(left))
        }
        _ => format!("{take} {} from both heaps", mv.count()),
    }
}

/// "take 2 from heap A".
pub fn order(mv: Move, position: &Position) -> String {
    let size = mv.heap().and_then(|id| position.heap(id)).map_or(0, |heap| heap.size);
    action(mv, size, "take")
}

/// "The computer took 3 from heap C."
pub fn played(opponent: Opponent, played: &Played) -> String {
    capitalised(format!(
        "{} {}.",
        player(opponent, played.player),
        action(played.mv, played.size_before, "took")
    ))
}

pub fn last_move(game: &Game) -> String {
    game.history().last().map(|last| played(game.setup().opponent, last)).unwrap_or_default()
}

/// Names the heap that the last move split off, for those who cannot see its letter.
pub fn new_heap(game: &Game) -> String {
    let split_off = game.history().last().and_then(|&Played { mv, size_before, .. }| {
        let left = game.position().heap(mv.heap()?)?.size;
        let newest = game.position().heap(HeapId(game.position().heaps().len() - 1));
        newest.filter(|_| left + mv.count() < size_before)
    });
    split_off
        .map(|heap| format!(" The right part is now heap {}, {}.", heap.id, matches(heap.size)))
        .unwrap_or_default()
}

pub const PAUSED: &str = "The game is paused.";

/// Whose turn it is, or who won.
pub fn turn(game: &Game) -> String {
    let opponent = game.setup().opponent;
    match (game.turn(), game.winner()) {
        (_, Some(winner)) => {
            let mark = if game.is_person(winner) { '!' } else { '.' };
            capitalised(format!("{}{mark}", player_does(opponent, winner, "win")))
        }
        (Some(side), _) if opponent == Opponent::Friend => {
            format!("{}, your turn.", player(opponent, side))
        }
        (Some(Player::One), _) => "Your turn.".into(),
        _ => "The computer is thinking…".into(),
    }
}

/// Why a finished game went as it did.
pub fn ending(game: &Game) -> String {
    let Some(last) = game.history().last() else { return String::new() };
    let name = player(game.setup().opponent, last.player);
    let outcome =
        if game.position().rule() == Rule::Misere { ", and in misère that loses" } else { "" };
    capitalised(match game.position().sizes().iter().sum() {
        0 => format!("{name} took the last match{outcome}."),
        left => format!(
            "no move is left, with {} still on the table. The last move was by {name}{outcome}.",
            matches(left)
        ),
    })
}

pub fn lost_start(went_first: bool) -> &'static str {
    if went_first {
        "This start was lost before you moved: with perfect play, whoever goes second wins."
    } else {
        "This start was lost before you moved: with perfect play, whoever goes first wins."
    }
}

/// The rule in force, in one line.
pub fn rule(position: &Position) -> String {
    let always_empties = |variant: &Variant| variant.option_count(1) > 0;
    let goal = match (position.rule(), position.variants().iter().all(always_empties)) {
        (Rule::Normal, true) => "Take the last match to win.",
        (Rule::Misere, true) => "Misère: whoever takes the last match loses.",
        (Rule::Normal, false) => "Make the last move to win.",
        (Rule::Misere, false) => "Misère: whoever makes the last move loses.",
    };
    match position.sole_variant() {
        Some(Variant::Nim) => goal.into(),
        Some(variant) => format!("{} {goal}", sentence(&variant.move_in_words())),
        None => format!("Each heap has its own rule. {goal}"),
    }
}

pub fn heap_name(heap: Heap, position: &Position) -> String {
    let name = format!("Heap {}, {}", heap.id, matches(heap.size));
    match position.sole_variant() {
        Some(_) => name,
        None => format!("{name}, {}", position.variant_of(heap).move_in_words()),
    }
}

/// What to do while no heap is chosen.
pub fn invitation(position: &Position) -> &'static str {
    match position.sole_variant() {
        Some(Variant::Nim) => "Choose a heap, then take any number from it.",
        Some(variant) if variant.shape() == MoveShape::Split => {
            "Choose a heap, then where to split it."
        }
        Some(variant) if variant.shape() == MoveShape::Place => {
            "Choose a heap, then which matches to take."
        }
        _ => "Choose a heap, then how many to take.",
    }
}

/// The heaps in a few characters.
pub fn heaps(position: &Position) -> String {
    match position.sizes().as_slice() {
        [only] => matches(*only),
        sizes if sizes.len() <= SIZES_LISTED => join(sizes, "-"),
        sizes => counted(sizes.len() as u32, "heap", "heaps"),
    }
}

/// The settings in one line.
pub fn summary(setup: &Setup) -> String {
    let against =
        if setup.opponent == Opponent::Friend { "Two players" } else { opponent(setup.opponent) };
    let first = capitalised(player_does(setup.opponent, setup.first, "start"));
    format!("{} · {against} · {first}", heaps(&setup.start))
}

pub fn score(score: &Score, against: Opponent) -> String {
    let [one, two] = [Player::One, Player::Two].map(|side| score.wins(against, side));
    match against {
        Opponent::Friend => format!("Player 1: {one} · Player 2: {two}"),
        Opponent::Computer(_) => format!("You {one} · {} {two}", opponent(against)),
    }
}

pub fn other_game(game: &Game) -> String {
    let against = game.setup().opponent;
    let company = if against == Opponent::Friend { "a friend" } else { opponent(against) };
    // Bare, "5-3" would read as a score.
    let sizes = match game.position().sizes().as_slice() {
        few @ [_, _, ..] if few.len() <= SIZES_LISTED => format!("heaps of {}", listed(few, "and")),
        _ => heaps(game.position()),
    };
    format!("Return to your game against {company} ({sizes})")
}

#[cfg(test)]
mod tests {
    use nim_core::notation::Link;

    use super::*;

    fn game(fragment: &str) -> Game {
        Link::parse(fragment).unwrap().unwrap().game
    }

    #[test]
    fn the_status_tells_the_last_move_and_the_turn() {
        let cases = [
            ("moves=A2.C3", "The computer took 3 from heap C. Your turn."),
            ("vs=friend&moves=A2", "Player 1 took 2 from heap A. Player 2, your turn."),
            ("heaps=3&rule=misere&moves=A3", "You took 3 from heap A. The computer wins."),
            ("game=grundy&heaps=3&moves=A/1", "You split heap A into 1 and 2. You win!"),
            (
                "game=kayles&moves=B2@3",
                "You took matches 3 and 4 of heap B. The computer is thinking…",
            ),
        ];
        for (fragment, status) in cases {
            let game = game(fragment);
            assert_eq!(format!("{} {}", last_move(&game), turn(&game)), status);
        }
    }

    #[test]
    fn a_heap_is_named_when_it_is_split_off_and_only_then() {
        let cases = [
            ("game=grundy&moves=A/1.B/3", " The right part is now heap C, 9 matches."),
            ("game=kayles&moves=A2@3", " The right part is now heap C, 1 match."),
            ("game=kayles&moves=A2@3.B1@1", ""),
            ("game=wythoff&moves=A:B2", ""),
            ("moves=A1", ""),
        ];
        for (fragment, named) in cases {
            assert_eq!(new_heap(&game(fragment)), named, "{fragment}");
        }
    }

    #[test]
    fn the_heaps_of_another_game_do_not_read_as_a_score() {
        assert!(other_game(&game("heaps=5-3")).ends_with("Medium (heaps of 5 and 3)"));
    }

    #[test]
    fn a_game_that_can_strand_matches_speaks_of_the_last_move() {
        let stranded = game("game=take:3&heaps=4&moves=A3");
        assert_eq!(rule(stranded.position()), "Take 3 matches. Make the last move to win.");
        assert!(ending(&stranded).starts_with("No move is left, with 1 match still on the table."));
    }
}
