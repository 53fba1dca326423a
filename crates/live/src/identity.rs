use std::fmt;

use ed25519_compact::{KeyPair, Seed, Signature, x25519};
use hex::FromHex;

use crate::random::derive;
use crate::{Code, Key, Purpose, Random, Room};

/// One person's Ed25519 key in one room. A new one for each room leaves nothing to track.
#[derive(Clone)]
pub struct Identity(KeyPair);

/// Who signed something. It is written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PublicKey([u8; 32]);

/// A text, its signer and a signature that holds in one room. It is written as those three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signed {
    /// Who signed it, if [`Signed::holds_in`] says so.
    pub signer: PublicKey,
    signature: [u8; 64],
    /// What they said.
    pub text: String,
}

impl Identity {
    /// A new person.
    pub fn new(random: &mut Random) -> Self {
        Self(KeyPair::from_seed(Seed::new(random.bytes())))
    }

    /// The secret, as one word to store.
    pub fn write(&self) -> String {
        hex::encode(*self.0.sk.seed())
    }

    /// Reads what [`Identity::write`] gave.
    pub fn read(word: &str) -> Option<Self> {
        KeyPair::try_from_seed(Seed::new(FromHex::from_hex(word).ok()?)).ok().map(Self)
    }

    /// How others know this person.
    pub fn public(&self) -> PublicKey {
        PublicKey(*self.0.pk)
    }

    /// The code of the room that this person would host.
    pub fn code(&self, purpose: Purpose) -> Code {
        Code::of(&self.public(), purpose)
    }

    /// Signs a text for one room.
    pub fn sign(&self, room: &Room, text: String) -> Signed {
        let signature = *self.0.sk.sign(in_room(room, &text), None);
        Signed { signer: self.public(), signature, text }
    }

    /// A key that only this person and `other` can work out, by X25519. What it opens was sealed
    /// by one of the two, so it needs no signature. `None` if `other` is no real key.
    pub fn key_with(&self, other: &PublicKey, room: &Room) -> Option<Key> {
        let own = x25519::SecretKey::from_ed25519(&self.0.sk).ok()?;
        let shared = x25519::PublicKey::from_ed25519(&other.ed25519()).ok()?.dh(&own).ok()?;
        let (low, high) = (other.0.min(*self.0.pk), other.0.max(*self.0.pk));
        Some(Key::new(derive("pair", &[&*shared, &low, &high, room.id().as_bytes()])))
    }
}

fn in_room(room: &Room, text: &str) -> String {
    [room.id(), " ", text].concat()
}

impl PublicKey {
    /// Reads its 64 digits.
    pub fn read(word: &str) -> Option<Self> {
        FromHex::from_hex(word).ok().map(Self)
    }

    /// A short name for its owner's slots, which tells the relay nothing of the key.
    pub fn tag(&self) -> String {
        hex::encode(derive::<8>("tag", &[&self.0]))
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    fn ed25519(&self) -> ed25519_compact::PublicKey {
        ed25519_compact::PublicKey::new(self.0)
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl Signed {
    /// Reads one and checks its signature.
    pub fn read(written: &str, room: &Room) -> Option<Self> {
        Self::read_unchecked(written).filter(|signed| signed.holds_in(room))
    }

    /// Reads one on trust. Checking is slow, so what brings no news can be dropped first.
    pub fn read_unchecked(written: &str) -> Option<Self> {
        let (signer, rest) = written.split_once(' ')?;
        let (signature, text) = rest.split_once(' ')?;
        let signature = FromHex::from_hex(signature).ok()?;
        Some(Self { signer: PublicKey::read(signer)?, signature, text: text.into() })
    }

    /// Whether its signer signed this text for this room.
    pub fn holds_in(&self, room: &Room) -> bool {
        let signature = Signature::new(self.signature);
        self.signer.ed25519().verify(in_room(room, &self.text), &signature).is_ok()
    }
}

impl fmt::Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.signer, hex::encode(self.signature), self.text)
    }
}
