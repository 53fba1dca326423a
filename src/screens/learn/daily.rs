use leptos::prelude::*;
use nim_core::save::DailyResult;
use nim_core::teach::Task;
use nim_core::{Game, Setup};

use super::exercise::ExerciseView;
use crate::components::CopyField;
use crate::platform::{address, clock};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::course::Shows;
use crate::words::feedback;

#[component]
pub fn DailyScreen(learner: Learner) -> impl IntoView {
    let date = clock::today();
    let today = move |stored: Option<DailyResult>| {
        stored.filter(|result| result.date == date).unwrap_or(DailyResult {
            date,
            misses: 0,
            solved: false,
        })
    };
    // Once it is solved, playing it again does not change the result.
    let on_answer = Callback::new(move |right: bool| {
        learner.update(|progress| {
            let result = today(progress.daily);
            if !result.solved {
                progress.daily = Some(DailyResult {
                    date,
                    misses: result.misses.saturating_add(u32::from(!right)),
                    solved: right,
                });
            }
        });
    });
    let result = move || {
        let misses = learner.with(|progress| today(progress.daily).misses);
        feedback::daily_result(date, misses, &format!("{}/daily", address::base()))
    };
    let game = Game::new(Setup { start: date.puzzle(), ..Setup::default() });
    let ask = "Everyone gets these heaps today. Exactly one move wins. Find it.";
    let head =
        view! { <Heading title="Daily puzzle" /><span class="note">{date.to_string()}</span> }
            .into_any();
    let answer =
        game.position().hint().filter(|_| learner.peek(|progress| today(progress.daily).solved));
    view! {
        <ExerciseView game task=Task::WinningMove shows=Shows::Heaps knows_table=true ask on_answer head opening=answer.map(|hint| hint.best.mv)>
            <CopyField label="Your result" copy_label="Copy your result" text=Signal::derive(result) />
        </ExerciseView>
    }
}
