use leptos::prelude::*;
use nim_core::teach::{Aid, Drill, Skill};
use nim_core::{Game, Setup};

use super::exercise::ExerciseView;
use crate::components::Button;
use crate::erased::live;
use crate::platform::{entropy, focus};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::course::Shows;
use crate::words::feedback;

/// Endless problems for one skill. Only the first answer to each counts.
#[component]
pub fn PracticeScreen(learner: Learner, skill: Skill) -> impl IntoView {
    let next_problem = Trigger::new();
    let (title, question) = feedback::skill(skill);
    let standing = move || {
        learner.with(|progress| {
            let drill = &progress.drills[skill as usize];
            format!("Level {} of {} · {} solved", drill.level(), Drill::LEVELS, drill.solved())
        })
    };
    live(move || {
        next_problem.track();
        let drill = learner.peek(|progress| progress.drills[skill as usize].clone());
        let start = drill.next(skill, &mut entropy::rng());
        let ask = if drill.has_missed(&start) {
            format!("Here is one that you met before. {question}")
        } else {
            question.into()
        };
        let shows = match drill.aid() {
            _ if skill == Skill::Pairs => Shows::Heaps,
            Aid::Full => Shows::NimSum,
            Aid::Digits => Shows::Digits,
            Aid::Nothing => Shows::Heaps,
        };
        let unanswered = StoredValue::new(Some(start.clone()));
        let on_answer = Callback::new(move |right| {
            if let Some(problem) = unanswered.write_value().take() {
                learner.update(|progress| progress.drills[skill as usize].record(&problem, right));
            }
        });
        let advance = move || {
            next_problem.notify();
            focus::start_at(".ask");
        };
        let head = view! { <Heading title /><span class="note">{live(standing)}</span> }.into_any();
        let game = Game::new(Setup { start, ..Setup::default() });
        view! {
            <ExerciseView game task=skill.task() shows knows_table={skill != Skill::Pairs} ask on_answer head>
                <Button label="Next" class="primary next once" on_press=advance />
            </ExerciseView>
        }
    })
}
