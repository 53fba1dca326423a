//! What format 2 kept of classes, as loose texts.
//!
//! A tab of that release may still be open, and would end its class or empty its table if its keys
//! went. So they stay until what they hold is erased, and whatever is new in them is taken in again.

use nim_core::notation::join;
use nim_core::order::Arrange;
use nim_core::save::Store;
use nim_live::Code;

use crate::live::{Attendance, Teaching};
use crate::{HandIn, Keeper, Outline, Sets, Work};

/// A set on each line, the one in hand first.
const SETS: &str = "nim2.class";
/// With a code: the room's secret and the last notice. With a pupil too: their key.
const SEATS: &str = "nim2.seat.";

/// With a group: a code on each line.
fn work_key(keeper: Keeper) -> &'static str {
    ["nim2.class.", "nim2.work."][keeper as usize]
}

fn class_key(group: u32) -> String {
    format!("{SETS}.{group}.live")
}

/// Takes all of it into the records. A second time changes nothing.
pub fn take_in(store: &mut Store) {
    if let Some(listed) = store.text(SETS) {
        let outlines: Vec<_> = listed.lines().filter_map(|line| Outline::read(line).ok()).collect();
        outlines.iter().for_each(|outline| take_in_class(store, outline.group()));
        store.update(|sets: &mut Sets| {
            sets.last = sets.last.or(outlines.first().map(Outline::group));
            outlines.into_iter().rev().for_each(|outline| sets.put(outline));
        });
    }
    for keeper in [Keeper::Teacher, Keeper::Tablet] {
        for key in store.keys_under(work_key(keeper)) {
            let Ok(group) = key[work_key(keeper).len()..].parse() else { continue };
            let codes = store.text(&key).unwrap_or_default();
            let read = |code: &str| {
                Work::read(code).ok().map(|it| HandIn {
                    pupil: it.pupil,
                    age: it.age,
                    code: code.into(),
                })
            };
            keeper.update(store, group, |marks| {
                codes.lines().filter_map(read).for_each(|it| _ = marks.put(it))
            });
        }
    }
    let mut seats = store.keys_under(SEATS);
    // A room's key comes before its pupils'.
    seats.arrange_by(Ord::cmp);
    for key in seats {
        let (code, pupil) = key[SEATS.len()..].split_once('.').unwrap_or((&key[SEATS.len()..], ""));
        let text = store.text(&key).unwrap_or_default();
        store.update_at(code, |own: &mut Attendance| own.take_in_format_2(pupil, &text));
    }
}

fn take_in_class(store: &mut Store, group: u32) {
    let Some(text) = store.text(&class_key(group)) else {
        return Teaching::change(store, group, Teaching::lose_format_2);
    };
    if let Some(code) = text.lines().nth(1).and_then(|secrets| secrets.split(' ').next()) {
        store.update_at(code, |class: &mut Teaching| class.take_in_format_2(group, &text));
    }
}

fn keep_lines(store: &mut Store, key: &str, is_kept: &dyn Fn(&str) -> bool) {
    let text = store.text(key).unwrap_or_default();
    if !text.lines().all(is_kept) {
        let kept = join(text.lines().filter(|line| is_kept(line)), "\n");
        store.set_text(key, (!kept.is_empty()).then_some(kept));
    }
}

pub(crate) fn erase_set(store: &mut Store, group: u32) {
    keep_lines(store, SETS, &|line| {
        Outline::read(line).ok().is_none_or(|set| set.group() != group)
    });
    erase_class(store, group);
}

pub(crate) fn erase_class(store: &mut Store, group: u32) {
    store.set_text(&class_key(group), None);
}

pub(crate) fn erase_work(store: &mut Store, keeper: Keeper, group: u32, pupil: Option<u32>) {
    let is_anothers =
        |code: &str| pupil.is_some() && Work::read(code).ok().map(|it| it.pupil) != pupil;
    keep_lines(store, &format!("{}{group}", work_key(keeper)), &is_anothers);
}

pub(crate) fn erase_seats(store: &mut Store, code: Code, pupil: Option<u32>) {
    let keys = match pupil {
        Some(pupil) => vec![format!("{SEATS}{code}.{pupil}")],
        None => store.keys_under(&format!("{SEATS}{code}")),
    };
    keys.iter().for_each(|key| store.set_text(key, None));
}
