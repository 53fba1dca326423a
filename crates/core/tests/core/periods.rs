//! The sparse-space solver, against the definition of a value and against published periods.

use nim_core::{OctalCode, Period, PeriodHunt, Rng};

fn code(text: &str) -> OctalCode {
    text.parse().unwrap()
}

fn random_code(rng: &mut Rng, most_digits: usize) -> OctalCode {
    let mut digits: Vec<_> = (1..rng.usize(1..=most_digits)).map(|_| rng.u8(0..8)).collect();
    digits.push(rng.u8(1..8));
    if rng.u8(0..4) == 0 { OctalCode::splitting(&digits) } else { OctalCode::new(&digits) }.unwrap()
}

/// The value of the size after those in `below`, from every one of its moves.
fn naive_value(code: OctalCode, below: &[u16]) -> u16 {
    let size = below.len();
    let mut reached = vec![0u8; 1 << 13];
    for taken in 0..=size.min(16) {
        let (left, digit) = (size - taken, code.digit(taken as u32));
        if digit & 1 != 0 && left == 0 {
            reached[0] = 1;
        }
        if digit & 2 != 0 && left > 0 {
            reached[below[left] as usize] = 1;
        }
        let mut part = 1;
        while digit & 4 != 0 && 2 * part <= left {
            reached[(below[part] ^ below[left - part]) as usize] = 1;
            part += 1;
        }
    }
    reached.iter().position(|&mark| mark == 0).unwrap() as u16
}

/// Guy and Smith's theorem, tried on every length in turn.
fn naive_period(code: OctalCode, values: &[u16]) -> Option<Period> {
    (1..values.len()).find_map(|length| {
        let differs = |&size: &usize| values[size] != values[size + length];
        let start = (0..values.len() - length).rfind(differs).map_or(0, |size| size + 1);
        (2 * (start.max(1) + length) + code.digits().len() <= values.len())
            .then_some(Period { start: start as u32, length: length as u32 })
    })
}

fn finished(code: OctalCode, limit: u32) -> PeriodHunt {
    let mut hunt = PeriodHunt::with_limit(code, limit);
    hunt.finish();
    hunt
}

fn assert_naive(code: OctalCode, values: &[u16], sizes: impl Iterator<Item = usize>) {
    for size in sizes {
        assert_eq!(values[size], naive_value(code, &values[..size]), "{code} at {size}");
    }
}

#[test]
fn random_codes_have_the_naive_values_and_period() {
    let mut rng = Rng::with_seed(14);
    let mut proved = 0;
    for (most_digits, limit) in [(3, 3000), (5, 2000), (16, 700)].repeat(25) {
        let code = random_code(&mut rng, most_digits);
        let hunt = finished(code, limit);
        assert_naive(code, hunt.values(), 0..hunt.values().len());
        assert_eq!(hunt.period(), naive_period(code, hunt.values()), "{code}");
        assert!(hunt.period().is_some() || hunt.values().len() == limit as usize, "{code}");
        proved += usize::from(hunt.period().is_some());
    }
    assert!((10..65).contains(&proved), "both endings must be tried, but {proved} were proved");
}

/// Rare values turn up late in these, in the middle of a block of guesses. The masks of the last
/// three depend on a size's parity.
#[test]
fn a_late_rare_value_is_caught() {
    for game in ["0.16", "0.376", "0.104", "0.106", "0.205"].map(code) {
        assert_naive(game, finished(game, 15_000).values(), 0..15_000);
    }
}

#[test]
fn values_are_right_far_into_games_with_no_known_period() {
    let mut rng = Rng::with_seed(6);
    for game in ["0.6", "0.104", "0.354", "0.644444"].map(code) {
        let hunt = finished(game, 70_000);
        assert_naive(game, hunt.values(), (0..100).map(|_| rng.usize(..hunt.values().len())));
    }
}

#[test]
fn the_published_periods_are_proved() {
    let published = [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.07", 53, 34),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.127", 46_578, 4),
    ];
    for (game, start, length) in published {
        let mut hunt = PeriodHunt::new(code(game));
        assert_eq!(hunt.finish(), Some(Period { start, length }), "{game}");
        let needed = 2 * (start + length) as usize;
        assert!(hunt.values().len() < needed + needed / 10, "{game} went on too long");
    }
}

#[test]
fn one_value_too_few_proves_nothing() {
    let needed = 2 * (71 + 12) + 2;
    assert_eq!(finished(OctalCode::KAYLES, needed - 1).period(), None);
    assert_eq!(
        finished(OctalCode::KAYLES, needed).period(),
        Some(Period { start: 71, length: 12 })
    );
    assert_eq!(finished(OctalCode::KAYLES, 0).values(), []);
}

#[test]
fn slices_of_any_effort_give_the_same_values() {
    let whole = finished(code("0.56"), 20_000);
    for effort in [0, 50_000] {
        let mut hunt = PeriodHunt::with_limit(code("0.56"), 20_000);
        let mut slices = 1;
        while !hunt.advance(effort) {
            assert!(whole.values().starts_with(hunt.values()));
            slices += 1;
        }
        assert_eq!(hunt.values(), whole.values());
        assert!(slices > 10 && hunt.advance(effort));
    }
}
