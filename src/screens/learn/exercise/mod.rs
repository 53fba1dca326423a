//! One thing to do on the shared board and table. Lessons and practice use it.

mod answers;
mod attempt;
mod desk;
mod question;

use answers::{Answers, bundle_button, digit_switch, known_values};
use attempt::Attempt;
use desk::{Desk, Phase, Remark};
use leptos::prelude::*;
use nim_core::teach::{Answer, Task};
use nim_core::{AnyMove, Game, Target};
pub use question::QuestionView;

use crate::boards::Table;
use crate::components::{Entry, TableParts};
use crate::erased::{Memo, effect, memo};
use crate::state::{Stage, let_computer_play};
use crate::words::course::{QuizOption, Shows};
use crate::words::feedback::{self, Tutor};
use crate::words::{Msg, play};

/// An exercise in Nim's method, on heaps of matches.
#[component]
pub fn ExerciseView(
    game: Game,
    task: Task,
    shows: Shows,
    /// Whether reasons may speak of the table and the nim-sum.
    knows_table: bool,
    #[prop(into)] ask: String,
    /// Said once it is solved. Without it, the reason is worked out from the board.
    #[prop(optional_no_strip)]
    then: Option<Msg>,
    #[prop(optional)] options: &'static [QuizOption],
    #[prop(optional)] on_answer: Option<Callback<bool>>,
    /// Told each answer, and each move of the computer's, so that they can be replayed.
    #[prop(optional)]
    on_step: Option<Callback<Answer>>,
    /// It takes the place of another on the same screen, so reading starts at the question.
    #[prop(optional)]
    follows_another: bool,
    /// The heading, and how far along the learner is.
    head: AnyView,
    /// What to do next. It is drawn when the exercise is solved.
    children: ChildrenFn,
) -> impl IntoView {
    let rule = turns_on_the_rule(task).then(|| play::rule(&game.position().into()));
    let attempt = Attempt::new(task, game, on_answer, on_step);
    let game = attempt.game;
    let stage = Stage::typed(
        game,
        memo(move || attempt.scene(shows)),
        Callback::new(move |mv| attempt.answer(Answer::Move(mv))),
    );
    let has_opponent = attempt.exercise.read_untracked().has_opponent();
    if has_opponent {
        let_computer_play(stage, move |mv: AnyMove| {
            _ = mv.as_str().parse().map(|mv| attempt.reply(mv));
        });
    }
    if task == Task::HeapToChange {
        answer_by_choosing(stage, attempt);
    }

    let solved = memo(move || attempt.is_solved());
    let phase = memo(move || match attempt.showing_move.get() {
        _ if solved.get() => Phase::Solved,
        true => Phase::ShowingMove,
        false => Phase::Asking,
    });
    let tutor = Tutor { task, options, knows_table };
    let remark = memo(move || {
        let (game, phase) = (game.get(), phase.get());
        Some(match (attempt.fault.get(), phase) {
            (Some(fault), _) => Remark::Wrong(tutor.correction(&fault, game.position())),
            (None, Phase::Solved) => Remark::Right(tutor.praise(then, game.position())),
            (None, Phase::ShowingMove) => Remark::Plain(feedback::tried(game.position())),
            (None, Phase::Asking) => return None,
        })
    });
    let take_back = Callback::new(move |()| attempt.retry());
    let bundle_control =
        (task == Task::Cancel).then(|| Callback::new(move |bundle| bundle_button(attempt, bundle)));
    let in_table = shows >= Shows::Digits || task == Task::NimSum;
    let table = in_table.then(|| table(stage, attempt, shows, solved));
    let notes = (task == Task::Value).then(|| known_values(attempt));
    let answers = (!attempt.wants_move())
        .then(|| ViewFn::from(move || view! { <Answers attempt options in_table /> }));
    view! { <Desk stage phase remark head ask follows_another has_opponent rule bundle_control table notes answers take_back onward=children /> }
}

/// Work on bundles and digits is the same whoever wins, so the rule would only be in the way.
fn turns_on_the_rule(task: Task) -> bool {
    !matches!(
        task,
        Task::Digits(_) | Task::Cancel | Task::NimSum | Task::HighestOddColumn | Task::HeapToChange
    )
}

/// Asked for a heap, people press the heap itself.
fn answer_by_choosing(stage: Stage, attempt: Attempt) {
    effect(move || {
        let chosen = stage.aim.read().target;
        if let Some(Target::One(heap)) = chosen {
            stage.let_go();
            attempt.answer(Answer::Number(heap.0 as u32));
        }
    });
}

fn table(stage: Stage, attempt: Attempt, shows: Shows, is_right: Memo<bool>) -> AnyView {
    let cell = Callback::new(move |worth| digit_switch(attempt, worth, true));
    let entry = match attempt.task {
        Task::Digits(row) => Some(Entry { row: Some(row), cell, is_right }),
        Task::NimSum => Some(Entry { row: None, cell, is_right }),
        _ => None,
    };
    let parts = match shows {
        Shows::Heaps | Shows::Bundles => TableParts::Headings,
        Shows::NimSum if attempt.task != Task::NimSum => TableParts::NimSum,
        Shows::Digits | Shows::NimSum => TableParts::Digits,
    };
    view! { <Table stage parts entry /> }.into_any()
}
