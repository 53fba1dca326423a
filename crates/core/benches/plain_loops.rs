//! For each game of `scripts/bench rules`, the plain loop that one would write for it alone.
//! It prints the answer and the microseconds.

use std::collections::HashMap;
use std::time::Instant;

/// The least number that `mark` does not mark. Each call has a stamp of its own.
fn mex(seen: &mut [usize], stamp: usize, values: impl Iterator<Item = u32>) -> u32 {
    values.for_each(|value| seen[value as usize] = stamp);
    seen.iter().take_while(|&&own| own == stamp).count() as u32
}

fn table(size: usize, value: impl Fn(usize, &[u32], &mut [usize]) -> u32) -> u32 {
    let (mut values, mut seen) = (Vec::with_capacity(size + 1), vec![usize::MAX; 1 << 12]);
    for n in 0..=size {
        values.push(value(n, &values, &mut seen));
    }
    values[size]
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The moves left in misère Kayles, from sorted rows.
fn kayles(rows: Vec<u8>, known: &mut HashMap<Vec<u8>, u32>) -> u32 {
    if let Some(&left) = known.get(&rows) {
        return left;
    }
    let (mut quickest, mut longest) = (u32::MAX, 0);
    for (at, &row) in rows.iter().enumerate().filter(|&(at, row)| at == 0 || rows[at - 1] != *row) {
        for kept in (1..=row.min(2)).map(|taken| row - taken) {
            for part in 0..=kept / 2 {
                let mut next = [&rows[..at], &rows[at + 1..], &[part, kept - part]].concat();
                next.retain(|&row| row > 0);
                next.sort_unstable();
                let left = kayles(next, known) + 1;
                (quickest, longest) = (
                    if left.is_multiple_of(2) { quickest.min(left) } else { quickest },
                    longest.max(left),
                );
            }
        }
    }
    known.insert(rows, quickest.min(longest));
    quickest.min(longest)
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [game, size, ..] = &arguments[..] else { return };
    let (Ok(size), began) = (size.parse::<usize>(), Instant::now()) else { return };
    let answer = match game.as_str() {
        "few" => table(size, |n, values, seen| {
            mex(seen, n, [1, 3, 4].iter().filter_map(|&k| Some(values[n.checked_sub(k)?])))
        }),
        "squares" => {
            table(size, |n, values, seen| mex(seen, n, (1..=n.isqrt()).map(|k| values[n - k * k])))
        }
        "divisors" => table(size, |n, values, seen| {
            let all = (1..=n.isqrt()).filter(|d| n % d == 0).flat_map(|d| [d, n / d]);
            mex(seen, n, all.filter(|&d| d < n).map(|d| values[n - d]))
        }),
        "coprime" => table(size, |n, values, seen| {
            mex(seen, n, (1..=n).filter(|&k| gcd(n, k) == 1).map(|k| values[n - k]))
        }),
        "grundy" => table(size, |n, values, seen| {
            mex(seen, n, (1..n.div_ceil(2)).map(|i| values[i] ^ values[n - i]))
        }),
        "wythoff" => table((size + 1).pow(2) - 1, |n, values, seen| {
            let (a, b) = (n / (size + 1), n % (size + 1));
            let line = |most, stride: usize| (1..=most).map(move |k: usize| values[n - k * stride]);
            mex(seen, n, line(a, size + 1).chain(line(b, 1)).chain(line(a.min(b), size + 2)))
        }),
        _ => kayles(vec![size as u8], &mut HashMap::new()),
    };
    println!("{answer} {}", began.elapsed().as_micros());
}
