//! Nim's relatives: a gallery to play them from, and an explorer for their values.

mod explorer;
mod fields;
mod gallery;
mod mixer;

use explorer::ExplorerScreen;
use gallery::GalleryScreen;
use leptos::prelude::*;
use nim_core::{Game, Link, Position, Setup};

use crate::lazy::lazy_view;
use crate::route::Route;

lazy_view! {
    part games;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| match route {
            Route::Gallery => Some(view! { <GalleryScreen /> }.into_any()),
            Route::Explorer(game) => Some(view! { <ExplorerScreen game /> }.into_any()),
            _ => None,
        })
    }
}

/// The fragment of a new game from this start.
fn fragment_of(start: Position) -> String {
    Link::from(Game::new(Setup { start, ..Setup::default() })).to_string()
}
