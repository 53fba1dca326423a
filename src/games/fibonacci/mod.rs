mod view;

use nim_core::games::fibonacci::{self, Fibonacci, OverLimit, zeckendorf};
use nim_core::notation::join;
use nim_core::{Assessment, Cause, Hint, Outlook, Played, Position, Rule, Rules};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::{GameWords, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Fibonacci Nim"),
    rules: msg!("Take at most twice as many as were just taken."),
    picture: "game=fibonacci&heaps=13&moves=A3",
    form: msg!("The matches in the heap."),
    how: &[
        msg!(
            "Write the heap as a sum of the Fibonacci numbers 1, 2, 3, 5, 8, 13 and so on, always using \
              the largest that fits: 20 is 13 + 5 + 2. This is its Zeckendorf sum."
        ),
        msg!(
            "Take the smallest term if you may. The next term is more than twice as large, so the other \
              side cannot do the same. In misère, set the last match aside first."
        ),
    ],
    ..Listing::new(&fibonacci::KIND, &Words)
};

struct Words;

/// The limit in force.
pub fn limit(most: u32) -> String {
    tn!(
        "The next move takes at most {most} match.",
        "The next move takes at most {most} matches.",
        most
    )
}

/// "20 = 13 + 5 + 2", after any match that misère sets aside.
fn sum(game: &Fibonacci) -> String {
    let (count, terms) = (game.contested(), zeckendorf(game.contested()));
    let aside = (game.rule() == Rule::Misere).then(|| t!("Set the last match aside."));
    let written = match terms.len() {
        1 => t!("{count} is a Fibonacci number.", count),
        _ => t!(
            "In Fibonacci numbers, {count} is {terms}.",
            count,
            terms = join(terms, "\u{a0}+\u{a0}")
        ),
    };
    sentences(&[aside.unwrap_or_default(), written])
}

fn smallest_term(game: &Fibonacci) -> Option<u32> {
    zeckendorf(game.contested()).pop()
}

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take at most twice the last take.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose the heap, then how many to take.")
    }

    fn unseen(&self, position: &Position, _: &Played) -> String {
        sentences(&[self.describe(position), self.state(position).unwrap_or_default()])
    }

    fn state(&self, position: &Position) -> Option<String> {
        position.downcast().map(Fibonacci::limit).filter(|&most| most > 0).map(limit)
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        cause.downcast().map(|&OverLimit(most)| limit(most))
    }
}

impl Theory for Words {
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        let Some(game) = position.downcast::<Fibonacci>() else { return String::new() };
        let Some(term) = smallest_term(game) else { return t!("Only the last match is left.") };
        let most = game.limit();
        let reach = match assessment.outlook {
            Outlook::Winning => {
                t!("The smallest term, {term}, is within the limit of {most}.", term, most)
            }
            Outlook::Losing => {
                t!("The smallest term, {term}, is beyond the limit of {most}.", term, most)
            }
        };
        sentences(&[sum(game), reach])
    }

    fn clue(&self, position: &Position, _: &Hint) -> String {
        let written = position.downcast().map(sum).unwrap_or_default();
        sentences(&[written, t!("Look at the smallest term.")])
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        let next = position.after(&hint.best.mv).ok();
        let Some(next) = next.as_ref().and_then(Position::downcast) else {
            return String::new();
        };
        match (smallest_term(next), next.rule()) {
            (Some(term), _) => t!(
                "The smallest term is then {term}, and the reply may take only {most}.",
                term,
                most = next.limit()
            ),
            (None, Rule::Normal) => t!("That takes the last match."),
            (None, Rule::Misere) => t!("That leaves only the last match."),
        }
    }

    fn legend(&self, _: &Position) -> String {
        t!("Here the columns are Fibonacci numbers, not powers of two. The lowest 1 decides.")
    }
}
