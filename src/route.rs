//! Which screen a fragment asks for.

use nim_core::teach::Skill;

/// The part of the product that an address belongs to, which the header marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The game itself. `#/play` returns to whichever one is on the table.
    Game,
    Review,
    Learn,
    Games,
    Nowhere,
}

impl Section {
    pub fn of(fragment: &str) -> Self {
        let Some(path) = fragment.strip_prefix('/') else { return Self::Game };
        match first_word(path).0.to_ascii_lowercase().as_str() {
            "" | "play" => Self::Game,
            "review" => Self::Review,
            "games" | "explore" => Self::Games,
            "learn" | "practice" | "daily" | "test" => Self::Learn,
            _ => Self::Nowhere,
        }
    }
}

/// Any screen but the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Path,
    Lesson(u32),
    Practice(Skill),
    Daily,
    FinalTest,
    Gallery,
    /// With the game as written after `/explore/`.
    Explorer(String),
    /// With the link as written after `/review/`.
    Review(String),
    Unknown(String),
}

impl Route {
    /// `None` for the game itself.
    pub fn of(fragment: &str) -> Option<Self> {
        if Section::of(fragment) == Section::Game {
            return None;
        }
        let (name, rest) = first_word(&fragment[1..]);
        let argument = first_word(rest).0.to_ascii_lowercase();
        let route = match (name.to_ascii_lowercase().as_str(), argument.as_str()) {
            ("learn" | "practice", "") => Some(Self::Path),
            ("learn", number) => number.parse().ok().map(Self::Lesson),
            ("practice", skill) => Skill::from_key(skill).map(Self::Practice),
            ("daily", "") => Some(Self::Daily),
            ("test", "") => Some(Self::FinalTest),
            ("games", "") => Some(Self::Gallery),
            ("explore", _) => Some(Self::Explorer(argument)),
            ("review", _) => Some(Self::Review(rest.into())),
            _ => None,
        };
        Some(route.unwrap_or_else(|| Self::Unknown(fragment.into())))
    }
}

/// Splits at the first `/`, and drops the punctuation that chat programs leave on a link.
fn first_word(path: &str) -> (&str, &str) {
    let (word, rest) = path.split_once('/').unwrap_or((path, ""));
    (word.trim_end_matches(|c: char| c.is_ascii_punctuation()), rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_address_is_in_no_section() {
        assert_eq!(["/daily", "/nowhere"].map(Section::of), [Section::Learn, Section::Nowhere]);
    }

    #[test]
    fn addresses_ignore_case_and_trailing_litter() {
        let cases = [
            ("heaps=3", None),
            ("/play", None),
            ("/Learn/).", Some(Route::Path)),
            ("/learn/3!", Some(Route::Lesson(3))),
            ("/practice/NIM-SUM", Some(Route::Practice(Skill::NimSum))),
            ("/explore/take:1-3.", Some(Route::Explorer("take:1-3".into()))),
            ("/review/game=grundy&moves=A/3", Some(Route::Review("game=grundy&moves=A/3".into()))),
            ("/learn/x", Some(Route::Unknown("/learn/x".into()))),
        ];
        for (fragment, route) in cases {
            assert_eq!(Route::of(fragment), route, "{fragment}");
        }
    }
}
