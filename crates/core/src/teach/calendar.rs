//! Steps through the Gregorian calendar.

use std::fmt;

use crate::notation::digits;

/// A day on the visitor's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// The year.
    pub year: u32,
    /// From 1 to 12.
    pub month: u32,
    /// From 1 to 31.
    pub day: u32,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Date {
    /// Reads `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<u32> = text.split('-').map(digits).collect::<Option<_>>()?;
        let [year, month @ 1..=12, day @ 1..=31] = parts[..] else { return None };
        Some(Self { year, month, day })
    }

    /// The days in its month.
    pub fn month_length(self) -> u32 {
        let divides = |years| self.year.is_multiple_of(years);
        match self.month {
            2 => 28 + u32::from(divides(4) && (!divides(100) || divides(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// The first day of the month that is this many on, or back.
    #[must_use]
    pub fn months_on(self, months: i32) -> Self {
        let months = (self.year * 12 + self.month - 1).saturating_add_signed(months);
        Self { year: months / 12, month: months % 12 + 1, day: 1 }
    }

    /// The day after.
    #[must_use]
    pub fn next(self) -> Self {
        if self.day < self.month_length() {
            Self { day: self.day + 1, ..self }
        } else {
            self.months_on(1)
        }
    }

    /// The day before.
    #[must_use]
    pub fn previous(self) -> Self {
        let before = self.months_on(-1);
        match self.day {
            1 => Self { day: before.month_length(), ..before },
            day => Self { day: day - 1, ..self },
        }
    }

    /// The Monday that begins its week.
    #[must_use]
    pub fn monday(self) -> Self {
        (0..self.weekday()).fold(self, |day, _| day.previous())
    }

    /// The days since a Monday long ago.
    pub(crate) fn number(self) -> u32 {
        // The year is taken to begin in March, so that a leap day ends it.
        let Self { year, month, .. } = self.months_on(-2);
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month - 151) / 5 + self.day + 1
    }

    /// From 0 for Monday to 6 for Sunday.
    ///
    /// ```
    /// let day = |text| nim_core::teach::Date::parse(text).unwrap();
    /// assert_eq!(["2027-01-04", "2000-02-29", "2026-12-27"].map(|it| day(it).weekday()), [0, 1, 6]);
    /// assert_eq!(day("2028-03-01").previous(), day("2028-02-29"));
    /// assert_eq!(day("2026-12-31").next(), day("2027-01-01"));
    /// ```
    pub fn weekday(self) -> u32 {
        self.number() % 7
    }
}
