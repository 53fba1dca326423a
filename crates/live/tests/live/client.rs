//! The client's timing, on a clock of the test's own.

use nim_live::{Client, Command, Connection, Login, News, Purpose, Rejection};

use crate::network::{hosted, random};

fn client(login: Login) -> Client {
    Client::new(&hosted(Purpose::Game, 0).0, login, &mut random(1))
}

fn sent(client: &mut Client) -> Vec<Vec<u8>> {
    let bytes = |command| if let Command::Send(bytes) = command { Some(bytes) } else { None };
    client.commands().into_iter().filter_map(bytes).collect()
}

/// Plays a broker that accepts the client.
fn connect(client: &mut Client, now: u64) {
    client.tick(now);
    client.opened();
    client.commands();
    assert_eq!(client.received(&[0x20, 3, 0, 0, 0], now), [News::Connected]);
}

#[test]
fn a_post_waits_for_the_connection_expires_in_a_week_and_is_repeated() {
    let mut client = client(Login::default());
    client.post("a", "old", || b"old".into());
    client.post("a", "new", || b"new".into());
    connect(&mut client, 0);
    let ending = [&[5, 2][..], &604_800_u32.to_be_bytes(), b"new"].concat();
    assert!(matches!(&sent(&mut client)[..], [_subscription, only] if only.ends_with(&ending)));
    let repeats = [10_000, 20_000, 30_000].map(|now| {
        client.tick(now);
        client.received(&[0xd0, 0], now);
        sent(&mut client).iter().any(|packet| packet.ends_with(&ending))
    });
    assert_eq!(repeats, [false, false, true]);
}

#[test]
fn a_silent_line_is_dropped_and_tried_again_for_ever() {
    let mut client = client(Login::default());
    connect(&mut client, 0);
    client.commands();
    client.wake(1_000);
    client.tick(1_000);
    client.tick(9_000);
    assert_eq!(client.commands(), [Command::Send(vec![0xc0, 0]), Command::Close]);
    let mut now = 9_000;
    assert_eq!(client.connection(), Connection::Connecting);
    for _ in 0..100 {
        assert!((250..4_300).contains(&(client.next_tick() - now)));
        now = client.next_tick();
        client.tick(now);
        client.closed(now);
        assert_eq!(client.commands(), [Command::Open, Command::Close]);
    }
    assert_eq!(client.connection(), Connection::Unreachable);
    connect(&mut client, now + 5_000);
    assert_eq!(client.connection(), Connection::Online);
}

#[test]
fn a_hosted_brokers_account_is_sent_and_its_refusal_is_named() {
    let mut client = client(Login { user: "nim".into(), password: "pw".into() });
    client.tick(0);
    client.opened();
    assert!(sent(&mut client)[0].ends_with(b"\0\x03nim\0\x02pw"));
    assert_eq!(client.received(&[0x20, 3, 0, 0x86, 0], 0), []);
    assert_eq!(client.commands(), [Command::Close]);
    assert_eq!(client.connection(), Connection::Refused(Rejection::Account));
}
