use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use hex::FromHex;

use crate::random::derive;
use crate::{Code, Random};

/// Argon2id at 19 MiB and two passes: what each guess at a code costs a relay.
const STRETCH: Params = match Params::new(19 * 1024, 2, 1, None) {
    Ok(params) => params,
    Err(_) => panic!("these are within Argon2's ranges"),
};
/// A sealed text is padded to a multiple of this, so that its length tells less.
const BLOCK: usize = 128;

/// What a code gives its holders: a place on the relay, and the key to what is there.
#[derive(Clone)]
pub struct Room {
    code: Code,
    secret: [u8; 32],
    id: String,
    key: Key,
}

/// Seals texts with XChaCha20-Poly1305.
#[derive(Clone)]
pub struct Key([u8; 32]);

impl Room {
    /// The room of a code. This is slow on purpose: do it off the main thread, and keep [`Room::write`] for next time.
    pub fn open(code: Code) -> Self {
        let mut secret = [0; 32];
        let stretched = Argon2::new(Algorithm::Argon2id, Version::V0x13, STRETCH)
            .hash_password_into(code.to_string().as_bytes(), b"nim live 1", &mut secret);
        assert!(stretched.is_ok(), "Argon2 ran out of memory");
        Self::with_secret(code, secret)
    }

    /// Its secret, as one word to store.
    pub fn write(&self) -> String {
        hex::encode(self.secret)
    }

    /// Reads what [`Room::write`] gave.
    pub fn read(code: Code, word: &str) -> Option<Self> {
        Some(Self::with_secret(code, FromHex::from_hex(word).ok()?))
    }

    fn with_secret(code: Code, secret: [u8; 32]) -> Self {
        let id = hex::encode(derive::<16>("room", &[&secret]));
        Self { code, secret, id, key: Key(derive("key", &[&secret])) }
    }

    /// Its code.
    pub fn code(&self) -> Code {
        self.code
    }

    /// What the relay knows it by.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The key that everybody in it has.
    pub fn key(&self) -> &Key {
        &self.key
    }
}

impl Key {
    pub(crate) fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// Seals a text for one slot. It opens in no other.
    pub fn seal(&self, slot: &str, text: &str, random: &mut Random) -> Vec<u8> {
        let mut padded = text.as_bytes().to_vec();
        padded.resize(text.len().next_multiple_of(BLOCK), 0);
        let nonce: [u8; 24] = random.bytes();
        let sealed =
            self.cipher().encrypt(&nonce.into(), Payload { msg: &padded, aad: slot.as_bytes() });
        [&nonce, sealed.unwrap_or_default().as_slice()].concat()
    }

    /// The text, if this key sealed it for this slot and no bit has changed.
    pub fn open(&self, slot: &str, sealed: &[u8]) -> Option<String> {
        let (&nonce, msg) = sealed.split_first_chunk::<24>()?;
        let padded = self.cipher().decrypt(&nonce.into(), Payload { msg, aad: slot.as_bytes() });
        Some(str::from_utf8(&padded.ok()?).ok()?.trim_end_matches('\0').into())
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.0.into())
    }
}
