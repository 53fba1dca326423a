//! Matches that are only looked at.

use leptos::prelude::*;
use nim_core::{Heap, HeapMove, Heaps, Move, Position};

use super::layout::Layout;
use super::look::Look;
use super::matches;
use crate::erased::list;

/// Between the parts of a heap that has split.
const PARTING: u32 = 10;

/// It goes in a box that sets `--u` and `--row`.
pub fn heap(size: u32, shown: Option<HeapMove>) -> AnyView {
    let going = shown.map(|mv| mv.left_of(size)..mv.left_of(size) + mv.count());
    matches::draw(&Look { size, going, layout: Layout::plain(size), ..Look::default() }, None)
}

/// The width of the widest heap, in steps of `--u`.
pub fn span(heaps: &Heaps) -> u32 {
    let width = |line: &[Heap]| line.iter().map(|it| Layout::plain(it.size).width + PARTING).sum();
    lines(heaps).map(width).max().unwrap_or(PARTING)
}

fn lines(heaps: &Heaps) -> impl Iterator<Item = &[Heap]> {
    heaps.chunk_by(|heap, next| heap.origin == next.origin)
}

pub fn board(position: &Position, shown: Option<&Move>) -> Option<AnyView> {
    let (heaps, shares) = (position.heaps()?, shown.map(|mv| position.shares_of(mv)));
    let part =
        |it: &Heap| heap(it.size, shares.iter().flatten().copied().find(|mv| mv.heap() == it.id));
    let line = |line: &[Heap]| view! { <div>{list(line.iter().map(part))}</div> };
    let board = view! {
        <div
            class=format!("still-heaps {}", super::look_of(position))
            style:--span=span(heaps).to_string()
            style:--lines=heaps.games().len().to_string()
        >
            {list(lines(heaps).map(line))}
        </div>
    };
    Some(board.into_any())
}
