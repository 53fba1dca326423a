//! The three ways to write a message. Placeholders are matched to arguments while compiling,
//! so a call costs only its text and its values.

/// A message, as a `String`: `t!("Take {count} from heap {heap}.", count, heap = id)`.
macro_rules! t {
    ($(context = $context:literal,)? $text:literal $(,)?) => {
        $crate::words::msg!($(context = $context,)? $text).text()
    };
    ($(context = $context:literal,)? $text:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::words::catalogue::filled!(
            say, $crate::words::catalogue::source!([$($context)?] $text), []
            $(, $name $(= $value)?)+
        )
    };
}

/// A message whose form follows its first argument: `tn!("{count} match", "{count} matches", count)`.
macro_rules! tn {
    (
        $(context = $context:literal,)? $one:literal, $other:literal,
        $count:ident $(= $number:expr)? $(, $name:ident $(= $value:expr)?)* $(,)?
    ) => {
        $crate::words::catalogue::filled!(
            say_counted, $crate::words::catalogue::source!([$($context)?] $one, $other), [$count],
            $count $(= $number)? $(, $name $(= $value)?)*
        )
    };
}

/// A message for a constant table, to be said later: `msg!("Kayles")`.
macro_rules! msg {
    ($(context = $context:literal,)? $text:literal $(,)?) => {{
        const _: () = $crate::words::catalogue::Placeholders::of($text).check(&[], "");
        $crate::words::Msg($crate::words::catalogue::source!([$($context)?] $text))
    }};
}

macro_rules! source {
    ([$($context:literal)?] $one:literal $(, $other:literal)?) => {
        concat!($($context, "\u{4}",)? $one $(, "\0", $other)?)
    };
}

macro_rules! filled {
    (@argument $name:ident) => { $name };
    (@argument $name:ident = $value:expr) => { $value };
    ($say:ident, $source:expr, [$($count:ident)?] $(, $name:ident $(= $value:expr)?)+) => {
        // A `match` keeps the arguments' temporaries alive.
        match ($(&$crate::words::catalogue::filled!(@argument $name $(= $value)?),)+) {
            ($($name,)+) => {
                use $crate::words::catalogue::{Fill, Placeholders, $say};
                const FOUND: Placeholders = Placeholders::of($source);
                const ARGUMENTS: &[&str] = &[$(stringify!($name)),+];
                const _: () = FOUND.check(ARGUMENTS, stringify!($($count)?));
                const MARKED: &str = match str::from_utf8(&const { FOUND.marked::<{ FOUND.marked_length }>() }) {
                    Ok(text) => text,
                    Err(_) => unreachable!(),
                };
                // Written out, as filling a blank array would leave a loop at each call.
                let given = [$(Fill::value($name)),+];
                let values = [$(given[const { FOUND.supplier(ARGUMENTS, stringify!($name)) }]),+];
                $say(MARKED, &values $(, Fill::value($count).count())?)
            }
        }
    };
}

pub(crate) use filled;
pub(crate) use msg;
pub(crate) use source;
pub(crate) use t;
pub(crate) use tn;
