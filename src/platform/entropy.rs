use std::cell::RefCell;

use nim_core::Rng;

thread_local! {
    static RNG: RefCell<Rng> = RefCell::new(Rng::with_seed(seed()));
}

/// A game needs variety, not secrecy, so the time will do where there is no entropy.
fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

/// A generator split off from the one that is seeded once for the page.
pub fn rng() -> Rng {
    RNG.with_borrow_mut(Rng::fork)
}
