//! The heaps: a line for each starting heap, holding the parts that it has split into.

mod appearance;
mod clicks;
mod keys;
mod labels;
mod layout;
mod line;
mod look;
mod matches;
mod picker;
pub mod still;
mod touch;

use appearance::Appearance;
pub use clicks::pick_up;
use leptos::prelude::*;
use nim_core::{HeapMove, Heaps, Move, PartValues, Position};

use super::{Frame, View};
use crate::components::{classes, pager};
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::games;
use crate::state::Stage;

pub const MATCHES: View = View {
    board: |stage| board(stage, Extras::default()),
    picker: Some(picker),
    table: None,
    drawing: None,
};
pub static VIEW: View = MATCHES;

pub use keys::play_by_keyboard;
pub use picker::picker;

/// With more lines than this, they are drawn low and without motion.
const ROOMY_LINES: usize = 7;
/// A line of more parts than this wraps, until the board is far taller than a phone.
const ROOMY_PARTS: usize = 11;

/// What another view or a lesson adds to the heaps.
#[derive(Default)]
pub struct Extras {
    /// For the board, so that the view can lay it out in its own way.
    pub class: Option<&'static str>,
    pub above: Option<AnyView>,
    pub below: Option<AnyView>,
    pub bundle_control: line::OnBundles,
}

fn with_heaps<T: Default>(stage: Stage, read: impl FnOnce(&Heaps) -> T) -> T {
    stage.game.read().position().heaps().map(read).unwrap_or_default()
}

/// The class of a game whose pieces are drawn in place of matches.
pub fn look_of(position: &Position) -> &'static str {
    games::listing(position.kind()).map_or("", |game| game.look)
}

/// What a move does to the first heap that it takes from.
fn share_of(position: &Position, mv: &Move) -> Option<HeapMove> {
    position.shares_of(mv).first().copied()
}

pub fn board(stage: Stage, Extras { class, above, below, bundle_control }: Extras) -> AnyView {
    let appearance = memo(move || Appearance::of(stage).unwrap_or_default());
    play_by_keyboard(stage);
    clicks::play_by_click(stage, appearance);
    touch::play_by_touch(stage, appearance);
    let lines = memo(move || appearance.read().lines.len());
    let line = move |index: usize| {
        let line = memo(move || appearance.read().lines.get(index).cloned().unwrap_or_default());
        redrawn(move || line::draw(&line.read(), bundle_control))
    };
    let class = memo(move || {
        let (game, lines) = (stage.game.read(), &appearance.read().lines);
        let (position, bundled) = (game.position(), stage.scene.read().bundled);
        classes(&[
            ("board", true),
            (class.unwrap_or_default(), class.is_some()),
            (look_of(position), true),
            ("crowded", lines.len() > ROOMY_LINES),
            ("in-parts", lines.iter().any(|line| line.is_parted)),
            ("many-parts", lines.iter().any(|line| line.heaps.len() > ROOMY_PARTS)),
            ("long-numbers", look::largest_at_start(&game) > 99),
            ("bundled", bundled && position.sizes_are_values()),
            ("twinned", bundled && position.kind().values == PartValues::Grundy),
        ])
    });
    let size = memo(move || (appearance.read().span, lines.get() as u32));
    let total = memo(move || with_heaps(stage, |heaps| heaps.len()));
    let is_paged = move || total.get() > Stage::PAGE;
    view! {
        <Frame stage class size>
            {maybe(above)}
            {when(is_paged, move || pager(stage.page, total, Stage::PAGE))}
            {redrawn(move || list((0..lines.get()).map(line)))}
            {maybe(below)}
        </Frame>
    }
    .into_any()
}
