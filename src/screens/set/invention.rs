//! A pupil makes up a game, and can then play it.

use leptos::prelude::*;
use nim_core::games::written::Written;
use nim_core::notation::{MAX_NAME_CHARS, parse_number, tidy_name};
use nim_core::teach::{Answer, Exercise, Phase, Question};
use nim_core::written::Rulebook;
use nim_core::{Effort, Game, Link, Opponent, Player, Position, Rule, Setup};

use super::task::keep;
use super::{head, next_button};
use crate::components::{Alert, Button, Choices, text_field};
use crate::editor::choices::{Choice, controls};
use crate::erased::{memo, redrawn};
use crate::games;
use crate::platform::focus;
use crate::screens::exercise::{ExerciseView, Prompt, Slate, instruction};
use crate::state::Sitting;
use crate::words::{errors, puzzles, t, written};

const LARGEST_START: u32 = 100;
/// A game that takes more than a moment to solve would hold up a whole class.
const EFFORT: u32 = 3_000_000;

#[derive(Clone, Copy)]
struct Form {
    choice: RwSignal<Choice>,
    name: RwSignal<String>,
    start: RwSignal<String>,
    rule: RwSignal<usize>,
    first: RwSignal<usize>,
}

fn is_quick(start: &Position) -> bool {
    start.prepare(&mut Effort::of(EFFORT)).is_ready()
}

pub fn screen(sitting: Sitting, at: usize, note: &str) -> AnyView {
    let kept = move || {
        untrack(|| nim_class::invention(&sitting.mark(at).text))
            .filter(|game| is_quick(game.position()))
    };
    let (made, note) = (RwSignal::new(kept()), note.to_owned());
    let (name, start) = kept().map_or((String::new(), "21".into()), |it| {
        (games::name(it.position()), it.position().start().pieces().into())
    });
    let (choice, rule, first) = Default::default();
    let form = Form { choice, name: RwSignal::new(name), start: RwSignal::new(start), rule, first };
    redrawn(move || {
        let game = made.get();
        focus::start_at("main h2");
        untrack(|| {
            game.map_or_else(
                || form.view(sitting, at, &note, made),
                |game| trial(sitting, at, &game, made),
            )
        })
    })
}

impl Form {
    fn game(self) -> Result<Game, String> {
        if self.name.read().trim().chars().count() > MAX_NAME_CHARS {
            return Err(t!(
                "That name has too many characters; the most is {most}.",
                most = MAX_NAME_CHARS
            ));
        }
        let name = Some(tidy_name(&self.name.read()))
            .filter(|name| !name.is_empty())
            .ok_or_else(|| t!("Give your game a name first."))?;
        let (text, size) = self
            .choice
            .read()
            .text(&name)
            .and_then(|text| Ok((text, parse_number(&self.start.read())?)))
            .map_err(|it| errors::number(&it))?;
        let rule = [Rule::Normal, Rule::Misere][self.rule.get()];
        let written = text.parse().and_then(|rules: Rulebook| {
            Written::new(&rules, rules.read_start(&size.to_string())?, rule)
        });
        match Position::new(written.map_err(|refusal| written::refusal(&refusal))?) {
            start if start.is_over() => Err(t!("Nobody can move from that start. Choose another.")),
            start if size > LARGEST_START || !is_quick(&start) => {
                Err(t!("That game is too large. Choose a smaller start."))
            }
            start => Ok(Game::new(Setup {
                start,
                opponent: Opponent::HARD,
                first: [Player::One, Player::Two][self.first.get()],
            })),
        }
    }

    fn view(
        self,
        sitting: Sitting,
        at: usize,
        note: &str,
        made: RwSignal<Option<Game>>,
    ) -> AnyView {
        let trouble = RwSignal::new(String::new());
        let finish = move || match untrack(|| self.game()) {
            Ok(game) => {
                keep(sitting, at, vec![Answer::Text(Link::from(game.clone()).to_string())]);
                made.set(Some(game));
            }
            Err(cause) => trouble.set(cause),
        };
        view! {
            <main class="page narrow">
                <div class="study-head">{head(sitting, at)}</div>
                {instruction(note)}
                <p class="lead">{t!("Make up a game with one heap, and say who should start.")}</p>
                {text_field(t!("The game’s name"), self.name)}
                {controls(self.choice, Callback::new(move |()| trouble.set(String::new())))}
                {text_field(t!(context = "of a written game", "Start"), self.start)}
                <Choices legend=t!("Rule") options=vec![t!("Last move wins"), t!("Last move loses")] chosen=self.rule on_choose=move |index: usize| self.rule.set(index) />
                <Choices legend=t!("Who should start?") options=vec![t!("Go first"), t!("Go second")] chosen=self.first on_choose=move |index: usize| self.first.set(index) />
                <Alert text=memo(move || trouble.get()) />
                <Button label=t!("Keep my game") class="primary" on_press=finish />
            </main>
        }
        .into_any()
    }
}

fn trial(sitting: Sitting, at: usize, game: &Game, made: RwSignal<Option<Game>>) -> AnyView {
    let (start, claim) = (game.position(), Answer::Start(game.setup().first));
    let slate = Slate::blank(Exercise::new(start.clone(), Question::ChooseAndBeatHard));
    let ask = t!(
        "“{game}” is in your hand-in, with your advice: {advice}",
        game = games::name(start),
        advice = puzzles::advice(start, &claim)
    );
    let said = move || {
        match slate.phase.get() {
        Phase::Choosing => view! { <p>{t!("Try this start against Hard.")}</p> }.into_any(),
        _ => view! { <div class="actions"><Button label=t!("Play again") class="once" on_press=move || made.notify() /></div> }.into_any(),
    }
    };
    let aside = view! { <div class="actions aids"><Button label=t!("Change my game") on_press=move || made.set(None) />{next_button(move || sitting.place.task.set(at + 1))}</div> };
    let prompt = Prompt { ask, ..Prompt::default() };
    view! { <ExerciseView slate prompt class="set-task exam" head=head(sitting, at) aside=aside.into_any()>{said()}</ExerciseView> }.into_any()
}
