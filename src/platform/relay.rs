//! A WebSocket to the site's relay, which does whatever a [`Client`] asks.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use js_sys::{Date, Uint8Array, decode_uri_component};
use leptos::leptos_dom::helpers::WindowListenerHandle;
use leptos::prelude::{document, window, window_event_listener_untyped};
use nim_live::{Client, Command, Connection, Event, Login, Random, Room};
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{BinaryType, MessageEvent, Url, WebSocket};

use super::{IN_BROWSER, clock};

/// `NIM_RELAY`, which the builder writes into the page.
fn given_address() -> Option<String> {
    let root = IN_BROWSER.then(|| document().document_element())??;
    root.get_attribute("data-relay").filter(|address| !address.is_empty())
}

/// Whether this site offers live play.
pub fn exists() -> bool {
    given_address().is_some()
}

/// The socket's address, and any account that was given in it.
fn address() -> Option<(String, Login)> {
    let url = Url::new_with_base(&given_address()?, &window().location().href().ok()?).ok()?;
    let decoded = |text: String| decode_uri_component(&text).map_or(text, String::from);
    let login = Login { user: decoded(url.username()), password: decoded(url.password()) };
    let scheme = if matches!(&*url.protocol(), "https:" | "wss:") { "wss://" } else { "ws://" };
    Some(([scheme.into(), url.host(), url.pathname(), url.search()].concat(), login))
}

/// Bytes fit for keys. Unlike `crypto.subtle`, their source is there on plain HTTP.
pub fn random() -> Random {
    let mut seed = [0; 32];
    assert!(getrandom::fill(&mut seed).is_ok(), "every browser has getRandomValues");
    Random::from_seed(seed)
}

fn now() -> u64 {
    Date::now() as u64
}

/// A connection to one room, which mends itself until it is dropped.
pub struct Relay {
    line: Rc<Line>,
    listeners: Vec<WindowListenerHandle>,
}

type Report = dyn Fn(&mut Client, Vec<Event>, Connection);

struct Line {
    address: String,
    client: RefCell<Client>,
    socket: RefCell<Option<Socket>>,
    timer: RefCell<Option<Timeout>>,
    report: Box<Report>,
}

impl Relay {
    /// Follows the room's slots that match `filters`. `None` if the site has no relay.
    ///
    /// `report` is called whenever the socket or its timer has done something, never from within
    /// a call to this type. It posts through the client that it is given.
    pub fn open(
        room: &Room,
        filters: &[&str],
        report: impl Fn(&mut Client, Vec<Event>, Connection) + 'static,
    ) -> Option<Self> {
        let (address, login) = address()?;
        let client = RefCell::new(Client::new(room, filters, login, &mut random(), now()));
        let (socket, timer) = Default::default();
        let line = Rc::new(Line { address, client, socket, timer, report: Box::new(report) });
        let listen = |event| {
            let line = Rc::downgrade(&line);
            window_event_listener_untyped(event, move |_| step(&line, &|client| client.wake(now())))
        };
        let listeners = ["online", "pageshow", "visibilitychange"].map(listen).into();
        line.obey();
        Some(Self { line, listeners })
    }

    /// Hangs up once the broker has had time to read what was last sent.
    pub fn close_soon(self) {
        clock::after(1_000, move || drop(self)).forget();
    }

    /// Lets `work` post or clear, and sends the result.
    pub fn with<T>(&self, work: impl FnOnce(&mut Client) -> T) -> T {
        let result = work(&mut self.line.client.borrow_mut());
        self.line.obey();
        result
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.listeners.drain(..).for_each(WindowListenerHandle::remove);
    }
}

fn step(line: &Weak<Line>, tell: &dyn Fn(&mut Client)) {
    if let Some(line) = line.upgrade() {
        tell(&mut line.client.borrow_mut());
        line.pass_on(Vec::new());
    }
}

impl Line {
    fn pass_on(self: &Rc<Self>, events: Vec<Event>) {
        let connection = self.client.borrow().connection(now());
        (self.report)(&mut self.client.borrow_mut(), events, connection);
        self.obey();
    }

    fn obey(self: &Rc<Self>) {
        let commands = self.client.borrow_mut().commands();
        for command in commands {
            match command {
                Command::Open => drop(self.socket.replace(Socket::open(self))),
                Command::Close => drop(self.socket.take()),
                // A socket that cannot send is about to report that it has closed.
                Command::Send(bytes) => {
                    self.socket.borrow().as_ref().map(|it| it.socket.send_with_u8_array(&bytes));
                }
            }
        }
        // Set afresh after each message, as a hidden tab slows a chain of timers to one a minute.
        let wait = self.client.borrow().next_tick().saturating_sub(now());
        let line = Rc::downgrade(self);
        let tick = move || step(&line, &|client| client.tick(now()));
        self.timer.replace(Some(clock::after(wait as u32, tick)));
    }
}

struct Socket {
    socket: WebSocket,
    _handler: Closure<dyn Fn(web_sys::Event)>,
}

impl Socket {
    fn open(line: &Rc<Line>) -> Option<Self> {
        let socket = WebSocket::new_with_str(&line.address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let line = Rc::downgrade(line);
        let handler = Closure::new(move |event: web_sys::Event| match event.type_().as_str() {
            "open" => step(&line, &Client::opened),
            "close" => step(&line, &|client| client.closed(now())),
            _ => {
                let Some(line) = line.upgrade() else { return };
                let bytes = Uint8Array::new(&event.unchecked_into::<MessageEvent>().data());
                let events = line.client.borrow_mut().received(&bytes.to_vec(), now());
                line.pass_on(events);
            }
        });
        set_handler(&socket, Some(handler.as_ref().unchecked_ref()));
        Some(Self { socket, _handler: handler })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        set_handler(&self.socket, None);
        let _ = self.socket.close();
    }
}

fn set_handler(socket: &WebSocket, handler: Option<&js_sys::Function>) {
    socket.set_onopen(handler);
    socket.set_onmessage(handler);
    socket.set_onclose(handler);
}
