//! Works out what the binary table says now, previews included.

use leptos::prelude::*;
use nim_core::{Assessment, Change, Heaps, Move, Position, bundles};

use crate::games;
use crate::state::Stage;
use crate::words::{advice, t};

#[derive(Clone, Default, PartialEq)]
pub struct SumRow {
    pub label: String,
    pub size: String,
    pub value: u32,
    /// The value as it stands, when `value` is only a preview.
    pub was: Option<u32>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Sums {
    pub caption: String,
    /// Of the columns before the digits. With three, the last is of Grundy values.
    pub headings: Vec<String>,
    /// The worth of each column of digits.
    pub columns: Vec<u32>,
    pub heaps: Vec<SumRow>,
    pub nim_sum: SumRow,
}

impl Sums {
    pub fn on(stage: Stage) -> Self {
        let of = |assessment| Self::of(stage, assessment);
        stage.assessment.read().as_ref().map(of).unwrap_or_default()
    }

    fn of(stage: Stage, assessment: &Assessment) -> Self {
        let game = stage.game.read();
        let position = game.position();
        let theory = advice::theory(position);
        let headings = theory.headings(position);
        let has_values = headings.len() > 2;
        let shown = stage.shown_of(assessment.parts.len());
        let mut heaps: Vec<_> = (assessment.parts[shown.clone()].iter())
            .map(|part| SumRow {
                label: theory.part_name(part.name),
                size: if has_values { part.size } else { part.value }.to_string(),
                value: part.value,
                was: None,
            })
            .collect();
        let mut nim_sum = SumRow {
            label: t!("Nim-sum"),
            value: assessment.nim_sum.unwrap_or(0),
            ..SumRow::default()
        };
        let mut caption = t!("The heaps in binary");
        if let Some(mv) = &stage.aim.read().preview
            && let Some(next) = Change::of(position, mv)
            && let Some(row) = heaps.get_mut(next.row.wrapping_sub(shown.start))
        {
            caption = t!("Preview: {order}", order = games::of(position).order(position, mv));
            row.size = match has_values {
                true => size_after(position, assessment, mv, next.row).unwrap_or_default(),
                false => next.value.to_string(),
            };
            (row.was, row.value) = (Some(row.value), next.value);
            (nim_sum.was, nim_sum.value) = (Some(nim_sum.value), next.nim_sum);
        }
        if !has_values {
            nim_sum.size = nim_sum.value.to_string();
        }
        // In Nim the columns of the start stay, so that they go on matching the bundles.
        let largest = if position.sizes_are_values() {
            game.setup().start.heaps().map_or(0, Heaps::largest)
        } else {
            let all = assessment.parts.iter().map(|part| part.value);
            all.chain(heaps.iter().map(|row| row.value)).max().unwrap_or(0)
        };
        Self { caption, headings, columns: bundles::columns(largest), heaps, nim_sum }
    }
}

/// The size that a move would leave of its row, or the sizes of the two parts if it splits.
fn size_after(position: &Position, now: &Assessment, mv: &Move, row: usize) -> Option<String> {
    let parts = position.after(mv).ok()?.assess().parts;
    let left = parts.get(row..=row + parts.len().checked_sub(now.parts.len())?)?;
    Some(nim_core::notation::join(left.iter().map(|part| part.size), "+"))
}
