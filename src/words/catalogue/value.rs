//! What may fill a placeholder. `Display` will not do, as it would let an error's English through.

use std::fmt::Write;

use nim_core::HeapId;

use super::Msg;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Number(u32),
    Heap(HeapId),
    Text(&'a str),
    Message(Msg),
}

const ISOLATE: char = '\u{2068}';

fn runs_leftwards(c: char) -> bool {
    matches!(c as u32, 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

impl Value<'_> {
    pub(super) fn write_to(self, text: &mut String) {
        let _ = match self {
            Self::Number(number) => write!(text, "{number}"),
            Self::Heap(id) => write!(text, "{id}"),
            // A name that runs right to left would turn the numbers after it round.
            Self::Text(words)
                if words.chars().any(runs_leftwards)
                    && !text.ends_with(ISOLATE)
                    && !words.chars().any(|c| c == ISOLATE) =>
            {
                write!(text, "{ISOLATE}{words}\u{2069}")
            }
            Self::Text(words) => text.write_str(words),
            Self::Message(message) => text.write_str(&message.text()),
        };
    }

    /// The number that chooses a plural form.
    #[inline(always)]
    pub fn count(self) -> u32 {
        debug_assert!(matches!(self, Self::Number(_)), "a plural form follows a number");
        if let Self::Number(count) = self { count } else { 0 }
    }
}

pub trait Fill {
    fn value(&self) -> Value<'_>;
}

macro_rules! fills {
    ($($type:ty: $it:ident => $value:expr,)+) => {$(
        impl Fill for $type {
            #[inline(always)]
            fn value(&self) -> Value<'_> {
                let $it = self;
                $value
            }
        }
    )+};
}

fills! {
    u8: number => Value::Number((*number).into()),
    u32: number => Value::Number(*number),
    usize: number => Value::Number(*number as u32),
    HeapId: id => Value::Heap(*id),
    str: text => Value::Text(text),
    String: text => Value::Text(text),
    Msg: message => Value::Message(*message),
}

impl<T: Fill + ?Sized> Fill for &T {
    #[inline(always)]
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}
