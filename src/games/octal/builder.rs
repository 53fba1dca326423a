//! An octal code as boxes to tick, kept in step with the field that it is typed in.

use leptos::prelude::*;
use nim_core::limits::MAX_OCTAL_DIGITS;
use nim_core::{OctalCode, OctalError};

use crate::erased::{Memo, effect, list, redrawn};
use crate::games::octal;
use crate::lazy::lazy_view;
use crate::words::t;

/// By the count taken, from 0.
type Digits = [u8; MAX_OCTAL_DIGITS + 1];

const FEWEST_ROWS: usize = 4;
const LEFT_BEHIND: [u8; 3] = [OctalCode::NOTHING, OctalCode::ONE_HEAP, OctalCode::TWO_HEAPS];

/// What typed text ticks, unless it is no code at all.
fn digits_of(typed: &str) -> Option<Digits> {
    match typed.parse::<OctalCode>() {
        Ok(code) => Some(std::array::from_fn(|row| code.digit(row as u32))),
        Err(OctalError::NoMove) => Some(Digits::default()),
        Err(_) => None,
    }
}

fn text_of(digits: Digits) -> String {
    let code = if digits[0] > 0 { OctalCode::splitting } else { OctalCode::new };
    code(&digits[1..]).map_or_else(|_| "0.0".into(), |code| code.to_string())
}

fn box_name(count: usize, left: u8) -> String {
    match left {
        OctalCode::NOTHING => t!("Taking {count} may leave nothing", count),
        OctalCode::ONE_HEAP => t!("Taking {count} may leave one heap", count),
        _ => t!("Taking {count} may leave two heaps", count),
    }
}

lazy_view! {
    part settings;
    pub fn boxes(typed: Memo<String>, on_type: Callback<String>) -> AnyView {
        view! { <CodeBuilder typed on_type /> }.into_any()
    }
}

#[component]
fn CodeBuilder(typed: Memo<String>, on_type: Callback<String>) -> impl IntoView {
    // There is always a spare row, and none goes away, as it may hold the focus.
    let (digits, rows) = (RwSignal::new(Digits::default()), RwSignal::new(FEWEST_ROWS));
    effect(move || {
        if let Some(read) = digits_of(&typed.read()) {
            digits.set(read);
            let used = read.iter().rposition(|&digit| digit > 0).map_or(0, |last| last + 1);
            rows.update(|rows| *rows = (used + 1).max(*rows));
        }
    });
    let row = |row: usize| {
        let cell = |left: u8| {
            let toggle = move |_| {
                let mut changed = digits.get();
                changed[row] ^= left;
                on_type.run(text_of(changed));
            };
            let is_ticked = move || digits.read()[row] & left != 0;
            let is_possible = row > 0 || left == OctalCode::TWO_HEAPS;
            view! { <td><label hidden=!is_possible><input type="checkbox" aria-label=box_name(row, left) prop:checked=is_ticked on:change=toggle /></label></td> }
        };
        let is_spare = move || row >= rows.get();
        view! {
            <tr hidden=is_spare>
                <th scope="row">{t!("Take {count}", count = row)}</th>
                {list(LEFT_BEHIND.map(cell))}
                <td class="code-digit">{redrawn(move || digits.read()[row].to_string())}</td>
            </tr>
        }
    };
    let rule =
        move || typed.read().parse().map_or_else(|error| octal::refusal(&error), octal::rule);
    let heading = |(text, left): (String, u8)| view! { <th scope="col">{text}" "<small>{left.to_string()}</small></th> };
    let headings = [t!(context = "left by a take", "Nothing"), t!("One heap"), t!("Two heaps")];
    view! {
        <details class="more">
        <summary>{t!("Tick what each take may leave")}</summary>
        <table class="code-builder">
            <thead>
                <tr><td></td>{list(headings.into_iter().zip(LEFT_BEHIND).map(heading))}<th scope="col">{t!("Digit")}</th></tr>
            </thead>
            <tbody>{list((0..=MAX_OCTAL_DIGITS).map(row))}</tbody>
        </table>
        <p class="code-rule" aria-live="polite">{redrawn(rule)}</p>
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_and_text_say_the_same() {
        for (typed, written) in
            [(".1370", "0.137"), ("07", "0.07"), ("4.30", "4.3"), ("", "0.0"), ("0.0", "0.0")]
        {
            assert_eq!(digits_of(typed).map(text_of).as_deref(), Some(written), "{typed}");
        }
        assert_eq!(digits_of("0.137").unwrap()[..4], [0, 1, 3, 7]);
        assert_eq!(digits_of("0.18"), None);
    }
}
