//! How a connection stands, for the person.

use crate::mqtt::WRONG_VERSION;

/// How a connection stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// Not through yet, or just dropped.
    #[default]
    Connecting,
    /// Through. What the broker has kept may still be on its way.
    Online,
    /// Through for long enough that a slot which has not come is probably empty.
    Settled,
    /// Still trying, after long enough to say so.
    Unreachable,
    /// The broker has said no.
    Refused(Rejection),
}

impl Connection {
    /// Whether messages get through.
    pub fn is_online(self) -> bool {
        matches!(self, Self::Online | Self::Settled)
    }
}

/// Why a broker will not serve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// The user name or the password is wrong, or has no access.
    Account,
    /// A limit on connections or messages is reached.
    Quota,
    /// It keeps no retained messages.
    NoRetaining,
    /// A message is larger than it takes.
    TooLarge,
    /// It does not speak MQTT 5.
    Version,
    /// Another reason, by its MQTT code.
    Other(u8),
}

impl Rejection {
    /// `None` for a reason that passes by itself, such as a restart.
    pub(crate) fn of(reason: u8) -> Option<Self> {
        Some(match reason {
            ..=0x80 | 0x88 | 0x89 | 0x8b | 0x8d | 0x8e | 0x98 | 0xa0 => return None,
            WRONG_VERSION => Self::Version,
            0x86 | 0x87 | 0x8a | 0x8c => Self::Account,
            0x95 => Self::TooLarge,
            0x96 | 0x97 | 0x9f => Self::Quota,
            0x9a => Self::NoRetaining,
            _ => Self::Other(reason),
        })
    }
}
