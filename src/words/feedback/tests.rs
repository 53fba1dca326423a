//! Reads each sentence back as a learner would, and checks it by a search that shares nothing
//! with the solver. A sentence that is not known here fails.

use std::cell::RefCell;
use std::collections::HashMap;

use nim_core::teach::{Answer, Attempt, Bundle, Drill, Exercise, Question, Skill};
use nim_core::{Player, Position, Rng, Rule};

use super::Tutor;

fn standing(heaps: &[u32]) -> Vec<u32> {
    let mut sizes: Vec<u32> = heaps.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes
}

fn with(heaps: &[u32], row: usize, size: u32) -> Vec<u32> {
    [&heaps[..row], &[size], &heaps[row + 1..]].concat()
}

fn mover_wins(heaps: &[u32], misere: bool) -> bool {
    thread_local!(static KNOWN: RefCell<HashMap<(Vec<u32>, bool), bool>> = RefCell::default());
    let key = (standing(heaps), misere);
    if let Some(known) = KNOWN.with_borrow(|known| known.get(&key).copied()) {
        return known;
    }
    let wins = (misere && key.0.is_empty())
        || (0..heaps.len())
            .any(|row| (0..heaps[row]).any(|size| !mover_wins(&with(heaps, row, size), misere)));
    KNOWN.with_borrow_mut(|known| known.insert(key, wins));
    wins
}

fn in_twins(heaps: &[u32]) -> bool {
    standing(heaps).chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1])
}

/// The sentence with `#` for each number and `@` for each heap, then those numbers and rows.
fn read(sentence: &str) -> (String, Vec<u32>, Vec<usize>) {
    let (mut shape, mut numbers, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for (place, word) in sentence.split(' ').enumerate() {
        let word = word.trim_end_matches([',', ':', '.', '!']);
        shape.push(match (word.trim_end_matches('s').parse(), word.as_bytes()) {
            (Ok(number), _) => {
                numbers.push(number);
                "#"
            }
            (_, &[letter @ b'A'..=b'Z']) if place > 0 => {
                rows.push(usize::from(letter - b'A'));
                "@"
            }
            _ => word,
        });
    }
    (shape.join(" "), numbers, rows)
}

fn is_true(sentence: &str, before: &[u32], now: &[u32], misere: bool) -> bool {
    let (shape, n, rows) = read(sentence);
    let xor = |heaps: &[u32]| heaps.iter().fold(0, |sum, size| sum ^ size);
    let wins = |heaps: &[u32]| mover_wins(heaps, misere);
    let ones = |worth: u32| now.iter().filter(|&&size| size & worth > 0).count() as u32;
    let odd_singles = |count: u32| standing(now) == vec![1; count as usize] && count % 2 == 1;
    let taking_wins = || !wins(&with(now, rows[0], now[rows[0]] - n[0]));
    let moved = (0..now.len()).find(|&row| now[row] != before[row]).unwrap_or(0);
    let wins_by_leaving = |size| !wins(&with(before, moved, size));
    let starts = |start: &str| shape.starts_with(start);
    match shape.as_str() {
        "Yes" | "Start from the biggest bundle that fits" | "Only equal bundles cancel" => true,
        "Every heap has a twin so you can mirror from here" => in_twins(now) && !wins(now),
        "It is a winning move but this task asks for twins" => !wins(now) && !in_twins(now),
        _ if shape.ends_with("without a twin") => {
            let rest = rows.iter().fold(now.to_vec(), |rest, &row| with(&rest, row, 0));
            let mut sizes = standing(&rows.iter().map(|&row| now[row]).collect::<Vec<_>>());
            sizes.dedup();
            !rows.is_empty() && in_twins(&rest) && sizes.len() == rows.len()
        }
        _ if starts("That leaves # single") || starts("With # single") => {
            misere && odd_singles(n[0])
        }
        "The nim-sum is # so whoever must move now loses" => xor(now) == n[0] && !wins(now),
        "The nim-sum is # so whoever moves now can win" => xor(now) == n[0] && wins(now),
        _ if starts("The nim-sum is # every column is even") => xor(now) == 0,
        "Whoever must move now loses" | "Whoever moves first here loses" => !wins(now),
        "Every move has a winning answer" => !wins(now),
        "Whoever moves now can win" => wins(now),
        _ if starts("The first player wins this one they can take # from heap @") => taking_wins(),
        "Now your opponent can take # from heap @ and win" => taking_wins(),
        "Your move leaves nim-sum # not #" => xor(now) == n[0] && n[0] != 0,
        _ if shape.ends_with("without a partner") => n.iter().sum::<u32>() == xor(now),
        _ if starts("Your move leaves #") => standing(&n) == standing(now),
        "That was the last match and in misère it loses" => misere && standing(now).is_empty(),
        "That took too many" => (now[moved] + 1..before[moved]).any(wins_by_leaving),
        "That took too few" => (0..now[moved]).any(wins_by_leaving),
        "The winning move was elsewhere" => {
            wins(before) && !(0..before[moved]).any(wins_by_leaving)
        }
        "That plays a misère ending as normal Nim" => misere && xor(now) == 0,
        "Here you must leave an odd number of singles" => {
            misere && before.iter().filter(|&&size| size > 1).count() <= 1
        }
        _ if starts("That subtracts the nim-sum # from the largest heap") => {
            [xor(before), before[moved] - now[moved]] == [n[0]; 2]
                && before.iter().all(|&size| size <= before[moved])
        }
        _ if starts("Count the # column it has #") => {
            ones(n[0]) == n[1] && n[2] == n[1] % 2 && shape.contains("odd") == (n[2] == 1)
        }
        "The # column is odd but so is one further left" => {
            xor(now) & n[0] > 0 && xor(now) >= 2 * n[0]
        }
        _ if starts("Heap @ has a # in the # column") => now[rows[0]] & n[1] == 0,
        "Those bundles hold # and the heap has #" => n[0] < n[1] && n[1] == now[0],
        "That leaves # untied" => (1..=now[0]).contains(&n[0]),
        "Those bundles need # and the heap has only #" => n[0] > n[1] && n[1] == now[0],
        "A bundle of # and a bundle of # are different sizes" => n[0] != n[1],
        _ => panic!("no check for “{sentence}”"),
    }
}

fn answers(question: Question, start: &Position) -> Vec<Answer> {
    let bundle = |row, worth| Bundle { row, worth };
    match question {
        Question::ChooseStart => vec![Answer::Start(Player::One), Answer::Start(Player::Two)],
        Question::NimSum | Question::Digits(_) => (0..16).map(Answer::Number).collect(),
        Question::HighestOddColumn => [1, 2, 4, 8].map(Answer::Number).into(),
        Question::HeapToChange => (0..start.sizes().len() as u32).map(Answer::Number).collect(),
        Question::Cancel => vec![Answer::Pair(bundle(0, 1), bundle(1, 2))],
        _ => start.moves().map(Answer::Move).collect(),
    }
}

/// Whether the answer is accepted, what is said of it, and the heaps afterwards.
fn judge(tutor: Tutor, exercise: &Exercise, answer: Answer) -> (bool, String, Vec<u32>) {
    let attempt = Attempt::replayed(exercise.clone(), [answer]);
    let said = tutor.correction(&attempt).unwrap_or_else(|| tutor.praise(None, &attempt));
    (attempt.fault().is_none(), said, attempt.position().sizes())
}

fn check_every_answer(tutor: Tutor, question: Question, start: &Position) {
    let exercise = Exercise::new(start.clone(), question);
    let (before, misere) = (start.sizes(), start.rule() == Rule::Misere);
    let mut accepted = 0;
    for answer in answers(question, start) {
        let (right, said, now) = judge(tutor, &exercise, answer.clone());
        for sentence in said.split_inclusive(['.', '!']).map(str::trim) {
            assert!(is_true(sentence, &before, &now, misere), "{before:?}, {answer:?}: {sentence}");
        }
        match question {
            Question::Twins => assert_eq!(right, in_twins(&now), "{before:?}, {answer:?}"),
            Question::WinningMove => assert_eq!(right, !mover_wins(&now, misere)),
            _ => {}
        }
        accepted += u32::from(right);
    }
    assert!(accepted > 0 || question == Question::Cancel, "{before:?} has no answer");
}

#[test]
fn every_praise_and_correction_is_true_of_the_position() {
    let mut rng = Rng::with_seed(11);
    for (skill, level) in Skill::ALL
        .into_iter()
        .flat_map(|skill| (1..=Drill::LEVELS).map(move |level| (skill, level)))
    {
        let lesson_tasks: &[Question] = match skill {
            Skill::FindMove => &[
                Question::Digits(0),
                Question::Cancel,
                Question::HighestOddColumn,
                Question::HeapToChange,
            ],
            Skill::Misere => &[Question::ChooseStart],
            _ => &[],
        };
        for round in 0..8 {
            let start = skill.generate(level, &mut rng);
            for &question in lesson_tasks.iter().chain([&skill.question()]) {
                check_every_answer(
                    Tutor { options: &[], knows_table: round % 2 == 0, is_terse: false },
                    question,
                    &start,
                );
            }
        }
    }
}

#[test]
fn pairs_are_judged_by_twins() {
    let tutor = Tutor::default();
    let cases = [
        ([3, 4, 5, 3], "C1", true, "Yes! Every heap has a twin, so you can mirror from here."),
        (
            [3, 4, 5, 3],
            "A1",
            false,
            "That leaves heaps A, B, C and D without a twin. It is a winning move, but this task asks for twins.",
        ),
        ([7, 1, 4, 7], "D7", false, "That leaves heaps A, B and C without a twin."),
    ];
    for (heaps, mv, right, said) in cases {
        let start = Position::nim(&heaps, Rule::Normal).unwrap();
        let verdict = judge(
            tutor,
            &Exercise::new(start, Skill::Pairs.question()),
            Answer::Move(mv.parse().unwrap()),
        );
        assert_eq!((verdict.0, verdict.1.as_str()), (right, said));
    }
}
