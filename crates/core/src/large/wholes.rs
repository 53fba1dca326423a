//! Large boards of games that have formulas of their own.

use super::{Answer, LargeError, MOST_WINS, Take, refusal, targets};
use crate::games::{fibonacci, moore, staircase, wythoff};
use crate::notation::{LinkError, parse_large_numbers, parse_number};
use crate::{Kind, Rule, SetupError, Start};

pub struct Whole {
    kind: &'static Kind,
    pub solve: fn(&Start, &[u64]) -> Result<Answer, LargeError>,
    pub hands_down: bool,
}

static WHOLES: [Whole; 4] = [
    Whole { kind: &wythoff::KIND, solve: wythoff, hands_down: false },
    Whole { kind: &fibonacci::KIND, solve: fibonacci, hands_down: false },
    Whole { kind: &moore::KIND, solve: moore, hands_down: false },
    Whole { kind: &staircase::KIND, solve: staircase, hands_down: true },
];

pub fn of(kind: &Kind) -> Option<&'static Whole> {
    WHOLES.iter().find(|whole| whole.kind == kind)
}

fn exactly<const COUNT: usize>(sizes: &[u64]) -> Result<[u64; COUNT], LargeError> {
    sizes
        .try_into()
        .map_err(|_| refusal(SetupError::HeapCount { wanted: COUNT, given: sizes.len() }))
}

fn wythoff(start: &Start, sizes: &[u64]) -> Result<Answer, LargeError> {
    let [a, b] = exactly(sizes)?;
    let down_to = |size: u64, left: u64| size.checked_sub(left).filter(|&taken| taken > 0);
    let from_one = |heap, size, other| {
        Some(vec![Take::plain(heap, down_to(size, wythoff::wide_partner(other, start.rule))?)])
    };
    let from_both = down_to(a.min(b), wythoff::wide_pair(a.abs_diff(b), start.rule).0);
    let from_both = from_both.map(|taken| vec![Take::plain(0, taken), Take::plain(1, taken)]);
    Ok(Answer::of(
        [from_one(0, a, b), from_one(1, b, a), from_both].into_iter().flatten().collect(),
        None,
    ))
}

/// A win takes the smallest few terms of the Zeckendorf sum, if the next is more than twice that.
fn fibonacci(start: &Start, sizes: &[u64]) -> Result<Answer, LargeError> {
    let [size] = exactly(sizes)?;
    let limit =
        start.limit.as_deref().map(parse_large_numbers).transpose().map_err(LinkError::from)?;
    let [limit] = limit.map_or(Ok([size - 1]), |typed| exactly(&typed))?;
    if limit == 0 {
        return Err(refusal(SetupError::NoMove));
    }
    let mut terms = fibonacci::wide_zeckendorf(size - u64::from(start.rule == Rule::Misere));
    let (mut taken, mut wins) = (0, Vec::new());
    while let Some(smallest) = terms.pop() {
        taken += smallest;
        if taken <= limit && terms.last().is_none_or(|&next| next > 2 * taken) {
            wins.push(vec![Take::plain(0, taken)]);
        }
    }
    Ok(Answer::of(wins, None))
}

/// One move, by Moore's proof: a heap that loses a high 1 is free to have any lower digits.
fn moore(start: &Start, sizes: &[u64]) -> Result<Answer, LargeError> {
    let reach = parse_number(start.parameter()).map_err(LinkError::from)? as usize;
    let modulus = reach.min(sizes.len()) + 1;
    if reach == 0 {
        return Err(refusal(SetupError::ZeroCount));
    }
    let (mut left, mut free) = (sizes.to_vec(), Vec::new());
    for worth in (0..u64::BITS).rev().map(|bit| 1_u64 << bit) {
        let wanted =
            usize::from(worth == 1 && start.rule == Rule::Misere && left.iter().all(|&it| it <= 1));
        let excess =
            (left.iter().filter(|&&it| it & worth != 0).count() + modulus - wanted) % modulus;
        if let Some(added) = free.get(..(modulus - excess) % modulus) {
            added.iter().for_each(|&heap| left[heap] |= worth);
        } else {
            for (heap, size) in
                left.iter_mut().enumerate().filter(|(_, it)| **it & worth != 0).take(excess)
            {
                *size &= !(worth | (worth - 1));
                free.push(heap);
            }
        }
    }
    free.sort_unstable();
    let mv =
        Vec::from_iter(free.into_iter().map(|heap| Take::plain(heap, sizes[heap] - left[heap])));
    Ok(Answer::of(Vec::from_iter((!mv.is_empty()).then_some(mv)), None))
}

/// The odd steps are Nim heaps, and coins from the step above can add to one.
fn staircase(start: &Start, sizes: &[u64]) -> Result<Answer, LargeError> {
    let odd_steps = Vec::from_iter(sizes.iter().copied().step_by(2));
    let (nim_sum, target) = targets(&odd_steps, start.rule);
    let win = |(index, &coins): (usize, &u64)| {
        let (step, taken) =
            (2 * index + usize::from(target(coins) > coins), target(coins).abs_diff(coins));
        (taken > 0 && taken <= *sizes.get(step)?).then(|| vec![Take::plain(step, taken)])
    };
    Ok(Answer::of(
        odd_steps.iter().enumerate().filter_map(win).take(MOST_WINS).collect(),
        Some(nim_sum),
    ))
}
