//! The teacher's part on the relay.

use std::collections::BTreeMap;

use fnv::FnvHashMap;
use nim_core::order::Arrange;
use nim_core::save::Store;
use nim_live::{
    Client, Code, Connection, Identity, Key, News, PRESENCE, Party, PublicKey, Random, Room, Signed,
};

use super::pupil::{SEALED_KEY_BYTES, TAG_BYTES};
use super::referee::Referee;
use super::teaching::{MOST_MEMBERS, Member};
use super::{CARD, MOVES, NOTICE, Notice, ORDER, Order, RECEIPT, REPORT, Teaching};
use crate::{HandIn, Keeper, Marks, Sets, Work, format_2};

/// Speaks for a stored [`Teaching`], and takes pupils' reports into their group's marks.
pub struct Teacher {
    room: Room,
    me: Identity,
    random: Random,
    /// The tag of each pupil's key, and the key that is shared with them.
    keys: FnvHashMap<PublicKey, (String, Key)>,
    /// By their tags, the reports that are not in the marks: new, or from somebody turned away.
    reports: BTreeMap<String, Report>,
    /// Each full presence slot, and what it holds.
    presences: BTreeMap<String, Vec<u8>>,
    /// Whether the broker has shown another notice than ours.
    is_contradicted: bool,
    referee: Referee,
}

struct Report {
    owner: PublicKey,
    name: String,
    hand_in: HandIn,
}

impl Teacher {
    pub(super) fn new(code: Code, class: &Teaching, random: Random) -> Option<Self> {
        let [room, me] = class.secrets.as_ref()?;
        let (room, me) = (Room::read(code, room)?, Identity::read(me)?);
        let (keys, reports, presences, referee) = Default::default();
        Some(Self { room, me, random, keys, reports, presences, is_contradicted: false, referee })
    }

    /// The pupils of the class who are connected, and have it on their screens.
    pub fn present(&self, class: &Teaching) -> Vec<u32> {
        let is_here = |member: &&Member| {
            let Some((tag, key)) = self.keys.get(&member.owner) else { return false };
            let is_theirs = |(slot, held): (&String, &Vec<u8>)| {
                held.starts_with(tag.as_bytes()) && key.open(slot, &held[TAG_BYTES..]).is_some()
            };
            member.order.admits() && self.presences.iter().any(is_theirs)
        };
        let mut pupils: Vec<_> = class.members.iter().filter(is_here).map(|it| it.pupil).collect();
        pupils.arrange_by(Ord::cmp);
        pupils.dedup();
        pupils
    }

    /// Each pupil who reports but is not in the class, with their name. No record holds that.
    pub fn turned_away(&self) -> Vec<(u32, String)> {
        self.reports.values().map(|report| (report.hand_in.pupil, report.name.clone())).collect()
    }

    fn key_of(&mut self, owner: PublicKey) -> Option<(String, Key)> {
        if !self.keys.contains_key(&owner) && self.keys.len() < 2 * MOST_MEMBERS {
            self.keys.insert(owner, (owner.tag(), self.me.key_with(&owner, &self.room)?));
        }
        self.keys.get(&owner).cloned()
    }

    fn take_report(&mut self, slot: &str, sealed: &[u8], group: u32) -> Option<()> {
        let (sender, report) = sealed.split_at_checked(SEALED_KEY_BYTES)?;
        let owner = PublicKey::read(&self.room.key().open(slot, sender)?)?;
        let (tag, key) =
            self.key_of(owner).filter(|(tag, _)| slot.strip_prefix(REPORT) == Some(tag))?;
        let report = key.open(slot, report)?;
        let (code, _) = report.split_once(' ')?;
        let work = Work::read(code)
            .ok()
            .filter(|it| it.outline().is_some_and(|set| set.group() == group))?;
        let hand_in = HandIn { pupil: work.pupil, age: work.age, code: code.into() };
        self.reports.get(&tag).is_none_or(|known| known.hand_in.age <= work.age).then_some(())?;
        self.reports.insert(tag, Report { owner, name: work.name, hand_in });
        Some(())
    }

    /// Another tab may have said something that it could not store.
    fn take_notice(&mut self, sealed: &[u8], store: &mut Store) {
        let signed =
            self.room.key().open(NOTICE, sealed).and_then(|text| Signed::read(&text, &self.room));
        let heard =
            signed.filter(|it| it.signer == self.me.public()).and_then(|it| Notice::read(&it.text));
        let class = store.update_at(&self.room.code().to_string(), |class: &mut Teaching| {
            heard.iter().for_each(|heard| class.notice.follow(heard.clone()));
        });
        self.is_contradicted = heard.is_some_and(|heard| heard != class.notice);
    }

    /// Brings the record up to the set and the reports, and returns it with the marks.
    fn update(&mut self, store: &mut Store) -> Option<(Teaching, Marks)> {
        let id = self.room.code().to_string();
        let mut class =
            Some(store.load_at::<Teaching>(&id)).filter(|class| class.secrets.is_some())?;
        let set = store.load::<Sets>().get(class.group).map(|set| set.text());
        if let Some(corrected) = set.filter(|set| *set != class.notice.set) {
            class.tell(|notice| notice.set = corrected);
        }
        let is_deleted = class.notice.set.is_empty();
        if !self.reports.is_empty() && !is_deleted {
            Keeper::Teacher.update(store, class.group, |marks| {
                self.reports.retain(|_, report| !admit(&mut class, marks, report));
            });
        }
        let mut marks = Keeper::Teacher.load(store, class.group);
        if self.referee.enter(&class.members, &mut marks) {
            Keeper::Teacher.update(store, class.group, |own| own.rounds.clone_from(&marks.rounds));
        }
        Some((store.update_at(&id, |own| *own = class), marks))
    }

    /// Clears the room but for the notice, and says whether the broker has heard it all.
    fn clear_up(&mut self, class: &Teaching, client: &mut Client) -> bool {
        // Reports that the broker kept while this device was away must be read first.
        if client.connection() != Connection::Settled {
            return false;
        }
        for member in &class.members {
            [REPORT, ORDER, RECEIPT, CARD, MOVES]
                .iter()
                .for_each(|kind| client.clear(&[kind, &*member.owner.tag()].concat()));
        }
        client.is_all_delivered()
    }
}

/// Takes a report into the marks if its pupil is in the class, and says whether it is done with.
///
/// A pupil's number is known only to their device, so a new key that gives it is theirs too.
fn admit(class: &mut Teaching, marks: &mut Marks, report: &Report) -> bool {
    let (owner, pupil) = (report.owner, report.hand_in.pupil);
    if class.members.iter().any(|member| member.owner == owner && member.pupil != pupil) {
        return true;
    }
    let order = match class.members.iter().find(|member| member.pupil == pupil).map(|it| it.order) {
        Some(Order::Removed) => Order::Removed,
        None | Some(Order::Closed) if class.is_closed => Order::Closed,
        _ => match marks.take(report.hand_in.clone()) {
            Ok(_) => Order::Work,
            Err(_) => Order::Full,
        },
    };
    class.enrol(Member { owner, pupil, order, number: 0 });
    class.order(pupil, order);
    order.admits()
}

impl Party for Teacher {
    fn room(&self) -> &Room {
        &self.room
    }

    fn hear(&mut self, news: &News, store: &mut Store) {
        match news {
            News::Connected => self.presences.clear(),
            News::Slot(slot, sealed) if slot == NOTICE => self.take_notice(sealed, store),
            News::Slot(slot, held) if slot.starts_with(PRESENCE) => {
                self.presences.remove(slot);
                if held.len() > TAG_BYTES && self.presences.len() < 2 * MOST_MEMBERS {
                    self.presences.insert(slot.clone(), held.clone());
                }
            }
            News::Slot(slot, sealed) if slot.starts_with(MOVES) => {
                _ = self.referee.heard.take(&self.room, slot, sealed)
            }
            News::Slot(slot, sealed) => {
                let class: Teaching = store.load_at(&self.room.code().to_string());
                self.take_report(slot, sealed, class.group);
            }
        }
    }

    fn speak(&mut self, client: &mut Client, store: &mut Store, _: bool) -> bool {
        let Some((class, marks)) = self.update(store) else { return false };
        [NOTICE, "pupil/+", "here/+", "moves/+"].iter().for_each(|filter| client.follow(filter));
        let notice = class.notice.to_string();
        client.post(NOTICE, &notice, || {
            let signed = self.me.sign(&self.room, notice.clone()).to_string();
            self.room.key().seal(NOTICE, &signed, &mut self.random)
        });
        if std::mem::take(&mut self.is_contradicted) {
            client.repeat(NOTICE);
        }
        if class.notice.is_ended && self.clear_up(&class, client) {
            if class.is_of_format_2 {
                format_2::erase_class(store, class.group);
            }
            store.erase(Teaching::LABEL, &self.room.code().to_string());
            return false;
        }
        // A receipt promises that the work is safe, so none is given for what is only in memory.
        let is_saved = !Keeper::Teacher.has_unsaved(store, class.group);
        let is_clearing = class.notice.is_ended && client.connection() == Connection::Settled;
        let mut cards = self.referee.cards(&class.members, &marks).into_iter();
        for member in class.members.iter().filter(|_| !is_clearing) {
            let card = cards.next().map(|card| (CARD, card.to_string()));
            let Some((tag, key)) = self.key_of(member.owner) else { continue };
            let order = (ORDER, format!("{} {}", member.number, member.order));
            let receipt = marks
                .get(member.pupil)
                .filter(|_| is_saved)
                .map(|it| (RECEIPT, it.age.to_string()));
            for (kind, text) in [order].into_iter().chain(receipt).chain(card) {
                let slot = [kind, &tag].concat();
                client.post(&slot, &text, || key.seal(&slot, &text, &mut self.random));
            }
        }
        true
    }
}
