//! The latest post of each slot, and how far it has got.

use crate::mqtt::{self, Limits};

/// Stands among the ids in flight for a ping, whose answer covers all before it. No packet has it.
const PING: u16 = 0;

struct Post {
    slot: String,
    /// What the payload says. Each sealing differs, so this tells a repeat from news.
    text: String,
    payload: Vec<u8>,
    seconds: u32,
    is_due: bool,
    sent_as: Option<u16>,
    is_delivered: bool,
}

#[derive(Default)]
pub struct Outbox {
    posts: Vec<Post>,
    in_flight: Vec<u16>,
    last_id: u16,
}

/// A post is larger than the broker takes.
pub struct TooLarge;

impl Outbox {
    pub fn put(&mut self, slot: &str, text: &str, seconds: u32, seal: impl FnOnce() -> Vec<u8>) {
        if self.get(slot).is_none_or(|post| post.text != text) {
            self.posts.retain(|post| post.slot != slot);
            let (slot, text, payload) = (slot.into(), text.into(), seal());
            let (is_due, sent_as, is_delivered) = (true, None, false);
            self.posts.push(Post { slot, text, payload, seconds, is_due, sent_as, is_delivered });
        }
    }

    fn get(&self, slot: &str) -> Option<&Post> {
        self.posts.iter().find(|post| post.slot == slot)
    }

    pub fn has(&self, slot: &str) -> bool {
        self.get(slot).is_some()
    }

    pub fn is_delivered(&self, slot: &str) -> bool {
        self.get(slot).is_some_and(|post| post.is_delivered)
    }

    pub fn is_all_delivered(&self) -> bool {
        self.posts.iter().all(|post| post.is_delivered)
    }

    /// Sends some slots again. An emptied one needs that only until it has arrived.
    pub fn repeat(&mut self, is_wanted: impl Fn(&str) -> bool) {
        for post in self.posts.iter_mut().filter(|post| is_wanted(&post.slot)) {
            post.is_due |= !(post.payload.is_empty() && post.is_delivered);
        }
    }

    /// Nothing that was in flight will be answered now.
    pub fn begin_afresh(&mut self) {
        self.in_flight.clear();
        self.repeat(|_| true);
    }

    pub fn next_id(&mut self) -> u16 {
        self.last_id = self.last_id.checked_add(1).unwrap_or(1);
        self.last_id
    }

    /// The packets that may go now.
    pub fn due(&mut self, root: &str, limits: Limits) -> Result<Vec<Vec<u8>>, TooLarge> {
        let room =
            if limits.acknowledges { limits.in_flight - self.in_flight.len() } else { usize::MAX };
        let mut packets = Vec::new();
        while packets.len() < room
            && let Some(index) = self.posts.iter().position(|post| post.is_due)
        {
            let (id, post) = (self.next_id(), &mut self.posts[index]);
            let topic = [root, &post.slot].concat();
            let packet = mqtt::retain(
                &topic,
                &post.payload,
                limits.acknowledges.then_some(id),
                post.seconds,
            );
            if packet.len() > limits.packet_bytes {
                return Err(TooLarge);
            }
            (post.is_due, post.sent_as) = (false, Some(id));
            self.in_flight.push(id);
            packets.push(packet);
        }
        if !limits.acknowledges && !packets.is_empty() {
            packets.push(self.ping(limits));
        }
        Ok(packets)
    }

    pub fn ping(&mut self, limits: Limits) -> Vec<u8> {
        self.in_flight.extend((!limits.acknowledges).then_some(PING));
        mqtt::PING.into()
    }

    pub fn pong(&mut self) {
        let covered = self.in_flight.iter().position(|&id| id == PING).map_or(0, |at| at + 1);
        for id in self.in_flight.drain(..covered).collect::<Vec<_>>() {
            self.stored(id);
        }
    }

    pub fn stored(&mut self, id: u16) {
        self.in_flight.retain(|&own| own != id || own == PING);
        for post in self.posts.iter_mut().filter(|post| post.sent_as == Some(id)) {
            post.is_delivered = true;
        }
    }
}
