//! One kind of exercise, and those that are made to order: practice, the daily puzzle and the test.

mod answer;
mod attempt;
mod calendar;
mod daily;
mod exam;
mod exercise;
mod judge;
mod practice;

pub use answer::{Answer, Bundle};
pub use attempt::{Attempt, Phase};
pub use calendar::Date;
pub use exam::{Exam, ExamState};
pub use exercise::{Exercise, Question};
pub use judge::{Fault, heaps_without_twin, hidden_heaps};
pub use practice::{Aid, Drill, Skill};
