use nim_core::teach::{
    Aid, Answer, Attempt, Bundle, Drill, Exam, ExamState, Exercise, Fault, Phase, Question, Skill,
};
use nim_core::{Grounds, Level, Outlook, Player, Registry, Rng, Rule, Start};

use crate::players::{self, sit_round};
use crate::position;

/// The answers are words, as a hand-in writes them.
fn attempt(question: Question, fragment: &str, answers: &str) -> Attempt {
    let read = |word| Answer::read(word).inspect(|it| assert_eq!(it.to_string(), word)).unwrap();
    Attempt::replayed(Exercise::new(position(fragment), question), answers.split(' ').map(read))
}

#[test]
fn a_wrong_answer_gets_its_own_reason() {
    use Question::*;
    let not_a_pair =
        |a, b| Fault::NotAPair(Bundle { row: a, worth: 4 }, Bundle { row: b, worth: 4 });
    let silver = "game=silver&board=2-5-6-9";
    for (question, fragment, answers, fault) in [
        (WinningMove, "v=1", "A3", Fault::MissedWin),
        (PlayToZero, "v=1", "A1", Fault::NotZero(3)),
        (Twins, "v=1", "A2", Fault::NoTwins),
        (TryMoves(3), "v=1", "A2 A2", Fault::AlreadyTried),
        (ChooseStart, "v=1", "**", Fault::WrongStart),
        (ChooseStart, "heaps=2-2", "*", Fault::WrongStart),
        (Digits(2), "v=1", "#6", Fault::WrongTotal { given: 6, size: 5 }),
        (NimSum, "v=1", "#6", Fault::Miscounted { worth: 4, ones: 2 }),
        (HighestOddColumn, "heaps=1-4-2", "#2", Fault::NotHighest(2)),
        (HeapToChange, "v=1", "#2", Fault::NoOneInColumn(2, 2)),
        (Value, "heaps=4&game=take:1-3-4", "#1", Fault::ValueReachable(1, 3)),
        (Value, "heaps=4&game=take:1-3-4", "#3", Fault::ValueNotLeast(3)),
        (Cancel, "v=1", "#0,4,1,4", not_a_pair(0, 1)),
        (Cancel, "v=1", "#1,4,1,4", not_a_pair(1, 1)),
        (HiddenHeaps, silver, "#:2", Fault::HeapsMissing(1)),
        (HiddenHeaps, silver, "#:2,2,2", Fault::NoSuchHeap(2)),
        (HiddenHeaps, "game=chomp&board=3-3", "#:", Fault::OffQuestion),
        (HiddenHeaps, silver, "5-3", Fault::OffQuestion),
        (BeatHard, "v=1", "A1 A2", Fault::NotHards),
        (ChooseAndBeatHard, "v=1", "A2", Fault::OffQuestion),
    ] {
        assert_eq!(attempt(question, fragment, answers).fault(), Some(&fault), "{question:?}");
    }
}

#[test]
fn any_right_answer_is_accepted() {
    let moves = ["A9", "B7", "C7"].map(|mv| (Question::WinningMove, "heaps=13-12-8", mv));
    let sizes = [
        ("game=silver&board=2-5-6-9", "#:2,2"),
        ("game=mock-turtles&board=THTH", "#:7,2"),
        ("game=nimble&board=0-3", "#:3"),
    ];
    let sizes = sizes.map(|(link, sizes)| (Question::HiddenHeaps, link, sizes));
    for (question, link, answer) in moves.into_iter().chain(sizes) {
        assert!(attempt(question, link, answer).is_flawless(), "{answer} in {link}");
    }
}

#[test]
fn a_losing_move_stays_on_show_and_an_illegal_one_changes_nothing() {
    let after = |answers| {
        let attempt = attempt(Question::WinGame, "game=nimble&board=2-5", answers);
        (attempt.phase(), attempt.game().history().len(), attempt.misses())
    };
    assert_eq!(after("5-1"), (Phase::Showing, 1, 1));
    assert_eq!(after("4-1"), (Phase::Asking, 0, 1));
    assert_eq!(after("5-1 5-2 2-0 2-0"), (Phase::Solved, 3, 1));
}

#[test]
fn a_game_against_hard_is_played_out_and_keeps_its_first_try() {
    let lost = attempt(Question::ChooseAndBeatHard, "heaps=1-2", "* B2 A1");
    assert_eq!((lost.phase(), lost.misses()), (Phase::Lost, 1));
    let won = attempt(Question::ChooseAndBeatHard, "heaps=1-2", "* B2 A1 ** * B1 A1 B1");
    assert_eq!((won.phase(), won.first_try()), (Phase::Solved, Some(lost.game())));
    assert!(!won.is_flawless());
}

#[test]
fn every_game_can_be_set_and_won() {
    let mut rng = Rng::with_seed(23);
    for kind in Registry::ALL.kinds() {
        let start = Registry::ALL.open(&Start::of(&kind.example())).unwrap();
        let mut attempt = Attempt::new(Exercise::new(start, Question::ChooseAndBeatHard));
        attempt.answer(Answer::Start(players::right_start(attempt.position())));
        while let Some(mv) = Level::Hard.choose_move(attempt.position(), &mut rng) {
            attempt.answer(Answer::Move(mv));
        }
        assert!(attempt.is_flawless(), "{kind:?}");
        assert_eq!(attempt.game().winner(), Some(Player::One));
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
            matches!(problem.assess().grounds, Grounds::LastBigPart(_))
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
fn the_final_test_deals_three_normal_and_two_misere_games() {
    let mut rng = Rng::with_seed(6);
    let mut orders = std::collections::HashSet::new();
    for _ in 0..200 {
        let mut exam = Exam::new(&mut rng);
        let rules = [1, 2, 3, 4, 5].map(|wins| {
            let start = exam.attempt().position().clone();
            let sizes: std::collections::BTreeSet<_> = start.sizes().into_iter().collect();
            assert!(sizes.len() == start.sizes().len() && (3..=5).contains(&sizes.len()));
            assert!(sizes.iter().all(|size| (1..=7).contains(size)));
            sit_round(&mut exam, players::perfect, &mut rng);
            assert_eq!((exam.wins(), exam.state() == ExamState::Passed), (wins, wins == 5));
            exam.advance(&mut rng);
            start.rule()
        });
        assert_eq!(rules.iter().filter(|&&rule| rule == Rule::Misere).count(), 2);
        orders.insert(rules);
    }
    assert_eq!(orders.len(), 10);
}
