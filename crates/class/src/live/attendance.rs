//! A live class as a pupil's device stores it.

use nim_core::notation::digits;
use nim_core::save::{Label, Record, Store, Topic};
use nim_live::{Code, Room, Signed};

use super::Notice;
use super::card::Moves;
use crate::tournament::Log;
use crate::{Keeper, Marks, Outline, format_2};

/// A pupil who has sat at this device in the class.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Sitter {
    pub pupil: u32,
    /// Their own secret key.
    pub key: String,
    /// The age of the latest work that the teacher has said is safe.
    pub receipt: Option<u32>,
    /// In a tournament.
    pub moves: Moves,
}

/// A class that this device has been in. Its id is the class's code.
#[derive(Clone, Default, PartialEq)]
pub struct Attendance {
    pub(super) secret: Option<String>,
    /// The teacher's latest, whose signature has been checked.
    pub(super) notice: Option<(Signed, Notice)>,
    /// The latest set that a notice has named.
    set: String,
    pub(super) sitters: Vec<Sitter>,
    /// Whether it needs nothing of this device until somebody joins it again.
    pub(super) is_dormant: bool,
}

impl Attendance {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "live-pupil", version: 3, topic: Topic::Classes };

    /// The record of a code.
    pub fn of(code: Code, store: &mut Store) -> Self {
        store.load_at(&code.to_string())
    }

    /// Every one.
    pub fn all(store: &mut Store) -> Vec<(Code, Self)> {
        let codes = Self::LABEL.ids(store).into_iter().filter_map(|id| id.parse().ok());
        codes.map(|code| (code, Self::of(code, store))).collect()
    }

    /// Its room, without the slow work of opening one.
    pub fn room(&self, code: Code) -> Option<Room> {
        Room::read(code, self.secret.as_ref()?)
    }

    /// The teacher's latest notice.
    pub fn notice(&self) -> Option<&Notice> {
        Some(&self.notice.as_ref()?.1)
    }

    /// The text of the class's set, or none if no notice has come.
    pub fn set(&self) -> &str {
        &self.set
    }

    /// The group of that set.
    pub fn group(&self) -> Option<u32> {
        Outline::read(&self.set).ok().filter(|set| !set.tasks.is_empty()).map(|set| set.group())
    }

    /// Whether the teacher has ended the class.
    pub fn is_ended(&self) -> bool {
        self.notice().is_some_and(|notice| notice.is_ended)
    }

    /// Whether somebody has joined here, and it may still be running.
    pub(super) fn is_current(&self) -> bool {
        !self.sitters.is_empty() && !self.is_ended() && !self.is_dormant
    }

    /// The work that was done on this device for its group.
    pub fn work(&self, store: &mut Store) -> Marks {
        self.group().map(|group| Keeper::Tablet.load(store, group)).unwrap_or_default()
    }

    /// The pupils who sat here, and whose latest work the teacher has not acknowledged.
    pub fn owed(&self, work: &Marks) -> Vec<u32> {
        let is_owed = |sitter: &&Sitter| work.get(sitter.pupil).map(|it| it.age) > sitter.receipt;
        self.sitters.iter().filter(is_owed).map(|sitter| sitter.pupil).collect()
    }

    /// Whether the class has ended with work owed, and nobody has said that it is handed in.
    pub fn must_hand_in(&self, store: &mut Store) -> bool {
        self.is_ended() && !self.is_dormant && !self.owed(&self.work(store)).is_empty()
    }

    /// Stops [`must_hand_in`](Self::must_hand_in) from saying so.
    pub fn dismiss(code: Code, store: &mut Store) {
        store.update_at(&code.to_string(), |own: &mut Self| own.is_dormant = true);
    }

    pub(super) fn take_notice(&mut self, signed: Signed) -> Option<()> {
        let notice = Notice::read(&signed.text)?;
        let rank = |notice: &Notice| (notice.is_ended, notice.number);
        self.notice().is_none_or(|known| rank(known) <= rank(&notice)).then_some(())?;
        if !notice.set.is_empty() {
            self.set.clone_from(&notice.set);
        }
        self.notice = Some((signed, notice));
        Some(())
    }

    /// A pupil's moves in a round.
    pub(super) fn log(&self, pupil: u32, round: u32) -> Log {
        let sitter = self.sitters.iter().find(|it| it.pupil == pupil);
        sitter.map(|it| it.moves.of_round(round)).unwrap_or_default()
    }

    pub(super) fn seat(&mut self, sitter: Sitter) {
        match self.sitters.iter_mut().find(|own| own.pupil == sitter.pupil) {
            Some(own) => {
                own.receipt = own.receipt.max(sitter.receipt);
                own.moves.follow(&sitter.moves);
            }
            None => self.sitters.push(sitter),
        }
    }

    /// Forgets one pupil's keys in a group's classes, or else those classes altogether.
    pub(crate) fn erase(store: &mut Store, group: u32, pupil: Option<u32>) {
        for (code, _) in Self::all(store).into_iter().filter(|(_, it)| it.group() == Some(group)) {
            let left = store.update_at(&code.to_string(), |own: &mut Self| {
                own.sitters.retain(|sitter| pupil.is_some_and(|pupil| sitter.pupil != pupil));
            });
            format_2::erase_seats(store, code, pupil.filter(|_| !left.sitters.is_empty()));
            if left.sitters.is_empty() {
                store.erase(Self::LABEL, &code.to_string());
            }
        }
    }

    /// That release gave no receipts, so its classes are left alone until one is opened again.
    pub(crate) fn take_in_format_2(&mut self, pupil: &str, text: &str) {
        if let Some(pupil) = digits(pupil) {
            self.seat(Sitter { pupil, key: text.into(), ..Sitter::default() });
        } else if let Some((secret, notice)) = text.split_once('\n') {
            self.is_dormant |= self.secret.replace(secret.into()).is_none();
            Signed::read_unchecked(notice).and_then(|signed| self.take_notice(signed));
        }
    }
}

impl Record for Attendance {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        let Some((secret, (signed, notice))) = self.secret.as_ref().zip(self.notice.as_ref())
        else {
            return Vec::new();
        };
        let mut lines = vec![format!("room {secret}"), format!("notice {signed}")];
        lines.extend((notice.set != self.set).then(|| format!("set {}", self.set)));
        for Sitter { pupil, key, receipt, moves: Moves { round, log } } in &self.sitters {
            let receipt = receipt.map_or("-".into(), |age| age.to_string());
            lines.push(format!("pupil {pupil} {key} {receipt} {round} {log}"));
        }
        lines.extend(self.is_dormant.then(|| "dormant".into()));
        lines
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["room", secret] => self.secret = Some(secret.into()),
            ["notice", ref signed @ ..] => {
                _ = self.take_notice(Signed::read_unchecked(&signed.join(" "))?)
            }
            ["set", set] => self.set = set.into(),
            ["pupil", pupil, key, receipt, round, log] => {
                let (pupil, moves) =
                    (digits(pupil)?, Moves { round: digits(round)?, log: Log::read(log)? });
                self.seat(Sitter { pupil, key: key.into(), receipt: digits(receipt), moves });
            }
            ["dormant"] => self.is_dormant = true,
            _ => return None,
        }
        Some(())
    }
}
