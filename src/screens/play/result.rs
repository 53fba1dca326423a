use leptos::prelude::*;
use nim_core::session::Event;
use nim_core::{Level, Opponent, Outlook, Player, Setup, Start};

use super::Panel;
use super::opponent::play_against;
use crate::components::{Button, Sparks};
use crate::erased::{maybe, redrawn};
use crate::games;
use crate::lazy::lazy_view;
use crate::platform::{address, entropy, focus, page};
use crate::state::{Session, address_of};
use crate::words::{play, records, t};

lazy_view! {
    part play;
    pub fn result_card(session: Session, panel: RwSignal<Panel>) -> AnyView {
        view! { <ResultCard session panel /> }.into_any()
    }
}

/// The end of a game: why it went so, and one obvious next step with the others beside it.
#[component]
fn ResultCard(session: Session, panel: RwSignal<Panel>) -> impl IntoView {
    // A spent heap is a dead end. From the reason, Tab leads to what comes next.
    page::after_render(|| {
        if page::find(".board :focus").is_some() {
            focus::quietly(".result p");
        }
    });
    redrawn(move || {
        let (game, help) = (session.game.get(), session.help.get());
        let (setup, seats) = (game.setup().clone(), session.state.read_untracked().seats);
        let lost = game.winner().is_some_and(|winner| !seats.is_here(winner));
        let (opponent, with_friend) = (setup.opponent, setup.opponent == Opponent::Friend);
        let went_first = setup.first == Player::One;
        let start_was_lost = lost
            && help
            && !with_friend
            && setup.start.is_prepared()
            && (setup.start.outlook() == Outlook::Losing) == went_first;
        let asks_how = lost && help && !start_was_lost && setup.opponent == Opponent::HARD;
        let emphasis = |is_primary| if is_primary { "primary next" } else { "quiet" };

        let is_grand = session.state.read_untracked().is_first_hard_win();
        let remark = match (start_was_lost, is_grand) {
            (true, _) => lost_start(went_first),
            (_, true) => t!("Your first win against Hard!"),
            _ => String::new(),
        };
        let onward = (!lost).then(|| next_challenge(session, &setup)).flatten();
        let is_plain = !with_friend && !asks_how && !start_was_lost && onward.is_none();
        let swap = match went_first {
            _ if with_friend => Some(t!("Rematch")),
            true => start_was_lost.then(|| t!("Go second")),
            false => start_was_lost.then(|| t!("Go first")),
        };
        let swap_sides = move || {
            session.send(Event::Start(Setup { first: setup.first.other(), ..setup.clone() }));
        };
        let review = move || address::go(&format!("/review/{}", address_of(&session.link())));
        // A frame has no room for the course, and saves none of it.
        let course_tab = page::is_framed().then_some("_blank");
        view! {
            <div class=if lost { "result" } else { "result won" }>
                {maybe((!lost).then(|| view! { <Sparks is_grand /> }))}
                <p tabindex="-1" class=if remark.is_empty() { "unseen" } else { "" }>
                    <span class="unseen">{play::ending(&game, &untrack(|| session.sides()))}" "</span>{remark.clone()}
                </p>
                <div class="actions">
                    {maybe(onward)}
                    {maybe(swap.map(|label| view! { <Button label class=emphasis(true) on_press=swap_sides /> }))}
                    {maybe(asks_how.then(|| view! { <Button label=t!("Where did it turn?") class=emphasis(true) on_press=review /> }))}
                    {maybe((!with_friend).then(|| view! { <Button label=t!("Play again") class=emphasis(is_plain) on_press=move || session.send(Event::Restart) /> }))}
                    {maybe(help.then(|| view! { <Button label=t!("Review") class=emphasis(false) on_press=review /> }))}
                    {maybe((lost && help).then(|| view! { <a class="button quiet" href="#/learn" target=course_tab>{t!("Learn to win")}</a> }))}
                    {maybe((!lost && !with_friend && !page::is_framed()).then(|| view! {
                        <Button label=t!("Send as a challenge") class=emphasis(false) on_press=move || panel.set(Panel::Challenge) />
                    }))}
                </div>
                {maybe((!page::is_framed()).then(|| view! { <small class="note">{redrawn(move || records::score(&session.state.read().score, opponent, &session.sides()))}</small> }))}
            </div>
        }
    })
}

/// After a win against the computer: the next level, or past Hard another start that can be won.
fn next_challenge(session: Session, setup: &Setup) -> Option<AnyView> {
    let Opponent::Computer(level) = setup.opponent else { return None };
    let (Start { game, rule, .. }, has_heaps) = (
        setup.start.start(),
        setup.start.heaps().is_some() && games::of(&setup.start).has_matches(),
    );
    let (label, next) = match level {
        Level::Easy => (t!("Now try Medium"), Level::Medium),
        Level::Medium => (t!("Now try Hard"), Level::Hard),
        Level::Hard if has_heaps => (t!("Fresh heaps"), level),
        Level::Hard => (t!("A fresh board"), level),
    };
    let opponent = Opponent::Computer(next);
    let press = move || {
        if next != level {
            play_against(session, opponent);
        } else if let Ok(start) = session.registry().random_start(&game, rule, &mut entropy::rng())
        {
            session.send(Event::Start(Setup { start, opponent, first: Player::One }));
        }
    };
    Some(view! { <Button label class="primary next" on_press=press /> }.into_any())
}

fn lost_start(went_first: bool) -> String {
    if went_first {
        t!("This start was lost before you moved: with perfect play, whoever goes second wins.")
    } else {
        t!("This start was lost before you moved: with perfect play, whoever goes first wins.")
    }
}
