//! Each task as questions on paper, and their answers.

use leptos::prelude::*;
use nim_class::{Source, Task};
use nim_core::limits::MAX_WINS_LISTED;
use nim_core::teach::{Attempt, Exercise, Question};
use nim_core::{Game, Heap, Outlook, Position, Setup};

use crate::boards::{self, Board};
use crate::erased::{list, maybe, memo, redrawn};
use crate::games;
use crate::screens::exercise::instruction;
use crate::state::{Scene, Stage};
use crate::words::{all_of, class as words, heaps, matches, play, puzzles, sentences, t};

/// A larger heap is given as a number.
const MOST_DRAWN: u32 = 100;

/// A position as the game draws it, to look at.
pub fn still_board(position: &Position) -> AnyView {
    let game = Game::new(Setup { start: position.clone(), ..Setup::default() });
    let scene = memo(|| Scene { frozen: true, ..Scene::default() });
    let stage = Stage::new(memo(move || game.clone()), scene, Callback::new(|_| {}));
    view! { <Board stage /> }.into_any()
}

fn drawing(position: &Position) -> AnyView {
    let is_matches = |_: &_| boards::view_of(position).is_some_and(|view| view.drawing.is_none());
    let Some(heaps) = position.heaps().filter(is_matches) else { return still_board(position) };
    let row = |heap: &Heap| {
        let sticks = match heap.size {
            ..=MOST_DRAWN => list((0..heap.size).map(|_| view! { <i></i> })),
            size => matches(size).into_any(),
        };
        let rule = heaps.sole_game().is_none().then(|| heaps::move_rule(heaps.game_of(*heap)));
        view! {
            <div class="sticks" role="img" aria-label=heaps::name(*heap, heaps)>
                <b>{heap.id.to_string()}</b><span>{sticks}</span><small>{heap.size.to_string()}</small>
            </div>
            {maybe(rule.map(|rule| view! { <p class="note">{rule}</p> }))}
        }
    };
    list(heaps.iter().map(row))
}

fn first_or_second(position: &Position) -> String {
    let wins = position.winning_moves();
    if wins.is_empty() {
        return t!("Go second: no move wins.");
    }
    let orders =
        wins.iter().enumerate().map(|(index, mv)| match games::of(position).order(position, mv) {
            order if index == 0 => order,
            order => t!("Or: {order}", order),
        });
    let more = (wins.len() >= MAX_WINS_LISTED).then(|| t!("There may be more."));
    sentences(&Vec::from_iter([t!("Go first.")].into_iter().chain(orders).chain(more)))
}

/// A task's boards under their labels. A lesson's steps need a screen, so each of its boards is a puzzle.
fn boards(number: usize, task: &Task) -> Vec<(String, &Exercise)> {
    let mut exercises: Vec<&Exercise> = Vec::new();
    for exercise in task.exercises().iter().filter(|it| !it.position().is_over()) {
        exercises.extend(
            exercises.iter().all(|own| own.position() != exercise.position()).then_some(exercise),
        );
    }
    let is_alone = matches!(task.source(), Source::Game { .. } | Source::Level(_));
    (1..)
        .zip(exercises)
        .map(|(part, it)| {
            (if is_alone { number.to_string() } else { format!("{number}.{part}") }, it)
        })
        .collect()
}

fn ask(exercise: &Exercise) -> String {
    match exercise.question {
        Question::PlayPartner => t!("Play this with a partner. Who can always win?"),
        Question::NimSum => t!("What is the nim-sum?"),
        Question::EveryWin | Question::MakeLost => puzzles::ask(&Attempt::new(exercise.clone())),
        Question::WinWithin(_) => t!("Mark the move that wins soonest."),
        _ => t!("Would you go first or second? If first, mark a winning move."),
    }
}

fn solution(exercise: &Exercise) -> String {
    let position = exercise.position();
    match exercise.question {
        Question::NimSum => {
            t!("The nim-sum is {sum}.", sum = position.assess().nim_sum.unwrap_or(0))
        }
        Question::MakeLost | Question::WinWithin(_) => {
            let advice = Attempt::new(exercise.clone())
                .right_answer()
                .map(|it| puzzles::advice(position, &it));
            sentences(&[advice.unwrap_or_default(), t!("There may be more.")])
        }
        _ => first_or_second(position),
    }
}

fn item(label: String, said: &[String], note: &str, rest: AnyView) -> AnyView {
    view! { <li><p><strong>{label}</strong>" "{sentences(said)}</p>{instruction(note)}{rest}</li> }
        .into_any()
}

fn blanks(labels: Vec<String>) -> AnyView {
    list(labels.into_iter().map(|label| view! { <p class="name-line">{label}</p> }))
}

pub fn questions(number: usize, task: &Task) -> AnyView {
    let rule = |position: &Position| {
        sentences(&[play::rule(position), games::of(position).state(position).unwrap_or_default()])
    };
    match (task.source(), task.inquiry().zip(task.board())) {
        (Source::Invention, _) => {
            let lines = vec![
                t!("The game’s name"),
                t!("A move"),
                t!("Who wins"),
                t!(context = "of a written game", "Start"),
                t!("Who should start?"),
            ];
            item(
                number.to_string(),
                &[t!("Make up a game with one heap, and say who should start.")],
                task.note(),
                blanks(lines),
            )
        }
        (_, Some((inquiry, last))) => {
            let boxes = |starts: Vec<String>| view! { <p class="boxes" dir="ltr">{list(starts.into_iter().map(|start| view! { <span>{start}</span> }))}</p> };
            let larger = task
                .exercises()
                .iter()
                .map(|it| games::of(it.position()).summary(it.position()))
                .collect();
            let rest = view! {
                {boxes(inquiry.sizes().map(|size| size.to_string()).collect())}
                {blanks(vec![t!("Your rule, in a sentence")])}
                <p>{t!("Test your rule on these.")}</p>{boxes(larger)}
            };
            let said = [
                words::task(task) + ".",
                rule(last),
                t!("Under each start, write 1 if you would go first, and 2 if second."),
            ];
            item(number.to_string(), &said, task.note(), rest.into_any())
        }
        _ => {
            list(boards(number, task).into_iter().enumerate().map(|(index, (label, exercise))| {
                let (position, note) =
                    (exercise.position().clone(), if index == 0 { task.note() } else { "" });
                item(
                    label,
                    &[rule(&position), ask(exercise)],
                    note,
                    redrawn(move || drawing(&position)),
                )
            }))
        }
    }
}

pub fn answers(number: usize, task: &Task) -> AnyView {
    let answer = |label: String, about: String, said: String| view! { <li><strong>{label}</strong>" "<em>{about}</em><br />{said}</li> };
    let starts = task.inquiry().map(|inquiry| {
        let lost = inquiry
            .sizes()
            .zip(task.starts())
            .filter(|(_, start)| start.outlook() == Outlook::Losing);
        let said = match Vec::from_iter(lost.map(|(size, _)| size)) {
            sizes if sizes.is_empty() => t!("Go first."),
            sizes => {
                t!("Go second from {starts}, and first from the others.", starts = all_of(&sizes))
            }
        };
        answer(number.to_string(), words::task(task), said)
    });
    list(
        starts.into_iter().chain(
            boards(number, task)
                .into_iter()
                .map(|(label, it)| answer(label, words::board(it.position()), solution(it))),
        ),
    )
}
