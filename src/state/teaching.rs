//! The teacher's side of a live class, on the relay and in storage.

use leptos::prelude::*;
use nim_class::live::{Notice, Teacher};
use nim_live::{Client, Code, Connection};

use super::markbooks::{Book, keep, live_key};
use crate::platform::relay::{self, Relay};

#[derive(Clone, Copy)]
pub struct Teaching {
    pub code: Code,
    pub notice: RwSignal<Notice>,
    pub connection: RwSignal<Connection>,
    teacher: StoredValue<Teacher>,
    key: StoredValue<String>,
    relay: StoredValue<Option<Relay>, LocalStorage>,
}

impl Teaching {
    /// Opens a class on the markbook's set. [`Teaching::resume`] then finds it.
    pub fn begin(book: Book) {
        keep(live_key(&book.set()), Some(Teacher::new(&book.set(), relay::random()).write()));
    }

    /// Runs the stored class, if there is one, for as long as the calling component lives.
    pub fn resume(book: Book, present: RwSignal<Vec<u32>>) -> Option<Self> {
        let key = live_key(&book.set());
        let teacher = Teacher::read(&super::storage::get(&key)?, relay::random())?;
        let room = teacher.room().clone();
        let class = Self {
            code: room.code(),
            notice: RwSignal::new(teacher.notice().clone()),
            connection: RwSignal::new(Connection::Connecting),
            teacher: StoredValue::new(teacher),
            key: StoredValue::new(key),
            relay: StoredValue::new_local(None),
        };
        class.relay.set_value(Relay::open(&room, &Teacher::FILTERS, move |client, events, now| {
            if class.connection.try_set(now).is_some() || events.is_empty() {
                return;
            }
            let mut teacher = class.teacher.write_value();
            let changes = book
                .change(|book| events.iter().filter(|it| teacher.hear(it, book, client)).count());
            if changes > 0 {
                class.save(&teacher);
            }
            let now = teacher.present();
            present.maybe_update(|present| std::mem::replace(present, now) != *present);
        }));
        class.act(&Teacher::post);
        on_cleanup(move || drop(present.try_set(Vec::new())));
        super::storage::follow(move || class.catch_up());
        Some(class)
    }

    fn save(self, teacher: &Teacher) {
        keep(self.key.get_value(), (!teacher.notice().is_ended).then(|| teacher.write()));
    }

    /// Another tab may have given an order, or ended the class.
    fn catch_up(self) {
        let Some(stored) = super::storage::get(&self.key.read_value()) else { return self.end() };
        self.teacher.write_value().follow(&stored);
        let is_new = *self.teacher.read_value().notice() != *self.notice.read_untracked();
        if is_new {
            self.act(&Teacher::post);
        }
    }

    /// Does something as the teacher. It is saved as it is sent.
    pub fn act(self, act: &dyn Fn(&mut Teacher, &mut Client)) {
        if let Some(relay) = &*self.relay.read_value() {
            let mut teacher = self.teacher.write_value();
            relay.with(|client| act(&mut teacher, client));
            self.save(&teacher);
            self.notice.set(teacher.notice().clone());
        }
    }

    pub fn end(self) {
        self.act(&Teacher::end);
        if let Some(relay) = self.relay.write_value().take() {
            relay.close_soon();
        }
    }
}
