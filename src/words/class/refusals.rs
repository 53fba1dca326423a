//! Why a set or a hand-in was not taken.

use nim_class::{
    Complaint, Damage, MAX_NOTE_CHARS, MAX_PUPILS, MAX_STARTS, MAX_TASKS, MAX_TITLE_CHARS, Receipt,
    Refusal, SetError, TaskError,
};

use crate::words::{errors, sentences, t, tn};

pub fn task(error: &TaskError) -> String {
    match error {
        TaskError::Unknown(text) => {
            t!("{text} is not a game, a lesson or practice.", text = errors::quoted(text))
        }
        TaskError::Link(error) => errors::cause(error),
        TaskError::Range(key, most) => t!("The setting {key} can be from 1 to {most}.", key, most),
        TaskError::Starts => t!(
            "Give the first start and the last, such as 1 to 20. There can be up to {most} starts.",
            most = MAX_STARTS
        ),
        TaskError::Unvaried(last) => t!(
            "The last number of this board cannot be each of the starts, and larger ones up to {last}. Choose another game, or other starts.",
            last
        ),
        TaskError::LongNote => t!(
            "The instruction has too many characters; the most is {most}.",
            most = MAX_NOTE_CHARS
        ),
    }
}

pub fn set(error: &SetError) -> String {
    match error {
        SetError::Empty => t!("A set needs at least one task."),
        SetError::TooManyTasks(count) => {
            t!("Too many tasks: {count}. The most is {most}.", count, most = MAX_TASKS)
        }
        SetError::LongTitle => {
            t!("The title has too many characters; the most is {most}.", most = MAX_TITLE_CHARS)
        }
        SetError::TooLong => t!("This set is too long for one link. Split it in two."),
        SetError::CutShort => t!("This link has been cut short. Ask for the whole of it."),
        SetError::Newer => newer(),
        SetError::Task(number, error) => {
            sentences(&[t!("Task {number} cannot be opened.", number), task(error)])
        }
    }
}

/// The same for a set that came as a link.
pub fn link(error: &SetError) -> String {
    match error {
        SetError::Empty => sentences(&[set(error), t!("The link may have been cut short.")]),
        _ => set(error),
    }
}

pub fn newer() -> String {
    t!("This comes from a newer version of Nim. Reload to update.")
}

fn damage(line: usize, damage: &Damage) -> String {
    match damage {
        Damage::Newer => t!("Line {line}: this code is from a newer version of Nim.", line),
        Damage::Broken(None) => t!("Line {line}: this code is damaged. Ask for it again.", line),
        Damage::Broken(Some(name)) => {
            t!("Line {line}: the code from {name} is damaged. Ask for it again.", line, name)
        }
    }
}

pub fn work(name: &str, refusal: Refusal) -> String {
    match refusal {
        Refusal::Foreign => t!("{name}: this code is for a set that cannot be opened.", name),
        Refusal::Impossible(number) => {
            t!("{name}: the moves in task {number} cannot have been played.", name, number)
        }
        Refusal::Full => {
            t!("{name}: the class is full. Its limit is {most}.", name, most = MAX_PUPILS)
        }
    }
}

/// A line for each of the first complaints, and for each kind of the rest.
pub fn complaints(receipt: &Receipt) -> Vec<String> {
    let said = |complaint: &Complaint| match complaint {
        Complaint::Damaged(line, cause) => damage(*line, cause),
        Complaint::Refused(name, refusal) => work(name, *refusal),
        Complaint::Elsewhere(name, set) => t!(
            "{name}: this code is for another set, “{title}”, and was filed there.",
            name,
            title = super::title(set)
        ),
    };
    let [damaged, refused, elsewhere] = receipt.unlisted;
    let rest = [
        (
            damaged,
            tn!("{damaged} more code is damaged.", "{damaged} more codes are damaged.", damaged),
        ),
        (
            refused,
            tn!("{refused} more code was refused.", "{refused} more codes were refused.", refused),
        ),
        (
            elsewhere,
            tn!(
                "{elsewhere} more code was filed under another set.",
                "{elsewhere} more codes were filed under other sets.",
                elsewhere
            ),
        ),
    ];
    let rest = rest.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line);
    receipt.complaints.iter().map(said).chain(rest).collect()
}
