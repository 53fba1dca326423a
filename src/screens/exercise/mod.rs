//! The one view of an exercise: a lesson's step, a problem, a puzzle, a test or a class's task.

mod answers;
mod outcome;
mod slate;
mod survey;

use answers::{Answers, bundle_button, digit_switch, known_values};
use leptos::html::P;
use leptos::prelude::*;
use nim_core::teach::{Answer, Attempt, Phase, Question, Skill};
use nim_core::{Position, Target};
pub use slate::Slate;
pub use survey::Survey;

use crate::boards::{Board, Picker, Table};
use crate::components::{Entry, Status, TableParts, classes};
use crate::course::{Shows, Step};
use crate::erased::{effect, list, maybe, memo, redrawn, when};
use crate::platform::{entropy, focus};
use crate::state::{Scene, Stage, let_play};
use crate::words::feedback::{self, Tutor};
use crate::words::{Msg, msg, play, puzzles};

/// What is said and shown around an exercise.
#[derive(Clone, Default)]
pub struct Prompt {
    pub ask: String,
    pub shows: Shows,
    /// Said once it is solved. Without it, the reason is worked out from the board.
    pub then: Option<Msg>,
    pub tutor: Tutor,
    /// A teacher's own instruction.
    pub note: String,
    /// Whether the board gives outside scripts its position as a link.
    pub tells_position: bool,
}

impl Prompt {
    pub fn of_step(step: &Step) -> Self {
        let tutor = Tutor {
            options: step.options,
            knows_table: step.shows >= Shows::Digits,
            is_terse: false,
        };
        Self {
            ask: step.ask.text(),
            shows: step.shows,
            then: Some(step.then),
            tutor,
            ..Self::default()
        }
    }

    /// Pairs come before the table, so they never show it.
    pub fn of_skill(skill: Skill, shows: Shows) -> Self {
        let tutor = Tutor { knows_table: skill != Skill::Pairs, ..Tutor::default() };
        let shows = if tutor.knows_table { shows } else { Shows::Heaps };
        Self { ask: feedback::skill(skill).1.text(), shows, tutor, ..Self::default() }
    }

    /// A puzzle says what is wanted, and leaves the reasons to be found.
    pub fn of_puzzle(attempt: &Attempt) -> Self {
        let (ask, tutor) = (puzzles::ask(attempt), Tutor { is_terse: true, ..Tutor::default() });
        Self {
            ask,
            then: Some(msg!("That solves it.")),
            tutor,
            tells_position: true,
            ..Self::default()
        }
    }
}

#[component]
pub fn ExerciseView(
    slate: Slate,
    #[prop(optional)] prompt: Prompt,
    /// The heading, and how far along the learner is.
    head: AnyView,
    /// It takes the place of another on the same screen, so reading starts at the question.
    #[prop(optional)]
    follows_another: bool,
    #[prop(optional)] class: &'static str,
    /// Stands beside the board, or under it.
    #[prop(optional)]
    aside: Option<AnyView>,
    /// What to do next, once it is solved. For a game that is played out, it is drawn at each phase.
    children: ChildrenFn,
) -> impl IntoView {
    let (question, shows) = (slate.question, prompt.shows);
    let stage = stage(slate, shows, prompt.tells_position);
    let asked = NodeRef::<P>::new();
    if follows_another {
        focus::start_at_node(asked);
    }
    let ask = (!prompt.ask.is_empty())
        .then(|| view! { <p class="ask" tabindex="-1" node_ref=asked>{prompt.ask.clone()}</p> });
    let bundle_control =
        (question == Question::Cancel).then(|| Callback::new(move |it| bundle_button(slate, it)));
    let in_table = shows >= Shows::Digits || question == Question::NimSum;
    let is_asking = move || slate.phase.get() == Phase::Asking;
    let options = prompt.tutor.options;
    let (result, outcome) = match question.is_played_out() {
        true => (Some(outcome::of_game(slate, stage, children)), None),
        false => (None, Some(outcome::of_answer(slate, stage, &prompt, children))),
    };
    let beside = [
        in_table.then(|| table(stage, slate, shows)),
        (question == Question::Value).then(|| known_values(slate)),
        (!question.wants_move())
            .then(|| when(is_asking, move || view! { <Answers slate options in_table /> })),
        outcome,
        aside,
    ];
    let class = classes(&[
        ("stage study", true),
        (class, !class.is_empty()),
        ("tableless", !in_table && !question.is_played_out()),
    ]);
    view! {
        <main class=class>
            <div class="tabletop">
                <div class="study-head">{head}</div>
                {instruction(&prompt.note)}
                {maybe(ask)}
                {status(slate, stage)}
                <Board stage bundle_control />
                {when(move || question.wants_move() && is_asking(), move || view! { <Picker stage /> })}
                {maybe(result)}
            </div>
            <div class="sidebar">{list(beside.into_iter().flatten())}</div>
        </main>
    }
}

/// A teacher's own words, if there are any.
pub fn instruction(note: &str) -> AnyView {
    maybe(
        (!note.is_empty())
            .then(|| view! { <p class="instruction" dir="auto">{note.to_owned()}</p> }),
    )
}

fn stage(slate: Slate, shows: Shows, tells_position: bool) -> Stage {
    let make = move |mv| slate.answer(Answer::Move(mv));
    let game = memo(move || slate.game());
    let link = move || tells_position.then(|| puzzles::link(game.read().position()));
    let stage = Stage::new(
        game,
        memo(move || Scene { link: link(), ..slate.scene(shows) }),
        Callback::new(make),
    );
    let_play(
        stage,
        move || {
            Some(move |_, position: &Position| slate.question.reply(position, &mut entropy::rng()))
        },
        make,
    );
    // Asked for a heap, people press the heap itself.
    if slate.question == Question::HeapToChange {
        effect(move || {
            let chosen = stage.aim.read().target;
            if let Some(Target::One(heap)) = chosen {
                stage.let_go();
                slate.answer(Answer::Number(heap.0 as u32));
            }
        });
    }
    stage
}

/// Whose turn it is, or else the rule in force.
fn status(slate: Slate, stage: Stage) -> AnyView {
    use Question::*;
    let rule = move || play::rule(stage.game.read().position());
    let is_choosing = memo(move || slate.phase.get() == Phase::Choosing);
    redrawn(move || {
        match slate.question {
        _ if is_choosing.get() => {
            view! { <div class="status"><p class="ask" tabindex="-1"><strong>{rule()}</strong></p></div> }.into_any()
        }
        question if question.has_opponent() => untrack(|| view! { <Status stage /> }.into_any()),
        // Work on bundles and digits is the same whoever wins, so the rule would be in the way.
        Digits(_) | Cancel | NimSum | HighestOddColumn | HeapToChange => ().into_any(),
        _ => view! { <p class="rule">{rule()}</p> }.into_any(),
    }
    })
}

fn table(stage: Stage, slate: Slate, shows: Shows) -> AnyView {
    let cell = Callback::new(move |worth| digit_switch(slate, worth, true));
    let is_right = memo(move || slate.is_solved());
    let entry = match slate.question {
        Question::Digits(row) => Some(Entry { row: Some(row), cell, is_right }),
        Question::NimSum => Some(Entry { row: None, cell, is_right }),
        _ => None,
    };
    let parts = match shows {
        Shows::Heaps | Shows::Bundles => TableParts::Headings,
        Shows::Verdict => TableParts::Verdict,
        Shows::NimSum if slate.question != Question::NimSum => TableParts::NimSum,
        Shows::Digits | Shows::NimSum => TableParts::Digits,
    };
    view! { <Table stage parts entry /> }.into_any()
}
