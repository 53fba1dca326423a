use leptos::prelude::*;
use nim_core::Move;

use super::Stage;
use crate::erased::effect;
use crate::platform::clock::Timeout;
use crate::platform::entropy;

/// Long enough to follow what the computer does.
const PAUSE_MS: u32 = 600;

/// Makes the computer's moves on a stage, for as long as the calling component lives.
///
/// The effect alone owns the timer. Any change to the game drops it, which cancels it.
pub fn let_computer_play(stage: Stage, play: impl Fn(Move) + Copy + 'static) {
    let mut pending = None;
    effect(move || {
        pending.take();
        let game = stage.game.get();
        let Some(level) = game.computer_to_move() else { return };
        if stage.analysis.read().is_none() || stage.scene.read().frozen {
            return;
        }
        pending = Some(Timeout::new(PAUSE_MS, move || {
            if stage.game.try_with_untracked(|now| *now == game) == Some(true)
                && let Some(mv) = level.choose_move(game.position(), &mut entropy::rng())
            {
                play(mv);
            }
        }));
    });
}
