use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use nim_core::teach::Date;
use wasm_bindgen::prelude::wasm_bindgen;

/// A timer set for midnight would be late after a sleep or a journey, so the date is looked at.
const DATE_CHECK_MS: u32 = 10_000;
const SLEEP_MS: f64 = 1_000.0;

/// Calls `then` after a delay, unless the timer is dropped first.
pub fn after(milliseconds: u32, then: impl FnOnce() + 'static) -> Timeout {
    // Behind a pointer, as players would download a copy of the timer for each closure.
    let then: Box<dyn FnOnce()> = Box::new(then);
    Timeout::new(milliseconds, then)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic() -> f64;
}

/// Milliseconds since the page opened. Setting the device's clock does not change them.
pub fn now() -> u64 {
    monotonic() as u64
}

/// Gives the milliseconds since it was made. They go on while the device sleeps, which stops
/// [`now`], and setting the device's clock never makes them fewer.
pub fn stopwatch() -> impl FnMut() -> u64 {
    let read = || [monotonic(), js_sys::Date::now()];
    let (mut last, mut passed) = (read(), 0.0);
    move || {
        let before = std::mem::replace(&mut last, read());
        // The two round differently, and the larger of each pair of readings would add up.
        let [steady, wall] = [0, 1].map(|clock| last[clock] - before[clock]);
        passed += if wall > steady + SLEEP_MS { wall } else { steady };
        passed as u64
    }
}

/// The date on the visitor's own calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}

/// The minutes until local midnight, for as long as the calling component lives.
pub fn minutes_left_today() -> RwSignal<u32> {
    let left = || {
        let Date { year, month, day } = today().next();
        let midnight = js_sys::Date::new_with_year_month_day(year, month as i32 - 1, day as i32);
        ((midnight.get_time() - js_sys::Date::now()) / 60_000.0).ceil() as u32
    };
    let minutes = RwSignal::new(left());
    StoredValue::new_local(Interval::new(DATE_CHECK_MS, move || minutes.set(left())));
    minutes
}

/// A date in the page's language. `options` are those of `Intl.DateTimeFormat`, as JSON.
pub fn spell(Date { year, month, day }: Date, options: &str) -> String {
    // The puzzles go by this calendar, whichever is usual in the language.
    let locale = format!("{}-u-ca-gregory-nu-latn", super::intl::page_language());
    let date = js_sys::Date::new_with_year_month_day(year, month as i32 - 1, day as i32);
    date.to_locale_date_string(&locale, &js_sys::JSON::parse(options).unwrap_or_default()).into()
}

/// Calls `then` soon after the date changes, for as long as the calling component lives.
pub fn on_new_day(then: impl Fn() + 'static) {
    let mut date = today();
    StoredValue::new_local(Interval::new(DATE_CHECK_MS, move || {
        if std::mem::replace(&mut date, today()) != date {
            then();
        }
    }));
}
