//! A start while it is being set up.

use leptos::prelude::*;
use nim_core::notation::LinkError;
use nim_core::{Link, Player, Position, Registry, Start};

use crate::erased::{Memo, memo};
use crate::games::{self, Listing, counts};
use crate::platform::entropy;
use crate::words::errors;

/// What the fields hold, exactly as it was typed.
#[derive(Clone, PartialEq)]
pub struct Typed {
    pub start: Start,
    pub counts: String,
    /// Whether the limit and the side to move came with other pieces, and so go when those do.
    is_inherited: bool,
}

impl Typed {
    fn of(position: &Position) -> Self {
        let start = position.start().spaced();
        let counts = match Listing::of(position.kind()).takes_list() {
            true => start.parameter().replace('-', " "),
            false => start.parameter().into(),
        };
        let pieces = games::of(position).spell(start.pieces());
        Self { start: start.with_pieces(&pieces), counts, is_inherited: true }
    }

    /// A mixed board keeps its list of games, which half-typed heaps would cut short.
    fn set_pieces(&mut self, text: &str) {
        let game = self.start.game.clone();
        self.start = Start { game, ..self.start.clone().with_pieces(text) };
        if self.is_inherited {
            (self.start.limit, self.start.first) = (None, Player::One);
        }
    }

    /// The same as a link would give it.
    fn read(&self, game: &Listing) -> Result<Start, LinkError> {
        let mut start = self.start.clone().with_pieces(&game.words.unspell(self.start.pieces()));
        start.limit.take_if(|limit| limit.trim().is_empty());
        if game.counts.is_some() {
            start.game = counts::read(game, &self.counts)?;
        }
        Ok(start)
    }
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub(super) typed: RwSignal<Typed>,
    /// The last board that the fields made, though it may have no move.
    pub board: RwSignal<Position>,
    /// Why they make no game now.
    pub problem: RwSignal<Option<LinkError>>,
    /// The last link that was pasted in place of the pieces.
    pub pasted: RwSignal<Option<Link>>,
    pub(super) key: Memo<&'static str>,
    on_change: Callback<(Position, bool)>,
}

impl Draft {
    /// `on_change` is given each game that the fields make, and whether typing is still going on.
    pub fn new(
        first: &Position,
        on_change: impl Fn(Position, bool) + Send + Sync + 'static,
    ) -> Self {
        let board = RwSignal::new(first.clone());
        Self {
            typed: RwSignal::new(Typed::of(first)),
            board,
            problem: RwSignal::new(None),
            pasted: RwSignal::new(None),
            key: memo(move || board.read().kind().key),
            on_change: on_change.into(),
        }
    }

    /// The game, following only a change of game.
    pub(super) fn listing(self) -> &'static Listing {
        self.key.get();
        Listing::of(self.board.read_untracked().kind())
    }

    /// The game that the fields make.
    pub fn position(self) -> Result<Position, LinkError> {
        self.problem.get_untracked().map_or_else(|| Ok(self.board.get_untracked()), Err)
    }

    /// Why the fields make no game, in words.
    pub fn refusal(self) -> Memo<String> {
        memo(move || self.problem.read().as_ref().map(errors::cause).unwrap_or_default())
    }

    /// What the fields say, if all that is wrong with it is the size or the number of its heaps.
    pub fn oversized(self) -> Option<Start> {
        self.problem.read().as_ref().filter(|error| error.is_about_size())?;
        self.typed.read().read(self.listing()).ok()
    }

    /// Fills the fields from a position that came from elsewhere.
    pub fn show(self, position: &Position) {
        self.typed.set(Typed::of(position));
        self.board.set(position.clone());
        self.problem.set(None);
    }

    /// Says that typing is over, and whether it made a game.
    pub fn settle(self) -> bool {
        self.position().map(|position| self.on_change.run((position, false))).is_ok()
    }

    pub(super) fn take(self, position: Result<Position, LinkError>) {
        match position {
            Ok(position) => {
                self.show(&position);
                self.settle();
            }
            Err(error) => self.problem.set(Some(error)),
        }
    }

    pub(super) fn edit(self, is_typing: bool, change: &dyn Fn(&mut Typed)) {
        self.typed.update(change);
        let start = untrack(|| self.typed.read().read(self.listing()));
        if let Some(board) = start.as_ref().ok().and_then(|it| Registry::ALL.lay_out(it).ok()) {
            self.board.set(board);
        }
        let opened = start.and_then(|start| Registry::ALL.open(&start));
        self.problem.set(opened.as_ref().err().cloned());
        opened.into_iter().for_each(|position| self.on_change.run((position, is_typing)));
    }

    /// Changes something besides the pieces, which then stays when they change.
    pub fn set_state(self, is_typing: bool, change: &dyn Fn(&mut Start)) {
        self.edit(is_typing, &|typed| {
            change(&mut typed.start);
            typed.is_inherited = false;
        });
    }

    pub fn type_pieces(self, text: &str) {
        let Some((_, link)) = text.split_once('#').filter(|(_, link)| link.contains('=')) else {
            return self.edit(true, &|typed| typed.set_pieces(text));
        };
        let link = Registry::ALL.read_link(link).map(Option::unwrap_or_default);
        self.typed.update(|typed| typed.set_pieces(text));
        self.pasted.set(link.as_ref().ok().cloned());
        self.take(link.and_then(|link| Registry::ALL.open(&link.game.position().start())));
    }

    /// Whether the board could have these pieces, as a link writes them.
    pub(super) fn allows(self, pieces: &str) -> bool {
        let start = Start { limit: None, ..self.board.read().start() };
        Registry::ALL.lay_out(&start.with_pieces(pieces)).is_ok()
    }

    /// Gives the board these pieces, whatever is half typed.
    pub fn place(self, pieces: &str) {
        let board = self.board.get_untracked();
        let placed = Start { limit: None, ..board.start() }.with_pieces(pieces);
        let spaced = Registry::ALL.lay_out(&placed).map_or(placed, |it| it.start()).spaced();
        self.edit(false, &|typed| {
            (typed.start.game, typed.start.rule) = (spaced.game.clone(), board.rule());
            typed.counts = Typed::of(&board).counts;
            typed.set_pieces(&games::of(&board).spell(spaced.pieces()));
        });
    }

    pub(super) fn randomise(self) {
        let Start { game, rule, .. } = self.board.read_untracked().start();
        self.take(Registry::ALL.random_start(&game, rule, &mut entropy::rng()));
    }
}

#[cfg(test)]
mod tests {
    use nim_core::Outlook;

    use super::*;

    fn retyped(link: &str, edit: impl FnOnce(Draft)) -> Result<Position, LinkError> {
        Owner::new().with(|| {
            let link = Registry::ALL.read_link(link).unwrap().unwrap();
            let draft = Draft::new(link.game.position(), |_, _| {});
            edit(draft);
            draft.position()
        })
    }

    #[test]
    fn what_a_move_left_behind_goes_with_its_pieces() {
        let heap = retyped("game=fibonacci&heaps=33&moves=A1", |it| it.type_pieces("50")).unwrap();
        assert_eq!((heap.start().limit, heap.outlook()), (None, Outlook::Winning));
        let rows = retyped("game=northcott&moves=A4", |it| it.type_pieces("1:8")).unwrap();
        assert_eq!(rows.start().first, Player::One);
    }

    #[test]
    fn a_limit_that_was_typed_stays() {
        let heap = retyped("game=fibonacci", |draft| {
            draft.set_state(true, &|start| start.limit = Some("2".into()));
            draft.type_pieces("50");
        });
        assert_eq!(heap.unwrap().start().limit.as_deref(), Some("2"));
    }

    #[test]
    fn a_mixed_board_keeps_its_games_while_it_is_retyped() {
        let mixed = retyped("game=nim,kayles,grundy&heaps=3-4-5", |draft| {
            ["7", "7 8", "7 8 9"].into_iter().for_each(|text| draft.type_pieces(text));
        });
        assert_eq!(mixed.unwrap().start().game, "nim,kayles,grundy");
    }

    #[test]
    fn a_pasted_link_brings_its_game() {
        let pasted =
            retyped("heaps=1", |it| it.type_pieces("https://a.example/#game=chomp&board=3-2"));
        assert_eq!(pasted.unwrap().start().to_string(), "board=3-2&game=chomp");
    }
}
