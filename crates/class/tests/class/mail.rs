//! Codes as they arrive.

use data_encoding::BASE64_MIME;
use nim_class::{Damage, Work, find_codes};
use nim_core::save::{MemoryDisk, Store};

use crate::people::{add, set, work};

fn works(text: &str) -> Vec<Result<Work, Damage>> {
    find_codes(text).into_iter().map(|found| found.work.map(|(_, work)| work)).collect()
}

#[test]
fn codes_survive_mail_at_every_width() {
    let work = work(&set("heaps=3-4-5"), "Ана", 1, "* A2 C3");
    for width in 1..80 {
        let code = work.code();
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let mail = format!(
            "Hello,\r\nI liked nim-wise 1-3-5!\r\n> > {}\r\nBest wishes\n<https://a.org/#/class/{}>.",
            lines.join("=\r\n> > "),
            code.to_lowercase().replace('-', "–")
        );
        assert_eq!(find_codes(&mail)[0].line, 3);
        assert_eq!(works(&mail), vec![Ok(work.clone()); 2]);
    }
}

#[test]
fn a_damaged_code_is_named_and_spoils_no_other() {
    let work = work(&set("heaps=3-4-5"), "Ben", 1, "* A2 C3");
    let code = work.code();
    let pile = format!("{}\n{code}\nNIM-W4-9-AAA\nNIM-W1-", &code[..code.len() - 9]);
    let broken = |name: Option<&str>| Err(Damage::Broken(name.map(String::from)));
    assert_eq!(works(&pile), [broken(Some("Ben")), Ok(work), Err(Damage::Newer), broken(None)]);
}

#[test]
fn a_saved_mail_is_read_in_any_encoding() {
    let work = work(&set("heaps=3-4-5"), "Ана", 1, "* A2 C3");
    let code = work.code();
    let broken_by = |gap: &str| [&code[..20], &code[20..41], &code[41..]].join(gap);
    let mail = |kind: &str, encoding: &str, body: &str| {
        format!(
            "From: a@example.org\r\nContent-Type: text/{kind}; charset=utf-8\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n{body}\r\n\r\n"
        )
    };
    let in_base64 = mail("html", "base64", &BASE64_MIME.encode(broken_by("<br />").as_bytes()));
    let both = format!(
        "MIME-Version: 1.0\nContent-Type: multipart/alternative; boundary=b\n\n--b\nContent-Type: text/plain\n\n{code}\n--b\nContent-Type: text/html\n\n<p>{code}</p>\n--b--\n"
    );
    let headless = ["=0D=0A", "<br />", "&nbsp;", "</div><div dir=3D\"ltr\">"].map(broken_by);
    let quoted = mail("plain", "quoted-printable", &headless[0]);
    for text in headless.iter().chain([&quoted, &in_base64]) {
        assert_eq!(works(text), [Ok(work.clone())], "{text}");
    }
    assert!(works(&both).iter().all(|found| found.as_ref() == Ok(&work)));
    assert_eq!(works(&[&*in_base64, &quoted, &in_base64].concat()), vec![Ok(work); 3]);
}

#[test]
fn complaints_are_summed_up() {
    let store = &mut Store::new(MemoryDisk::default());
    let receipt = add(store, &"NIM-W1-\n".repeat(80_000), None);
    assert_eq!((receipt.complaints.len(), receipt.unlisted), (6, [79_994, 0, 0]));
    let of_set = |size| work(&set(&format!("heaps={size}")), "Ann", 1, "").code();
    let receipt = add(store, &(1..=400).map(of_set).collect::<String>(), None);
    assert_eq!((receipt.taken, receipt.complaints.len(), receipt.unlisted), (1, 6, [0, 0, 393]));
}
