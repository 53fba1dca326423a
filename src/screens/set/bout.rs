//! A pupil in a tournament.

use leptos::prelude::*;
use nim_class::live::{Bout, Card};
use nim_core::{Seat, Seats};

use crate::boards::{Board, Picker};
use crate::components::{Button, Sparks, Status};
use crate::erased::{Memo, maybe, memo, redrawn, when};
use crate::platform::focus;
use crate::screens::Heading;
use crate::state::{Attending, Scene, Stage, let_computer_play};
use crate::words::class::tournament as words;
use crate::words::{Sides, t};

/// `leave` leads to the hand-in.
pub fn screen(class: Attending, pupil: u32, card: Memo<Card>, leave: Callback<()>) -> AnyView {
    let bout = memo(move || class.bout(pupil));
    let shown = memo(move || (card.read().round, card.read().place));
    let hand_in =
        move || view! { <Button label=t!("Hand in") class="small" on_press=leave /> }.into_any();
    redrawn(move || {
        let (_, place) = shown.get();
        focus::start_at("main h2");
        untrack(|| {
            match place {
            None => maybe(bout.get().map(|first| games(class, pupil, card, memo(move || bout.get().unwrap_or(first.clone())), hand_in()))),
            Some(place) => view! {
                <main class="page narrow waiting-room">
                    <Sparks is_grand={place <= 3} />
                    <Heading title=t!("The tournament is over.") />
                    <p class="lead">{redrawn(move || t!("Your place: {place}. Your points: {points}.", place, points = card.read().points))}</p>
                    {hand_in()}
                </main>
            }
            .into_any(),
        }
        })
    })
}

fn games(
    class: Attending,
    pupil: u32,
    card: Memo<Card>,
    bout: Memo<Bout>,
    hand_in: AnyView,
) -> AnyView {
    let Bout { pairing, games } = bout.get();
    // The end of the first game stays until it has been seen.
    let index = RwSignal::new(games.len() - 1);
    let game = memo(move || bout.read().games.get(index.get()).cloned().unwrap_or_default());
    let mut sides =
        Sides { seats: Seats::against(games[0].setup().opponent), names: Default::default() };
    let other = pairing.side.other() as usize;
    if let Some((_, name)) = pairing.partner {
        (sides.seats.0[other], sides.names[other]) = (Seat::Remote, name);
    }
    let against = Some(sides.names[other].clone())
        .filter(|name| !name.is_empty())
        .map_or_else(|| t!("You play the computer."), |name| t!("You play {name}.", name));
    let make = move |mv| class.play(pupil, &game.get_untracked(), &mv);
    let scene = memo(move || Scene { frozen: bout.read().turn().is_none(), ..Scene::default() });
    let stage = Stage::with_sides(game, memo(move || sides.clone()), scene, Callback::new(make));
    let_computer_play(stage, make);

    let is_done = move || bout.read().turn().is_none();
    let has_next = move || !is_done() && index.get() + 1 < bout.read().games.len();
    let next = move || {
        focus::soon(".result button");
        let onward = move || {
            index.set(1);
            stage.focus_first_target();
        };
        view! { <div class="result"><p>{t!("Now the same start, with sides swapped.")}</p><Button label=t!("Next game") class="primary once" on_press=onward /></div> }
    };
    let standing = move || match bout.read().pairing.result {
        Some(points) => t!(
            "Your points: {round} in this round, and {total} in all. Wait for the next round.",
            round = points[pairing.side as usize],
            total = card.read().points
        ),
        None => t!("Your moves are on their way to your teacher."),
    };
    view! {
        <main class="stage study exam">
            <div class="tabletop">
                <div class="study-head">
                    <Heading title=words::round(pairing.number) />
                    <span class="note">{against}" "<br />{redrawn(move || t!("Game {number} of 2", number = index.get() + 1))}</span>
                    {hand_in}
                </div>
                <Status stage headline=memo(move || if is_done() && game.read().turn().is_some() { words::ruled() } else { String::new() }) />
                <Board stage />
                {when(move || !is_done() && !has_next(), move || view! { <Picker stage /> })}
                {when(has_next, next)}
                <div aria-live="polite">{when(is_done, move || view! { <p class="result">{redrawn(standing)}</p> })}</div>
            </div>
        </main>
    }
    .into_any()
}
