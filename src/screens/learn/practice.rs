use leptos::prelude::*;
use nim_core::session::Study;
use nim_core::teach::{Aid, Drill, Exercise, Skill};

use crate::components::{Button, SharePage};
use crate::course::Shows;
use crate::erased::{effect, memo, redrawn};
use crate::platform::entropy;
use crate::screens::Heading;
use crate::screens::exercise::{ExerciseView, Prompt, Slate};
use crate::state::Learner;
use crate::words::{feedback, sentences, t, tn};

/// Endless problems for one skill. Only the first answer to each counts.
#[component]
pub fn PracticeScreen(learner: Learner, skill: Skill) -> impl IntoView {
    let problems_before = RwSignal::new(0);
    let drill = memo(move || learner.progress.read().drills[skill as usize].clone());
    let standing = move || {
        tn!(
            "Level {level} of {levels} · {solved} solved",
            "Level {level} of {levels} · {solved} solved",
            solved = drill.read().solved(),
            level = drill.read().level(),
            levels = Drill::LEVELS
        )
    };
    redrawn(move || {
        let (follows_another, drill) = (problems_before.get() > 0, drill.get_untracked());
        let start = drill.next(skill, &mut entropy::rng());
        let shows = match drill.aid() {
            Aid::Full => Shows::NimSum,
            Aid::Digits => Shows::Digits,
            Aid::Nothing => Shows::Heaps,
        };
        let mut prompt = Prompt::of_skill(skill, shows);
        if drill.has_missed(&start) {
            prompt.ask = sentences(&[t!("Here is one that you met before."), prompt.ask]);
        }
        let slate = Slate::blank(Exercise::new(start.clone(), skill.question()));
        let mut unanswered = Some(start);
        effect(move || {
            let attempt = slate.attempt.get();
            if let Some(problem) = unanswered.take_if(|_| !attempt.answers().is_empty()) {
                learner.send(Study::Practised(skill, problem, attempt.misses() == 0));
            }
        });
        let head = view! { <Heading title=feedback::skill(skill).0.text() /><SharePage /><span class="note">{redrawn(standing)}</span> };
        view! {
            <ExerciseView slate prompt follows_another head=head.into_any()>
                <Button label=t!("Next") class="primary next once" on_press=move || *problems_before.write() += 1 />
            </ExerciseView>
        }
    })
}
