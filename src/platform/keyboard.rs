//! What a key means on any layout, and whether single keys act away from their control.

use std::cell::Cell;

use nim_core::notation::plain;
use web_sys::KeyboardEvent;

use super::page;

thread_local! {
    static SHORTCUTS: Cell<bool> = const { Cell::new(true) };
}

/// Speech input types letters by accident, so a visitor can turn shortcuts off (WCAG 2.1.4).
pub fn allow_shortcuts(allowed: bool) {
    SHORTCUTS.set(allowed);
}

/// Whether a key is meant for the board, and not for a field, a sheet or the browser.
pub fn is_for_board(event: &KeyboardEvent) -> bool {
    let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_meant = page::is_within(event, ".board, .picker")
        || (SHORTCUTS.get() && !page::is_within(event, "input[type=text], textarea, select"));
    !is_chord && is_meant && page::find("dialog[open]").is_none()
}

/// The ASCII character that a key stands for, with letters in capitals.
pub fn character(event: &KeyboardEvent) -> Option<u8> {
    character_of(&event.key(), &event.code(), event.shift_key())
}

/// A key that types no Latin letter or digit goes by its place, as on Russian or AZERTY layouts.
fn character_of(key: &str, code: &str, is_shifted: bool) -> Option<u8> {
    match (plain(key).as_bytes(), code.as_bytes()) {
        ([digit @ b'0'..=b'9'], _) => Some(*digit),
        (_, [b'D', b'i', b'g', b'i', b't', digit]) if !is_shifted => Some(*digit),
        ([typed], _) => Some(typed.to_ascii_uppercase()),
        (_, [b'K', b'e', b'y', letter]) if !key.is_ascii() => Some(*letter),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::character_of;

    #[test]
    fn keys_mean_the_same_on_any_layout() {
        let cases = [
            ("a", "KeyQ", false, Some(b'A')),
            ("ф", "KeyA", false, Some(b'A')),
            ("لا", "KeyB", false, Some(b'B')),
            ("é", "Digit2", false, Some(b'2')),
            ("è", "Digit7", false, Some(b'7')),
            ("-", "Digit6", false, Some(b'6')),
            ("٣", "Digit3", false, Some(b'3')),
            ("@", "Digit2", true, Some(b'@')),
            (".", "Period", false, Some(b'.')),
            ("Enter", "Enter", false, None),
        ];
        for (key, code, is_shifted, meant) in cases {
            assert_eq!(character_of(key, code, is_shifted), meant, "{key}");
        }
    }
}
