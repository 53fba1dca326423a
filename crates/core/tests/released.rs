//! A program written against version 1.0.0, which uses all of its API. It must never need a change.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use nim_core::notation::*;
use nim_core::save::*;
use nim_core::teach::*;
use nim_core::*;

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn nim(sizes: &[u32]) -> Position {
    Position::nim(sizes, Rule::Normal).unwrap()
}

fn link(fragment: &str) -> Link {
    Link::parse(fragment).unwrap().unwrap()
}

macro_rules! implement {
    ($bounds:tt: $($type:ty),*) => { $(implement!(@one $bounds $type);)* };
    (@one [$($bounds:tt)*] $type:ty) => {
        const _: () = {
            const fn check<T>()
            where
                T: $($bounds)* + Clone + Debug + Eq + Send + Sync + Unpin,
                T: UnwindSafe + RefUnwindSafe + 'static,
            {}
            check::<$type>();
        };
    };
}

implement!([Copy + Hash]: Heap, HeapId, Level, Move, Opponent, Outlook, Player, Rule);
implement!([Copy]: Answer, Bundle, DailyResult, ExamState, Extent, LessonMark, Mistake, MoveShape,
    Period, Played, Preview, Reason, SaveError, Score, Skill, Successor, Task, Verdict, Working);
implement!([Copy + Ord]: Aid, Date, HeapId);
implement!([Hash]: CountSet, Variant);
implement!([Default]: Drill, Game, LessonMark, Link, Opponent, Player, Position, Rule, SavedGame,
    Setup, Variant);
implement!([Record]: Backup, Progress, Score, Shelf);
implement!([Display]: Date, HeapId, Link, Move, Quoted, Variant);
implement!([Error]: IllegalMove, LinkError, NumberError, SaveError, SetupError, UnreadableMove,
    VariantError);
implement!([Sized]: Analysis, Clue, Exam, Exercise, Fault, Hint);

/// Matches without a wildcard, so that a new variant or field fails to compile.
macro_rules! closed {
    ($($type:ident: $pattern:pat,)*) => {
        $(const _: fn($type) = |value| {
            use $type::*;
            let ($pattern) = value;
        };)*
    };
}

closed! {
    Rule: Normal | Misere,
    Outlook: Winning | Losing,
    Player: One | Two,
    Level: Easy | Medium | Hard,
    Opponent: Computer(_) | Friend,
    Verdict: KeptWin | MissedWin | NoWin,
    Mistake: PlayedAsNormal | SubtractedNimSum(0_u32..) | TookTooMany(0_u32..)
        | TookTooFew(0_u32..) | WrongHeap,
    Reason: NimSum(0_u32..) | LastBigHeap { heap: HeapId(_), singles: 0_u32.. } | Singles(0_u32..)
        | Pair(0_u32.., 0_u32..),
    Clue: Column { worth: 0_u32.., heaps: _ } | Special(_),
    Extent: Whole | FromHere | StartOnly,
    ExamState: Choosing | Playing | Won | Passed | Failed,
    Skill: Pairs | NimSum | Start | FindMove | Misere,
    Aid: Nothing | Digits | Full,
    Fault: OffTask | Illegal(_) | MissedWin { mistake: _, reply: _ } | NotZero(_) | AlreadyTried
        | WrongStart(_) | WrongTotal { given: _, size: _ } | NotAPair(_, _)
        | Miscounted { worth: _, ones: _ } | NotHighest(_) | NoOneInColumn(_, _)
        | ValueReachable(_, _) | ValueNotLeast(_) | WrongOption(_),
}

#[test]
fn positions_and_moves() {
    let (a, mut rng) = (HeapId(0), Rng::with_seed(1));
    let mut position = Position::default();
    let heap = Heap { id: a, origin: 0, offset: 0, size: 3 };
    assert_eq!((position.heaps()[0], position.heap(a)), (heap, Some(heap)));
    assert_eq!((position.index_of(a), position.largest()), (Some(0), 5));
    assert_eq!((position.rule(), position.wythoff_pair()), (Rule::Normal, None));
    assert_eq!(position.sole_variant(), Some(position.variant_of(heap)));
    assert_eq!(position.variants(), [Variant::Nim, Variant::Nim, Variant::Nim]);
    assert!(position.is_nim() && position.can_move(heap) && position.prepare(1));
    assert_eq!((position.move_count(), position.moves().count()), (12, 12));
    assert_eq!(position.moves_on(heap).nth(1), position.move_on(heap, 1));
    assert!(position.after(position.random_move(&mut rng).unwrap()).is_ok());

    let take = Move::Take { heap: a, count: 2 };
    assert_eq!((take.heap(), take.touches(a)), (Some(a), true));
    assert_eq!((take.count(), take.left_of(3)), (2, 1));
    position.play(take).unwrap();
    assert_eq!((position.sizes(), position.is_over()), (vec![1, 4, 5], false));
    let at = Move::TakeAt { heap: a, count: 2, first: 3 };
    let others = [at, Move::Split { heap: a, left: 3 }, Move::TakeBoth { count: 2 }];
    assert_eq!(join(others, " "), "A2@3 A/3 A:B2");
    assert_eq!(random_heaps(3, 9, &mut rng).len(), 3);
}

#[test]
fn solving() {
    let position = nim(&[3, 4, 5]);
    let Analysis { outlook, reason, values, nim_sum, .. } = position.analysis();
    assert_eq!((outlook, reason), (position.outlook(), Reason::NimSum(2)));
    assert_eq!((values, nim_sum), (vec![3, 4, 5], Some(2)));
    assert_eq!(position.winning_moves(), [mv("A2")]);
    assert!(position.is_winning_move(mv("A2")));
    let Preview { row, parts, value, nim_sum, .. } = position.preview(mv("B1")).unwrap();
    assert_eq!((row, parts, value, nim_sum), (1, (3, 0), 3, 5));
    let Hint { clue, best, other_wins, raising, .. } = position.hint().unwrap();
    assert_eq!(clue, Clue::Column { worth: 2, heaps: vec![HeapId(0)] });
    assert_eq!((best.mv, best.from, best.to, other_wins, raising), (mv("A2"), 3, 1, 0, None));
    assert_eq!(position.mistake(mv("B1")), Some(Mistake::WrongHeap));
    assert_eq!(nim(&[4]).losing_sizes(), Some(vec![0]));
    assert_eq!(Level::Hard.choose_move(&position, &mut Rng::with_seed(1)), Some(mv("A2")));
    assert_eq!(Level::Medium.accuracy(), 70);

    let row = Position::new(&[10_000], &[Variant::Kayles], Rule::Normal).unwrap();
    let every_win: Vec<_> = row.moves().filter(|&mv| row.is_winning_move(mv)).collect();
    assert_eq!(row.winning_moves(), every_win);
}

#[test]
fn variants_and_numbers() {
    let set = Variant::Take(CountSet::new(&[4, 1, 3]).unwrap());
    assert!(matches!(&set, Variant::Take(set) if set.counts() == [1, 3, 4]));
    assert_eq!(set.period(), Some(Period { start: 0, length: 7 }));
    assert_eq!(set.successors(1), [Successor { taken: 1, parts: (0, 0), value: 0 }]);
    assert_eq!((set.value(5), set.prepare(5, 99), set.option_count(3)), (3, true, 2));
    assert_eq!((set.default_heaps(), set.offers_misere()), (vec![10, 13], true));
    assert_eq!(set.move_in_words(), "take 1, 3 or 4 matches");
    let games = [Variant::UpTo(3), Variant::Kayles, Variant::Grundy];
    let shapes = [MoveShape::Count, MoveShape::Place, MoveShape::Split];
    assert_eq!(games.map(|game| game.shape()), shapes);
    assert_eq!("Squares".parse(), Ok(Variant::Squares));

    assert_eq!(wythoff::losing_pair(3, Rule::Normal), (4, wythoff::partner(4, Rule::Normal)));
    assert!(wythoff::is_losing(2, 2, Rule::Misere));
    assert_eq!((bundles::columns(5), bundles::split(5)), (vec![4, 2, 1], vec![4, 1]));
    assert_eq!((bundles::has(5, 2), bundles::toggle(5, 2), mex(&[0, 2])), (false, 7, 1));
    assert_eq!((bundles::highest(5), bundles::partner(&[4, 5], 0, 4)), (Some(4), Some(1)));
    assert_eq!((limits::MAX_HEAPS, limits::MAX_MATCHES), (26_usize, 10_000_u32));
    let lengths = [limits::MAX_COUNTS, limits::MAX_LINK_BYTES, limits::MAX_QR_CHARS];
    assert_eq!(lengths, [32_usize, 65_536, 300]);
    assert_eq!((parse_number("07"), parse_numbers("3, 4")), (Ok(7), Ok(vec![3, 4])));
}

#[test]
fn games_and_links() {
    let setup = Setup { start: nim(&[1, 2]), opponent: Opponent::ALL[2], first: Player::Two };
    let mut game = Game::new(setup.clone());
    assert_eq!((game.setup(), game.computer_to_move()), (&setup, Some(Level::Hard)));
    game.play(mv("B1")).unwrap();
    assert!(game.person_to_move() && game.is_person(Player::Two.other()) && !game.can_undo());
    game.play(mv("A1")).unwrap();
    game.undo();
    let Played { player, mv: undone, size_before, .. } = game.undone()[0];
    assert_eq!((player, undone, size_before, game.can_redo()), (Player::One, mv("A1"), 1, true));
    game.redo();
    assert_eq!(game.verdicts(), [Verdict::KeptWin, Verdict::NoWin]);
    assert_eq!((game.turn(), game.winner()), (Some(game.side_after(2)), None));
    assert!(game.continues(&game.at(1)));
    game.seek(1);
    assert_eq!((game.history().len(), game.position()), (1, &nim(&[1, 1])));
    assert_eq!((setup.opponent.index(), setup.opponent.key()), (2, "hard"));

    let text = "heaps=1-2&vs=hard&first=computer&moves=B1";
    let Link { game: linked, binary: false, help: true, .. } = link(text) else { panic!() };
    assert_eq!(Link::default().showing(linked), link(text));
    assert_eq!(Link::from(game).fragment_within(99), Some((text.into(), Extent::Whole)));
}

#[test]
fn saves() {
    let saved = SavedGame { link: link("vs=friend&moves=A1"), from_link: false, scored: false };
    assert!(saved.is_going() && SavedGame::arriving(Link::default()).from_link);
    let mut shelf = Shelf::default();
    shelf.put(&saved, None);
    assert_eq!((shelf.games().len(), shelf.to_resume()), (1, Some(&saved)));
    assert_eq!(shelf.continued_by(&saved.link), Some(&saved));
    assert_eq!((Shelf::KIND, shelf.lines().len(), shelf.read_line(&["?"])), ("games", 1, None));

    let (mut progress, mut score) = (Progress::default(), Score::default());
    let date = Date { year: 2027, month: 1, day: 4 };
    progress.lessons = BTreeMap::from([(1, LessonMark { step: 2, done: true })]);
    progress.daily = Some(DailyResult { date, misses: 1, solved: true });
    (progress.exam, progress.best_streak, progress.drills) = (None, 5, Default::default());
    progress.merge(&Progress::default());
    score.add_win(Opponent::Friend, Player::Two);
    score.merge(&Score::default());
    assert!(progress.has_passed() && score.wins(Opponent::Friend, Player::Two) == 1);
    let backup = Backup { progress, score };
    assert_eq!(Backup::read(&backup.write()), Ok(backup));
}

#[test]
fn teaching() {
    let mut rng = Rng::with_seed(1);
    let mut exam = Exam::new(&mut rng);
    exam.choose_start(Player::One);
    assert_eq!((exam.state(), exam.wins(), Exam::GAMES), (ExamState::Playing, 0, 5));
    assert_eq!((exam.round(), exam.game.turn()), (Exam::new(&mut rng).round(), Some(Player::One)));
    exam.advance(&mut rng);

    let (skill, mut drill) = (Skill::ALL[3], Drill::default());
    assert_eq!((Skill::from_key(skill.key()), skill.task()), (Some(skill), Task::WinningMove));
    let asked = drill.next(skill, &mut rng);
    drill.record(&asked, false);
    assert!(drill.has_missed(&asked) && drill.level() < Drill::LEVELS);
    assert_eq!((drill.solved(), drill.aid()), (0, Aid::Full));
    assert!(skill.generate(1, &mut rng).is_nim());
    assert_eq!(Date::parse("2027-01-04").unwrap().puzzle().outlook(), Outlook::Winning);

    let (mut game, bundle) = (Game::default(), Bundle { row: 0, worth: 1 });
    use Task::*;
    let tasks = [WinGame, PlayToZero, TryMoves(1), ChooseStart, Digits(0), Cancel, NimSum];
    for task in tasks.into_iter().chain([HighestOddColumn, HeapToChange, Value, Quiz(0)]) {
        assert_eq!(Exercise::new(task).task(), task);
    }
    let mut exercise = Exercise::new(WinningMove);
    for answer in [Answer::Number(1), Answer::Start(Player::One), Answer::Pair(bundle, bundle)] {
        assert_eq!(exercise.answer(&mut game, answer), Err(Fault::OffTask));
    }
    exercise.retry(&mut game);
    assert_eq!(exercise.answer(&mut game, Answer::Move(mv("A2"))), Ok(()));
    assert!(exercise.is_solved(&game) && !exercise.has_opponent());
    assert!(exercise.cancelled().is_empty() && exercise.tried().is_empty());
}

#[test]
fn refusals_keep_their_variants_and_texts() {
    use {IllegalMove::*, NumberError::*, SetupError::*};
    let quoted = Quoted::new;
    let start = |error: SetupError| LinkError::from(error);
    let counts = |error| LinkError::Game(VariantError::Counts(error));
    let first = |text, error| LinkError::IllegalMove(1, quoted(text), error);
    let (a, many) = (HeapId(0), join(1..=33, "-"));
    let allowed = "normal or misere".into();
    let refusals = [
        (&*"x".repeat(70_000), LinkError::TooLong),
        ("v=2", LinkError::FutureVersion(2)),
        ("rule=x", LinkError::UnknownValue { key: "rule", value: quoted("x"), allowed }),
        ("vs=easy&vs=hard", LinkError::Repeated("vs")),
        ("heaps=-3", LinkError::Heaps(Negative(quoted("-3")))),
        ("heaps=x", LinkError::Heaps(NotWhole(quoted("x")))),
        ("heaps=1,000", LinkError::Heaps(Ambiguous(quoted("1,000")))),
        ("game=upto:", LinkError::Game(VariantError::Number(Missing))),
        ("game=x", LinkError::Game(VariantError::Unknown(quoted("x")))),
        ("game=take:", counts(NoCounts)),
        ("game=take:0", counts(ZeroCount)),
        ("game=take:10001", counts(CountTooLarge)),
        (&format!("game=take:{many}"), counts(TooManyCounts)),
        ("heaps=", LinkError::Setup(NoHeaps)),
        (&format!("heaps={many}"), start(TooManyHeaps(33))),
        ("heaps=10001", start(HeapTooLarge(a))),
        ("heaps=0", start(NoMove)),
        ("game=nim,nim", start(GameListLength { games: 2, heaps: 3 })),
        ("game=wythoff&heaps=1", start(WythoffHeaps(1))),
        ("game=wythoff,nim&heaps=1-2", start(WythoffMixed)),
        ("game=grundy&rule=misere", start(MisereUnsolved)),
        ("moves=x", LinkError::UnreadableMove(1, "x".parse::<Move>().unwrap_err())),
        ("heaps=1&moves=A1.A1", LinkError::IllegalMove(2, quoted("A1"), GameOver)),
        ("moves=D1", first("D1", NoSuchHeap(HeapId(3)))),
        ("moves=A0", first("A0", TakesNothing)),
        ("heaps=0-1&moves=A1", first("A1", EmptyHeap(a))),
        ("moves=A4", first("A4", TooFew(a, 3))),
        ("game=kayles&moves=A1@0", first("A1@0", NoSuchPlace)),
        ("game=upto:3&moves=A4", first("A4", AgainstRules(a, Variant::UpTo(3)))),
        ("moves=A:B1", first("A:B1", OneHeapOnly)),
    ];
    let mut texts = Vec::new();
    for (fragment, refusal) in refusals {
        texts.push(refusal.to_string());
        assert_eq!(Link::parse(fragment), Err(refusal));
    }
    let unread =
        [SaveError::NotASave, SaveError::Newer, SaveError::Damaged(2), SaveError::CutShort];
    texts.extend(unread.map(|error| error.to_string()));
    assert_eq!(texts, Vec::from_iter(include_str!("released.txt").lines()));
}
