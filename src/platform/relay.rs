//! The site's relay, and sockets to it.

use js_sys::{Uint8Array, decode_uri_component};
use leptos::prelude::{document, window};
use nim_live::{Login, Random, Report};
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{BinaryType, MessageEvent, Url, WebSocket};

use super::IN_BROWSER;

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

/// The account that the site names for its relay, if any.
pub fn login() -> Login {
    address().map(|(_, login)| login).unwrap_or_default()
}

/// Bytes fit for keys. Unlike `crypto.subtle`, their source is there on plain HTTP.
pub fn random() -> Random {
    let mut seed = [0; 32];
    assert!(getrandom::fill(&mut seed).is_ok(), "every browser has getRandomValues");
    Random::from_seed(seed)
}

/// A WebSocket to the relay. Dropping it closes it, and nothing more is reported.
pub struct Socket {
    socket: WebSocket,
    _handler: Closure<dyn Fn(web_sys::Event)>,
}

impl Socket {
    pub fn open(report: impl Fn(Report) + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(&address()?.0, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let handler = Closure::new(move |event: web_sys::Event| match event.type_().as_str() {
            "open" => report(Report::Opened),
            "close" => report(Report::Closed),
            _ => {
                let bytes = Uint8Array::new(&event.unchecked_into::<MessageEvent>().data());
                report(Report::Received(&bytes.to_vec()));
            }
        });
        set_handler(&socket, Some(handler.as_ref().unchecked_ref()));
        Some(Self { socket, _handler: handler })
    }

    /// A socket that cannot send is about to report that it has closed.
    pub fn send(&self, bytes: &[u8]) {
        let _ = self.socket.send_with_u8_array(bytes);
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
