use leptos::prelude::*;
use nim_core::{Level, Move, Position, Seat};

use super::Stage;
use crate::erased::effect;
use crate::lazy::lazy_value;
use crate::platform::{clock, entropy};

/// Long enough to follow what the computer does.
const PAUSE_MS: u32 = 600;
/// After this much of the pause, the move is marked on the board.
const THINKING_MS: u32 = 200;

lazy_value! {
    part computer;
    const CHOOSE: Lazy<fn(Level, &Position) -> Option<Move>> =
        |level, position| level.choose_move(position, &mut entropy::rng());
}

/// Makes the computer's moves on a stage, for as long as the calling component lives.
pub fn let_computer_play(stage: Stage, play: impl Fn(Move) + Copy + 'static) {
    let_play(stage, || CHOOSE.get(), play);
}

/// The same, by whatever way of choosing `chooser` has ready.
///
/// The effect alone owns the timers. Any change to the game drops them, which cancels them.
pub fn let_play<Choose: FnOnce(Level, &Position) -> Option<Move> + 'static>(
    stage: Stage,
    chooser: impl Fn() -> Option<Choose> + 'static,
    play: impl Fn(Move) + Copy + 'static,
) {
    let mut pending = None;
    effect(move || {
        if pending.take().is_some() {
            stage.intent.maybe_update(|intent| intent.take().is_some());
        }
        let Some(Seat::Computer(level)) = stage.seat_to_move() else { return };
        if stage.assessment.read().is_none() || stage.scene.read().frozen {
            return;
        }
        let Some(choose) = chooser() else { return };
        let position = stage.game.read().position().clone();
        let announce = clock::after(THINKING_MS, move || {
            let mv = choose(level, &position);
            stage.intent.try_set(mv.map(|mv| (position, mv)));
        });
        let make = clock::after(PAUSE_MS, move || {
            if !stage.intent.is_disposed()
                && let Some(mv) = untrack(|| stage.announced())
            {
                stage.intent.set(None);
                play(mv);
            }
        });
        pending = Some([announce, make]);
    });
}
