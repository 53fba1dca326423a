//! Live play through any MQTT 5 broker, with no I/O, clock or entropy of its own.
//!
//! A [`Code`] names a [`Room`] and its host. A [`Client`] keeps a connection to the room's slots
//! on the broker. What goes in them is sealed with a [`Key`] and signed by an [`Identity`].
//! `docs/formats.md` gives the bytes.
#![warn(missing_docs)]

mod client;
mod code;
pub mod game;
mod identity;
mod mqtt;
mod name;
mod random;
mod room;

pub use client::{Client, Command, Connection, Event, Login, MAX_PAYLOAD, PRESENCE};
pub use code::{Code, CodeError, Purpose};
pub use identity::{Identity, PublicKey, Signed};
pub use name::{MAX_NAME_CHARS, tidy_name};
pub use random::Random;
pub use room::{Key, Room};
