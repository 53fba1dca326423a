//! Whether one answer is right, and if not, what is wrong with it.

use super::{Bundle, Question};
use crate::notation::join;
use crate::{Heap, HeapId, IllegalMove, Outlook, Player, Position, Registry, bundles};

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It answers some other question, or the game has nothing of the kind.
    OffQuestion,
    /// The rules refuse the move.
    Illegal(IllegalMove),
    /// The move gives the win away.
    MissedWin,
    /// The move wins, but the game will take this many moves of one's own in all.
    TooSlow(u32),
    /// The reply gives a win away, so it cannot have been Hard's.
    NotHards,
    /// The move leaves this nim-sum instead of 0.
    NotZero(u32),
    /// The move leaves a heap without a twin.
    NoTwins,
    /// That move has been tried before.
    AlreadyTried,
    /// That side loses.
    WrongStart,
    /// No hidden heap has this size, or fewer do than were given.
    NoSuchHeap(u32),
    /// The sizes given are right, but there are this many more.
    HeapsMissing(usize),
    /// The digits add up to `given`, not to the heap's `size`.
    WrongTotal {
        /// What they add up to.
        given: u32,
        /// What they should.
        size: u32,
    },
    /// The two bundles are not an equal pair that is still standing.
    NotAPair(Bundle, Bundle),
    /// The column of this worth, which holds this many ones, was misjudged.
    Miscounted {
        /// The column.
        worth: u32,
        /// The ones in it.
        ones: u32,
    },
    /// That column is odd, but a higher one is too.
    NotHighest(u32),
    /// The heap in this row has a 0 in the highest odd column, which has this worth.
    NoOneInColumn(usize, u32),
    /// A move reaches this value, so it is not missing. The move leaves this size.
    ValueReachable(u32, u32),
    /// This value is missing, but it is not the least that is.
    ValueNotLeast(u32),
    /// The option with this index is wrong.
    WrongOption(u32),
}

pub(super) fn start(position: &Position, first: Player) -> Result<(), Fault> {
    let wins = (first == Player::One) == (position.outlook() == Outlook::Winning);
    wins.then_some(()).ok_or(Fault::WrongStart)
}

/// Judges a move by the position that it leaves.
pub(super) fn position_left(question: Question, after: &Position) -> Result<(), Fault> {
    let fault = match question {
        Question::TryMoves(_) => None,
        Question::Twins => (!heaps_without_twin(after).is_empty()).then_some(Fault::NoTwins),
        Question::PlayToZero => after.assess().nim_sum.filter(|&sum| sum > 0).map(Fault::NotZero),
        _ => (after.outlook() == Outlook::Winning).then_some(Fault::MissedWin),
    };
    fault.map_or(Ok(()), Err)
}

/// The same game with other sizes, if exactly one of them differs and there is still a move.
pub fn resized(position: &Position, sizes: &[u32]) -> Option<Position> {
    let own = position.sizes();
    let changes = own.iter().zip(sizes).filter(|(own, other)| own != other).count();
    (own.len() == sizes.len() && changes == 1).then_some(())?;
    Registry::ALL.open(&position.start().with_pieces(&join(sizes, "-"))).ok()
}

/// Adds a pair to those cancelled, and says whether none is left.
pub(super) fn cancel(
    position: &Position,
    cancelled: &mut Vec<Bundle>,
    [one, other]: [Bundle; 2],
) -> Result<bool, Fault> {
    let mut standing = position.sizes();
    let columns = bundles::columns(standing.iter().copied().fold(0, u32::max));
    for bundle in cancelled.iter().chain([&one, &other]) {
        let holds_it = |size: &&mut u32| bundles::split(**size).contains(&bundle.worth);
        let size =
            standing.get_mut(bundle.row).filter(holds_it).filter(|_| one.worth == other.worth);
        *size.ok_or(Fault::NotAPair(one, other))? -= bundle.worth;
    }
    cancelled.extend([one, other]);
    Ok(columns.iter().all(|&worth| ones(&standing, worth) < 2))
}

/// The heaps that are left over when equal ones are paired off in order. Empty ones are not.
pub fn heaps_without_twin(position: &Position) -> Vec<HeapId> {
    let mut single: Vec<&Heap> = Vec::new();
    for heap in position.heaps().into_iter().flat_map(|it| it.iter()).filter(|it| it.size > 0) {
        match single.iter().position(|other| other.size == heap.size) {
            Some(twin) => _ = single.remove(twin),
            None => single.push(heap),
        }
    }
    single.iter().map(|heap| heap.id).collect()
}

/// The sizes of the Nim heaps that a position equals, without the empty ones, if it has values.
pub fn hidden_heaps(position: &Position) -> Option<Vec<u32>> {
    let assessment = position.assess();
    let values = assessment.parts.iter().map(|part| part.value).filter(|&value| value > 0);
    assessment.nim_sum.map(|_| values.collect())
}

pub(super) fn sizes(position: &Position, given: &[u32]) -> Result<(), Fault> {
    let mut unnamed = hidden_heaps(position).ok_or(Fault::OffQuestion)?;
    for &size in given {
        let found = unnamed.iter().position(|&own| own == size);
        unnamed.swap_remove(found.ok_or(Fault::NoSuchHeap(size))?);
    }
    if unnamed.is_empty() { Ok(()) } else { Err(Fault::HeapsMissing(unnamed.len())) }
}

fn ones(values: &[u32], worth: u32) -> u32 {
    values.iter().filter(|&&value| bundles::has(value, worth)).count() as u32
}

pub(super) fn number(question: Question, position: &Position, given: u32) -> Result<(), Fault> {
    if let Question::Quiz(right) = question {
        return (given == right).then_some(()).ok_or(Fault::WrongOption(given));
    }
    let assessment = position.assess();
    let values: Vec<_> = assessment.parts.iter().map(|part| part.value).collect();
    let nim_sum = assessment.nim_sum.ok_or(Fault::OffQuestion)?;
    let highest_odd = bundles::highest(nim_sum).unwrap_or(0);
    let value_in = |row: usize| values.get(row).copied().ok_or(Fault::OffQuestion);
    let miscounted = |worth| Fault::Miscounted { worth, ones: ones(&values, worth) };
    let fault = match question {
        Question::Digits(row) => {
            let size = value_in(row)?;
            (given != size).then_some(Fault::WrongTotal { given, size })
        }
        Question::NimSum => bundles::highest(given ^ nim_sum).map(miscounted),
        Question::HighestOddColumn if !bundles::has(nim_sum, given) => Some(miscounted(given)),
        Question::HighestOddColumn => (given != highest_odd).then_some(Fault::NotHighest(given)),
        Question::HeapToChange => {
            let row = given as usize;
            (!bundles::has(value_in(row)?, highest_odd))
                .then_some(Fault::NoOneInColumn(row, highest_odd))
        }
        Question::Value => {
            let heaps = position.heaps().ok_or(Fault::OffQuestion)?;
            let options = heaps.game_of(heaps[0]).successors(heaps[0].size);
            match options.iter().find(|option| option.value == given) {
                Some(option) => Some(Fault::ValueReachable(given, option.parts.0)),
                None => (given != value_in(0)?).then_some(Fault::ValueNotLeast(given)),
            }
        }
        _ => Some(Fault::OffQuestion),
    };
    fault.map_or(Ok(()), Err)
}
