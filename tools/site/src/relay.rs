//! `NIM_RELAY`, the broker for live play. It goes into the page alone, never into the program.

use anyhow::{Result, ensure};

pub struct Relay {
    /// For the page's `data-relay`; empty if there is none.
    pub attribute: String,
    /// What it adds to the security policy. A path on the same host needs nothing.
    pub policy: String,
}

impl Relay {
    pub fn read(given: &str) -> Result<Self> {
        let address = given.trim();
        let origin = origin(address);
        let is_path = address.starts_with('/') && !address.starts_with("//");
        let is_plain = |c: char| c.is_ascii_graphic() && !"\"'<>#\\".contains(c);
        ensure!(
            (address.is_empty() || is_path || origin.is_some()) && address.chars().all(is_plain),
            "NIM_RELAY must be a WebSocket's address, like wss://relay.example.org/mqtt, \
             or a path on the site's host, like /relay; not {given}"
        );
        let policy = origin.map(|origin| format!("; connect-src 'self' {origin}"));
        Ok(Self { attribute: address.replace('&', "&amp;"), policy: policy.unwrap_or_default() })
    }
}

fn origin(address: &str) -> Option<String> {
    let (scheme, rest) = address.split_once("://")?;
    let host = rest.split(['/', '?']).next()?.rsplit('@').next()?;
    let is_host = host.starts_with(|c: char| c.is_ascii_alphanumeric())
        && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    (is_host && ["ws", "wss"].contains(&scheme)).then(|| format!("{scheme}://{host}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_gains_only_the_relays_origin() {
        let policy = |given| Relay::read(given).unwrap().policy;
        assert_eq!(
            policy(" wss://u:p@a.org:8884/mqtt?x "),
            "; connect-src 'self' wss://a.org:8884"
        );
        assert_eq!([policy(""), policy("/relay")], ["", ""]);
    }

    #[test]
    fn what_is_no_address_stops_the_build() {
        for given in ["a.org", "mqtt://a.org", "//a.org", "wss://", "wss://a;b", "/a\"b", "/a b"] {
            assert!(Relay::read(given).is_err(), "{given}");
        }
    }
}
