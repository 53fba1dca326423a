//! Exercises and their checking: lesson tasks, practice, the daily puzzle and the final test.

mod calendar;
mod daily;
mod exam;
mod exercise;
mod practice;
mod question;

pub use daily::Date;
pub use exam::{Exam, ExamState};
pub use exercise::{Answer, Bundle, Exercise, Fault, Task};
pub use practice::{Aid, Drill, Skill};
pub use question::{Question, Reply, Slip, hidden_heaps};
