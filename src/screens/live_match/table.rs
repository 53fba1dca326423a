//! The board of a live match, and what stands round it.

use leptos::prelude::*;
use nim_core::{Move, Player, Seat, Seats};
use nim_live::game::{Act, Offer, Standing};
use nim_live::{Code, Connection};

use super::{invite, offers, players};
use crate::boards::{Board, Picker};
use crate::components::{Button, Sheet, Status};
use crate::erased::{self, Memo, effect, maybe, memo, when};
use crate::platform::page;
use crate::screens::play::Help;
use crate::state::{Live, Scene, Stage, address_of};
use crate::words::{Sides, live as words, t};

const SIDES: [Player; 2] = [Player::One, Player::Two];

pub fn table(live: Live, code: Code) -> AnyView {
    let Some(first) = live.copy.read_untracked().standing().cloned() else { return ().into_any() };
    let (has_help, shows_table) = (first.link.help, first.link.help && first.link.binary);
    let standing = memo(move || live.copy.read().standing().unwrap_or(&first).clone());
    let game = memo(move || standing.read().link.game.clone());
    let sides =
        memo(move || Sides {
            seats: Seats(SIDES.map(|side| {
                if live.my_side.get() == Some(side) { Seat::Here } else { Seat::Remote }
            })),
            names: SIDES.map(|side| standing.read().side(side).name.clone()),
        });
    let shows_table = RwSignal::new(shows_table);
    let help = Help::new(game, memo(move || shows_table.get()));
    let scene = memo(move || {
        let standing = standing.read();
        let frozen =
            game.read().turn().is_some_and(|mover| standing.side(mover).take_back == Offer::Open);
        help.light(Scene { frozen, resigned: standing.resigned, ..Scene::default() }, &game.read())
    });
    let make = move |mv: Move| live.act(Act::Move(mv.to_string()));
    let stage = Stage::with_sides(game, sides, scene, Callback::new(make));
    effect(move || {
        let title = if stage.is_open() { t!("Your turn") } else { t!("Live game") };
        page::set_title(&t!("{title} · Nim", title));
    });

    let headline = memo(move || {
        let (copy, mover) = (live.copy.read(), game.read().turn().unwrap_or_default());
        let is_away = !copy.is_present(mover) || live.connection.get() != Connection::Online;
        words::headline(&standing.read(), &sides.read(), copy.is_seated(mover), is_away)
            .unwrap_or_default()
    });
    let is_over = memo(move || standing.read().winner().is_some());
    let is_inviting =
        move || live.my_side.get().is_some_and(|me| !live.copy.read().is_seated(me.other()));
    let for_player = move |draw: fn(Live, Memo<Standing>, Player) -> AnyView| {
        erased::redrawn(move || {
            maybe(live.my_side.get().map(|me| untrack(|| draw(live, standing, me))))
        })
    };
    let note = move || match live.my_side.get() {
        Some(me) => words::take_back(&standing.read(), me),
        None => t!("Both seats are taken, so you are watching."),
    };
    let sharing = RwSignal::new(false);
    view! {
        <main class="stage live-game">
            <h2 class="unseen" tabindex="-1">{t!("Live game")}</h2>
            <div class="tabletop">
                <div class="seats">
                    {players::players(live, standing)}
                    <div aria-live="polite">{for_player(offers::request)}</div>
                </div>
                <Status stage headline />
                <Board stage />
                {when(move || is_over.get(), move || offers::result(live, standing, stage))}
                {when(move || !is_over.get(), move || view! { <Picker stage /> })}
            </div>
            <div class="sidebar">
                {way_out(live, standing)}
                {when(is_inviting, move || view! {
                    <section class="inviting">
                        <h3>{t!("Send this to your friend")}</h3>
                        {invite::invitation(code)}
                    </section>
                })}
                {maybe(has_help.then(|| help.view(stage, move |shown| shows_table.set(shown))))}
                {when(move || !is_inviting(), move || view! {
                    <div class="toolbar">
                        {for_player(|live, _, _| offers::player_buttons(live))}
                        <Button label=t!("Share") on_press=move || sharing.set(true) />
                    </div>
                })}
                <p class="note" aria-live="polite">{erased::redrawn(note)}</p>
                {for_player(players::name_form)}
            </div>
            {when(move || sharing.get(), move || view! {
                <Sheet title=t!("Invite others to watch") class="watch" on_close=move || sharing.set(false)>
                    {invite::invitation(code)}
                </Sheet>
            })}
        </main>
    }
    .into_any()
}

/// When the match cannot go on live: why, and the same game to be played by links.
fn way_out(live: Live, standing: Memo<Standing>) -> AnyView {
    let cause = move || match live.is_full.get() {
        true => t!("This match has grown too long to go on live."),
        false => {
            t!("Nim cannot reach the relay that carries live games. Your game is saved here, \
            and Nim will keep trying.")
        }
    };
    let by_links = move || format!("#{}", address_of(&standing.read().link));
    when(
        move || live.is_full.get() || live.connection.get() == Connection::Unreachable,
        move || {
            view! {
                <div class="alert way-out">
                    <p role="alert">{erased::redrawn(cause)}</p>
                    <a class="button" href=by_links>{t!("Go on by links")}</a>
                </div>
            }
        },
    )
}
