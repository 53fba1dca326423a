//! What a learner is asked in practice, and told about an answer.

use nim_core::teach::{Date, Exam, ExamState, Fault, Skill};
use nim_core::{HeapId, Mistake, Outlook, Position, Reason, bundles};

use super::course::QuizOption;
use super::{counted, listed, play, review, sentence};

/// Why an answer is wrong. For a move, `position` is the one that it led to.
///
/// Before the table has been met, `knows_table` is false and no word of it is used.
pub fn fault(
    fault: &Fault,
    position: &Position,
    options: &[QuizOption],
    knows_table: bool,
) -> String {
    match *fault {
        Fault::OffTask => "That does not answer this question.".into(),
        Fault::Illegal(ref illegal) => sentence(illegal),
        Fault::AlreadyTried => "You have tried that one. Pick another move.".into(),
        Fault::MissedWin { mistake, reply } => {
            let named = mistake
                .filter(|mistake| knows_table || !matches!(mistake, Mistake::SubtractedNimSum(_)));
            let answer =
                reply.map_or("That was the last match, and in misère it loses.".into(), |reply| {
                    format!(
                        "{} Now your opponent can {} and win.",
                        left_behind(position, knows_table),
                        play::order(reply, position)
                    )
                });
            format!("{} {answer}", named.map(review::mistake).unwrap_or_default())
        }
        Fault::NotZero(sum) => format!(
            "That leaves nim-sum {sum}. Just this once, follow the normal method and leave 0."
        ),
        Fault::WrongStart(Some(mv)) => {
            format!(
                "The first player wins this one: they can {}, and leave a lost position.",
                play::order(mv, position)
            )
        }
        Fault::WrongStart(None) => {
            format!("Whoever moves first here loses. {}", why_lost(position, knows_table))
        }
        Fault::WrongTotal { given, size } if given < size => {
            format!(
                "Those bundles hold {given}, and the heap has {size}. That leaves {} untied.",
                size - given
            )
        }
        Fault::WrongTotal { given, size } => {
            format!(
                "Those bundles need {given}, and the heap has only {size}. Start from the biggest bundle that fits."
            )
        }
        Fault::NotAPair(one, other) => {
            format!(
                "A bundle of {} and a bundle of {} are different sizes. Only equal bundles cancel.",
                one.worth, other.worth
            )
        }
        Fault::Miscounted { worth, ones } => format!(
            "Count the {worth}s column: it has {}, an {} number, so its nim-sum digit is {}.",
            counted(ones, "bundle", "bundles"),
            if ones % 2 == 0 { "even" } else { "odd" },
            ones % 2,
        ),
        Fault::NotHighest(worth) => {
            format!("The {worth}s column is odd, but so is one further left.")
        }
        Fault::NoOneInColumn(row, worth) => {
            format!(
                "Heap {} has a 0 in the {worth}s column, so it has no bundle of {worth} to give up.",
                HeapId(row)
            )
        }
        Fault::ValueReachable(value, size) => {
            format!("One move leaves {size}, whose value is {value}. So {value} is not missing.")
        }
        Fault::ValueNotLeast(value) => {
            format!("No move reaches value {value}, but a smaller number is missing too.")
        }
        Fault::WrongOption(index) => {
            options.get(index as usize).map(|option| option.objection.into()).unwrap_or_default()
        }
    }
}

fn standing(position: &Position) -> Vec<u32> {
    position.sizes().into_iter().filter(|&size| size > 0).collect()
}

fn left_behind(position: &Position, knows_table: bool) -> String {
    match position.analysis().reason {
        Reason::NimSum(sum) if knows_table => format!("Your move leaves nim-sum {sum}, not 0."),
        Reason::NimSum(sum) if position.is_nim() && standing(position).len() > 2 => {
            format!(
                "Your move leaves {} without a partner.",
                listed(
                    &bundles::split(sum)
                        .iter()
                        .map(|worth| format!("a bundle of {worth}"))
                        .collect::<Vec<_>>(),
                    "and"
                )
            )
        }
        _ => format!("Your move leaves {}.", listed(&standing(position), "and")),
    }
}

fn why_lost(position: &Position, knows_table: bool) -> String {
    match position.analysis().reason {
        Reason::Singles(count) => format!(
            "With {}, an odd number, the last one is theirs.",
            counted(count, "single match", "single matches")
        ),
        _ if knows_table => {
            "The nim-sum is 0: every column is even, and any move spoils that.".into()
        }
        _ => "Everything is in equal pairs, so each move can be mirrored.".into(),
    }
}

/// What follows a right answer, from the position now on the board.
pub fn praise(position: &Position, knows_table: bool) -> String {
    let analysis = position.analysis();
    match (analysis.outlook, analysis.reason) {
        (Outlook::Losing, Reason::Singles(count)) => format!(
            "That leaves {}, an odd number.",
            counted(count, "single match", "single matches")
        ),
        (Outlook::Losing, _) if !knows_table => {
            "Every heap has a twin, so you can mirror from here.".into()
        }
        (Outlook::Losing, _) => "The nim-sum is 0, so whoever must move now loses.".into(),
        (Outlook::Winning, _) => format!(
            "The nim-sum is {}, so whoever moves now can win.",
            analysis.nim_sum.unwrap_or(0)
        ),
    }
}

pub fn tried(position: &Position) -> String {
    format!("Now the nim-sum is {}, not 0.", position.analysis().nim_sum.unwrap_or(0))
}

/// A skill's name and its question.
pub fn skill(skill: Skill) -> (&'static str, &'static str) {
    match skill {
        Skill::Pairs => ("Pairs", "Move so that every heap has a twin of the same size."),
        Skill::NimSum => {
            ("Nim-sum", "Fill in the nim-sum: 1 under each odd column, 0 under each even one.")
        }
        Skill::Start => ("First or second?", "You may choose who starts. Which side wins?"),
        Skill::FindMove => ("Find the move", "Find a move that wins."),
        Skill::Misere => ("Misère endings", "The last match loses. Find a move that wins."),
    }
}

/// Says how it went and nothing of the position.
pub fn daily_result(date: Date, misses: u32, address: &str) -> String {
    let marks = "⬛".repeat(misses.min(9) as usize);
    format!(
        "Nim daily {date}: {marks}🔥 solved in {}. {address}",
        counted(misses.saturating_add(1), "try", "tries")
    )
}

pub fn exam_state(exam: &Exam) -> String {
    match exam.state() {
        ExamState::Choosing => "Look at the heaps and the rule. Who should start?".into(),
        ExamState::Playing => String::new(),
        ExamState::Won => format!("That is {} of {}.", exam.wins(), Exam::GAMES),
        ExamState::Passed => "Five in a row against Hard, with no help. You have passed: you can win every game of Nim that can be won.".into(),
        ExamState::Failed => format!("This run ends at {}. Review the game to see where it turned.", counted(exam.wins() as u32, "win", "wins")),
    }
}
