pub use gloo_timers::callback::Timeout;
use nim_core::teach::Date;

/// The date on the visitor's own calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}
