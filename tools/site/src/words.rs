//! What is said outside the app: in the page's head, by the loader, and in the manifest.

use crate::languages::Language;

/// Marks a message for the catalogue. The builder does not link the app, whose macro this mirrors.
macro_rules! msg {
    ($(context = $context:literal,)? $text:literal) => {
        concat!($($context, "\u{4}",)? $text)
    };
}

type Slots = Vec<(&'static str, String)>;

const NAME: &str = msg!("Nim");
const LANGUAGE: &str = msg!("Language");
const HOW_TO_CORRECT: &str = msg!(
    "An AI model made this translation, and no native speaker has checked it. To correct it, edit {file} in Nim’s source code."
);

/// How a figure joins a list, since the builder has no `Intl`.
pub const LISTS: [(&str, &str); 3] = [
    ("middle", msg!(context = "inside a list: 1, 2", "{list}, {item}")),
    ("conjunction", msg!(context = "the end of a list: 1, 2 and 3", "{list} and {item}")),
    ("disjunction", msg!(context = "the end of a list: 1, 2 or 3", "{list} or {item}")),
];

pub fn page(language: &Language) -> Slots {
    said(
        language,
        as_html,
        &[
            ("%TITLE%", msg!("Nim: play the matchstick game, and learn to win")),
            (
                "%DESCRIPTION%",
                msg!(
                    "Play Nim in your browser, against the computer or a friend. Lose to Hard, then learn the trick that wins every time. Free, with no account."
                ),
            ),
            ("%PREVIEW_TITLE%", msg!("Nim: take the last match")),
            ("%WAITING%", msg!("Setting out the matches…")),
            (
                "%NO_SCRIPTS%",
                msg!("Nim needs JavaScript and WebAssembly. Turn them on, then reload."),
            ),
            ("%GUIDE%", msg!("How to win at Nim")),
            ("%OPEN_NEW_GAME%", msg!("Open the game in its own tab, with the usual heaps")),
        ],
    )
}

pub fn reading(language: &Language) -> Slots {
    said(
        language,
        as_html,
        &[
            ("%NAME%", NAME),
            ("%PLAY%", msg!(context = "the tab", "Play")),
            ("%PUZZLES%", msg!(context = "the tab", "Puzzles")),
            ("%LEARN%", msg!(context = "the tab", "Learn")),
            ("%GAMES%", msg!(context = "the tab", "Games")),
            ("%LANGUAGE%", LANGUAGE),
        ],
    )
}

const LOADER: &[(&str, &str)] = &[
    ("%CANNOT_LOAD%", msg!("Nim could not load. Check your connection, then reload.")),
    (
        "%NO_WASM%",
        msg!(
            "Nim needs WebAssembly, which is off in this browser. Turn it on, or try another browser."
        ),
    ),
    ("%TOO_OLD%", msg!("This browser is too old for Nim. Update it, or try another browser.")),
    (
        "%PANIC%",
        msg!("Something went wrong in Nim. Reload to go on with your game from its last move."),
    ),
    ("%OPEN_GAME%", msg!("Open the game: {address}")),
    ("%RELOAD%", msg!("Reload")),
    ("%OK%", msg!("OK")),
];

const MENU: &[(&str, &str)] = &[
    ("%LANGUAGE%", LANGUAGE),
    ("%UNCHECKED%", msg!("Translated by AI")),
    ("%HOW_TO_CORRECT%", HOW_TO_CORRECT),
    ("%CANNOT_SWITCH%", msg!("That language could not load. Check your connection.")),
    ("%NEW_BUILD%", msg!("A new version of Nim is ready. Your game is kept when you reload.")),
    ("%MOVED%", msg!("Nim is no longer at this address.")),
    ("%TAKE_ALONG%", msg!("Take your games and classes along")),
];

pub fn loader(language: &Language) -> Slots {
    escaped(language, as_script, LOADER)
}

/// In English, as every language shares the script that looks these up.
pub fn menu() -> Slots {
    escaped(&Language::default(), as_script, MENU)
}

pub fn is_said_by_scripts(source: &str) -> bool {
    LOADER.iter().chain(MENU).any(|&(_, said)| said == source)
}

pub fn manifest(language: &Language) -> Slots {
    let description = msg!("Play Nim, then learn to win every time.");
    said(language, as_script, &[("%NAME%", NAME), ("%DESCRIPTION%", description)])
}

/// What a translated page says of itself, as HTML.
pub fn how_to_correct(language: &Language, file: &str) -> String {
    as_html(&language.say(HOW_TO_CORRECT).replace("{file}", file))
}

/// The words of a whole document, which also names its language.
fn said(language: &Language, escape: fn(&str) -> String, slots: &[(&'static str, &str)]) -> Slots {
    let own = [("%TAG%", language.tag.clone()), ("%DIRECTION%", language.direction.clone())];
    escaped(language, escape, slots).into_iter().chain(own).collect()
}

fn escaped(
    language: &Language,
    escape: fn(&str) -> String,
    slots: &[(&'static str, &str)],
) -> Slots {
    slots.iter().map(|&(slot, source)| (slot, escape(language.say(source)))).collect()
}

pub fn as_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// For the inside of a double-quoted string, in JSON or in an inline script.
fn as_script(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n").replace('<', r"\u003c")
}

#[test]
fn words_stay_text() {
    let text = "\"a\" \\ & </script>\n";
    assert_eq!(as_html(text), "&quot;a&quot; \\ &amp; &lt;/script>\n");
    let quoted = format!("\"{}\"", as_script(text));
    assert!(!quoted.contains('<'));
    assert_eq!(serde_json::from_str::<String>(&quoted).unwrap(), text);
}
