use leptos::prelude::*;
use nim_core::games::wythoff::{losing_pair, partner};
use nim_core::{Position, Rule};

use super::view::{pair, pair_after};
use crate::components::outlook_key;
use crate::erased::{list, redrawn};
use crate::state::Stage;
use crate::words::t;

/// Pairs always listed, so that the pattern shows.
const FIRST_PAIRS: u32 = 7;

/// The differences of the pairs worth listing: the first few, and those that bear on these heaps.
fn differences((a, b): (u32, u32), rule: Rule) -> Vec<u32> {
    let mut listed: Vec<u32> = (0..FIRST_PAIRS).collect();
    for difference in [a.abs_diff(b), a.abs_diff(partner(a, rule)), b.abs_diff(partner(b, rule))] {
        if let Err(place) = listed.binary_search(&difference) {
            listed.insert(place, difference);
        }
    }
    listed
}

fn rows(position: &Position) -> Vec<AnyView> {
    let Some(now) = pair(position) else { return Vec::new() };
    let reached = |mv| pair_after(position, &mv);
    let reachable: Vec<_> = position.winning_moves().into_iter().filter_map(reached).collect();
    let row = |difference: u32| {
        let (small, large) = losing_pair(difference, position.rule());
        let is = |pair: &(u32, u32)| *pair == (small, large) || *pair == (large, small);
        let remark = match (is(&now), reachable.iter().any(is)) {
            (true, _) => t!("on the table"),
            (_, true) => t!("one move away"),
            _ => String::new(),
        };
        let class = if remark.is_empty() { "" } else { "near" };
        view! {
            <tr class=class>
                <th scope="row">{t!(context = "a pair of sizes", "{small} and {large}", small, large)}</th>
                <td>{difference.to_string()}</td>
                <td class="remark">{remark}</td>
            </tr>
        }
        .into_any()
    };
    differences(now, position.rule()).into_iter().map(row).collect()
}

/// What takes the place of the binary table.
pub fn table(stage: Stage) -> AnyView {
    let heading = |text: String| view! { <th scope="col">{text}</th> };
    view! {
        <table class="pairs" data-outlook=move || outlook_key(stage)>
            <caption>{t!("Losing pairs")}</caption>
            <thead><tr>{list([t!("Sizes"), t!("Difference"), t!("From here")].map(heading))}</tr></thead>
            <tbody>{redrawn(move || list(rows(stage.game.read().position())))}</tbody>
        </table>
    }
    .into_any()
}
