//! A memo whose value is behind a pointer, so that memos of every type share their machinery.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;

use leptos::prelude::{self as reactive, Read, ReadUntracked, Signal, Track};

use super::unsubscribe_when_disposed;

/// A derived value that wakes its readers only when it changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    derive: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn erased(derive: Box<dyn Fn() -> Value + Send + Sync>) -> reactive::Memo<Value> {
        reactive::Memo::new(move |_| {
            unsubscribe_when_disposed();
            derive()
        })
    }
    Memo(erased(Box::new(move || Box::new(derive()))), PhantomData)
}

/// Leptos's memo, with the same methods.
pub struct Memo<T>(reactive::Memo<Value>, PhantomData<fn() -> T>);

impl<T: 'static> Memo<T> {
    pub fn track(self) {
        self.0.track();
    }

    pub fn read(self) -> Guard<T> {
        Guard(self.0.read(), PhantomData)
    }

    pub fn read_untracked(self) -> Guard<T> {
        Guard(self.0.read_untracked(), PhantomData)
    }

    /// `None` once its component has gone.
    pub fn try_read_untracked(self) -> Option<Guard<T>> {
        self.0.try_read_untracked().map(|guard| Guard(guard, PhantomData))
    }
}

impl<T: Clone + 'static> Memo<T> {
    pub fn get(self) -> T {
        T::clone(&self.read())
    }

    pub fn get_untracked(self) -> T {
        T::clone(&self.read_untracked())
    }
}

impl<T: Clone + Send + Sync + 'static> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(move || memo.get())
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memo<T> {}

/// Whether they are the same memo, whatever they hold.
impl<T> PartialEq for Memo<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// A memo's value, on loan.
pub struct Guard<T>(<reactive::Memo<Value> as ReadUntracked>::Value, PhantomData<fn() -> T>);

impl<T: 'static> Deref for Guard<T> {
    type Target = T;

    #[inline(never)]
    fn deref(&self) -> &T {
        (&**self.0 as &dyn Any).downcast_ref().expect("a memo keeps its type")
    }
}

type Value = Box<dyn Comparable>;

pub trait Comparable: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq + Send + Sync> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Comparable {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

#[test]
fn a_reader_runs_again_only_when_the_value_changes() {
    use std::sync::atomic::AtomicU32;
    use std::sync::atomic::Ordering::Relaxed;

    use leptos::prelude::{Get, Owner, RwSignal, Set};

    static RUNS: AtomicU32 = AtomicU32::new(0);
    Owner::new().with(|| {
        let size = RwSignal::new(3);
        let is_odd = memo(move || size.get() % 2 == 1);
        let seen = memo(move || (is_odd.get(), RUNS.fetch_add(1, Relaxed)));
        let after = |next| (size.set(next), seen.get()).1;
        assert_eq!([3, 5, 4].map(after), [(true, 0), (true, 0), (false, 1)]);
    });
}
