//! What is said of sets, tasks and marks.

pub mod refusals;
pub mod tournament;

use nim_class::{Choice, Mark, Outline, Slip, Source, Task};
use nim_core::teach::{Answer, Question};
use nim_core::{Position, Rule};

use super::{Msg, feedback, msg, puzzles, t, tn};
use crate::{course, games};

/// Titles, and the tasks of each.
pub const READY_SETS: [(Msg, &str); 7] = [
    (
        msg!("Investigate"),
        "heaps=10&game=upto:2&vs=friend~investigate=1-15&heaps=15&game=upto:2~\
         investigate=1-16&heaps=16&game=upto:3~investigate=1-21&heaps=21&game=take:1-3-4",
    ),
    (
        msg!("Invent"),
        "heaps=13&game=upto:3~heaps=13&game=upto:3&rule=misere~heaps=10&game=take:1-4~invent=1",
    ),
    (msg!("Compete"), "heaps=3-4-5~journey=2~journey=23~journey=52"),
    (
        msg!("First steps"),
        "heaps=7&game=upto:2&vs=friend~heaps=7&game=upto:2~heaps=9&game=upto:2~\
         heaps=14&game=upto:2~heaps=2-4~heaps=3-3",
    ),
    (
        msg!("Find the secret of Nim"),
        "heaps=7&game=upto:2&vs=friend~heaps=20&game=upto:2~heaps=4-7~heaps=1-2-3&vs=friend~\
         heaps=3-4-5~lesson=3~heaps=11-7-15&binary=on~heaps=1-3-5-7&rule=misere",
    ),
    (
        msg!("Binary homework"),
        "lesson=2~lesson=3~practice=nim-sum~lesson=4~practice=move~heaps=3-5-7~heaps=2-4-6",
    ),
    (
        msg!("Nim in disguise"),
        "heaps=21&game=upto:3&rule=misere~heaps=10&game=take:1-3-4~heaps=7&game=kayles~\
         heaps=5-7&game=wythoff~lesson=8",
    ),
];

/// A link to a ready set has no title, so that each teacher gets it in their own language.
pub fn titled(set: &Outline) -> Outline {
    let ready = READY_SETS
        .iter()
        .find(|(_, tasks)| set.title.is_empty() && tasks.split('~').eq(&set.tasks));
    Outline {
        title: ready.map_or_else(|| set.title.clone(), |(title, _)| title.text()),
        ..set.clone()
    }
}

/// A set's title, and its group's name if it has one.
pub fn title(set: &Outline) -> String {
    let title = if set.title.is_empty() { t!("Tasks") } else { set.title.clone() };
    match set.group_name.as_str() {
        "" => title,
        group => t!(context = "a set and its group", "{title} · {group}", title, group),
    }
}

/// A game without its board.
fn game(position: &Position) -> String {
    match position.rule() {
        Rule::Normal => games::name(position),
        Rule::Misere => t!("{game}, misère", game = games::name(position)),
    }
}

/// A game and its board, in a few words.
pub fn board(position: &Position) -> String {
    let game = games::name(position);
    let board = games::of(position).summary(position);
    let named = match position.rule() {
        Rule::Normal => t!("{game}, {board}", game, board),
        Rule::Misere => t!("{game}, {board}, misère", game, board),
    };
    match games::of(position).state(position) {
        Some(state) => t!("{named}. {state}", named, state),
        None => named,
    }
}

pub fn task(task: &Task) -> String {
    let start = &task.board().cloned().unwrap_or_default();
    match task.source() {
        Source::Game { .. } if task.question() == Some(Question::PlayPartner) => {
            t!("For two: {game}", game = board(start))
        }
        Source::Game { .. } => t!("Beat Hard: {game}", game = board(start)),
        Source::Lesson(number) => {
            let title = course::lesson(number).map(|it| it.title.text()).unwrap_or_default();
            t!("Lesson {number}: {title}", number, title)
        }
        Source::Level(number) => {
            t!("Level {number} of the journey: {game}", number, game = board(start))
        }
        Source::Inquiry => {
            let (first, last) =
                task.inquiry().map(|it| it.sizes().into_inner()).unwrap_or_default();
            t!("Investigate starts {first} to {last}: {game}", first, last, game = game(start))
        }
        Source::Invention => t!("Invent a game"),
        Source::Practice(practice) => tn!(
            "Practice, {count} problem: {skill}",
            "Practice, {count} problems: {skill}",
            count = practice.count,
            skill = feedback::skill(practice.skill).0
        ),
    }
}

pub fn numbered(index: usize, of: &Task) -> String {
    t!("{number}. {title}", number = index + 1, title = task(of))
}

pub fn mark(mark: &Mark) -> String {
    match (mark.is_done(), mark.solved()) {
        _ if mark.is_impossible => t!("These moves cannot have been played"),
        _ if !mark.is_begun() => t!("Not begun"),
        (true, _) if mark.is_flawless() => t!("Done at the first try"),
        (true, _) => t!("Done after a mistake"),
        (false, 0) => t!("Begun"),
        (false, solved) => t!("{solved} of {total} solved", solved, total = mark.total),
    }
}

pub fn choice(position: &Position, choice: &Choice) -> String {
    match choice {
        Choice::Start(first) => puzzles::advice(position, &Answer::Start(*first)),
        Choice::Move(mv) => games::of(position).order(position, mv),
        Choice::Answer => t!("A wrong answer."),
    }
}

pub fn slip(index: usize, slip: &Slip) -> String {
    t!(
        "Task {number}, at {board}: {choice}",
        number = index + 1,
        board = games::of(&slip.position).summary(&slip.position),
        choice = choice(&slip.position, &slip.choice)
    )
}

pub fn pupils(count: usize) -> String {
    tn!("{count} pupil", "{count} pupils", count)
}

#[cfg(test)]
mod tests {
    use nim_class::TaskSet;

    use super::*;

    #[test]
    fn every_ready_set_opens() {
        for (_, tasks) in READY_SETS {
            assert_eq!(
                TaskSet::read(tasks, course::exercises).unwrap().tasks().len(),
                tasks.split('~').count()
            );
        }
    }
}
