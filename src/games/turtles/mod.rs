//! Turning Turtles, Mock Turtles and Ruler.

mod view;

use nim_core::games::turtles::{self, Refusal, Turn, Turning, Turtles};
use nim_core::{Cause, Move, Played, Position};

use super::{Listing, strip};
use crate::platform::intl;
use crate::words::advice::Theory;
use crate::words::disguise::{self, Disguise, of_move};
use crate::words::{GameWords, Mover, Msg, all_of, errors, msg, t, tn};

const COINS: Msg = msg!("Each coin from the left, as its face shows.");

const CANCELLING: Msg = msg!(
    "Turning a tail to heads adds its worth, and turning a head to tails takes it away. In a \
     nim-sum those are the same thing. So turn coins whose worths together make the nim-sum."
);

pub static TURTLES: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Turning Turtles"),
    rules: msg!("Turn a head, and up to 1 coin to its left."),
    picture: "game=turtles&board=THHTH&moves=1:5",
    form: COINS,
    how: &[
        msg!(
            "A head in place 5 is a Nim heap of 5. Turning it alone takes the whole heap, and \
             turning coin 2 with it leaves a heap of 2."
        ),
        CANCELLING,
    ],
    ..Listing::new(&turtles::TURTLES, &Words(Turning::Two))
};

pub static MOCK_TURTLES: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Mock Turtles"),
    rules: msg!("Turn a head, and up to 2 coins to its left."),
    start: "game=mock-turtles&board=THHTHHTH",
    picture: "game=mock-turtles&board=THTHH&moves=1:3:4",
    form: COINS,
    how: &[
        msg!(
            "Each head is a Nim heap. From the left, the places are worth 1, 2, 4, 7, 8, 11, 13, 14 \
             and so on: the numbers that have an odd count of 1s in binary."
        ),
        CANCELLING,
    ],
    ..Listing::new(&turtles::MOCK_TURTLES, &Words(Turning::Three))
};

pub static RULER: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Ruler"),
    rules: msg!("Turn a run of coins whose right end is a head."),
    picture: "game=ruler&board=HTHHT&moves=2-4",
    form: COINS,
    how: &[
        msg!(
            "Each head is a Nim heap. From the left, the places are worth 1, 2, 1, 4, 1, 2, 1, 8 \
             and so on, like the marks on a ruler: the largest power of two that divides the place."
        ),
        CANCELLING,
    ],
    ..Listing::new(&turtles::RULER, &Words(Turning::Run))
};

const fn heads(secret: Msg) -> Disguise {
    const HEADINGS: &[Msg] = &[msg!(context = "a side of a coin", "Head"), msg!("Worth")];
    Disguise {
        secret,
        headings: HEADINGS,
        is_numbered: true,
        look_at: |coins| t!("Look at coin {coins}.", coins),
        changes: |from, to| match to {
            0 => t!("That takes away a head worth {from}.", from),
            _ => t!("That trades a head worth {from} for a worth of {to}.", from, to),
        },
    }
}

static PLACES: Disguise = heads(msg!("Each head is a Nim heap, as large as its place."));
static ODD_COUNTS: Disguise =
    heads(msg!("Each head is a Nim heap; the places are worth 1, 2, 4, 7, 8, 11 and so on."));
static MARKS: Disguise =
    heads(msg!("Each head is a Nim heap; the places are worth 1, 2, 1, 4, 1, 2 and so on."));

struct Words(Turning);

/// The first and last of a run that is too long to list.
fn long_run(turn: Turn) -> Option<(u32, u32)> {
    Some((turn.start_of_run().filter(|_| turn.count() > 2)?, turn.head()))
}

fn listed(turn: Turn) -> String {
    all_of(&turn.places().collect::<Vec<_>>())
}

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        match self.0 {
            Turning::Two => t!("Turn a head, and up to 1 coin to its left."),
            Turning::Three => t!("Turn a head, and up to 2 coins to its left."),
            Turning::Run => t!("Turn a run of coins whose right end is a head."),
        }
    }

    fn goal(&self, _: &Position) -> String {
        t!("Leave only tails to win.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose a head first: the rightmost coin that you will turn.")
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        of_move(&played.mv, |turn: Turn| {
            match (mover, long_run(turn), turn.count(), listed(turn)) {
                (Mover::You, Some((first, last)), ..) => {
                    t!("You turned coins {first} to {last}.", first, last)
                }
                (Mover::Named(player), Some((first, last)), ..) => {
                    t!("{player} turned coins {first} to {last}.", player, first, last)
                }
                (Mover::You, None, count, coins) => {
                    tn!("You turned coin {coins}.", "You turned coins {coins}.", count, coins)
                }
                (Mover::Named(player), None, count, coins) => {
                    tn!(
                        "{player} turned coin {coins}.",
                        "{player} turned coins {coins}.",
                        count,
                        player,
                        coins
                    )
                }
            }
        })
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |turn: Turn| match (long_run(turn), turn.count()) {
            (Some((first, last)), _) => t!("Turn coins {first} to {last}.", first, last),
            (None, count) => {
                tn!("Turn coin {coins}.", "Turn coins {coins}.", count, coins = listed(turn))
            }
        })
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn describe(&self, position: &Position) -> String {
        let coins = position.downcast().into_iter().flat_map(Turtles::coins);
        let heads = Vec::from_iter((1_u32..).zip(coins).filter(|coin| coin.1).map(|coin| coin.0));
        match heads.len() {
            0 => t!("Every coin shows tails."),
            count => tn!(
                "Only coin {coins} shows heads.",
                "Coins {coins} show heads.",
                count,
                coins = all_of(&heads)
            ),
        }
    }

    fn summary(&self, position: &Position) -> String {
        let count = position.downcast().map_or(0, |row: &Turtles| row.coins().count());
        disguise::summary(position, tn!("{count} coin", "{count} coins", count))
    }

    fn spell(&self, pieces: &str) -> String {
        pieces.chars().map(|coin| face(coin == 'H')).collect()
    }

    fn unspell(&self, typed: &str) -> String {
        let faces = [(face(true), 'H'), (face(false), 'T')];
        let linked = |typed: char| {
            let is_it = |own: &str| intl::collate(own, &typed.to_string()).is_eq();
            faces.iter().find(|(own, _)| is_it(own)).map_or(typed, |&(_, linked)| linked)
        };
        typed.chars().map(linked).collect()
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("Every coin shows tails."))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(match self.0 {
            Turning::Two => &PLACES,
            Turning::Three => &ODD_COUNTS,
            Turning::Run => &MARKS,
        })
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match cause.downcast()? {
            Refusal::NotACoin(text) => {
                t!(
                    "{text} is not a coin; write {heads} for heads and {tails} for tails.",
                    heads = face(true),
                    tails = face(false),
                    text = errors::quoted(text)
                )
            }
            &Refusal::TooManyCoins(count) => strip::too_many_coins(count),
            &Refusal::NoSuchCoin(coin) => t!("There is no coin {coin}.", coin),
            &Refusal::NotAHead(coin) => {
                t!("The rightmost coin turned must show heads, and coin {coin} shows tails.", coin)
            }
            &Refusal::TurnsTooMany(most) => {
                tn!("A move turns at most {most} coin.", "A move turns at most {most} coins.", most)
            }
            Refusal::NotARun => t!("The coins turned must be next to each other."),
        })
    }
}

/// What to do once a head is chosen.
pub fn prompt(row: &Turtles) -> String {
    match row.turning() {
        Turning::Two => t!("Add a coin to its left, if you like."),
        Turning::Three => t!("Add one or two coins to its left, if you like."),
        Turning::Run => t!("Choose where the run begins, to its left."),
    }
}

/// The button that makes the move.
pub fn turn_over(turn: Option<Turn>) -> String {
    tn!("Turn over {count} coin", "Turn over {count} coins", count = turn.map_or(0, Turn::count))
}

/// A coin's accessible name.
pub fn coin(place: u32, is_head: bool) -> String {
    if is_head { t!("Coin {place}, heads", place) } else { t!("Coin {place}, tails", place) }
}

/// The letter on a coin.
pub fn face(is_head: bool) -> String {
    if is_head {
        t!(context = "heads, on a coin", "H")
    } else {
        t!(context = "tails, on a coin", "T")
    }
}
