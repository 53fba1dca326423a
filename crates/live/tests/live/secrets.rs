//! Codes, seals and signatures.

use nim_live::{Code, CodeError, Identity, Purpose, Room, Signed};

use crate::network::random;

fn people() -> [Identity; 3] {
    [1, 2, 3].map(|seed| Identity::new(&mut random(seed)))
}

fn rooms() -> [Room; 2] {
    let code = Code::of(&people()[0].public(), Purpose::Class);
    ["1", "2"].map(|digit| Room::read(code, &digit.repeat(64)).unwrap())
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let typed = [
        "7k2m 01qx 9tz4",
        " 7K2M-O1QX-9TZ4. ",
        "7K2M–0lQX—9TZ4",
        "7K2M\u{a0}0IQX\u{200b}9TZ4",
        "７Ｋ２Ｍ０１ＱＸ９ＴＺ４",
        "٧K٢M01QX9TZ4",
        "https://example.org/nim/?a=b#/live/7K2M01QX9TZ4/?utm_source=x",
        "https://example.org/#%2Flive%2F7K2M01QX9TZ4).",
    ];
    for text in typed {
        assert_eq!(text.parse::<Code>().unwrap().to_string(), "7K2M01QX9TZ4", "{text}");
    }
    assert_eq!("7K2M 01QX".parse::<Code>(), Err(CodeError::Length(8)));
    assert_eq!("7K2M01QX9TZé".parse::<Code>(), Err(CodeError::Character('é')));
}

#[test]
fn a_code_names_its_host_and_its_purpose() {
    let [host, other, _] = people().map(|person| person.public());
    for purpose in [Purpose::Game, Purpose::Class] {
        let code: Code = Code::of(&host, purpose).to_string().parse().unwrap();
        assert_eq!(code.purpose(), purpose);
        assert!(code.is_hosted_by(&host) && !code.is_hosted_by(&other));
    }
}

#[test]
fn a_seal_opens_only_whole_and_in_its_own_slot_and_room() {
    let [room, other] = rooms();
    let sealed = room.key().seal("a", "move=A2", &mut random(1));
    assert_eq!(room.key().open("a", &sealed).as_deref(), Some("move=A2"));
    assert_eq!([room.key().open("b", &sealed), other.key().open("a", &sealed)], [None, None]);
    for index in 0..sealed.len() {
        let mut changed = sealed.clone();
        changed[index] ^= 1;
        assert_eq!(room.key().open("a", &changed), None);
        assert_eq!(room.key().open("a", &sealed[..index]), None);
    }
}

#[test]
fn a_signature_holds_only_for_its_signer_text_and_room() {
    let ([room, other_room], [signer, other, _]) = (rooms(), people());
    let written = signer.sign(&room, "move=A2".into()).to_string();
    assert_eq!(Signed::read(&written, &room).unwrap().signer, signer.public());
    let claimed = written.replace(&signer.public().to_string(), &other.public().to_string());
    assert_eq!(Signed::read(&claimed, &room), None);
    assert_eq!(Signed::read(&written.replace("=A2", "=A3"), &room), None);
    assert_eq!(Signed::read(&written, &other_room), None);
}

#[test]
fn two_people_share_a_key_that_the_rest_of_the_room_lacks() {
    let ([room, _], [teacher, pupil, other]) = (rooms(), people());
    let key = |own: &Identity, with: &Identity| own.key_with(&with.public(), &room).unwrap();
    let sealed = key(&pupil, &teacher).seal("a", "results", &mut random(1));
    assert_eq!(key(&teacher, &pupil).open("a", &sealed).as_deref(), Some("results"));
    for wrong in [&key(&other, &teacher), &key(&other, &pupil), room.key()] {
        assert_eq!(wrong.open("a", &sealed), None);
    }
}
