//! The course, practice and the final test.

mod backup;
mod certificate;
mod final_test;
mod lesson;
mod moving;
mod path;
mod practice;

use certificate::CertificateScreen;
use final_test::FinalTestScreen;
use leptos::prelude::*;
use lesson::LessonScreen;
use path::PathScreen;
use practice::PracticeScreen;

use crate::lazy::lazy_view;
use crate::route::Route;
use crate::state::Learner;

lazy_view! {
    part learn;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        let learner = Learner::new();
        super::routed(fragment, move |route| draw(route, learner))
    }
}

fn draw(route: Route, learner: Learner) -> Option<AnyView> {
    Some(match route {
        Route::Path => view! { <PathScreen learner /> }.into_any(),
        Route::Lesson(number, step) => view! { <LessonScreen learner number step /> }.into_any(),
        Route::Practice(skill) => view! { <PracticeScreen learner skill /> }.into_any(),
        Route::FinalTest => view! { <FinalTestScreen learner /> }.into_any(),
        Route::Certificate => view! { <CertificateScreen learner /> }.into_any(),
        Route::Move => moving::screen(learner),
        _ => return None,
    })
}
