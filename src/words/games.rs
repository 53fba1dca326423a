//! Each game's entry in the gallery, the explorer and the mixer.

/// A game as a player meets it.
pub struct Listing {
    /// Its name in a link, without any counts.
    pub key: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    /// Rows of `|` for a match, `!` for one being taken and `.` for a gap.
    pub picture: &'static [&'static str],
    /// For a game with counts: the label of their field, and what it first holds.
    pub counts: Option<(&'static str, &'static str)>,
    /// Ready games, as labels and links.
    pub presets: &'static [(&'static str, &'static str)],
}

impl Listing {
    /// Its name in a link, with these counts if it takes any.
    pub fn name_with(&self, counts: &str) -> String {
        if self.counts.is_some() { format!("{}:{counts}", self.key) } else { self.key.into() }
    }

    pub fn first_counts(&self) -> &'static str {
        self.counts.map_or("", |(_, counts)| counts)
    }
}

/// The games that are played heap by heap, and so have values and can be mixed.
pub fn heap_games() -> impl Iterator<Item = &'static Listing> {
    GAMES.iter().filter(|game| game.key != "wythoff")
}

pub static GAMES: [Listing; 7] = [
    Listing {
        key: "upto",
        title: "Take 1 to k",
        rules: "Take at least one match, up to a limit. You may know it as “21”.",
        picture: &["|||||||!!!"],
        counts: Some(("Most to take", "3")),
        presets: &[
            ("21", "heaps=21&game=upto:3&rule=misere"),
            ("Classroom starter", "heaps=7&game=upto:2"),
        ],
    },
    Listing {
        key: "take",
        title: "Take from a set",
        rules: "Take one of the counts that you list, and no other.",
        picture: &["|||!", "||||||!!!!"],
        counts: Some(("Counts allowed", "1 3 4")),
        presets: &[],
    },
    Listing {
        key: "squares",
        title: "Take a square",
        rules: "Take 1, 4, 9, 16 or any other square number.",
        picture: &["|||||||!!", "|||||||!!"],
        counts: None,
        presets: &[],
    },
    Listing {
        key: "kayles",
        title: "Kayles",
        rules: "Take one match, or two that touch, from anywhere in a row. The gaps stay.",
        picture: &["||.|||!!||"],
        counts: None,
        presets: &[],
    },
    Listing {
        key: "grundy",
        title: "Grundy’s game",
        rules: "Take nothing: split a heap into two of different sizes.",
        picture: &["|||||||", "||  |||||"],
        counts: None,
        presets: &[],
    },
    Listing {
        key: "wythoff",
        title: "Wythoff’s game",
        rules: "Two heaps. Take any number from one, or the same number from both.",
        picture: &["||!!!", "||||||!!!"],
        counts: None,
        presets: &[],
    },
    Listing {
        key: "nim",
        title: "Nim",
        rules: "Take any number from one heap.",
        picture: &["|||", "|||!!"],
        counts: None,
        presets: &[("Marienbad", "heaps=1-3-5-7&rule=misere&vs=hard")],
    },
];

#[cfg(test)]
mod tests {
    use nim_core::notation::Link;

    use super::GAMES;

    #[test]
    fn every_listed_game_and_preset_opens() {
        for game in &GAMES {
            let own = format!("game={}", game.name_with(game.first_counts()));
            for link in game.presets.iter().map(|(_, link)| *link).chain([own.as_str()]) {
                assert!(Link::parse(link).unwrap().is_some());
            }
        }
    }
}
