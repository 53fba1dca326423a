//! A broker in memory, on a clock of its own, which is as strict and as awkward as MQTT 5 allows.
//!
//! It acknowledges late, sends what it has retained after newer messages, and drops a client that
//! passes any limit that it has stated. It shares no code with the client.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::{Broker, Happening, Socket};

const STEP_MS: u64 = 250;

/// What its CONNACK says.
#[derive(Clone, Copy)]
pub struct Demands {
    pub receive_maximum: u16,
    pub packet_bytes: u32,
    pub keep_alive_seconds: u16,
    pub maximum_qos: u8,
    pub retains: bool,
    /// 0 to accept a client.
    pub reason: u8,
}

impl Demands {
    pub const STRICT: Self = Self {
        receive_maximum: 10,
        packet_bytes: 32 * 1024,
        keep_alive_seconds: 6,
        maximum_qos: 1,
        retains: true,
        reason: 0,
    };

    fn connack(self) -> Vec<u8> {
        let properties = [
            &[0x21][..],
            &self.receive_maximum.to_be_bytes(),
            &[0x27],
            &self.packet_bytes.to_be_bytes(),
            b"\x26\0\x01a\0\x01b\x13",
            &self.keep_alive_seconds.to_be_bytes(),
            &[0x24, self.maximum_qos, 0x25, self.retains.into()],
        ]
        .concat();
        packet(0x20, &[&[0, self.reason, properties.len() as u8], &properties[..]].concat())
    }
}

#[derive(Default)]
struct Session {
    filters: Vec<String>,
    will: Option<String>,
    heard_at: u64,
    in_flight: u16,
    inbox: VecDeque<Happening>,
    /// Packets for its inbox, at the next step.
    late: Vec<Vec<u8>>,
    is_open: bool,
}

struct State {
    demands: Demands,
    now: u64,
    retained: BTreeMap<String, Vec<u8>>,
    sessions: Vec<Session>,
    offences: Vec<&'static str>,
}

#[derive(Clone)]
pub struct StandIn(Rc<RefCell<State>>);

impl StandIn {
    pub fn new(demands: Demands) -> Self {
        let (now, retained, sessions, offences) = Default::default();
        Self(Rc::new(RefCell::new(State { demands, now, retained, sessions, offences })))
    }

    pub fn demand(&self, demands: Demands) {
        self.0.borrow_mut().demands = demands;
    }

    /// Why it has dropped clients, other than for silence.
    pub fn offences(&self) -> Vec<&'static str> {
        self.0.borrow().offences.clone()
    }

    /// Drops every client, and remembers nothing.
    pub fn restart(&self) {
        let mut state = self.0.borrow_mut();
        (0..state.sessions.len()).for_each(|index| state.close(index));
        state.retained.clear();
    }

    /// The slots that are full, in any room.
    pub fn slots(&self) -> Vec<String> {
        let slot = |topic: &String| topic.splitn(3, '/').last().unwrap().to_owned();
        self.0.borrow().retained.keys().map(slot).collect()
    }
}

impl Broker for StandIn {
    fn dial(&self) -> Box<dyn Socket> {
        let mut state = self.0.borrow_mut();
        let (inbox, heard_at) = ([Happening::Opened].into(), state.now);
        state.sessions.push(Session { inbox, heard_at, is_open: true, ..Session::default() });
        Box::new(End { broker: self.clone(), index: state.sessions.len() - 1 })
    }

    fn now(&self) -> u64 {
        self.0.borrow().now
    }

    fn idle(&self) {
        let state = &mut *self.0.borrow_mut();
        state.now += STEP_MS;
        for index in 0..state.sessions.len() {
            let session = &mut state.sessions[index];
            session.inbox.extend(session.late.drain(..).map(Happening::Received));
            session.in_flight = 0;
            if state.now - session.heard_at > u64::from(state.demands.keep_alive_seconds) * 1500 {
                state.close(index);
            }
        }
    }
}

impl State {
    fn close(&mut self, index: usize) {
        let session = &mut self.sessions[index];
        if std::mem::take(&mut session.is_open) {
            session.late.clear();
            session.inbox.push_back(Happening::Closed);
            session.will.take().inspect(|will| self.publish(will, &[]));
        }
    }

    fn publish(&mut self, topic: &str, payload: &[u8]) {
        match payload {
            [] => self.retained.remove(topic),
            _ => self.retained.insert(topic.into(), payload.into()),
        };
        for session in self.sessions.iter_mut().filter(|it| it.is_open) {
            if session.filters.iter().any(|filter| matches(filter, topic)) {
                session.inbox.push_back(Happening::Received(message(0x30, topic, payload)));
            }
        }
    }

    fn take(&mut self, index: usize, bytes: &[u8]) -> Result<(), &'static str> {
        let (demands, session) = (self.demands, &mut self.sessions[index]);
        let body = &bytes[2 + bytes[1..].iter().position(|&byte| byte < 128).unwrap()..];
        session.heard_at = self.now;
        match bytes[0] {
            _ if bytes.len() > demands.packet_bytes as usize => return Err("packet too large"),
            0x10 => {
                let after_id = string(after_properties(&body[10..])).1;
                session.will = Some(string(after_properties(after_id)).0);
                session.inbox.push_back(Happening::Received(demands.connack()));
            }
            0x82 => {
                let filter = string(after_properties(&body[2..])).0;
                session.inbox.push_back(Happening::Received(vec![0x90, 4, body[0], body[1], 0, 0]));
                let kept = self.retained.iter().filter(|(topic, _)| matches(&filter, topic));
                session.late.extend(kept.map(|(topic, payload)| message(0x31, topic, payload)));
                session.filters.push(filter);
            }
            0x31 | 0x33 if !demands.retains => return Err("retain not supported"),
            0x33 if demands.maximum_qos == 0 => return Err("QoS not supported"),
            0x33 if session.in_flight == demands.receive_maximum => return Err("receive maximum"),
            kind @ (0x31 | 0x33) => {
                let (topic, rest) = string(body);
                let (id, rest) = rest.split_at(if kind == 0x33 { 2 } else { 0 });
                session.late.extend((kind == 0x33).then(|| packet(0x40, id)));
                session.in_flight += u16::from(kind == 0x33);
                self.publish(&topic, after_properties(rest));
            }
            0xc0 => session.late.push(vec![0xd0, 0]),
            _ => return Err("unknown packet"),
        }
        Ok(())
    }
}

struct End {
    broker: StandIn,
    index: usize,
}

impl Socket for End {
    fn send(&mut self, bytes: Vec<u8>) {
        let mut state = self.broker.0.borrow_mut();
        if state.sessions[self.index].is_open
            && let Err(offence) = state.take(self.index, &bytes)
        {
            state.offences.push(offence);
            state.close(self.index);
        }
    }

    fn next(&mut self) -> Option<Happening> {
        self.broker.0.borrow_mut().sessions[self.index].inbox.pop_front()
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.broker.0.borrow_mut().close(self.index);
    }
}

fn matches(filter: &str, topic: &str) -> bool {
    match filter.strip_suffix(['#', '+']) {
        Some(start) => topic.starts_with(start),
        None => filter == topic,
    }
}

fn string(bytes: &[u8]) -> (String, &[u8]) {
    let (text, rest) = bytes[2..].split_at(usize::from(bytes[0]) * 256 + usize::from(bytes[1]));
    (String::from_utf8(text.into()).unwrap(), rest)
}

fn after_properties(bytes: &[u8]) -> &[u8] {
    &bytes[1 + usize::from(bytes[0])..]
}

fn message(kind: u8, topic: &str, payload: &[u8]) -> Vec<u8> {
    packet(kind, &[&(topic.len() as u16).to_be_bytes(), topic.as_bytes(), &[0], payload].concat())
}

fn packet(kind: u8, body: &[u8]) -> Vec<u8> {
    let length = match body.len() {
        short @ ..128 => vec![short as u8],
        long @ ..16_384 => vec![long as u8 | 128, (long >> 7) as u8],
        long => vec![long as u8 | 128, (long >> 7) as u8 | 128, (long >> 14) as u8],
    };
    [&[kind], &length[..], body].concat()
}
