use nim_core::teach::{
    Aid, Answer, Bundle, Date, Drill, Exam, ExamState, Exercise, Fault, Skill, Task,
};
use nim_core::{Level, Mistake, Outlook, Player, Reason, Rng, Rule};

use crate::players::{self, play_out, right_start};
use crate::{game, mv, position};

fn check(task: Task, fragment: &str, answer: Answer) -> Result<(), Fault> {
    Exercise::new(task).answer(&mut game(fragment), answer)
}

#[test]
fn a_wrong_answer_gets_its_own_reason() {
    let pair = |a, b| (Bundle { row: a, worth: 4 }, Bundle { row: b, worth: 4 });
    let not_a_pair = |(a, b)| (Task::Cancel, "v=1", Answer::Pair(a, b), Fault::NotAPair(a, b));
    let missed = Fault::MissedWin { mistake: Some(Mistake::TookTooMany(2)), reply: Some(mv("C1")) };
    let cases = [
        (Task::WinningMove, "v=1", Answer::Move(mv("A3")), missed),
        (Task::PlayToZero, "v=1", Answer::Move(mv("A1")), Fault::NotZero(3)),
        (Task::ChooseStart, "v=1", Answer::Start(Player::Two), Fault::WrongStart(Some(mv("A2")))),
        (Task::ChooseStart, "heaps=2-2", Answer::Start(Player::One), Fault::WrongStart(None)),
        (Task::Digits(2), "v=1", Answer::Number(6), Fault::WrongTotal { given: 6, size: 5 }),
        (Task::NimSum, "v=1", Answer::Number(6), Fault::Miscounted { worth: 4, ones: 2 }),
        (Task::HighestOddColumn, "heaps=1-4-2", Answer::Number(2), Fault::NotHighest(2)),
        (Task::HeapToChange, "v=1", Answer::Number(2), Fault::NoOneInColumn(2, 2)),
        (Task::Value, "heaps=4&game=take:1-3-4", Answer::Number(1), Fault::ValueReachable(1, 3)),
        (Task::Value, "heaps=4&game=take:1-3-4", Answer::Number(3), Fault::ValueNotLeast(3)),
        not_a_pair(pair(0, 1)),
        not_a_pair(pair(1, 1)),
    ];
    for (task, fragment, answer, fault) in cases {
        assert_eq!(check(task, fragment, answer), Err(fault));
    }
}

#[test]
fn any_right_answer_is_accepted() {
    for text in ["A9", "B7", "C7"] {
        assert_eq!(check(Task::WinningMove, "heaps=13-12-8", Answer::Move(mv(text))), Ok(()));
    }
}

#[test]
fn practice_problems_fit_their_skill_at_every_level() {
    let mut rng = Rng::with_seed(8);
    for level in 1..=Drill::LEVELS {
        let mut sample =
            |skill: Skill| (0..100).map(|_| skill.generate(level, &mut rng)).collect::<Vec<_>>();
        for skill in [Skill::Pairs, Skill::FindMove, Skill::Misere] {
            assert!(sample(skill).iter().all(|problem| problem.outlook() == Outlook::Winning));
        }
        let lost = sample(Skill::Start)
            .iter()
            .filter(|problem| problem.outlook() == Outlook::Losing)
            .count();
        assert!((30..=70).contains(&lost), "{lost} lost starts at level {level}");
        let is_ending = |problem: &&nim_core::Position| {
            matches!(problem.analysis().reason, Reason::LastBigHeap { .. })
        };
        assert!(sample(Skill::Misere).iter().filter(is_ending).count() > 50);
    }
}

#[test]
fn practice_grows_harder_and_the_table_fades() {
    let mut drill = Drill::default();
    let mut aids = vec![drill.aid()];
    for _ in 0..30 {
        drill.record(&position("v=1"), true);
        aids.push(drill.aid());
    }
    aids.dedup();
    assert_eq!((aids, drill.level()), (vec![Aid::Full, Aid::Digits, Aid::Nothing], Drill::LEVELS));
}

#[test]
fn a_missed_problem_returns_until_it_is_solved() {
    let (mut drill, mut rng, missed) =
        (Drill::default(), Rng::with_seed(1), position("heaps=13-12-8"));
    drill.record(&missed, false);
    let returned = [(); 5].map(|()| {
        let problem = drill.next(Skill::FindMove, &mut rng);
        drill.record(&problem, true);
        problem == missed
    });
    assert_eq!(returned, [false, false, true, false, false]);
}

#[test]
fn every_daily_puzzle_has_one_answer() {
    for (month, day) in (1..=12).flat_map(|month| (1..=31).map(move |day| (month, day))) {
        assert_eq!(Date { year: 2027, month, day }.puzzle().winning_moves().len(), 1);
    }
}

#[test]
fn the_final_test_deals_three_normal_and_two_misere_games() {
    let mut rng = Rng::with_seed(6);
    let mut orders = std::collections::HashSet::new();
    for _ in 0..200 {
        let mut exam = Exam::new(&mut rng);
        let rules = [1, 2, 3, 4, 5].map(|wins| {
            let start = exam.game.position().clone();
            let sizes: std::collections::BTreeSet<_> = start.sizes().into_iter().collect();
            assert!(sizes.len() == start.heaps().len() && (3..=5).contains(&sizes.len()));
            assert!(sizes.iter().all(|size| (1..=7).contains(size)));
            exam.choose_start(right_start(&start));
            play_out(&mut exam.game, players::perfect, Level::Hard, &mut rng);
            assert_eq!((exam.wins(), exam.state() == ExamState::Passed), (wins, wins == 5));
            exam.advance(&mut rng);
            start.rule()
        });
        assert_eq!(rules.iter().filter(|&&rule| rule == Rule::Misere).count(), 2);
        orders.insert(rules);
    }
    assert_eq!(orders.len(), 10);
}
