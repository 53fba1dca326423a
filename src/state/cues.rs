//! The sound of a move and of an ending.

use leptos::prelude::*;

use super::{Session, Stage};
use crate::erased::effect;
use crate::lazy::lazy_value;
use crate::platform::sound;

lazy_value! {
    part input;
    const SOUND: Lazy<fn(Stage)> = sound_last_move;
}

/// Sounds each move that is made on a stage, if the visitor has asked for that.
pub fn sound_moves(stage: Stage) {
    let mut before = None;
    effect(move || {
        let moves = stage.game.read().history().len();
        let is_new = before.replace(moves).is_some_and(|before| moves == before + 1);
        if is_new && let Some(sound) = untrack(|| SOUND.get()) {
            untrack(|| sound(stage));
        }
    });
}

fn sound_last_move(stage: Stage) {
    if Session::current().is_none_or(|session| !session.state.read().preferences.sound) {
        return;
    }
    let (game, seats) = (stage.game.read(), stage.sides.read().seats);
    let was_here = game.history().last().is_some_and(|last| seats.is_here(last.player));
    match game.winner().map(|winner| seats.is_here(winner)) {
        Some(true) => sound::play(&[523, 659, 784, 1047], 60),
        Some(false) => sound::play(&[392, 330], 20),
        None if was_here => sound::play(&[660], 10),
        None => sound::play(&[440], 10),
    }
}
