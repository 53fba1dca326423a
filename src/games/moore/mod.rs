mod remainders;
mod view;

use nim_core::games::moore::{self, Moore, MooreError, Takes};
use nim_core::limits::MAX_HEAPS;
use nim_core::notation::parse_number;
use nim_core::{Assessment, Cause, HeapId, Hint, Move, Played, Position, Rule, Rules, bundles};

use super::{Counts, Listing};
use crate::words::advice::Theory;
use crate::words::{GameWords, Mover, all_of, heaps, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Moore’s Nim"),
    rules: msg!("Take from several heaps in one move."),
    picture: "game=moore:2&heaps=3-4-5&moves=A1:C3",
    counts: Some(Counts::number(msg!("Heaps in a move"), "2")),
    how: &[
        msg!(
            "Write the heaps in binary and count the 1s in each column. If a move may take from two heaps, \
              leave every count a multiple of 3; if from three, a multiple of 4; and so on."
        ),
        msg!(
            "The reply changes too few heaps to turn one multiple into another in the highest column that it \
              touches. In misère, once only single matches are left, leave one more than a multiple."
        ),
    ],
    ..Listing::new(&moore::KIND, &Words)
};

struct Words;

/// "2 from heap A and 1 from heap D", if the move is on more than one heap.
fn shares(mv: &Move) -> Option<String> {
    let takes: Takes = mv.read().ok()?;
    (takes.each().len() > 1).then(|| listed(&takes))
}

fn listed(takes: &Takes) -> String {
    let share = |&(heap, count): &(HeapId, u32)| {
        t!(context = "an item in a list of takes", "{count} from heap {heap}", count, heap)
    };
    all_of(&takes.each().iter().map(share).collect::<Vec<_>>())
}

/// What is in hand, while more heaps may be taken from.
pub fn so_far(takes: &Takes) -> String {
    t!("In hand: {takes}. Take from another heap, or end your turn.", takes = listed(takes))
}

impl GameWords for Words {
    fn name(&self, position: &Position) -> Option<String> {
        let most = parse_number(position.start().parameter()).ok()?;
        Some(tn!("Moore’s Nim, {most} heap at once", "Moore’s Nim, {most} heaps at once", most))
    }

    fn move_rule(&self, reach: &str) -> String {
        match parse_number(reach).unwrap_or(1) {
            1 => t!("Take any number from one heap."),
            most => tn!(
                "Take any numbers from up to {most} heap.",
                "Take any numbers from up to {most} heaps.",
                most
            ),
        }
    }

    fn played(&self, mover: Mover, played: &Played, now: &Position) -> String {
        match (shares(&played.mv), mover) {
            (Some(takes), Mover::You) => t!("You took {takes}.", takes),
            (Some(takes), Mover::Named(player)) => t!("{player} took {takes}.", player, takes),
            (None, mover) => heaps::played(mover, played, now),
        }
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        shares(mv).map_or_else(|| heaps::order(position, mv), |takes| t!("Take {takes}.", takes))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match *cause.downcast()? {
            MooreError::TooManyHeaps(most) => tn!(
                "A move takes from at most {most} heap.",
                "A move takes from at most {most} heaps.",
                most
            ),
            MooreError::Twice(heap) => t!("The move names heap {heap} twice.", heap),
            _ => t!("The number of heaps in a move must be from 1 to {most}.", most = MAX_HEAPS),
        })
    }
}

fn says(position: &Position, say: impl FnOnce(&Moore, u32) -> String) -> String {
    position.downcast().map(|game: &Moore| say(game, game.reach() + 1)).unwrap_or_default()
}

/// Whether the best move leaves only single matches under misère.
fn ends(position: &Position, hint: &Hint) -> bool {
    position
        .after(&hint.best.mv)
        .is_ok_and(|next| next.downcast().is_some_and(Moore::is_misere_ending))
}

impl Theory for Words {
    fn why(&self, position: &Position, _: &Assessment) -> String {
        says(position, |game, group| match game.highest_remainder() {
            _ if game.is_misere_ending() => t!(
                "Only single matches are left. In misère they lose when their number is one more than a \
                 multiple of {group}, and here it is {count}.",
                group,
                count = game.ones(1)
            ),
            None => {
                t!("Every column counts a multiple of {group}, and any move spoils one.", group)
            }
            Some(worth) => t!(
                "The column of {worth}s counts {count}, which is no multiple of {group}.",
                worth,
                count = game.ones(worth),
                group
            ),
        })
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        says(position, |game, group| {
            let Some(worth) = game.highest_remainder().filter(|_| !ends(position, hint)) else {
                return t!(
                    "This is the misère ending: leave only single matches, one more than a multiple of {group}.",
                    group
                );
            };
            let heaps = position.heaps().into_iter().flat_map(|heaps| heaps.iter());
            let holders: Vec<_> =
                heaps.filter(|heap| bundles::has(heap.size, worth)).map(|heap| heap.id).collect();
            sentences(&[
                t!("Break each heap into bundles of 1, 2, 4 and so on."),
                t!(
                    "Leave a multiple of {group} of each bundle. Start with the {worth}s.",
                    group,
                    worth
                ),
                tn!(
                    "Heap {heaps} has one.",
                    "Heaps {heaps} have one each.",
                    count = holders.len(),
                    heaps = all_of(&holders)
                ),
            ])
        })
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        let Ok(next) = position.after(&hint.best.mv) else { return String::new() };
        says(&next, |game, group| match game.is_misere_ending() {
            true => tn!(
                "That leaves {count} single match, one more than a multiple of {group}.",
                "That leaves {count} single matches, one more than a multiple of {group}.",
                count = game.ones(1),
                group
            ),
            false => t!("Then every column counts a multiple of {group}.", group),
        })
    }

    fn legend(&self, position: &Position) -> String {
        says(position, |game, group| {
            let counted = t!(
                "Each 1 is a bundle. They cancel in groups of {group}, and the remainder is what is left.",
                group
            );
            let ending =
                (game.rule() == Rule::Misere).then(|| t!("Misère changes only the ending."));
            sentences(&[counted, ending.unwrap_or_default()])
        })
    }
}
