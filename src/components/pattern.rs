//! Many starts at a glance: a strip for one number, and a grid for two.

use leptos::prelude::*;
use nim_core::notation::digits;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::classes;
use crate::erased::{list, maybe, patched};
use crate::words::t;

/// The cells along each side of a grid.
pub const GRID_SIDE: usize = 20;
/// Those of a strip, in rows of ten.
pub const STRIP_CELLS: usize = 60;
const STRIP_ROW: usize = 10;

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    /// The start, in words.
    pub name: String,
    /// `None` if it has no answer.
    pub is_lost: Option<bool>,
    /// What it is coloured by, if not just that.
    pub number: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Pattern {
    pub cells: Vec<Cell>,
    /// The first number of the rows, and for a grid that of the columns.
    pub origin: (i64, Option<i64>),
    /// The cell of the start in hand.
    pub chosen: Option<usize>,
}

impl Pattern {
    fn width(&self) -> usize {
        if self.origin.1.is_some() { GRID_SIDE } else { STRIP_ROW }
    }

    fn cell(&self, index: usize) -> AnyView {
        let Cell { name, is_lost, number } = &self.cells[index];
        let said = match (is_lost, number) {
            (None, _) => t!("{name}: no answer", name),
            (_, Some(number)) => {
                t!(context = "a start and its number", "{name}: {number}", name, number)
            }
            (Some(true), _) => t!("{name}: lost", name),
            (Some(false), _) => t!("{name}: won", name),
        };
        let size = self
            .origin
            .1
            .is_none()
            .then(|| patched("small", "").saying((self.origin.0 + index as i64).to_string()));
        let shown =
            is_lost.map_or("?".into(), |_| number.map(|it| it.to_string()).unwrap_or_default());
        let class = classes(&[("lost", *is_lost == Some(true)), ("numbered", number.is_some())]);
        patched("td", &class)
            .with("aria-label", said.clone())
            .with("title", said)
            .with("aria-selected", (self.chosen == Some(index)).to_string())
            .with("data-cell", index.to_string())
            .with("--shade", number.unwrap_or(0).to_string())
            .holding(vec![maybe(size), shown.into_any()])
    }

    /// A press opens a cell, and the arrow keys open the one beside the start in hand.
    pub fn view(self, open: Callback<usize>) -> AnyView {
        let (width, count, chosen) = (self.width(), self.cells.len(), self.chosen);
        let heading = |scope: &'static str, number: i64| view! { <th scope=scope>{(number % 1000).to_string()}</th> };
        let columns = self.origin.1.map(|first| view! { <tr><td></td>{list((0..width as i64).map(|at| heading("col", first + at)))}</tr> });
        let row = |row: usize| {
            let own = self.origin.1.map(|_| heading("row", self.origin.0 + row as i64));
            view! { <tr>{maybe(own)}{list((row * width..count.min((row + 1) * width)).map(|index| self.cell(index)))}</tr> }
        };
        let press = move |event: MouseEvent| {
            let cell = event
                .target()
                .and_then(|it| it.unchecked_into::<Element>().closest("[data-cell]").ok()?);
            if let Some(index) = cell.and_then(|it| digits(&it.get_attribute("data-cell")?)) {
                open.run(index as usize)
            }
        };
        let step = move |event: KeyboardEvent| {
            let keys = [
                ("ArrowLeft", -1),
                ("ArrowRight", 1),
                ("ArrowUp", -(width as isize)),
                ("ArrowDown", width as isize),
            ];
            if let Some((_, by)) = keys.into_iter().find(|(key, _)| *key == event.key()) {
                event.prevent_default();
                if let Some(next) = chosen
                    .map_or(Some(0), |at| at.checked_add_signed(by))
                    .filter(|&next| next < count)
                {
                    open.run(next)
                }
            }
        };
        view! {
            <table class=if self.origin.1.is_some() { "pattern two" } else { "pattern" } role="grid" tabindex="0" aria-label=t!("The pattern") on:click=press on:keydown=step>
                <tbody>{maybe(columns)}{list((0..count.div_ceil(width)).map(row))}</tbody>
            </table>
            <p class="note">{t!("A filled cell is lost for the player to move. Press a cell to open it.")}</p>
        }
        .into_any()
    }
}
