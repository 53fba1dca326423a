use super::{Label, Record, Topic, flag};
use crate::Player;

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the device has.
    System,
    /// Warm paper.
    Light,
    /// Dark felt.
    Dark,
}

impl Theme {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// Its name in the record, and for the page.
    pub fn key(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

/// What the visitor has chosen, apart from any one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// The game that they last set up, as a link with no moves.
    pub settings: Option<String>,
    /// Whether letters and digits choose heaps and counts.
    pub shortcuts: bool,
    /// Whether they have been shown that matches can be swept.
    pub sweep_shown: bool,
    /// Whether moves make a sound and a buzz.
    pub sound: bool,
    /// Light or dark.
    pub theme: Theme,
    /// What two players at this device are called. Either may be empty.
    pub names: [String; 2],
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            settings: None,
            shortcuts: true,
            sweep_shown: false,
            sound: false,
            theme: Theme::System,
            names: Default::default(),
        }
    }
}

/// One change to the preferences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preference {
    /// See [`Preferences::shortcuts`].
    Shortcuts(bool),
    /// See [`Preferences::sweep_shown`].
    SweepShown,
    /// See [`Preferences::sound`].
    Sound(bool),
    /// See [`Preferences::theme`].
    Theme(Theme),
    /// See [`Preferences::names`].
    Name(Player, String),
}

impl Preferences {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "preferences", version: 2, topic: Topic::Settings };

    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 20;

    /// Changes one, and leaves the others as another tab may have set them.
    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Shortcuts(on) => self.shortcuts = on,
            Preference::SweepShown => self.sweep_shown = true,
            Preference::Sound(on) => self.sound = on,
            Preference::Theme(theme) => self.theme = theme,
            Preference::Name(side, name) => self.rename(side, &super::record::words(&name)),
        }
    }

    fn rename(&mut self, side: Player, words: &[&str]) {
        let name = crate::notation::join(words, " ");
        self.names[side as usize] = name.chars().take(Self::LONGEST_NAME).collect();
    }
}

impl Record for Preferences {
    fn label(&self) -> Label {
        Self::LABEL
    }

    /// Defaults are left out.
    fn to_lines(&self) -> Vec<String> {
        let lines = [
            self.settings.as_ref().map(|link| ["settings ", link].concat()),
            (!self.shortcuts).then(|| "shortcuts off".into()),
            self.sweep_shown.then(|| "sweep shown".into()),
            self.sound.then(|| "sound on".into()),
            (self.theme != Theme::System).then(|| ["theme ", self.theme.key()].concat()),
            (!self.names[0].is_empty()).then(|| ["name 1 ", &self.names[0]].concat()),
            (!self.names[1].is_empty()).then(|| ["name 2 ", &self.names[1]].concat()),
        ];
        lines.into_iter().flatten().collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["settings", link] => self.settings = Some(link.into()),
            ["shortcuts", state] => self.shortcuts = flag(state, "on", "off")?,
            ["sweep", "shown"] => self.sweep_shown = true,
            ["sound", state] => self.sound = flag(state, "on", "off")?,
            ["theme", key] => {
                self.theme = Theme::ALL.into_iter().find(|theme| theme.key() == key)?
            }
            ["name", "1", ref name @ ..] => self.rename(Player::One, name),
            ["name", "2", ref name @ ..] => self.rename(Player::Two, name),
            _ => return None,
        }
        Some(())
    }
}
