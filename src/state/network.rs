//! This tab's connections. They outlast every screen.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nim_core::Registry;
use nim_core::save::Store;
use nim_live::game::Matches;
use nim_live::{Code, Command, Connection, Identity, Party, Purpose, Random, Room, Switchboard};

use super::storage::{stored, with_store};
use crate::erased::{Memo, effect, memo};
use crate::platform::relay::{self, Socket};
use crate::platform::worker::{Job, Slice};
use crate::platform::{clock, drafts, page};

/// The tab keeps what storage has refused of these records, so that a reload does not lose it.
const UNSAVED: (&str, &str) = ("unsaved", "nim3.");
const LONGEST_WAIT_MS: u64 = 60_000;

struct Network {
    board: Switchboard,
    sockets: Vec<(u32, Socket)>,
    timer: Option<Timeout>,
    /// Opens the lines that the records of classes call for, once that code is here.
    resume_classes: Option<Resume>,
}

type Resume = fn(&mut Switchboard, &mut Store);

thread_local! {
    static NETWORK: RefCell<Option<Network>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// From now on, keeps the relay up to the records of live games.
pub fn start() {
    if NETWORK.with_borrow(Option::is_some) {
        return;
    }
    with_store(|store| store.recover(&drafts::get(UNSAVED.0).unwrap_or_default()));
    ["online", "pageshow", "visibilitychange"]
        .into_iter()
        .for_each(|it| page::listen(it, |_| wake()));
    // By then no component is being drawn, so none owns the effect.
    page::after_render(|| {
        effect(|| {
            let unsaved = stored(|store| store.unsaved(UNSAVED.1));
            drafts::set(UNSAVED.0, Some(&*unsaved).filter(|text| !text.is_empty()));
            resume();
        });
    });
    let board = Switchboard::new(relay::login(), relay::random());
    NETWORK.set(Some(Network { board, sockets: Vec::new(), timer: None, resume_classes: None }));
    resume();
}

/// The same for classes too, after taking in what format 2 has kept of them.
pub fn start_classes() {
    start();
    let hook = |it: &mut Network| it.resume_classes.replace(nim_class::live::resume);
    if NETWORK.with_borrow_mut(|network| network.as_mut().and_then(hook)).is_none() {
        with_store(nim_class::format_2::take_in);
        page::listen("storage", |_| with_store(nim_class::format_2::take_in));
        resume();
    }
}

fn resume() {
    if relay::exists() {
        let classes = NETWORK.with_borrow(|network| network.as_ref()?.resume_classes);
        act(|board, store| {
            Matches::resume(board, store, Registry::ALL);
            classes.inspect(|resume| resume(board, store));
        });
    }
}

/// Tries every line again at once.
pub fn wake() {
    act(|board, _| board.wake(clock::now()));
}

/// Changes something, and then stores and sends what follows from it, in that order.
pub(super) fn act<T>(work: impl FnOnce(&mut Switchboard, &mut Store) -> T) -> Option<T> {
    let result = with_store(|store| {
        NETWORK.with_borrow_mut(|network| {
            let network = network.as_mut()?;
            let result = work(&mut network.board, store);
            network.run(store);
            Some(result)
        })
    });
    CHANGED.with(ArcTrigger::notify);
    result
}

/// Reads the lines, for a view or memo that is to follow them.
pub(super) fn read<T>(read: impl FnOnce(&Switchboard) -> Option<T>) -> Option<T> {
    CHANGED.with(ArcTrigger::track);
    NETWORK.with_borrow(|network| read(&network.as_ref()?.board))
}

impl Network {
    fn run(&mut self, store: &mut Store) {
        let now = clock::now();
        for (id, command) in self.board.run(store, now) {
            match command {
                Command::Open => {
                    let report = move |report: nim_live::Report| {
                        act(|board, store| board.report(id, report, store, clock::now()));
                    };
                    self.sockets.extend(Socket::open(report).map(|socket| (id, socket)));
                }
                Command::Close => self.sockets.retain(|(own, _)| *own != id),
                Command::Send(bytes) => {
                    self.sockets
                        .iter()
                        .filter(|(own, _)| *own == id)
                        .for_each(|(_, it)| it.send(&bytes));
                }
            }
        }
        // Set afresh after each message, as a hidden tab slows a chain of timers to one a minute.
        let wait = self.board.next_tick().saturating_sub(now).min(LONGEST_WAIT_MS);
        self.timer = Some(clock::after(wait as u32, || _ = act(|_, _| ())));
    }
}

/// Keeps a party's line open and on show for as long as the calling component lives.
pub(super) fn show<P: Party>(code: Code, make: impl FnOnce(Random) -> P) -> Memo<Connection> {
    act(|board, _| {
        board.open(code, |random| Some(make(random)));
        board.show::<P>(code, true);
    });
    on_cleanup(move || _ = act(|board, _| board.show::<P>(code, false)));
    connection::<P>(code)
}

pub(super) fn connection<P: Party>(code: Code) -> Memo<Connection> {
    memo(move || read(|board| Some(board.connection::<P>(code))).unwrap_or_default())
}

/// Works out rooms' keys off the main thread, until the component that made it goes.
#[derive(Clone, Copy)]
pub struct Locksmith {
    job: StoredValue<Option<Job>, LocalStorage>,
    pub is_busy: RwSignal<bool>,
    pub has_failed: RwSignal<bool>,
}

impl Locksmith {
    pub fn new() -> Self {
        start();
        Self {
            job: StoredValue::new_local(None),
            is_busy: RwSignal::new(false),
            has_failed: RwSignal::new(false),
        }
    }

    /// Opens the room of a code, unless it is opening one already.
    pub fn open(self, code: Code, then: impl Fn(Room) + 'static) {
        if self.is_busy.get_untracked() {
            return;
        }
        let hear = move |slice: Option<Slice>| {
            let room = slice.and_then(|slice| Room::read(code, &slice.findings));
            self.job.set_value(None);
            self.is_busy.set(false);
            self.has_failed.set(room.is_none());
            room.map(&then);
        };
        let job = Job::start(format!("room {code}"), Box::new(hear));
        job.iter().for_each(Job::ask_for_slice);
        self.is_busy.set(job.is_some());
        self.has_failed.set(job.is_none());
        self.job.set_value(job);
    }

    /// Opens a new room, and gives it with its host's key.
    pub fn host(self, purpose: Purpose, then: impl Fn((Room, Identity)) + 'static) {
        let me = Identity::new(&mut relay::random());
        self.open(me.code(purpose), move |room| then((room, me.clone())));
    }
}
