//! The figures of the pages to read. The builder has the real components draw them, as HTML.

use leptos::prelude::*;
use nim_core::notation::{Link, join};
use nim_core::{Game, Outlook, Registry, Rule, Start};

use crate::boards::{Board, Table};
use crate::components::TableParts;
use crate::erased::{list, memo};
use crate::games;
use crate::state::{Scene, Stage};
use crate::words::{Sides, heaps, play, sentences, t};

/// Draws a figure such as `board heaps=3-4-5`, or says what is wrong with it.
pub fn draw(figure: &str) -> Result<String, String> {
    let (kind, link) = figure.trim().split_once(' ').ok_or("a figure is a kind and a link")?;
    let read = Registry::ALL.read_link(link).map_err(|error| error.to_string())?;
    let game = read.ok_or("a figure's link needs a known key")?.game;
    Owner::new().with(|| {
        let view = match kind {
            "plain" => position(&game, board(&game, false)),
            "board" => position(&game, board(&game, true)),
            "table" => position(&game, table(&game)),
            "game" => moves(&game),
            "crib" => crib(&game),
            "values" => values(&game).ok_or("values need a game of heaps")?,
            _ => return Err(format!("there is no figure called {kind}")),
        };
        Ok(view.to_html())
    })
}

fn stage(game: &Game, bundled: bool) -> Stage {
    let game = game.clone();
    let scene = memo(move || Scene { frozen: true, bundled, ..Scene::default() });
    Stage::new(memo(move || game.clone()), scene, Callback::new(|_| {}))
}

/// With a control on its bundles, even an empty one, a heap is a picture and not a button.
fn board(game: &Game, bundled: bool) -> AnyView {
    let bundle_control = Some(Callback::new(|_| ().into_any()));
    view! { <Board stage=stage(game, bundled) bundle_control /> }.into_any()
}

fn table(game: &Game) -> AnyView {
    view! { <Table stage=stage(game, true) parts=TableParts::NimSum /> }.into_any()
}

/// Opens a position against Hard. From a lost one, the computer moves first.
fn address(start: &Start, outlook: Outlook) -> String {
    let first = if outlook == Outlook::Losing { "&first=computer" } else { "" };
    format!("../#{start}&vs=hard{first}")
}

fn play_link(game: &Game, label: String) -> AnyView {
    let position = game.position();
    view! { <a href=address(&position.start(), position.outlook())>{label}</a> }.into_any()
}

fn position(game: &Game, drawing: AnyView) -> AnyView {
    let (position, wins) = (game.position(), game.position().winning_moves());
    let said = wins.iter().enumerate().map(|(index, mv)| {
        match (index, games::of(position).order(position, mv)) {
            (0, order) => t!("To win: {order}", order),
            (_, order) => t!("Or: {order}", order),
        }
    });
    let caption = if wins.is_empty() {
        t!("The player to move loses.")
    } else {
        sentences(&Vec::from_iter(said))
    };
    view! {
        <figure>{drawing}<figcaption>{caption}" "{play_link(game, t!("Play this position"))}</figcaption></figure>
    }
    .into_any()
}

fn moves(whole: &Game) -> AnyView {
    let step = |moves: usize| {
        let game = whole.at(moves);
        let sides = Sides::of(&game);
        let outcome = match game.position().outlook() {
            _ if game.position().is_over() => play::turn(&game, &sides),
            Outlook::Losing => t!("Every bundle has a partner."),
            Outlook::Winning => t!("A pair is spoilt."),
        };
        let mut link = Link::from(game.clone());
        link.binary = true;
        view! {
            <li>
                {board(&game, true)}
                <p><a href=format!("../#{link}")>{play::last_move(&game, &sides)}</a>" "{outcome}</p>
            </li>
        }
    };
    view! { <ol class="steps">{list((1..=whole.history().len()).map(step))}</ol> }.into_any()
}

/// Every lost position that play from these heaps can reach, smallest first, without empty heaps.
fn lost_below(sizes: &[u32], rule: Rule) -> Vec<Start> {
    let mut boards = vec![Vec::new()];
    for &size in sizes {
        let grown = |board: Vec<u32>| (0..=size).map(move |size| [&board[..], &[size]].concat());
        boards = boards.into_iter().flat_map(grown).collect();
    }
    for board in &mut boards {
        board.retain(|&size| size > 0);
        board.sort_unstable();
    }
    boards.sort_by_key(|board| (board.len(), board.clone()));
    boards.dedup();
    let start = |board| Start {
        game: "nim".into(),
        heaps: Some(join(board, "-")),
        rule,
        ..Start::default()
    };
    let is_lost =
        |start: &Start| Registry::NIM.open(start).is_ok_and(|it| it.outlook() == Outlook::Losing);
    boards.into_iter().map(start).filter(is_lost).collect()
}

fn crib(game: &Game) -> AnyView {
    let sizes = game.position().heaps().map(|heaps| heaps.sizes()).unwrap_or_default();
    let [normal, misere] = [Rule::Normal, Rule::Misere].map(|rule| lost_below(&sizes, rule));
    let row = |name: String, own: &[Start], other: &[Start], is_shared: bool| {
        let listed =
            own.iter().filter(|start| other.iter().any(|it| it.heaps == start.heaps) == is_shared);
        let link = |start: &Start| view! { <a href=address(start, Outlook::Losing)>{start.pieces().to_owned()}</a>" " };
        view! { <tr><th scope="row">{name}</th><td>{list(listed.map(link))}</td></tr> }
    };
    view! {
        <table class="crib">
            {row(t!("Under either rule"), &normal, &misere, true)}
            {row(t!("Only if the last match wins"), &normal, &misere, false)}
            {row(t!("Only if the last match loses"), &misere, &normal, false)}
        </table>
    }
    .into_any()
}

fn values(game: &Game) -> Option<AnyView> {
    let heaps = game.position().heaps()?;
    let (rules, sizes) = (heaps.sole_game()?, 0..=heaps.largest());
    let cells = |value: &dyn Fn(u32) -> u32| {
        list(sizes.clone().map(|size| view! { <td>{value(size)}</td> }))
    };
    let view = view! {
        <figure>
            <table class="values">
                <tr class="number"><th scope="row">{t!("Size")}</th>{cells(&|size| size)}</tr>
                <tr class="one"><th scope="row">{t!("Value")}</th>{cells(&|size| rules.value(size))}</tr>
            </table>
            <figcaption>{heaps::move_rule(rules)}" "{play_link(game, t!("Play this game"))}</figcaption>
        </figure>
    };
    Some(view.into_any())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crib_has_the_published_safe_positions() {
        let lost = |rule| join(lost_below(&[1, 3, 5, 7], rule).iter().map(Start::pieces), " ");
        assert_eq!(
            lost(Rule::Misere),
            "1 2-2 3-3 4-4 5-5 1-1-1 1-2-3 1-4-5 2-4-6 2-5-7 3-4-7 3-5-6 \
             1-1-2-2 1-1-3-3 1-1-4-4 1-1-5-5 1-2-4-7 1-2-5-6 1-3-4-6 1-3-5-7"
        );
        assert!(
            lost(Rule::Normal).starts_with("1-1 2-2") && lost(Rule::Normal).contains("1-1-1-1")
        );
    }

    #[test]
    fn a_figure_says_what_the_solver_says_or_stops_the_build() {
        assert!(draw("table heaps=7-5-12").unwrap().contains("To win: Take 10 from heap C."));
        for wrong in ["board", "board heaps=2.5", "game moves=A9", "photo heaps=1"] {
            assert!(draw(wrong).is_err(), "{wrong}");
        }
    }
}
