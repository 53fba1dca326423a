//! A ring of coins.

mod mirror;
mod view;

use nim_core::games::ring::{self, Refusal, Ring, Run};
use nim_core::limits::{MAX_OCTAL_DIGITS, MAX_PLACES};
use nim_core::notation::{join, parse_number};
use nim_core::{Assessment, Cause, Heaps, Hint, Move, Outlook, Played, Position, Rule};

use super::{Counts, Listing};
use crate::words::advice::{self, Theory};
use crate::words::{GameWords, Mover, all_of, heaps, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("A ring of coins"),
    rules: msg!("Take one coin, or two that touch. The gaps stay."),
    start: "game=ring:2&first=computer",
    picture: "game=ring:2&heaps=9&moves=A1@7.A2@4",
    counts: Some(Counts::number(msg!("Most to take"), "2")),
    form: msg!("The coins in a whole ring, or in each arc of a broken one."),
    how: &[
        msg!(
            "Go second. The first move breaks the ring into one arc. Take one or two coins from its \
             very middle, to leave two equal arcs, and then copy each move as in a mirror."
        ),
        msg!(
            "If the mirror is spoilt, each arc is a row of Kayles, and has its value. The mirror \
             does not decide the game in which the last coin loses."
        ),
    ],
    ..Listing::new(&ring::KIND, &Words)
};

struct Words;

/// A ring with more places than a finger can tell apart is shown, and spoken of, as heaps.
fn drawn(position: &Position) -> Option<&Ring> {
    position.downcast().filter(|ring: &&Ring| ring.places() <= MAX_PLACES)
}

/// "coin 5", "coins 12 and 1" or "coins 3 to 7".
fn coins(ring: &Ring, run: Run) -> String {
    match Vec::from_iter(ring.along(run).map(|place| place + 1))[..] {
        [first, _, .., last] => t!(context = "on a ring", "coins {first} to {last}", first, last),
        [first, last] => t!(context = "on a ring", "coins {first} and {last}", first, last),
        ref one => t!(context = "on a ring", "coin {first}", first = join(one, "")),
    }
}

impl GameWords for Words {
    fn has_matches(&self) -> bool {
        false
    }

    fn move_rule(&self, most: &str) -> String {
        let most = parse_number(most).unwrap_or(1);
        tn!("Take {most} coin.", "Take up to {most} coins that touch.", most)
    }

    fn goal(&self, position: &Position) -> String {
        match position.rule() {
            Rule::Normal => t!("The last coin wins."),
            Rule::Misere => t!("The last coin loses."),
        }
    }

    fn invitation(&self, position: &Position) -> String {
        drawn(position).map_or_else(|| heaps::invitation(position), |_| t!("Choose a coin."))
    }

    fn played(&self, mover: Mover, played: &Played, now: &Position) -> String {
        match (drawn(now).and_then(|ring| Some(coins(ring, ring.run_of(played)?))), mover) {
            (Some(coins), Mover::You) => t!("You took {coins}.", coins),
            (Some(coins), Mover::Named(player)) => t!("{player} took {coins}.", player, coins),
            (None, mover) => heaps::played(mover, played, now),
        }
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        let taken = drawn(position).and_then(|ring| Some(coins(ring, ring.run(mv.read().ok()?)?)));
        taken.map_or_else(|| heaps::order(position, mv), |coins| t!("Take {coins}.", coins))
    }

    fn describe(&self, position: &Position) -> String {
        let Some(ring) = drawn(position) else { return heaps::describe(self, position) };
        if ring.is_whole() {
            let count = ring.places();
            return tn!(
                "The ring is whole, with {count} coin.",
                "The ring is whole, with {count} coins.",
                count
            );
        }
        let arcs =
            position.heaps().into_iter().flat_map(|arcs| arcs.iter()).filter(|arc| arc.size > 0);
        let arcs = arcs.map(|&arc| {
            t!("Arc {id} is {coins}.", id = arc.id, coins = coins(ring, ring.arc(arc)))
        });
        sentences(&Vec::from_iter(arcs))
    }

    fn unseen(&self, position: &Position, _: &Played) -> String {
        self.describe(position)
    }

    fn summary(&self, position: &Position) -> String {
        match (position.downcast().is_some_and(Ring::is_whole), position.sizes()) {
            (true, sizes) => tn!("{count} coin", "{count} coins", count = sizes[0]),
            (false, mut sizes) => {
                sizes.retain(|&size| size > 0);
                match sizes.len() {
                    0 => tn!("{count} coin", "{count} coins", count = 0_u32),
                    count => {
                        tn!("an arc of {sizes}", "arcs of {sizes}", count, sizes = all_of(&sizes))
                    }
                }
            }
        }
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("No coin is left."))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        let most = match *cause.downcast()? {
            Refusal::RunTooLong => MAX_OCTAL_DIGITS as u32,
            Refusal::TakesTooMany(most) => most,
        };
        Some(tn!(
            "A move on the ring takes at most {most} coin.",
            "A move on the ring takes at most {most} coins.",
            most
        ))
    }
}

/// Whether copying wins for whoever has just moved.
fn is_mirrored(position: &Position) -> bool {
    position.rule() == Rule::Normal && position.heaps().is_some_and(Heaps::pair_off)
}

/// What the arcs say of themselves, as rows of their own game, unless the ring is whole.
fn as_rows(
    position: &Position,
    say: impl FnOnce(&dyn Theory, &Position) -> String,
) -> Option<String> {
    let rows = position.downcast().filter(|ring: &&Ring| !ring.is_whole())?.rows();
    Some(say(advice::theory(&rows), &rows))
}

fn of_whole(position: &Position, outlook: Outlook) -> String {
    match (outlook, position.rule()) {
        (Outlook::Winning, _) => {
            t!("Every first move leaves one arc, and the right one leaves an arc that loses.")
        }
        (Outlook::Losing, Rule::Misere) => {
            t!("Every first move leaves one arc, and each such arc has a winning reply.")
        }
        (Outlook::Losing, Rule::Normal) => t!(
            "Every first move leaves one arc. The reply cuts it into equal halves, and then copies each move."
        ),
    }
}

impl Theory for Words {
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        if is_mirrored(position) {
            return t!("Every arc has a twin, so each move can be copied, as in a mirror.");
        }
        as_rows(position, |theory, rows| theory.why(rows, assessment))
            .unwrap_or_else(|| of_whole(position, assessment.outlook))
    }

    fn no_win(&self, position: &Position, assessment: &Assessment) -> String {
        self.why(position, assessment)
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        if position.after(&hint.best.mv).is_ok_and(|next| is_mirrored(&next)) {
            return t!("Make the mirror whole: leave every arc a twin of its own length.");
        }
        as_rows(position, |theory, rows| theory.clue(rows, hint))
            .unwrap_or_else(|| t!("It makes no difference where you take, only how many."))
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        if position.after(&hint.best.mv).is_ok_and(|next| is_mirrored(&next)) {
            return t!("From then on, copy each move on the other side.");
        }
        as_rows(position, |theory, rows| theory.working(rows, hint))
            .unwrap_or_else(|| t!("After that, every reply loses."))
    }

    fn headings(&self, _: &Position) -> Vec<String> {
        vec![t!(context = "of a ring", "Arc"), t!("Coins"), t!("Value")]
    }

    fn legend(&self, position: &Position) -> String {
        let Some(ring) = drawn(position) else { return advice::ByValues.legend(position) };
        let odd = mirror::Mirror::of(ring, position).odd;
        let odd = Vec::from_iter(odd.into_iter().map(|place| place + 1));
        let spoilt = (!odd.is_empty()).then(|| {
            tn!(
                "Coin {coins} spoils it.",
                "Coins {coins} spoil it.",
                count = odd.len(),
                coins = all_of(&odd)
            )
        });
        sentences(&[
            t!("The line is a mirror, and each thread joins a coin to its image."),
            spoilt.unwrap_or_default(),
        ])
    }
}
