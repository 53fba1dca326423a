//! Works out what the binary table says now, previews included.

use leptos::prelude::*;
use nim_core::{Analysis, Game, Move, bundles};

use crate::state::Stage;
use crate::words::{capitalised, play};

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    pub label: String,
    pub size: String,
    pub value: u32,
    /// The value as it stands, when `value` is only a preview.
    pub was: Option<u32>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Sums {
    pub caption: String,
    /// Whether the digits are of Grundy values, which then get a column of their own.
    pub has_values: bool,
    /// The worth of each column of digits.
    pub columns: Vec<u32>,
    pub heaps: Vec<Row>,
    pub nim_sum: Row,
}

impl Sums {
    pub fn on(stage: Stage) -> Self {
        let of = |analysis| Self::of(&stage.game.read(), analysis, stage.aim.read().preview);
        stage.analysis.read().as_ref().map(of).unwrap_or_default()
    }

    fn of(game: &Game, analysis: &Analysis, pointed_at: Option<Move>) -> Self {
        let position = game.position();
        let has_values = !position.is_nim();
        let mut heaps: Vec<_> = std::iter::zip(position.heaps(), &analysis.values)
            .map(|(heap, &value)| Row {
                label: heap.id.to_string(),
                size: heap.size.to_string(),
                value,
                was: None,
            })
            .collect();
        let mut nim_sum =
            Row { label: "Nim-sum".into(), value: analysis.nim_sum.unwrap_or(0), ..Row::default() };
        let mut caption = "The heaps in binary".into();
        if let Some(mv) = pointed_at
            && let Some(next) = position.preview(mv)
        {
            caption = capitalised(format!("preview: {}", play::order(mv, position)));
            let row = &mut heaps[next.row];
            row.size = match next.parts {
                (left @ 1.., right @ 1..) => format!("{left}+{right}"),
                (left, right) => (left + right).to_string(),
            };
            (row.was, row.value) = (Some(row.value), next.value);
            (nim_sum.was, nim_sum.value) = (Some(nim_sum.value), next.nim_sum);
        }
        // In Nim the columns of the start stay, so that they go on matching the bundles.
        let largest = if has_values {
            heaps.iter().map(|row| row.value.max(row.was.unwrap_or(0))).max().unwrap_or(0)
        } else {
            nim_sum.size = nim_sum.value.to_string();
            game.setup().start.largest()
        };
        Self { caption, has_values, columns: bundles::columns(largest), heaps, nim_sum }
    }
}
