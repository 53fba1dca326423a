//! What mail programs do to a text.

use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::{Message, MessageParser, MessagePart, PartType};

/// After an empty line, one of these begins the next of several saved mails.
const FIRST_HEADERS: [&str; 6] =
    ["From ", "From:", "Return-Path:", "Received:", "Delivered-To:", "MIME-Version:"];

/// Each mail of a pile, with the number of its first line.
pub fn split(text: &str) -> Vec<(usize, &str)> {
    let (mut starts, mut at, mut follows_gap) = (vec![(1, 0)], 0, false);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if follows_gap && FIRST_HEADERS.iter().any(|header| line.starts_with(header)) {
            starts.push((number, at));
        }
        (at, follows_gap) = (at + line.len(), line.trim().is_empty() || line.starts_with("--"));
    }
    let ends = starts.iter().skip(1).map(|&(_, at)| at).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(number, start), end)| (number, &text[start..end])).collect()
}

/// A mail's words without their encodings, if it can have any. It may have lost its headers.
pub fn decoded(mail: &str) -> Option<String> {
    let has_parts = |message: &Message| {
        message.parts.iter().any(|part| part.headers.iter().any(|it| it.name.is_mime_header()))
    };
    let words = match MessageParser::default().parse(mail).filter(has_parts) {
        Some(message) => contents(&message),
        None if mail.contains(['=', '<', '&']) => mail.into(),
        None => return None,
    };
    let unquoted =
        |line: &str| quoted_printable_decode(line.as_bytes()).unwrap_or_else(|| line.into());
    let bytes: Vec<u8> = words.split_inclusive('\n').flat_map(unquoted).collect();
    Some(without_markup(&String::from_utf8_lossy(&bytes)))
}

/// No character of a code is ever an entity, so the parser's table of them need not be downloaded.
fn without_markup(html: &str) -> String {
    let mut pieces = html.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    let text = pieces
        .fold(first, |text, piece| text + piece.split_once('>').map_or(piece, |(_, after)| after));
    let is_entity = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#');
    text.split('&')
        .map(|piece| {
            piece
                .split_once(';')
                .filter(|(name, _)| is_entity(name))
                .map_or(piece, |(_, after)| after)
        })
        .collect()
}

fn contents(message: &Message) -> String {
    let of_part = |part: &MessagePart| -> String {
        match &part.body {
            PartType::Message(forwarded) => contents(forwarded),
            PartType::Multipart(_) => String::new(),
            _ => String::from_utf8_lossy(part.contents()).into(),
        }
    };
    message.parts.iter().map(of_part).collect::<Vec<_>>().join("\n")
}
