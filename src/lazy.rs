//! Code that the first move does not wait for.
//!
//! [`lazy_view!`] and [`lazy_value!`] each name a *part*. A release build moves all that only a
//! part reaches into a file of its own, which `parts.js` links in when it is first wanted, or else
//! soon after the start. In a debug build, and natively, every part is always here.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::erased::redrawn;
use crate::platform::page;
use crate::words::t;

/// Declares a function that draws a view as soon as the named part is here.
///
/// ```ignore
/// lazy_view! {
///     part share;
///     pub fn share_sheet(session: Session) -> AnyView {
///         view! { <ShareSheet session /> }.into_any()
///     }
/// }
/// ```
macro_rules! lazy_view {
    (
        part $part:ident;
        $(#[$meta:meta])*
        $vis:vis fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> AnyView $body:block
    ) => {
        $(#[$meta])*
        $vis fn $name($($argument: $type),*) -> AnyView {
            let draw = $crate::lazy::split_off!($part, fn($($type),*) -> AnyView, {
                |$($argument),*| $body
            });
            let draw = move || draw()($(Clone::clone(&$argument)),*);
            $crate::lazy::view_in(stringify!($part), Box::new(draw))
        }
    };
}

/// Declares a [`Lazy`] value, such as a function or a trait object, whose code is in a part.
///
/// ```ignore
/// lazy_value! {
///     part kayles;
///     pub const KAYLES: Lazy<&'static dyn Rules> = &Kayles;
/// }
/// ```
macro_rules! lazy_value {
    (
        part $part:ident;
        $(#[$meta:meta])*
        $vis:vis const $name:ident: Lazy<$type:ty> = $value:expr;
    ) => {
        $(#[$meta])*
        $vis const $name: $crate::lazy::Lazy<$type> = $crate::lazy::Lazy::new(
            stringify!($part),
            $crate::lazy::split_off!($part, $type, { $value }),
        );
    };
}

/// A function that returns `$value`, and that may be called only once the part is here.
macro_rules! split_off {
    ($part:ident, $type:ty, $value:block) => {{
        #[cfg(not(all(target_arch = "wasm32", not(debug_assertions))))]
        fn fetch() -> $type $value

        #[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
        fn fetch() -> $type {
            #[wasm_split_helpers::wasm_split($part, wasm_split_path = $crate::lazy::linked)]
            fn split_point() -> $type $value
            $crate::lazy::finish(split_point())
        }
        fetch
    }};
}

pub(crate) use lazy_value;
pub(crate) use lazy_view;
pub(crate) use split_off;

/// A value that can be made only once its part is here.
pub struct Lazy<T> {
    part: &'static str,
    make: fn() -> T,
}

impl<T: 'static> Lazy<T> {
    pub const fn new(part: &'static str, make: fn() -> T) -> Self {
        Self { part, make }
    }

    /// The value, or else `None` while the part loads. A view or memo that got `None` runs again.
    pub fn get(&self) -> Option<T> {
        is_here(self.part).then(self.make)
    }

    /// Calls `then` now if the part is here, and otherwise when it arrives, with no reactive owner.
    pub fn when_here(&self, then: impl FnOnce(T) + 'static) {
        let make = self.make;
        run_when_here((self.part, Box::new(move || then(make()))));
    }
}

type Task = (&'static str, Box<dyn FnOnce()>);

thread_local! {
    static ARRIVED: ArcTrigger = ArcTrigger::new();
    static WAITING: RefCell<Vec<Task>> = const { RefCell::new(Vec::new()) };
}

/// Wakes whatever waits for a part each time that `parts.js` has linked one in.
pub fn follow_arrivals() {
    page::listen("nimpart", |_| {
        WAITING.take().into_iter().for_each(run_when_here);
        ARRIVED.with(ArcTrigger::notify);
    });
}

fn is_here(part: &str) -> bool {
    let is_here = page::want_part(part);
    if !is_here {
        ARRIVED.with(ArcTrigger::track);
    }
    is_here
}

fn run_when_here((part, task): Task) {
    if page::want_part(part) {
        task();
    } else {
        WAITING.with_borrow_mut(|waiting| waiting.push((part, task)));
    }
}

/// What [`lazy_view!`] expands to.
pub fn view_in(part: &'static str, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    redrawn(move || {
        if is_here(part) {
            untrack(&draw)
        } else {
            view! { <p class="loading">{t!("Loading…")}</p> }.into_any()
        }
    })
}

/// In place of the splitter's own loader. Our split points are called only once their part is
/// linked, so there is never anything to load.
#[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
pub mod linked {
    pub mod rt {
        use std::convert::Infallible;
        use std::pin::Pin;

        pub use wasm_split_helpers::rt::{LoadCallbackFn, LoadFn};

        pub struct LazySplitLoader;

        impl LazySplitLoader {
            pub const fn new(_: LoadFn) -> Self {
                Self
            }
        }

        pub async fn ensure_loaded(_: Pin<&LazySplitLoader>) -> Result<(), Infallible> {
            Ok(())
        }
    }
}

/// The splitter makes each split point `async`, though ours never wait.
#[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
pub fn finish<T>(call: impl Future<Output = T>) -> T {
    use std::task::{Context, Poll, Waker};
    let mut call = std::pin::pin!(call);
    loop {
        if let Poll::Ready(value) = call.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return value;
        }
    }
}
