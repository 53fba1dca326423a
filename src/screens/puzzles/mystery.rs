//! A week's mystery game: try it, prove an idea, and then see the pattern.

use leptos::prelude::*;
use nim_core::puzzles::{Mystery, Puzzle};
use nim_core::session::Study;
use nim_core::teach::{Answer, Date, Inquiry, Phase};
use nim_core::{Outlook, Position};

use super::{back_to_puzzles, kept_slate};
use crate::components::{Button, Cell, Dots, Pattern, STRIP_CELLS, SharePage, Sparks};
use crate::erased::{maybe, memo, redrawn};
use crate::platform::{address, focus};
use crate::screens::exercise::{ExerciseView, Prompt, Survey};
use crate::screens::{DeadEnd, Heading};
use crate::state::Learner;
use crate::words::{daily, play, puzzles as words, t};

#[derive(Clone, Copy)]
struct Week {
    learner: Learner,
    monday: Date,
    inquiry: StoredValue<Inquiry>,
    is_proving: RwSignal<bool>,
}

pub fn screen(learner: Learner, monday: Date) -> AnyView {
    let mystery = Mystery::of_week(monday);
    let inquiry = mystery.inquiry(&t!("Mystery game"), &words::mystery(&mystery));
    // A friend further east may already be in next week.
    let Some(inquiry) = inquiry.filter(|_| monday <= learner.today.get().next()) else {
        return view! { <DeadEnd cause=t!("The puzzle for {date} is not out yet.", date = daily::long_date(monday)) /> }.into_any();
    };
    // Midnight on Sunday must not take it away.
    address::replace(format!("/mystery/{monday}"));
    let is_proving = RwSignal::new(learner.puzzles(|it| {
        !it.answers(Puzzle::Proof(monday)).is_empty() && !it.case(monday).is_solved()
    }));
    let week = Week { learner, monday, inquiry: StoredValue::new(inquiry), is_proving };
    let standing =
        memo(move || learner.puzzles(|it| (it.case(monday).games, it.case(monday).is_solved())));
    redrawn(move || {
        let (is_proving, (games, is_solved)) = (is_proving.get(), standing.get());
        focus::start_at("main h2");
        untrack(|| match is_solved {
            true => week.revealed(),
            false if is_proving => week.proof(games),
            false => week.survey(),
        })
    })
}

impl Week {
    fn head(self) -> AnyView {
        view! { {back_to_puzzles()}<Heading title=t!("Mystery game") /><SharePage /> }.into_any()
    }

    /// The ways to the weeks before and after.
    fn neighbours(self) -> AnyView {
        let (earlier, later) =
            (self.monday.previous().monday(), (0..7).fold(self.monday, |day, _| day.next()));
        let link = |monday: Date, sign: &'static str, name: String| view! { <a class="button quiet" href=format!("#/mystery/{monday}") aria-label=name>{sign}</a> };
        view! {
            <p class="weeks">
                {link(earlier, "‹", t!("The week before"))}
                <span class="note">{t!("Week of {date}", date = daily::long_date(self.monday))}</span>
                {maybe((later <= self.learner.today.get()).then(|| link(later, "›", t!("The week after"))))}
            </p>
        }
        .into_any()
    }

    fn survey(self) -> AnyView {
        let Self { learner, monday, .. } = self;
        let guesses = memo(move || learner.puzzles(|it| it.case(monday).guesses));
        let on_guess =
            Callback::new(move |(size, first)| learner.send(Study::Guessed(monday, size, first)));
        let prompt = Prompt {
            ask: t!("Play some starts, and mark who wins each. Is there a pattern?"),
            tells_position: true,
            ..Prompt::default()
        };
        view! {
            <Survey inquiry=self.inquiry.get_value() guesses on_guess prompt head=self.head()>
                <Button label=t!("Prove my idea") class="primary" on_press=move || self.is_proving.set(true) />
                {self.neighbours()}
            </Survey>
        }
        .into_any()
    }

    fn proof(self, games: u32) -> AnyView {
        let Self { learner, monday, .. } = self;
        let Some(exercise) = Mystery::proof(&self.inquiry.read_value(), monday, games) else {
            return ().into_any();
        };
        let (slate, total) = (kept_slate(learner, Puzzle::Proof(monday), exercise), Mystery::WINS);
        // A mistake ends the run at once, but only the end of its game may say so.
        let before = learner.puzzles(|it| it.case(monday).wins) - u32::from(slate.is_solved());
        let wins = move || match slate.phase.get() {
            Phase::Solved => before + 1,
            Phase::Lost => 0,
            _ => before,
        };
        let dots = move || view! { <Dots filled=wins() as usize total=total as usize label=t!("That is {wins} of {total}.", wins = wins(), total) /> };
        let next = move || view! { <div class="actions"><Button label=t!("Next") class="primary next once" on_press=move || slate.answer(Answer::Afresh) /></div> };
        let said = move || {
            match slate.phase.get() {
            Phase::Choosing => ().into_any(),
            Phase::Solved => view! { <p>{t!("That is {wins} of {total}.", wins = wins(), total)}</p>{next()} }.into_any(),
            _ => view! { <p>{t!("The run begins again. Look at your marks, or try another start.")}</p>{next()} }.into_any(),
        }
        };
        let aside = view! { <Button label=t!("Back to the starts") class="quiet" on_press=move || self.is_proving.set(false) /> };
        let prompt = Prompt {
            ask: t!("Beat Hard three times in a row, from larger starts."),
            tells_position: true,
            ..Prompt::default()
        };
        let head = view! { {self.head()}{redrawn(dots)} };
        view! { <ExerciseView slate prompt head=head.into_any() class="level" aside=aside.into_any()>{said()}</ExerciseView> }.into_any()
    }

    fn revealed(self) -> AnyView {
        let start = move |size: u32| self.inquiry.read_value().start(size);
        let cell = |size: u32| Cell {
            name: size.to_string(),
            is_lost: start(size).map(|it| it.outlook() == Outlook::Losing),
            number: None,
        };
        let pattern = Pattern {
            cells: (1..=STRIP_CELLS as u32).map(cell).collect(),
            origin: (1, None),
            chosen: None,
        };
        let workshop = move |size| {
            format!("/make/{}", start(size).as_ref().map(Position::start).unwrap_or_default())
        };
        let guesses = self.learner.puzzles(|it| it.case(self.monday).guesses);
        let right = guesses
            .iter()
            .filter(|&(&size, &first)| start(size).is_some_and(|it| it.winner() == first))
            .count();
        view! {
            <main class="page narrow">
                <div class="study-head">{self.head()}</div>
                <div class="result won">
                    <Sparks is_grand=true />
                    <p><strong>{t!("You have cracked it.")}</strong>" "{maybe((!guesses.is_empty()).then(|| t!("Marks that were right: {right} of {total}.", right, total = guesses.len())))}</p>
                </div>
                <p class="rule">{start(1).map(|it| play::rule(&it)).unwrap_or_default()}</p>
                {pattern.view(Callback::new(move |index: usize| address::go(&workshop(index as u32 + 1))))}
                <a class="button primary" href=format!("#{}", workshop(*Mystery::TRIED.end()))>{t!("Open the rule in the workshop")}</a>
                {self.neighbours()}
            </main>
        }
        .into_any()
    }
}
