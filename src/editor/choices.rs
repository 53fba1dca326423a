//! A rule without code.

use leptos::prelude::*;
use nim_core::notation::{NumberError, join, parse_number, parse_numbers};
use nim_core::save::MadeGame;

use crate::components::{Alert, Choices, Switch, select};
use crate::erased::{memo, when};
use crate::words::{any_of, errors, sentences, t};

#[derive(Clone, Copy, PartialEq)]
enum Amounts {
    Listed,
    Squares,
    Primes,
    Divisors,
    UpToHalf,
    Any,
}

impl Amounts {
    const ALL: [Self; 6] =
        [Self::Listed, Self::Squares, Self::Primes, Self::Divisors, Self::UpToHalf, Self::Any];

    fn name(self) -> String {
        match self {
            Self::Listed => t!(context = "amounts", "the numbers that I list"),
            Self::Squares => t!(context = "amounts", "a square number"),
            Self::Primes => t!(context = "amounts", "a prime number"),
            Self::Divisors => t!(context = "amounts", "a smaller divisor of the heap"),
            Self::UpToHalf => t!(context = "amounts", "up to half of the heap"),
            Self::Any => t!(context = "amounts", "up to the size of the heap"),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub adds: bool,
    amounts: Amounts,
    listed: String,
    splits: bool,
    /// For taking and for adding, the size at which a heap is finished.
    ends: [String; 2],
}

impl Default for Choice {
    fn default() -> Self {
        let ends = ["0", "21"].map(String::from);
        Self { adds: false, amounts: Amounts::Listed, listed: "1 2 3".into(), splits: false, ends }
    }
}

impl Choice {
    /// The rule, under comments that name it and say it in words.
    pub fn text(&self, title: &str) -> Result<String, NumberError> {
        let (mut said, sign) = (self.amounts.name(), if self.adds { '+' } else { '-' });
        let amounts = match self.amounts {
            Amounts::Listed => {
                let mut listed = parse_numbers(&self.listed)?;
                listed.sort_unstable();
                listed.dedup();
                said = any_of(&listed);
                match listed[..] {
                    [] => return Err(NumberError::Missing),
                    [only] => only.to_string(),
                    [first, .., last] if (last - first) as usize + 1 == listed.len() => {
                        format!("k for k in {first}..{last}")
                    }
                    _ => format!("k for k in {{{}}}", join(listed, ", ")),
                }
            }
            Amounts::Squares => "k * k for k in 1..sqrt(n)".into(),
            Amounts::Primes => "k for k in 2..n if prime(k)".into(),
            Amounts::Divisors => "k for k in divisors(n) if k < n".into(),
            Amounts::UpToHalf => "k for k in 1..n / 2".into(),
            Amounts::Any => "k for k in 1..n".into(),
        };
        let (end, mut lines) = (
            parse_number(&self.ends[usize::from(self.adds)])?,
            vec![format!("n -> n {sign} {amounts}")],
        );
        let mut said = vec![match self.adds {
            true => t!("Add to a heap: {amounts}.", amounts = said),
            false => t!("Take from a heap: {amounts}.", amounts = said),
        }];
        if self.adds {
            said.push(t!("A heap is finished at {end} or more.", end));
            lines.push(format!("stop n if n >= {end}"));
        } else {
            if self.splits {
                said.push(t!("Or split a heap in two."));
                lines.push("n -> i | n - i for i in 1..n / 2".into());
            }
            if end > 0 {
                said.push(t!("A heap is finished at {end} or less.", end));
                lines.push(format!("stop n if n <= {end}"));
            }
        }
        Ok(format!("# {title}\n# {}\n{}", sentences(&said), lines.join("\n")))
    }

    pub fn game(&self) -> MadeGame {
        let start = if self.adds { "4" } else { "21" }.into();
        MadeGame {
            rules: self.text(&t!("My game")).unwrap_or_default(),
            start,
            ..MadeGame::default()
        }
    }
}

pub fn controls(choice: RwSignal<Choice>, on_change: Callback<()>) -> AnyView {
    let change = move |change: &dyn Fn(&mut Choice)| {
        choice.update(change);
        on_change.run(());
    };
    let field = move |label: String, text: fn(&mut Choice) -> &mut String| {
        view! {
            <label class="field">
                <span>{label}</span>
                <input type="text" dir="ltr" autocomplete="off" prop:value=move || text(&mut choice.get()).clone() on:input=move |event| change(&|it| *text(it) = event_target_value(&event)) />
            </label>
        }
    };
    let amounts = select(
        t!("How many"),
        Amounts::ALL.map(Amounts::name).into(),
        choice.read_untracked().amounts as usize,
        Callback::new(move |index: usize| change(&|it| it.amounts = Amounts::ALL[index])),
    );
    view! {
        <Choices legend=t!("A move") options=vec![t!("Takes"), t!("Adds")] chosen=Signal::derive(move || usize::from(choice.read().adds)) on_choose=move |index: usize| change(&|it| it.adds = index == 1) />
        {amounts}
        <div class="fields">
            {when(move || choice.read().amounts == Amounts::Listed, move || field(t!("The numbers"), |it| &mut it.listed))}
            {field(t!("A heap ends at"), |it| &mut it.ends[usize::from(it.adds)])}
        </div>
        <Alert text=memo(move || choice.read().text("").err().as_ref().map(errors::number).unwrap_or_default()) />
        {when(move || !choice.read().adds, move || view! {
            <Switch label=t!("A move may split a heap instead") is_on=Signal::derive(move || choice.read().splits) on_flip=move |on: bool| change(&|it| it.splits = on) />
        })}
    }
    .into_any()
}

#[test]
fn every_set_of_choices_makes_a_game_that_can_be_played() {
    use nim_core::games::written::Written;
    for (amounts, flags) in
        Amounts::ALL.into_iter().flat_map(|amounts| (0..4).map(move |flags| (amounts, flags)))
    {
        let game =
            Choice { amounts, adds: flags & 1 > 0, splits: flags & 2 > 0, ..Choice::default() }
                .game();
        let rules: nim_core::written::Rulebook = game.rules.parse().unwrap();
        let start =
            Written::new(&rules, rules.read_start(&game.start).unwrap(), game.rule).unwrap();
        assert!(!nim_core::Position::new(start).is_over(), "{rules:?}");
    }
}
