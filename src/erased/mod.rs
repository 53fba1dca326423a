//! Views, attributes, memos and effects behind pointers.
//!
//! Leptos compiles its update machinery afresh for every closure that it is given, and players
//! download each copy. Passing closures through these functions leaves one copy in all.

mod memo;
mod patched;

use std::sync::Arc;

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
pub use memo::{Memo, memo};
pub use patched::patched;

/// A disposed view or memo would otherwise stay on the list of each longer-lived signal it read.
fn unsubscribe_when_disposed() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

/// A view that is redrawn, in place, whenever a signal that it reads changes.
pub fn redrawn<V: IntoAny>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    #[inline(never)]
    fn erased(mut view: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
        let draw = move || {
            unsubscribe_when_disposed();
            view()
        };
        draw.into_any()
    }
    erased(Box::new(move || view().into_any()))
}

/// An attribute that follows the signals that it reads, to spread as `{..attr("id", …)}`.
/// `None` leaves it out.
pub fn attr<V: Into<Option<String>>>(
    name: &'static str,
    value: impl Fn() -> V + Send + 'static,
) -> AnyAttribute {
    #[inline(never)]
    fn erased(
        name: &'static str,
        value: Box<dyn FnMut() -> Option<String> + Send>,
    ) -> AnyAttribute {
        custom_attribute(name, value).into_any_attr()
    }
    erased(name, Box::new(move || value().into()))
}

/// A view, or nothing.
pub fn maybe(view: Option<impl IntoAny>) -> AnyView {
    view.map_or_else(|| ().into_any(), IntoAny::into_any)
}

/// Views one after another.
pub fn list(views: impl IntoIterator<Item = impl IntoAny>) -> AnyView {
    views.into_iter().map(IntoAny::into_any).collect::<Vec<_>>().into_any()
}

/// A view that exists while a condition holds, and is drawn afresh only when that changes.
pub fn when<V: IntoAny>(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> V + Send + 'static,
) -> AnyView {
    fn erased(holds: Memo<bool>, view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        redrawn(move || maybe(holds.get().then(|| untrack(&view))))
    }
    erased(memo(holds), Box::new(move || view().into_any()))
}

/// Numbered items that each follow their own signals, so a move redraws only what it touched.
/// One more or fewer leaves the others alone, unless the count passes a power of two.
pub fn repeat(
    count: Memo<usize>,
    item: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(count: Memo<usize>, item: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
        let slots = memo(move || count.get().next_power_of_two());
        let slot = move |index| {
            let item = item.clone();
            when(move || index < count.get(), move || item(index))
        };
        redrawn(move || list((0..slots.get()).map(&slot)))
    }
    erased(count, Arc::new(item))
}

/// Runs now, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn erased(mut run: Box<dyn FnMut()>) {
        Effect::new(move |_: Option<()>| {
            unsubscribe_when_disposed();
            run();
        });
    }
    erased(Box::new(run));
}
