use crate::{Identity, PublicKey, Random, Room, Signed};

/// Past this many, a newcomer takes the place of the one heard from longest ago.
const MOST_DEVICES: usize = 256;

/// Who is connected: each signs the name of the slot that the broker empties when they go.
#[derive(Default)]
pub struct Presence(Vec<Signed>);

impl Presence {
    pub fn proof(room: &Room, person: &Identity, slot: &str, random: &mut Random) -> Vec<u8> {
        room.key().seal(slot, &person.sign(room, slot.into()).to_string(), random)
    }

    pub fn hear(&mut self, room: &Room, slot: &str, sealed: &[u8]) {
        let proof = room.key().open(slot, sealed).and_then(|text| Signed::read_unchecked(&text));
        let proof =
            proof.filter(|it| it.text == slot && (self.0.contains(it) || it.holds_in(room)));
        if sealed.is_empty() || proof.is_some() {
            self.0.retain(|known| known.text != slot);
            self.0.extend(proof);
            self.0.drain(..self.0.len().saturating_sub(MOST_DEVICES));
        }
    }

    pub fn has(&self, person: &PublicKey) -> bool {
        self.0.iter().any(|proof| proof.signer == *person)
    }
}
