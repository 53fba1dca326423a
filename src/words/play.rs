//! Turns, moves, rules and results, for any game.

use nim_core::{Game, Level, Opponent, Played, Player, Position, Rule, Seat};

use super::{Mover, Msg, Sides, msg, sentences, t};
use crate::games;

pub fn opponent(opponent: Opponent) -> Msg {
    match opponent {
        Opponent::Computer(Level::Easy) => msg!("Easy"),
        Opponent::Computer(Level::Medium) => msg!("Medium"),
        Opponent::Computer(Level::Hard) => msg!("Hard"),
        Opponent::Friend => msg!("Friend"),
    }
}

/// "The computer took 3 from heap C."
pub fn played(game: &Game, sides: &Sides, played: &Played) -> String {
    games::say!(game.position().kind(), played(sides.mover(played.player), played, game.position()))
}

pub fn last_move(game: &Game, sides: &Sides) -> String {
    game.history().last().map(|last| played(game, sides, last)).unwrap_or_default()
}

/// What the last move left, which the eye needs no words for.
pub fn unseen_change(game: &Game) -> String {
    let position = game.position();
    game.history()
        .last()
        .map(|last| games::say!(position.kind(), unseen(position, last)))
        .unwrap_or_default()
}

/// Whose turn it is, or who won.
pub fn turn(game: &Game, sides: &Sides) -> String {
    let Some(side) = game.turn() else { return won(sides, game.winner().unwrap_or_default()) };
    match (sides.mover(side), sides.seats.of(side)) {
        (Mover::You, _) => t!("Your turn."),
        (Mover::Named(player), Seat::Here) => t!("{player}, your turn.", player),
        (Mover::Named(player), _) => t!("{player} is thinking…", player),
    }
}

pub fn won(sides: &Sides, winner: Player) -> String {
    match (sides.mover(winner), sides.seats.of(winner)) {
        (Mover::You, _) => t!("You win!"),
        (_, Seat::Computer(_)) => t!("The computer wins."),
        (Mover::Named(player), _) => t!("{player} wins!", player),
    }
}

/// Why a finished game went as it did.
pub fn ending(game: &Game, sides: &Sides) -> String {
    let Some(last) = game.history().last() else { return String::new() };
    let (position, mover) = (game.position(), sides.mover(last.player));
    let is_misere = position.rule() == Rule::Misere;
    let matches = position.heaps().filter(|_| games::of(position).has_matches());
    let left = matches.map(|heaps| heaps.sizes().iter().sum::<u32>());
    let last_move = match (mover, left == Some(0), is_misere) {
        (Mover::You, true, false) => t!("You took the last match."),
        (Mover::You, true, true) => t!("You took the last match, and in misère that loses."),
        (Mover::You, false, false) => t!("You made the last move."),
        (Mover::You, false, true) => t!("You made the last move, and in misère that loses."),
        (Mover::Named(player), true, false) => t!("{player} took the last match.", player),
        (Mover::Named(player), true, true) => {
            t!("{player} took the last match, and in misère that loses.", player)
        }
        (Mover::Named(player), false, false) => t!("{player} made the last move.", player),
        (Mover::Named(player), false, true) => {
            t!("{player} made the last move, and in misère that loses.", player)
        }
    };
    let stuck = games::of(position).stuck(position).unwrap_or_else(|| match left {
        Some(0) => String::new(),
        Some(count) => super::tn!(
            "No move is left, with {count} match still on the table.",
            "No move is left, with {count} matches still on the table.",
            count
        ),
        None => t!("No move is left."),
    });
    sentences(&[stuck, last_move])
}

/// The rule in force, in one line.
pub fn rule(position: &Position) -> String {
    // Nim's move goes without saying: the invitation under the board has it.
    let own = if position.sizes_are_values() {
        String::new()
    } else {
        games::say!(position.kind(), move_rule(position.start().parameter()))
    };
    sentences(&[own, games::say!(position.kind(), goal(position))])
}

#[cfg(test)]
mod tests {
    use nim_core::Registry;

    use super::*;

    fn game(fragment: &str) -> Game {
        Registry::ALL.read_link(fragment).unwrap().unwrap().game
    }

    #[test]
    fn the_status_tells_the_last_move_and_the_turn() {
        let cases = [
            ("moves=A2.C3", "The computer took 3 from heap C. Your turn."),
            ("vs=friend&moves=A2", "Player 1 took 2 from heap A. Player 2, your turn."),
            ("heaps=3&rule=misere&moves=A3", "You took 3 from heap A. The computer wins."),
            ("game=grundy&heaps=3&moves=A/1", "You split heap A into 1 and 2. You win!"),
            ("game=wythoff&heaps=2-2&moves=A:B2", "You took 2 from both heaps. You win!"),
            (
                "game=kayles&moves=B2@3",
                "You took matches 3 and 4 of heap B. The computer is thinking…",
            ),
        ];
        for (fragment, status) in cases {
            let game = game(fragment);
            let sides = Sides::of(&game);
            assert_eq!(format!("{} {}", last_move(&game, &sides), turn(&game, &sides)), status);
        }
    }

    #[test]
    fn a_move_is_told_with_what_it_left() {
        let cases = [
            ("game=grundy&moves=A/1.B/3", "Heap B has 3 matches. Heap C has 9 matches."),
            ("game=kayles&moves=A2@3", "Heap A has 2 matches. Heap C has 1 match."),
            ("game=kayles&moves=A2@3.B1@1", "Heap B has 6 matches."),
            ("game=wythoff&heaps=3-5&moves=A:B2", "Heap A has 1 match. Heap B has 3 matches."),
            ("game=nimble&moves=9-5", "The coins are on squares 2, 5, 5 and 6."),
            ("game=ring:2&moves=A2@12.A1@2", "Arc A is coin 2. Arc B is coins 4 to 11."),
            ("moves=A1", "Heap A has 2 matches."),
        ];
        for (fragment, named) in cases {
            assert_eq!(unseen_change(&game(fragment)), named, "{fragment}");
        }
    }

    #[test]
    fn a_game_that_can_strand_matches_speaks_of_the_last_move() {
        let stranded = game("game=take:3&heaps=4&moves=A3");
        assert_eq!(rule(stranded.position()), "Take 3 matches. Make the last move to win.");
        assert_eq!(
            ending(&stranded, &Sides::of(&stranded)),
            "No move is left, with 1 match still on the table. You made the last move."
        );
    }
}
