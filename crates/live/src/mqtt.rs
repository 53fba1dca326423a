//! The few packets of MQTT 5 that a [`Client`](crate::Client) sends and reads.

pub const PING: [u8; 2] = [0xc0, 0];
/// The largest packet, either way. `relay/mosquitto.conf` has the same number.
pub const MAX_PACKET: usize = 32 * 1024;

const MESSAGE_EXPIRY: u8 = 0x02;
const MAXIMUM_PACKET_SIZE: u8 = 0x27;
/// Reason codes from here up are refusals.
const REFUSED: u8 = 0x80;

pub enum Packet {
    Accepted,
    Publish {
        topic: String,
        payload: Vec<u8>,
    },
    /// An acknowledgement, or the answer to a ping.
    Other,
}

/// The broker refused us or said goodbye, or sent what is not MQTT.
pub struct Broken;

/// Starts a clean session. When it ends, the broker clears the retained message at `will`.
pub fn connect(id: &str, user: &str, password: &str, will: &str, keep_alive: u16) -> Vec<u8> {
    // A user name, a retained will and a clean start; and a password if there is one.
    let flags = 0b1010_0110 | u8::from(!password.is_empty()) << 6;
    let password = if password.is_empty() { Vec::new() } else { string(password) };
    let properties = property(MAXIMUM_PACKET_SIZE, MAX_PACKET as u32);
    let head = [&string("MQTT"), &[5, flags][..], &keep_alive.to_be_bytes(), &properties].concat();
    packet(0x10, &[&head, &string(id), &[0], &string(will), &string(""), &string(user), &password])
}

/// Subscribes at most once (QoS 0), with retained messages and our own.
pub fn subscribe(filters: &[String]) -> Vec<u8> {
    let filters: Vec<u8> =
        filters.iter().flat_map(|filter| string(filter).into_iter().chain([0])).collect();
    packet(0x82, &[&[0, 1, 0], &filters])
}

/// A retained message. It goes at QoS 1, since a broker is free not to keep one at QoS 0.
pub fn retain(topic: &str, payload: &[u8], id: u16, seconds: u32) -> Vec<u8> {
    packet(0x33, &[&string(topic), &id.to_be_bytes(), &property(MESSAGE_EXPIRY, seconds), payload])
}

/// Removes a retained message.
pub fn clear(topic: &str) -> Vec<u8> {
    packet(0x31, &[&string(topic), &[0]])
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
    match kind {
        0x20 => (*body.get(1)? < REFUSED).then_some(Packet::Accepted),
        0x30 | 0x31 => {
            let (&length, rest) = body.split_first_chunk()?;
            let (topic, rest) = rest.split_at_checked(u16::from_be_bytes(length).into())?;
            let (topic, payload) = (str::from_utf8(topic).ok()?, after_properties(rest)?);
            Some(Packet::Publish { topic: topic.into(), payload: payload.into() })
        }
        0x40 => body.get(2).is_none_or(|&reason| reason < REFUSED).then_some(Packet::Other),
        0x90 => {
            let reasons = after_properties(body.get(2..)?)?;
            reasons.iter().all(|&reason| reason < REFUSED).then_some(Packet::Other)
        }
        0xd0 => Some(Packet::Other),
        _ => None,
    }
}

fn after_properties(bytes: &[u8]) -> Option<&[u8]> {
    let (length, rest) = split_length(bytes)?;
    rest.get(length..)
}

/// A length of up to four bytes, seven bits in each, and what follows it.
fn split_length(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, rest) = bytes.split_at(bytes.iter().take(4).position(|&byte| byte < 128)? + 1);
    Some((digits.iter().rev().fold(0, |length, &byte| length << 7 | usize::from(byte & 127)), rest))
}
