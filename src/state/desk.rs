//! A teacher's sets and groups, and all that can be done to them.

use leptos::prelude::*;
use nim_class::live::{Teacher, Teaching};
use nim_class::tournament::Rounds;
use nim_class::{HandIn, Intake, Keeper, Marks, Outline, Projection, Receipt, Sets, TaskSet, file};
use nim_core::save::{SaveError, Store};
use nim_live::{Code, Connection, Identity, Room};

use super::network;
use super::storage::{stored, with_store};
use crate::erased::{Memo, effect, memo};
use crate::platform::{entropy, store};

#[derive(Clone, Copy)]
pub struct Desk {
    pub sets: Memo<Sets>,
    /// The group on screen. Another tab's choice does not change it.
    pub in_hand: Memo<Option<Outline>>,
    /// Its live class.
    pub class: Memo<Option<(Code, Teaching)>>,
    /// The pupils who are connected to that.
    pub present: Memo<Vec<u32>>,
    /// What the desk has chosen for the projector.
    pub projection: Memo<Projection>,
    wanted: RwSignal<Option<u32>>,
}

impl Desk {
    pub fn new() -> Self {
        network::start_classes();
        let sets = memo(|| stored(Store::load::<Sets>));
        let wanted = RwSignal::new(sets.read_untracked().last);
        let in_hand = memo(move || sets.read().in_hand(wanted.get()).cloned());
        let class = memo(move || {
            let group = in_hand.read().as_ref()?.group();
            stored(|store| Teaching::of_group(store, group))
        });
        let present = memo(move || {
            let present = |(code, class)| {
                network::read(|it| Some(it.party::<Teacher>(code)?.present(&class)))
            };
            class.get().and_then(present).unwrap_or_default()
        });
        let projection = memo(move || {
            let group = in_hand.read().as_ref().map_or(0, Outline::group);
            Some(sets.read().projection)
                .filter(|it| it.group == group)
                .unwrap_or(Projection { group, ..Projection::default() })
        });
        Self { sets, in_hand, class, present, projection, wanted }
    }

    /// For the projector's window, which has in hand whichever group it is given.
    pub fn projected() -> Self {
        let desk = Self::new();
        let group = memo(move || {
            Some(desk.sets.read().projection.group).filter(|&it| desk.sets.read().get(it).is_some())
        });
        desk.wanted.set(group.get_untracked());
        effect(move || desk.wanted.set(group.get()));
        desk
    }

    pub fn project(self, change: impl FnOnce(&mut Projection)) {
        let mut projection = self.projection.get_untracked();
        change(&mut projection);
        with_store(|store| store.update(|sets: &mut Sets| sets.projection = projection));
    }

    /// Goes on from the round with this id, given who is present, and calls everybody to the
    /// latest. A second press or a stale tab changes no round.
    pub fn referee(self, shown: Option<u32>, change: impl FnOnce(&mut Rounds, &[u32])) {
        let (present, mut latest) = (self.present.get_untracked(), None);
        self.change_marks(|marks| {
            if marks.rounds.latest().map(|round| round.id) == shown {
                change(&mut marks.rounds, &present);
            }
            latest = marks.rounds.latest().map(|round| round.id);
        });
        self.lead(|class| class.call_round(latest.unwrap_or(0)));
        self.project(|shown| shown.table = 0);
    }

    fn group(self) -> u32 {
        self.in_hand.read_untracked().as_ref().map_or(0, Outline::group)
    }

    /// Changes the sets, and takes up the group that `change` gives.
    fn change_sets(self, change: impl FnOnce(&mut Sets) -> u32) {
        store::ask_to_keep();
        let sets =
            with_store(|store| store.update(|sets: &mut Sets| sets.last = Some(change(sets))));
        self.wanted.set(sets.last);
    }

    /// Takes up a group, and adds it if it is new.
    pub fn take_up(self, outline: &Outline) {
        self.change_sets(|sets| {
            sets.put(outline.clone());
            outline.group()
        });
    }

    pub fn keep_draft(self, draft: Option<Outline>) {
        with_store(|store| store.update(|sets: &mut Sets| sets.draft = draft));
    }

    /// Makes the draft a new set, or else the correction that it is.
    pub fn finish_draft(self, set: &TaskSet, is_correction: bool) {
        self.change_sets(|sets| {
            sets.draft = None;
            if is_correction { sets.correct(set) } else { sets.make(set, &mut entropy::rng()) }
        });
    }

    /// Gives a set to one more group, which it names.
    pub fn give(self, set: &TaskSet) {
        self.change_sets(|sets| sets.give(set, set.outline().stamp().set, &mut entropy::rng()));
    }

    pub fn delete(self) {
        let group = self.group();
        with_store(|store| nim_class::delete_group(store, group));
    }

    pub fn change_marks(self, change: impl FnOnce(&mut Marks)) {
        let group = self.group();
        with_store(|store| Keeper::Teacher.update(store, group, change));
    }

    pub fn remove_row(self, pupils: &[u32]) {
        let group = self.group();
        with_store(|store| nim_class::remove_row(store, group, pupils));
    }

    /// Lets a pupil into the live class, and puts back any work of theirs that was removed.
    pub fn let_back(self, pupil: u32, work: Option<HandIn>) {
        self.change_marks(|marks| _ = work.map(|work| marks.take(work)));
        self.lead(|class| class.set_removed(pupil, false));
    }

    /// Files a pile. With `follows`, the group that most of it is for is taken up.
    pub fn file(self, intake: Intake, follows: bool) -> Receipt {
        store::ask_to_keep();
        let in_hand =
            self.in_hand.read_untracked().as_ref().map(Outline::group).filter(|_| !follows);
        let receipt = with_store(|store| intake.file(store, in_hand));
        self.wanted.update(|wanted| *wanted = receipt.group.or(*wanted));
        receipt
    }

    /// The text of the file that holds everything.
    pub fn export(self) -> String {
        with_store(file::write)
    }

    /// Joins in such a file, which from then on counts as holding what it does.
    pub fn import(self, text: &str) -> Result<usize, SaveError> {
        with_store(|store| file::read(text, store))
    }

    /// See [`file::unfiled`].
    pub fn unfiled(self) -> Vec<(Outline, usize)> {
        stored(file::unfiled)
    }

    /// Whether some set or result is only in this tab, as storage has refused it.
    pub fn is_unsaved(self) -> bool {
        stored(|store| store.has_unsaved("nim3."))
    }

    pub fn go_live(self, set: &Outline, room: (Room, Identity)) {
        with_store(|store| Teaching::begin(store, set, room));
    }

    /// Does something to the live class. The relay hears of it as soon as it can.
    pub fn lead(self, change: impl Fn(&mut Teaching)) {
        let group = self.group();
        with_store(|store| Teaching::change(store, group, change));
    }

    pub fn connection(code: Code) -> Memo<Connection> {
        network::connection::<Teacher>(code)
    }

    /// Those who report to a class without being in it, by number and name.
    pub fn turned_away(code: Code) -> Vec<(u32, String)> {
        network::read(|board| board.party(code).map(Teacher::turned_away)).unwrap_or_default()
    }
}
