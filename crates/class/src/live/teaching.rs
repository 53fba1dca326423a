//! A live class as its teacher stores it, and what the teacher can do to it.

use nim_core::notation::digits;
use nim_core::save::{Label, Record, Store, Topic};
use nim_live::{Code, Identity, PublicKey, Room};

use super::{Notice, Order};
use crate::{MAX_PUPILS, Outline};

/// Those removed or turned away are remembered too, up to this many in all.
pub(super) const MOST_MEMBERS: usize = 3 * MAX_PUPILS;

/// One key that a pupil has reported with.
#[derive(Clone, PartialEq)]
pub(super) struct Member {
    pub owner: PublicKey,
    pub pupil: u32,
    pub order: Order,
    /// Rises with each order, so that an old one cannot be played back.
    pub number: u32,
}

/// A class that is running, or whose end the relay has yet to hear. Its id is its code.
#[derive(Clone, Default, PartialEq)]
pub struct Teaching {
    /// The room's, and the teacher's own.
    pub(super) secrets: Option<[String; 2]>,
    pub(super) group: u32,
    pub(super) notice: Notice,
    pub(super) members: Vec<Member>,
    /// Whether newcomers are turned away.
    pub is_closed: bool,
    /// Whether format 2 began it, so that a tab of that release may end it.
    pub(super) is_of_format_2: bool,
}

impl Teaching {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "live-class", version: 3, topic: Topic::Classes };

    /// Begins a class for a group in the room of this person's code, unless the group has one.
    pub fn begin(store: &mut Store, set: &Outline, (room, me): (Room, Identity)) {
        if Self::of_group(store, set.group()).is_none() {
            store.update_at(&room.code().to_string(), |class: &mut Self| {
                (class.secrets, class.group) = (Some([room.write(), me.write()]), set.group());
                class.tell(|notice| notice.set = set.text());
            });
        }
    }

    /// Every class.
    pub fn all(store: &mut Store) -> Vec<(Code, Self)> {
        let ids = Self::LABEL.ids(store);
        let classes =
            ids.iter().filter_map(|id| Some((id.parse().ok()?, store.load_at::<Self>(id))));
        classes.filter(|(_, class)| class.secrets.is_some()).collect()
    }

    /// The class that a group is running.
    pub fn of_group(store: &mut Store, group: u32) -> Option<(Code, Self)> {
        Self::all(store).into_iter().find(|(_, it)| it.group == group && !it.notice.is_ended)
    }

    /// Changes each class of a group, as it is stored now.
    pub fn change(store: &mut Store, group: u32, change: impl Fn(&mut Self)) {
        for (code, _) in Self::all(store).into_iter().filter(|(_, class)| class.group == group) {
            store.update_at(&code.to_string(), &change);
        }
    }

    /// The group that it is for.
    pub fn group(&self) -> u32 {
        self.group
    }

    /// What the class has been told.
    pub fn notice(&self) -> &Notice {
        &self.notice
    }

    /// The pupils who have joined and are in the class.
    pub fn pupils(&self) -> impl Iterator<Item = u32> {
        self.members.iter().filter(|it| it.order.admits()).map(|member| member.pupil)
    }

    pub(super) fn tell(&mut self, change: impl FnOnce(&mut Notice)) {
        if !self.notice.is_ended {
            self.notice.number = self.notice.number.saturating_add(1);
            change(&mut self.notice);
        }
    }

    pub(super) fn order(&mut self, pupil: u32, order: Order) {
        for member in self.members.iter_mut().filter(|it| it.pupil == pupil && it.order != order) {
            (member.order, member.number) =
                (order, member.number.max(self.notice.number).saturating_add(1));
        }
    }

    pub(super) fn enrol(&mut self, member: Member) {
        let has_room = self.members.len() < MOST_MEMBERS;
        match self.members.iter_mut().find(|own| own.owner == member.owner) {
            Some(own) if own.number < member.number => *own = member,
            None if has_room => self.members.push(member),
            _ => {}
        }
    }

    /// Stops everybody's work, or lets it go on.
    pub fn pause(&mut self, is_paused: bool) {
        self.tell(|notice| notice.is_paused = is_paused);
    }

    /// Moves everybody to a task, out of any tournament.
    pub fn call(&mut self, task: usize) {
        self.tell(|it| (it.call, it.task, it.round) = (it.number, task, 0));
    }

    /// Moves everybody to a tournament's round, by its id.
    pub fn call_round(&mut self, round: u32) {
        self.tell(|notice| notice.round = round);
    }

    /// Puts a pupil out, or lets them in, even if the class is closed.
    pub fn set_removed(&mut self, pupil: u32, is_removed: bool) {
        self.order(pupil, if is_removed { Order::Removed } else { Order::Work });
    }

    /// Tells everybody that the class is over.
    pub fn end(&mut self) {
        self.tell(|notice| notice.is_ended = true);
    }

    /// Ends it and forgets its set, which has been deleted.
    pub(crate) fn abandon(&mut self) {
        self.end();
        self.notice.set.clear();
    }

    pub(crate) fn take_in_format_2(&mut self, group: u32, text: &str) {
        let mut lines = text.lines().map(nim_core::save::words);
        let (Some(notice), Some([_, room, me])) =
            (lines.next(), lines.next().and_then(|it| <[_; 3]>::try_from(it).ok()))
        else {
            return;
        };
        let Some(notice) = Notice::read(&notice.join(" ")) else { return };
        let number = notice.number.to_string();
        self.take_line(&["room", room, me, &group.to_string()]);
        self.notice.follow(notice);
        self.is_of_format_2 = true;
        lines.for_each(|seat| _ = self.take_line(&[&["pupil", &number], &seat[..]].concat()));
    }

    /// Format 2 ends a class by removing its key.
    pub(crate) fn lose_format_2(&mut self) {
        if self.is_of_format_2 {
            self.end();
        }
    }
}

impl Record for Teaching {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        let Some([room, me]) = &self.secrets else { return Vec::new() };
        let mut lines =
            vec![format!("room {room} {me} {}", self.group), format!("notice {}", self.notice)];
        for Member { owner, pupil, order, number } in &self.members {
            lines.push(format!("pupil {number} {owner} {pupil} {order}"));
        }
        lines.extend(self.is_closed.then(|| "closed".into()));
        lines.extend(self.is_of_format_2.then(|| "format-2".into()));
        lines
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["room", room, me, group] => {
                (self.group, self.secrets) = (digits(group)?, Some([room, me].map(String::from)));
            }
            ["notice", ref notice @ ..] => self.notice.follow(Notice::read(&notice.join(" "))?),
            ["pupil", number, owner, pupil, order, ..] => self.enrol(Member {
                owner: PublicKey::read(owner)?,
                pupil: digits(pupil)?,
                order: Order::read(order)?,
                number: digits(number)?,
            }),
            ["closed"] => self.is_closed = true,
            ["format-2"] => self.is_of_format_2 = true,
            _ => return None,
        }
        Some(())
    }
}
