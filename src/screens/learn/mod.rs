//! The course, practice, the daily puzzle and the final test.

mod backup;
mod daily;
mod exercise;
mod final_test;
mod lesson;
mod path;
mod practice;

pub use daily::DailyScreen;
pub use final_test::FinalTestScreen;
use leptos::prelude::*;
pub use lesson::LessonScreen;
pub use path::PathScreen;
pub use practice::PracticeScreen;

use crate::components::classes;
use crate::erased::list;

/// A row of dots, of which the first `filled` are.
#[component]
fn Dots(filled: usize, total: usize, label: String) -> impl IntoView {
    let dot = |index| view! { <i class=classes(&[("filled", index < filled)])></i> };
    view! { <span class="dots" role="img" aria-label=label>{list((0..total).map(dot))}</span> }
}
