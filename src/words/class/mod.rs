//! What is said of sets, tasks and marks.

pub mod refusals;

use nim_class::{Choice, Mark, Outline, Slip, Source, Task};
use nim_core::teach::Question;
use nim_core::{Player, Position, Rule};

use super::{Msg, feedback, msg, t, tn};
use crate::{course, games};

/// Titles, and the tasks of each.
pub const READY_SETS: [(Msg, &str); 4] = [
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

/// A set's title, and its group's name if it has one.
pub fn title(set: &Outline) -> String {
    let title = if set.title.is_empty() { t!("Tasks") } else { set.title.clone() };
    match set.group_name.as_str() {
        "" => title,
        group => t!(context = "a set and its group", "{title} · {group}", title, group),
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
    let start = task.first().position();
    match task.source() {
        Source::Game { .. } if task.first().question == Question::PlayPartner => {
            t!("For two: {game}", game = board(start))
        }
        Source::Game { .. } => t!("Beat Hard: {game}", game = board(start)),
        Source::Lesson(number) => {
            let title = course::lesson(number).map(|it| it.title.text()).unwrap_or_default();
            t!("Lesson {number}: {title}", number, title)
        }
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
        Choice::Start(Player::One) => t!("Go first."),
        Choice::Start(Player::Two) => t!("Go second."),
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
