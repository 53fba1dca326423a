//! One kind of exercise, and those that are made to order: practice, an inquiry and the test.

mod answer;
mod attempt;
mod calendar;
mod exam;
mod exercise;
mod inquiry;
mod judge;
mod pace;
mod practice;
mod solution;

pub use answer::{Answer, Bundle};
pub use attempt::{Attempt, Phase};
pub use calendar::Date;
pub use exam::{Exam, ExamState};
pub use exercise::{Exercise, Question};
pub use inquiry::{Guesses, Inquiry};
pub use judge::{Fault, heaps_without_twin, hidden_heaps, resized};
pub use pace::{best_paced, moves_needed};
pub use practice::{Aid, Drill, Skill};
