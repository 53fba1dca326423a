//! All that a rule can work out.

use std::cmp::Ordering;

/// Which of less, equal and greater make it hold, as three bits.
#[derive(Clone, Copy)]
pub struct Comparison(u8);

impl Comparison {
    pub const LESS: Self = Self(0b001);
    pub const GREATER: Self = Self(0b100);
    pub const UNEQUAL: Self = Self(0b101);

    pub fn not(self) -> Self {
        Self(self.0 ^ 0b111)
    }

    #[inline(always)]
    pub fn holds(self, order: Ordering) -> bool {
        self.0 >> (order as i8 + 1) & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
    Abs,
    Sqrt,
    /// These two give 1 where they hold.
    Prime,
    Square,
}

/// Why a function gave no number.
pub enum Lack {
    /// As in a division by 0, which is no move.
    Undefined,
    TooLarge,
}

/// A trial division costs about this many steps.
const TRIAL: u32 = 2;

impl Function {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "min" => Self::Min,
            "max" => Self::Max,
            "gcd" => Self::Gcd,
            "abs" => Self::Abs,
            "sqrt" => Self::Sqrt,
            "prime" => Self::Prime,
            "square" => Self::Square,
            _ => return None,
        })
    }

    pub fn takes_one(self) -> bool {
        matches!(self, Self::Abs | Self::Sqrt) || self.is_condition()
    }

    pub fn is_condition(self) -> bool {
        matches!(self, Self::Prime | Self::Square)
    }

    /// `steps` is what may still be spent. Once it is 0, the answer means nothing.
    pub fn of(self, a: i64, b: i64, steps: &mut u32) -> Result<i64, Lack> {
        let floors = |remainder: i64| remainder != 0 && (remainder < 0) != (b < 0);
        let number = match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide | Self::Remainder if b == 0 => return Err(Lack::Undefined),
            Self::Divide => a.checked_div(b).map(|it| it - i64::from(floors(a - it * b))),
            Self::Remainder => {
                Some(a.wrapping_rem(b)).map(|it| if floors(it) { it + b } else { it })
            }
            Self::Power if b < 0 => return Err(Lack::Undefined),
            // Past 64 only the parity of the power can matter.
            Self::Power => a.checked_pow(b.min(64 + b % 2) as u32),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Gcd => gcd(a.unsigned_abs(), b.unsigned_abs(), steps).try_into().ok(),
            Self::Abs => a.checked_abs(),
            Self::Sqrt => return a.checked_isqrt().ok_or(Lack::Undefined),
            Self::Prime => Some((a > 1 && least_factor(a, 2, steps) == a).into()),
            Self::Square => Some(a.checked_isqrt().is_some_and(|root| root * root == a).into()),
        };
        number.ok_or(Lack::TooLarge)
    }
}

fn gcd(mut a: u64, mut b: u64, steps: &mut u32) -> u64 {
    while b > 0 {
        (a, b) = (b, a % b);
        *steps = steps.saturating_sub(TRIAL);
    }
    a
}

/// Of a number that has none below `from`, which is 2 or odd.
fn least_factor(number: i64, mut from: i64, steps: &mut u32) -> i64 {
    while from * from <= number && *steps > 0 {
        if number % from == 0 {
            return from;
        }
        from += 1 + from % 2;
        *steps = steps.saturating_sub(TRIAL);
    }
    number
}

pub fn next_prime(after: i64) -> i64 {
    (after + 1..).find(|&it| least_factor(it, 2, &mut { u32::MAX }) == it).unwrap_or(after)
}

/// Fills an empty list with a number's divisors, the largest first.
pub fn divisors(mut number: i64, list: &mut Vec<i64>, steps: &mut u32) {
    list.extend((number > 0).then_some(1));
    let mut prime = 2;
    while number > 1 {
        prime = least_factor(number, prime, steps);
        let without_it = list.len();
        while number % prime == 0 {
            number /= prime;
            for index in list.len() - without_it..list.len() {
                list.push(list[index] * prime);
            }
        }
    }
    *steps = steps.saturating_sub(TRIAL * list.len() as u32);
    list.sort_unstable();
    list.reverse();
}

/// Likewise with its decimal digits, the last first.
pub fn digits(mut number: i64, list: &mut Vec<i64>) {
    while number > 0 || (number == 0 && list.is_empty()) {
        list.push(number % 10);
        number /= 10;
    }
}
