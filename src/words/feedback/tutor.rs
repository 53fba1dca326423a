//! Praise and corrections, in the terms of the task that was set.

use nim_core::teach::{Attempt, Fault, Question, heaps_without_twin, hidden_heaps};
use nim_core::{Grounds, HeapId, HeapMove, Mistake, Move, Outlook, Position, bundles};

use crate::course::QuizOption;
use crate::games;
use crate::words::{Msg, advice, all_of, errors, review, sentences, t, tn};

/// Speaks about the last answer of an attempt.
#[derive(Clone, Copy, Default)]
pub struct Tutor {
    pub options: &'static [QuizOption],
    /// False before the table has been met, so that no word of it is used.
    pub knows_table: bool,
    /// Whether a wrong move gets Hard's answer, and no reason.
    pub is_terse: bool,
}

/// The move that shows why a move or a choice of who starts was wrong.
pub fn refutation(position: &Position) -> Option<Move> {
    Some(position.hint()?.best.mv)
}

/// That move, if it is a plain take from a heap.
fn refuting_take(position: &Position) -> Option<(u32, HeapId)> {
    match refutation(position)?.read() {
        Ok(HeapMove::Take { heap, count }) => position.heaps().map(|_| (count, heap)),
        _ => None,
    }
}

impl Tutor {
    /// What follows a right answer: a lesson's own words, or else a reason from the board.
    pub fn praise(self, own_words: Option<Msg>, attempt: &Attempt) -> String {
        let reason = own_words.map_or_else(|| self.why_right(attempt), Msg::text);
        match attempt.question() {
            // These show a method failing, which is nothing to cheer.
            Question::PlayToZero | Question::TryMoves(_) => reason,
            _ => sentences(&[t!("Yes!"), reason]),
        }
    }

    fn why_right(self, attempt: &Attempt) -> String {
        let assessment = attempt.position().assess();
        match (assessment.outlook, assessment.grounds) {
            _ if attempt.question() == Question::Twins => {
                t!("Every heap has a twin, so you can mirror from here.")
            }
            (Outlook::Losing, Grounds::Singles(count)) => tn!(
                "That leaves {count} single match, an odd number.",
                "That leaves {count} single matches, an odd number.",
                count
            ),
            (Outlook::Losing, Grounds::NimSum(_)) if self.knows_table => {
                t!("The nim-sum is 0, so whoever must move now loses.")
            }
            (Outlook::Winning, Grounds::NimSum(sum)) if self.knows_table => {
                t!("The nim-sum is {sum}, so whoever moves now can win.", sum)
            }
            (Outlook::Losing, _) => t!("Whoever must move now loses."),
            (Outlook::Winning, _) => t!("Whoever moves now can win."),
        }
    }

    /// Why the last answer was wrong, if it was.
    pub fn correction(self, attempt: &Attempt) -> Option<String> {
        let position = attempt.position();
        Some(match *attempt.fault()? {
            Fault::NoTwins => without_twins(position),
            Fault::Illegal(ref illegal) => errors::illegal(illegal),
            Fault::AlreadyTried => t!("You have tried that one. Pick another move."),
            Fault::MissedWin if self.is_terse => match refutation(position) {
                Some(mv) => t!(
                    "Hard wins from there: {order}",
                    order = games::of(position).order(position, &mv)
                ),
                None => t!("That loses at once."),
            },
            Fault::TooSlow(moves) => tn!(
                "That wins, but Hard can hold out until you have made {moves} move.",
                "That wins, but Hard can hold out until you have made {moves} moves.",
                moves
            ),
            Fault::MissedWin => self.missed_win(attempt),
            Fault::NotZero(sum) => t!(
                "That leaves nim-sum {sum}. Just this once, follow the normal method and leave 0.",
                sum
            ),
            Fault::WrongStart => self.wrong_start(position),
            Fault::NoSuchHeap(size) => sentences(&[
                t!("No heap of {size} is hidden here.", size),
                advice::theory(position).legend(position),
            ]),
            Fault::HeapsMissing(count) => tn!(
                "There is still {count} heap to find.",
                "There are still {count} heaps to find.",
                count
            ),
            Fault::WrongTotal { given, size } if given < size => t!(
                "Those bundles hold {given}, and the heap has {size}. That leaves {rest} untied.",
                given,
                size,
                rest = size - given
            ),
            Fault::WrongTotal { given, size } => t!(
                "Those bundles need {given}, and the heap has only {size}. Start from the biggest \
                 bundle that fits.",
                given,
                size
            ),
            Fault::NotAPair(one, other) if one.worth == other.worth => {
                t!("A pair is two bundles that are not yet cancelled.")
            }
            Fault::NotAPair(one, other) => t!(
                "A bundle of {one} and a bundle of {other} are different sizes. Only equal \
                 bundles cancel.",
                one = one.worth,
                other = other.worth
            ),
            Fault::Miscounted { worth, ones } => miscounted(worth, ones),
            Fault::NotHighest(worth) => {
                t!("The {worth}s column is odd, but so is one further left.", worth)
            }
            Fault::NoOneInColumn(row, worth) => t!(
                "Heap {heap} has a 0 in the {worth}s column, so it has no bundle of {worth} to \
                 give up.",
                heap = HeapId(row),
                worth
            ),
            Fault::ValueReachable(value, size) => t!(
                "One move leaves {size}, whose value is {value}. So {value} is not missing.",
                size,
                value
            ),
            Fault::ValueNotLeast(value) => {
                t!("No move reaches value {value}, but a smaller number is missing too.", value)
            }
            Fault::WrongOption(index) => {
                let option = self.options.get(index as usize);
                option.and_then(|option| option.objection).map(Msg::text).unwrap_or_default()
            }
            _ => t!("That does not answer this question."),
        })
    }

    fn wrong_start(self, position: &Position) -> String {
        match (position.outlook(), refuting_take(position)) {
            (Outlook::Losing, _) => {
                sentences(&[t!("Whoever moves first here loses."), self.why_lost(position)])
            }
            (_, Some((count, heap))) => t!(
                "The first player wins this one: they can take {count} from heap {heap}, and \
                 leave a lost position.",
                count,
                heap
            ),
            _ => t!("The first player wins this one."),
        }
    }

    fn missed_win(self, attempt: &Attempt) -> String {
        let (game, position) = (attempt.game(), attempt.position());
        let before = game.at(game.history().len().saturating_sub(1));
        let named = (before.undone().first())
            .and_then(|played| Mistake::of(before.position(), &played.mv))
            .filter(|mistake| self.knows_table || !matches!(mistake, Mistake::SubtractedNimSum(_)))
            .map(review::mistake)
            .unwrap_or_default();
        let threat = match refuting_take(position) {
            Some((count, heap)) => {
                t!("Now your opponent can take {count} from heap {heap} and win.", count, heap)
            }
            None if position.is_over() => {
                return sentences(&[named, t!("That was the last match, and in misère it loses.")]);
            }
            None => t!("Now your opponent can win."),
        };
        sentences(&[named, self.left_behind(position), threat])
    }

    fn left_behind(self, position: &Position) -> String {
        if position.heaps().is_none() {
            return hidden_behind(position).unwrap_or_default();
        }
        let standing: Vec<u32> = position.sizes().into_iter().filter(|&size| size > 0).collect();
        match position.assess().grounds {
            Grounds::NimSum(sum) if self.knows_table => {
                t!("Your move leaves nim-sum {sum}, not 0.", sum)
            }
            Grounds::NimSum(sum) if position.sizes_are_values() && standing.len() > 2 => {
                let single = bundles::split(sum);
                tn!(
                    "Your move leaves a bundle of {sizes} without a partner.",
                    "Your move leaves bundles of {sizes} without a partner.",
                    bundles = single.len(),
                    sizes = all_of(&single)
                )
            }
            _ => t!("Your move leaves {sizes}.", sizes = all_of(&standing)),
        }
    }

    fn why_lost(self, position: &Position) -> String {
        match position.assess().grounds {
            Grounds::Singles(count) => tn!(
                "With {count} single match, an odd number, the last one is theirs.",
                "With {count} single matches, an odd number, the last one is theirs.",
                count
            ),
            Grounds::NimSum(_) if self.knows_table => {
                t!("The nim-sum is 0: every column is even, and any move spoils that.")
            }
            _ => t!("Every move has a winning answer."),
        }
    }
}

fn hidden_behind(position: &Position) -> Option<String> {
    let sum = position.assess().nim_sum.filter(|&sum| sum > 0)?;
    let sizes = hidden_heaps(position)?;
    Some(tn!(
        "Your move leaves a heap of {sizes}, so the nim-sum is {sum}, not 0.",
        "Your move leaves heaps of {sizes}, so the nim-sum is {sum}, not 0.",
        heaps = sizes.len(),
        sizes = all_of(&sizes),
        sum
    ))
}

fn without_twins(position: &Position) -> String {
    let single = heaps_without_twin(position);
    let left_over = tn!(
        "That leaves heap {heaps} without a twin.",
        "That leaves heaps {heaps} without a twin.",
        count = single.len(),
        heaps = all_of(&single)
    );
    match position.outlook() {
        Outlook::Losing => {
            sentences(&[left_over, t!("It is a winning move, but this task asks for twins.")])
        }
        Outlook::Winning => left_over,
    }
}

fn miscounted(worth: u32, ones: u32) -> String {
    if ones.is_multiple_of(2) {
        tn!(
            "Count the {worth}s column: it has {ones} bundle, an even number, so its nim-sum digit is 0.",
            "Count the {worth}s column: it has {ones} bundles, an even number, so its nim-sum digit is 0.",
            ones,
            worth
        )
    } else {
        tn!(
            "Count the {worth}s column: it has {ones} bundle, an odd number, so its nim-sum digit is 1.",
            "Count the {worth}s column: it has {ones} bundles, an odd number, so its nim-sum digit is 1.",
            ones,
            worth
        )
    }
}
