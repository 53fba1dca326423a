//! What the settings do. Each change starts a game at once; a refused one leaves the game as it was.

use leptos::prelude::*;
use nim_core::notation::{LinkError, join, parse_numbers};
use nim_core::session::Event;
use nim_core::{Position, Rule, Setup, Start};

use crate::platform::entropy;
use crate::state::Session;

#[derive(Clone, Copy)]
pub struct Editor {
    pub session: Session,
    /// The Heaps field as typed.
    pub text: RwSignal<String>,
    pub problem: RwSignal<Option<LinkError>>,
}

impl Editor {
    pub fn new(session: Session) -> Self {
        Self { session, text: RwSignal::default(), problem: RwSignal::default() }
    }

    pub fn setup(self) -> Setup {
        self.session.game.read().setup().clone()
    }

    pub fn sizes(self) -> Vec<u32> {
        parse_numbers(&self.start().heaps.unwrap_or_default()).unwrap_or_default()
    }

    pub fn apply(self, setup: Setup) {
        if setup != self.setup() {
            self.session.send(Event::Start(setup));
        }
    }

    /// The start in force, as its fields show it.
    pub fn start(self) -> Start {
        self.session.game.read().setup().start.start().spaced()
    }

    /// Begins from another start, and says whether there is such a one.
    pub fn open(self, start: &Start) -> bool {
        self.begin(self.session.registry().open(start))
    }

    fn begin(self, start: Result<Position, LinkError>) -> bool {
        self.problem.set(start.as_ref().err().cloned());
        let Ok(start) = start else { return false };
        self.text.set(start.start().spaced().pieces().into());
        self.apply(Setup { start, ..self.setup() });
        true
    }

    pub fn set_heaps(self, sizes: &[u32], rule: Rule) {
        self.open(&Start { rule, ..self.start().with_pieces(&join(sizes, " ")) });
    }

    pub fn apply_typed(self) -> bool {
        let (start, text) = (self.start(), self.text.get_untracked());
        if text == start.pieces() {
            self.problem.set(None);
            return true;
        }
        // A limit on the first take was meant for the old heap.
        self.open(&Start { limit: None, ..start.with_pieces(&text) })
    }

    pub fn randomise(self) {
        let Start { game, rule, .. } = self.start();
        self.begin(self.session.registry().random_start(&game, rule, &mut entropy::rng()));
    }
}
