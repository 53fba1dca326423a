//! Which screen a fragment asks for.

use nim_core::notation::{clean, join, parse_number};
use nim_core::puzzles::Tier;
use nim_core::session::Address;
use nim_core::teach::{Date, Skill};

/// The part of the product that an address belongs to, which the header marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The game itself. `#/play` returns to whichever one is on the table, and `#/play/7` to a kept one.
    Game,
    Review,
    Solver,
    Live,
    /// A teacher's screens.
    Class,
    /// A pupil's.
    Set,
    Puzzles,
    Learn,
    /// The final test, which offers no help.
    Test,
    Games,
    Workshop,
    Nowhere,
}

impl Section {
    pub fn of(fragment: &str) -> Self {
        let fragment = clean(fragment);
        let Some(path) = fragment.strip_prefix('/') else { return Self::Game };
        match first_word(path).0.to_ascii_lowercase().as_str() {
            "" | "play" => Self::Game,
            "review" => Self::Review,
            "solve" => Self::Solver,
            "live" => Self::Live,
            "class" | "paper" => Self::Class,
            "set" => Self::Set,
            "games" | "explore" => Self::Games,
            "make" => Self::Workshop,
            "puzzles" | "daily" | "journey" | "mystery" | "sprint" | "you" => Self::Puzzles,
            "learn" | "practice" | "certificate" | "move" => Self::Learn,
            "test" => Self::Test,
            _ => Self::Nowhere,
        }
    }
}

/// What an address in [`Section::Game`] asks for. `marked` is the game that it was written for.
pub fn game_address(fragment: &str, query: &str, marked: Option<u32>) -> Address {
    if let Some(path) = clean(fragment).strip_prefix('/') {
        return Address { game: first_word(first_word(path).1).0.parse().ok(), links: Vec::new() };
    }
    // In a query, `v` is far more often there to defeat a cache.
    let query = join(query.split('&').filter(|field| !field.starts_with("v=")), "&");
    Address { game: marked, links: vec![fragment.into(), query] }
}

/// Any screen but the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Path,
    /// With its number, and a step if it names one. Both count from 1.
    Lesson(u32, Option<u32>),
    Practice(Skill),
    Puzzles,
    /// Today's, unless it names a day.
    Daily(Option<Date>, Tier),
    /// The map, unless it names a level.
    Journey(Option<u32>),
    /// This week's, unless it names a day.
    Mystery(Option<Date>),
    /// With its seed, unless it is to be a new one, and any score to beat.
    Sprint(Option<u32>, Option<u32>),
    /// With the code as written after `/sprint/race/`, if any.
    Race(String),
    You,
    FinalTest,
    Certificate,
    Move,
    Gallery,
    /// With the link as written after `/make/`, if any.
    Workshop(String),
    /// With the game as written after `/explore/`.
    Explorer(String),
    /// With the link as written after `/review/`.
    Review(String),
    /// With the link as written after `/solve/`.
    Solver(String),
    /// With the code as written after `/live/`, if any.
    Live(String),
    /// With the hand-in or the set written after `/class/`, if any.
    Class(String),
    /// The set that is being made, with any game link written after `/class/new/`.
    Maker(String),
    Projector,
    /// With the set as written after `/set/`.
    Set(String),
    /// With the set as written after `/paper/`.
    Paper(String),
    Unknown(String),
}

impl Route {
    /// `None` for the game itself.
    pub fn of(fragment: &str) -> Option<Self> {
        if Section::of(fragment) == Section::Game {
            return None;
        }
        let cleaned = clean(fragment);
        let (name, rest) = first_word(&cleaned[1..]);
        let argument = first_word(rest).0.to_ascii_lowercase();
        let second = first_word(first_word(rest).1).0.to_ascii_lowercase();
        // A link is decoded only once, by its reader.
        let link = |prefix| fragment.strip_prefix(prefix).unwrap_or(rest).to_owned();
        let route = match (name.to_ascii_lowercase().as_str(), argument.as_str()) {
            ("learn" | "practice", "") => Some(Self::Path),
            ("learn", number) => {
                number.parse().ok().map(|number| Self::Lesson(number, second.parse().ok()))
            }
            ("practice", skill) => Skill::from_key(skill).map(Self::Practice),
            ("daily", word) if real_date(word).is_none() => {
                tier(word).map(|tier| Self::Daily(None, tier))
            }
            ("daily", day) => tier(&second).map(|tier| Self::Daily(real_date(day), tier)),
            ("journey", "") => Some(Self::Journey(None)),
            ("journey", level) => parse_number(level).ok().map(|level| Self::Journey(Some(level))),
            ("mystery", "") => Some(Self::Mystery(None)),
            ("mystery", day) => real_date(day).map(|day| Self::Mystery(Some(day))),
            ("sprint", "") => Some(Self::Sprint(None, None)),
            ("sprint", "race") => Some(Self::Race(second)),
            ("sprint", seed) => {
                seed.parse().ok().map(|seed| Self::Sprint(Some(seed), second.parse().ok()))
            }
            ("you", "") => Some(Self::You),
            ("puzzles", "") => Some(Self::Puzzles),
            ("test", "") => Some(Self::FinalTest),
            ("move", "") => Some(Self::Move),
            ("games", "") => Some(Self::Gallery),
            ("make", _) => Some(Self::Workshop(link("/make/"))),
            ("explore", _) => Some(Self::Explorer(argument)),
            ("live", _) => Some(Self::Live(argument)),
            ("certificate", "") => Some(Self::Certificate),
            ("class", "new") => Some(Self::Maker(first_word(rest).1.into())),
            ("class", "projector") => Some(Self::Projector),
            ("class", _) => Some(Self::Class(link("/class/"))),
            ("set", _) => Some(Self::Set(link("/set/"))),
            ("paper", _) => Some(Self::Paper(link("/paper/"))),
            ("review", _) => Some(Self::Review(link("/review/"))),
            ("solve", _) => Some(Self::Solver(link("/solve/"))),
            _ => None,
        };
        Some(route.unwrap_or_else(|| Self::Unknown(fragment.into())))
    }
}

fn real_date(word: &str) -> Option<Date> {
    Date::parse(word)
        .filter(|day| (1900..=9999).contains(&day.year) && day.day <= day.month_length())
}

fn tier(word: &str) -> Option<Tier> {
    if word.is_empty() { Some(Tier::Nim) } else { Tier::from_key(word) }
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
        assert_eq!(["/daily", "/nowhere"].map(Section::of), [Section::Puzzles, Section::Nowhere]);
    }

    #[test]
    fn what_mail_and_chat_do_to_an_address_is_undone() {
        let cases = [
            ("/daily?utm_source=x", Route::Daily(None, Tier::Nim)),
            ("/daily&amp;fbclid=a/b", Route::Daily(None, Tier::Nim)),
            ("/learn/3/?utm_source=x&utm_medium=y", Route::Lesson(3, None)),
            ("%2Flearn%2F3", Route::Lesson(3, None)),
            ("/explore/take%3A1-3-4", Route::Explorer("take:1-3-4".into())),
            ("%2Freview%2Fmoves%3DA1", Route::Review("moves=A1".into())),
        ];
        for (fragment, route) in cases {
            assert_eq!(Route::of(fragment), Some(route), "{fragment}");
        }
    }

    #[test]
    fn a_game_is_named_by_its_link_a_query_or_its_number() {
        let links = game_address("x", "v=1712&heaps=1-2", Some(4)).links;
        assert_eq!(links, ["x", "heaps=1-2"]);
        let kept = Address { game: Some(7), links: Vec::new() };
        assert_eq!(game_address("/play/7?utm_source=x", "heaps=1-2", None), kept);
    }

    #[test]
    fn addresses_ignore_case_and_trailing_litter() {
        let cases = [
            ("heaps=3", None),
            ("/play", None),
            ("/Learn/).", Some(Route::Path)),
            ("/learn/3!", Some(Route::Lesson(3, None))),
            ("/practice/NIM-SUM", Some(Route::Practice(Skill::NimSum))),
            ("/explore/take:1-3.", Some(Route::Explorer("take:1-3".into()))),
            ("/review/game=grundy&moves=A/3", Some(Route::Review("game=grundy&moves=A/3".into()))),
            ("/Daily/HARD.", Some(Route::Daily(None, Tier::Hard))),
            ("/sprint/4711/12!", Some(Route::Sprint(Some(4711), Some(12)))),
            ("/mystery/2027-02-30", Some(Route::Unknown("/mystery/2027-02-30".into()))),
            ("/learn/x", Some(Route::Unknown("/learn/x".into()))),
        ];
        for (fragment, route) in cases {
            assert_eq!(Route::of(fragment), route, "{fragment}");
        }
    }
}
