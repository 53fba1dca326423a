//! The board of a live match, and what stands round it.

use leptos::prelude::*;
use nim_core::{Move, Player, Seat, Seats};
use nim_live::game::{Act, Match, Offer, Standing};

use super::{invite, offers, players, retry_button, seats};
use crate::boards::{Board, Picker};
use crate::components::{Button, Sheet, Status};
use crate::erased::{Memo, effect, maybe, memo, redrawn, when};
use crate::platform::{clock, page};
use crate::screens::play::Help;
use crate::state::{Playing, Scene, Stage, address_of};
use crate::words::{Sides, live as words, sentences, t};

/// A move that is still unsent after this long is said to be.
const SLOW_MS: u32 = 1_200;
const SIDES: [Player; 2] = [Player::One, Player::Two];

pub fn screen(playing: Playing) -> Option<AnyView> {
    let (code, first) = (playing.code, playing.read(|copy| copy.standing().cloned())?);
    let (has_help, shows_table) = (first.link.help, first.link.help && first.link.binary);
    let standing = memo(move || {
        playing.read(|copy| copy.standing().cloned()).unwrap_or_else(|| first.clone())
    });
    let game = memo(move || standing.read().link.game.clone());
    let sides = memo(move || Sides {
        seats: Seats(SIDES.map(|side| {
            if playing.my_side.get() == Some(side) { Seat::Here } else { Seat::Remote }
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
    let make = move |mv: Move| playing.act(Act::Move(mv.to_string()));
    let stage = Stage::with_sides(game, sides, scene, Callback::new(make));
    effect(move || {
        let title = if stage.is_open() { t!("Your turn") } else { t!("Live game") };
        page::set_title(&t!("{title} · Nim", title));
    });

    let (can_join, is_stuck) =
        (memo(move || playing.read(Match::free_side).is_some()), is_stuck(playing));
    let headline = memo(move || {
        let mover = game.read().turn().unwrap_or_default();
        let (is_seated, is_present) =
            playing.read(|copy| (copy.is_seated(mover), copy.is_present(mover)));
        let is_away = !is_present || !playing.connection.get().is_online();
        let has_moved =
            game.read().history().last().is_some_and(|it| Some(it.player) == playing.my_side.get());
        match () {
            () if has_moved && is_stuck.get() => t!("Your move is not sent yet."),
            () if can_join.get() => t!("A seat is free."),
            () => words::headline(&standing.read(), &sides.read(), is_seated, is_away)
                .unwrap_or_default(),
        }
    });
    let is_over = memo(move || standing.read().winner().is_some());
    let is_inviting = move || {
        playing.my_side.get().is_some_and(|me| !playing.read(|copy| copy.is_seated(me.other())))
    };
    let for_player = move |draw: fn(Playing, Memo<Standing>, Player) -> AnyView| {
        redrawn(move || {
            maybe(playing.my_side.get().map(|me| untrack(|| draw(playing, standing, me))))
        })
    };
    let note = move || match playing.my_side.get() {
        Some(me) => words::take_back(&standing.read(), me),
        None if can_join.get()
            || !SIDES.into_iter().all(|side| playing.read(|copy| copy.is_seated(side))) =>
        {
            String::new()
        }
        None => t!("Both seats are taken, so you are watching."),
    };
    let sharing = RwSignal::new(false);
    let screen = view! {
        <main class="stage live-game">
            <h2 class="unseen" tabindex="-1">{t!("Live game")}</h2>
            <div class="tabletop">
                <div class="seats">
                    {players::players(playing, standing)}
                    <div aria-live="polite">{for_player(offers::request)}</div>
                </div>
                <Status stage headline />
                <Board stage />
                {when(move || is_over.get(), move || offers::result(playing, standing, stage))}
                {seats::join_button(playing, standing)}
                {when(move || !is_over.get() && !can_join.get(), move || view! { <Picker stage /> })}
            </div>
            <div class="sidebar">
                {way_out(playing, standing)}
                {when(is_inviting, move || view! {
                    <section class="inviting">
                        <h3>{t!("Send this to your friend")}</h3>
                        {invite::invitation(code)}
                    </section>
                })}
                {maybe(has_help.then(|| view! {
                    <div class="tools">{help.controls(stage, move |shown| shows_table.set(shown))}</div>
                    {help.answers(stage)}
                }))}
                {when(move || !is_inviting(), move || view! {
                    <div class="toolbar">
                        {for_player(offers::player_buttons)}
                        <Button label=t!("Share") on_press=move || sharing.set(true) />
                    </div>
                })}
                <p class="note" aria-live="polite">{redrawn(note)}</p>
                {for_player(players::name_form)}
                {seats::free_button(playing)}
            </div>
            {when(move || sharing.get(), move || view! {
                <Sheet title=t!("Invite others to watch") class="watch" on_close=move || sharing.set(false)>
                    {invite::invitation(code)}
                </Sheet>
            })}
        </main>
    };
    Some(screen.into_any())
}

/// Whether something that this person did has not got through as soon as it should.
fn is_stuck(playing: Playing) -> Memo<bool> {
    let (is_unsent, is_slow) = (memo(move || playing.read(Match::is_unsent)), RwSignal::new(false));
    let mut timer = None;
    effect(move || {
        is_slow.set(false);
        timer.take();
        timer = is_unsent.get().then(|| clock::after(SLOW_MS, move || _ = is_slow.try_set(true)));
    });
    memo(move || is_unsent.get() && (is_slow.get() || !playing.connection.get().is_online()))
}

/// When the match cannot go on live: why, and the same game to be played by links.
fn way_out(playing: Playing, standing: Memo<Standing>) -> AnyView {
    let cause = memo(move || match playing.is_full.get() {
        true => Some(t!("This match has grown too long to go on live.")),
        false => Some(sentences(&[
            words::trouble(playing.connection.get())?,
            t!("Your game is saved here."),
        ])),
    });
    let by_links = move || format!("#{}", address_of(&offers::link_of(playing, standing)));
    when(
        move || cause.read().is_some(),
        move || {
            view! {
                <div class="alert way-out">
                    <p role="alert">{redrawn(move || cause.get().unwrap_or_default())}</p>
                    {retry_button(playing.connection)}
                    <a class="button" href=by_links>{t!("Go on by links")}</a>
                </div>
            }
        },
    )
}
