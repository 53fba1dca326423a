//! The few packets of MQTT 5 that a [`Client`](crate::Client) sends and reads.

pub const PING: [u8; 2] = [0xc0, 0];
/// The largest packet, either way. `relay/mosquitto.conf` has the same number.
pub const MAX_PACKET: usize = 32 * 1024;

const MESSAGE_EXPIRY: u8 = 0x02;
const MAXIMUM_PACKET_SIZE: u8 = 0x27;
/// Reason codes from here up are refusals.
const REFUSED: u8 = 0x80;
pub const WRONG_VERSION: u8 = 0x84;

pub enum Packet {
    Accepted(Limits),
    /// The broker says no, or goodbye, with this reason code.
    Refused(u8),
    Subscribed,
    /// The broker has the message with this id.
    Stored(u16),
    Pong,
    Publish {
        topic: String,
        payload: Vec<u8>,
        /// Whether it was kept from before the subscription.
        is_retained: bool,
    },
}

/// What a broker asks of its clients.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Messages that may await their acknowledgement at once.
    pub in_flight: usize,
    pub packet_bytes: usize,
    pub keep_alive_seconds: u16,
    pub acknowledges: bool,
    pub retains: bool,
}

impl Limits {
    /// What holds unless the broker says otherwise. It gives a silent device half as long again.
    pub const USUAL: Self = Self {
        in_flight: u16::MAX as usize,
        packet_bytes: MAX_PACKET,
        keep_alive_seconds: 20,
        acknowledges: true,
        retains: true,
    };

    fn read(mut properties: &[u8]) -> Option<Self> {
        let mut limits = Self::USUAL;
        while let Some((&id, rest)) = properties.split_first() {
            let length = match id {
                0x24 | 0x25 | 0x28..=0x2a => 1,
                0x13 | 0x21 | 0x22 => 2,
                0x11 | MAXIMUM_PACKET_SIZE => 4,
                0x26 => rest.len() - split_string(split_string(rest)?.1)?.1.len(),
                _ => rest.len() - split_string(rest)?.1.len(),
            };
            let (value, rest) = rest.split_at_checked(length)?;
            let number =
                value.iter().fold(0, |number: usize, &byte| number << 8 | usize::from(byte));
            match id {
                0x13 if number > 0 => limits.keep_alive_seconds = number as u16,
                0x21 => limits.in_flight = number.max(1),
                0x24 => limits.acknowledges = number > 0,
                0x25 => limits.retains = number > 0,
                MAXIMUM_PACKET_SIZE => limits.packet_bytes = number,
                _ => {}
            }
            properties = rest;
        }
        Some(limits)
    }
}

/// The broker sent what is not MQTT.
pub struct Broken;

/// Starts a clean session. When it ends, the broker clears the retained message at `will`.
pub fn connect(id: &str, user: &str, password: &str, will: &str) -> Vec<u8> {
    // A user name, a retained will and a clean start; and a password if there is one.
    let flags = 0b1010_0110 | u8::from(!password.is_empty()) << 6;
    let password = if password.is_empty() { Vec::new() } else { string(password) };
    let properties = property(MAXIMUM_PACKET_SIZE, MAX_PACKET as u32);
    let keep_alive = Limits::USUAL.keep_alive_seconds;
    let head = [&string("MQTT"), &[5, flags][..], &keep_alive.to_be_bytes(), &properties].concat();
    packet(0x10, &[&head, &string(id), &[0], &string(will), &string(""), &string(user), &password])
}

/// Subscribes at most once (QoS 0), with retained messages and our own.
pub fn subscribe(filter: &str, id: u16) -> Vec<u8> {
    packet(0x82, &[&id.to_be_bytes(), &[0], &string(filter), &[0]])
}

/// A retained message, at QoS 1 if it has an id. An empty one removes what was kept.
pub fn retain(topic: &str, payload: &[u8], id: Option<u16>, seconds: u32) -> Vec<u8> {
    let (kind, id) = id.map_or((0x31, Vec::new()), |id| (0x33, id.to_be_bytes().into()));
    packet(kind, &[&string(topic), &id, &property(MESSAGE_EXPIRY, seconds), payload])
}

fn string(text: &str) -> Vec<u8> {
    [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat()
}

/// A list of one four-byte property.
fn property(id: u8, value: u32) -> Vec<u8> {
    [&[5, id][..], &value.to_be_bytes()].concat()
}

fn packet(kind: u8, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    let (mut bytes, mut length) = (vec![kind], body.len());
    while length >= 128 {
        bytes.push(length as u8 | 128);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend(body);
    bytes
}

/// Takes the first packet off a stream, if all of it has come.
pub fn read(stream: &mut Vec<u8>) -> Result<Option<Packet>, Broken> {
    let Some((&kind, rest)) = stream.split_first() else { return Ok(None) };
    let Some((length, rest)) = split_length(rest) else {
        return if rest.len() < 4 { Ok(None) } else { Err(Broken) };
    };
    if length > MAX_PACKET {
        return Err(Broken);
    }
    let Some((body, rest)) = rest.split_at_checked(length) else { return Ok(None) };
    let packet = parse(kind, body).ok_or(Broken)?;
    stream.drain(..stream.len() - rest.len());
    Ok(Some(packet))
}

fn parse(kind: u8, body: &[u8]) -> Option<Packet> {
    Some(match (kind, body) {
        (0x20, &[_, reason @ REFUSED..=u8::MAX, ..])
        | (0x40, &[_, _, reason @ REFUSED..=u8::MAX, ..]) => Packet::Refused(reason),
        // MQTT 3 numbers its refusals from 1.
        (0x20, [_, 1..=u8::MAX, ..]) => Packet::Refused(WRONG_VERSION),
        (0x20, [_, _, rest @ ..]) => Packet::Accepted(Limits::read(split_properties(rest)?.0)?),
        (0x30 | 0x31, _) => {
            let (topic, rest) = split_string(body)?;
            let (topic, payload) = (str::from_utf8(topic).ok()?, split_properties(rest)?.1);
            Packet::Publish {
                topic: topic.into(),
                payload: payload.into(),
                is_retained: kind == 0x31,
            }
        }
        (0x40, &[high, low, ..]) => Packet::Stored(u16::from_be_bytes([high, low])),
        (0x90, [_, _, rest @ ..]) => match *split_properties(rest)?.1.first()? {
            reason @ REFUSED.. => Packet::Refused(reason),
            _ => Packet::Subscribed,
        },
        (0xd0, _) => Packet::Pong,
        (0xe0, _) => Packet::Refused(body.first().copied().unwrap_or(0)),
        _ => return None,
    })
}

fn split_string(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u16::from_be_bytes(length).into())
}

fn split_properties(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = split_length(bytes)?;
    rest.split_at_checked(length)
}

/// A length of up to four bytes, seven bits in each, and what follows it.
fn split_length(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, rest) = bytes.split_at(bytes.iter().take(4).position(|&byte| byte < 128)? + 1);
    Some((digits.iter().rev().fold(0, |length, &byte| length << 7 | usize::from(byte & 127)), rest))
}
