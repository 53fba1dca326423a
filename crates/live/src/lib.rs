//! Live play through any MQTT 5 broker, with no I/O, clock or entropy of its own.
//!
//! A [`Code`] names a [`Room`] and its host. A [`Client`] keeps a connection to the room's slots
//! on the broker. What goes in them is sealed with a [`Key`] and signed by an [`Identity`].
//! A [`Switchboard`] runs a client for each [`Party`]. `docs/formats/live.md` gives the bytes.
#![warn(missing_docs)]

mod client;
mod code;
mod connection;
pub mod game;
mod identity;
mod mqtt;
mod outbox;
pub mod race;
mod random;
mod room;
mod switchboard;

pub use client::{Client, Command, Login, MAX_PAYLOAD, News, PRESENCE};
pub use code::{Code, CodeError, Purpose};
pub use connection::{Connection, Rejection};
pub use identity::{Identity, PublicKey, Signed};
pub use random::Random;
pub use room::{Key, Room};
pub use switchboard::{Party, Report, Switchboard};
