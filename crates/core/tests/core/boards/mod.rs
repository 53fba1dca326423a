//! What the conformance suite cannot know about the games with boards of their own.

mod published;
mod reading;

use nim_core::notation::LinkError;
use nim_core::{Game, Position, Registry};

fn try_game(link: &str) -> Result<Game, LinkError> {
    Ok(Registry::ALL.read_link(link)?.unwrap().game)
}

fn open(game: &str, board: &str) -> Position {
    try_game(&format!("game={game}&board={board}")).unwrap().position().clone()
}

fn text(position: &Position) -> String {
    let start = position.start();
    start.board.or(start.heaps).unwrap()
}
