//! Who wins, and by which moves. Pressing one makes it.

use leptos::prelude::*;
use nim_core::{Move, Position, Readiness, Rng, Rule};

use crate::components::outlook_key;
use crate::erased::{list, maybe, memo, redrawn};
use crate::games;
use crate::state::Stage;
use crate::words::{advice, errors, t, tn};

const MOST_LISTED: usize = 100;

#[component]
pub fn Answer(stage: Stage) -> impl IntoView {
    let found = move || {
        let game = stage.game.read();
        stage.assessment.read().as_ref().map(|_| Found::of(game.position()))
    };
    let found = memo(found);
    let headline = move || match (&*found.read(), stage.readiness.get()) {
        (Some(found), _) => found.headline(),
        (_, Readiness::Beyond(cause)) => errors::own(&cause),
        _ => advice::WORKING.text(),
    };
    let lead = move || found.read().as_ref().map(Found::lead).unwrap_or_default();
    let moves = move || {
        let (found, game) = (found.read(), stage.game.read());
        let (moves, wins) = match found.as_ref()? {
            Found::Wins(moves) => (&moves[..moves.len().min(MOST_LISTED)], true),
            Found::Loses(best_try) => (best_try.as_slice(), false),
            Found::Over(_) => return None,
        };
        let items = moves.iter().map(|mv| item(stage, game.position(), mv.clone(), wins));
        Some(view! { <ul class="solutions">{list(items)}</ul> })
    };
    view! {
        <section class="answer" data-outlook=move || outlook_key(stage)>
            <p role="status"><strong>{redrawn(headline)}</strong>" "<span>{redrawn(lead)}</span></p>
            {redrawn(move || maybe(moves()))}
        </section>
    }
}

#[derive(PartialEq)]
enum Found {
    Wins(Vec<Move>),
    /// With the move that is hardest to answer.
    Loses(Option<Move>),
    Over(Rule),
}

impl Found {
    fn of(position: &Position) -> Self {
        match position.winning_moves() {
            _ if position.is_over() => Self::Over(position.rule()),
            // A fixed seed, so that one position always gets one answer.
            wins if wins.is_empty() => Self::Loses(position.hardest_try(&mut Rng::with_seed(0))),
            wins => Self::Wins(wins),
        }
    }

    fn headline(&self) -> String {
        match self {
            Self::Wins(_) => t!("The player to move wins."),
            Self::Loses(_) => t!("The player to move loses."),
            Self::Over(_) => t!("The game is over."),
        }
    }

    fn lead(&self) -> String {
        match self {
            Self::Wins(moves) if moves.len() > MOST_LISTED => tn!(
                "More than {count} move wins. Here is the first:",
                "More than {count} moves win. Here are the first {count}:",
                count = MOST_LISTED
            ),
            Self::Wins(moves) => {
                tn!("{count} move wins:", "{count} moves win:", count = moves.len())
            }
            Self::Loses(_) => {
                t!("No move wins against perfect play. This is the hardest to answer:")
            }
            Self::Over(Rule::Normal) => t!("Whoever moved last has won."),
            Self::Over(Rule::Misere) => t!("Whoever moved last has lost."),
        }
    }
}

fn item(stage: Stage, position: &Position, mv: Move, wins: bool) -> AnyView {
    let (words, after) = (games::of(position), position.after(&mv).ok());
    let order = words.order(position, &mv);
    let left = after.as_ref().map(|after| words.summary(after)).unwrap_or_default();
    let leads_to = after.filter(|_| wins).map(|after| after.start().pieces().to_owned());
    let (shown, hovered) = (mv.clone(), mv.clone());
    view! {
        <li>
            <button
                type="button"
                class="once"
                data-leads-to=leads_to
                on:click=move |_| stage.submit(mv.clone())
                on:pointermove=move |_| stage.point_at(Some(hovered.clone()))
                on:pointerleave=move |_| stage.point_at(None)
                on:focus=move |_| stage.point_at(Some(shown.clone()))
                on:blur=move |_| stage.point_at(None)
            >
                <span>{order}</span>" "<small>{t!("Leaves {left}", left)}</small>
            </button>
        </li>
    }
    .into_any()
}
