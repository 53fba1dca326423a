//! Finds the loops whose moves can be read from a grid without being worked out one by one.
//!
//! In `n - k * k for k in 1..sqrt(n)` what is left runs evenly with the *amount* `k * k`, and the
//! amounts are the same for every heap.

use super::arithmetic::Function;
use super::syntax::{Expr, Form, MoveLine, Name, Source};

/// What the outcome of a line's innermost loop runs evenly with.
pub enum Amount<'a> {
    /// The counter of a range, with no condition.
    Counter,
    /// This part of the outcome, or else the counter. Its values are worth remembering.
    Remembered(Option<&'a Expr<'a>>),
}

/// The names in an innermost loop.
pub struct Names<'a> {
    pub counter: &'a str,
    /// Whether a name is one of the heap's numbers, or the counter of an outer loop.
    pub varies: &'a dyn Fn(&str) -> bool,
}

impl Names<'_> {
    pub fn amount<'a>(&self, line: &'a MoveLine, source: &Source) -> Option<Amount<'a>> {
        let numbers = || line.leaves.iter().flat_map(|heap| &heap.numbers);
        let part = numbers().find(|it| self.degree(it, None) > 1).map(|it| self.own_part(it));
        if let (Source::Range(..), None, None) = (source, &line.condition, part) {
            return Some(Amount::Counter);
        }
        let is_shared = !source.beginning().iter().any(|it| mentions(it, self.varies))
            && line.condition.iter().all(|it| self.is_own(it));
        let is_even = numbers().all(|it| self.degree(it, part.flatten()) <= 1);
        (is_shared && is_even).then_some(Amount::Remembered(part.flatten()))
    }

    /// Whether the counter is all that it rests on.
    fn is_own(&self, expr: &Expr) -> bool {
        !mentions(expr, &|name| name != self.counter && (self.varies)(name))
    }

    /// The first whole part that rests on the counter alone.
    fn own_part<'a>(&self, mut expr: &'a Expr<'a>) -> Option<&'a Expr<'a>> {
        while !self.is_own(expr) {
            expr = inside(expr).find(|it| mentions(it, &|name| name == self.counter))?;
        }
        Some(expr)
    }

    /// 0 if a number stays as the loop turns, 1 if it runs evenly with the amount, and otherwise 2.
    fn degree(&self, expr: &Expr, part: Option<&Expr>) -> u8 {
        let degrees = inside(expr).map(|it| self.degree(it, part));
        match &expr.form {
            _ if part.is_some_and(|part| std::ptr::eq(part, expr)) => 1,
            Form::Name(name) if name.text == self.counter => 1 + u8::from(part.is_some()),
            Form::Apply(Function::Add | Function::Subtract, _) => degrees.max().unwrap_or(0),
            Form::Apply(Function::Multiply, _) => degrees.sum::<u8>().min(2),
            _ => degrees.max().unwrap_or(0).min(1) * 2,
        }
    }
}

/// Whether a line is like `n -> n - k for k in {1, 3}`: it shifts any heap by the same amounts.
pub fn only_shifts(line: &MoveLine) -> bool {
    let ([heap], [left]) = (&line.from.numbers[..], &line.leaves[..]) else { return false };
    let is_fixed = |expr: &Expr| !mentions(expr, &|name| name == heap.text);
    let mut shifted = &left.numbers[0];
    while let Form::Apply(Function::Add | Function::Subtract, both) = &shifted.form
        && is_fixed(&both[1])
    {
        shifted = &both[0];
    }
    let is_fixed_loop = |(name, source): &(Name, Source)| {
        name.text != heap.text
            && source.beginning().iter().all(is_fixed)
            && !matches!(source, Source::Range(_, to) if !is_fixed(to))
    };
    matches!(shifted.form, Form::Name(name) if name.text == heap.text)
        && line.loops.iter().all(is_fixed_loop)
        && line.condition.iter().all(is_fixed)
}

fn mentions(expr: &Expr, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    match &expr.form {
        Form::Name(name) => is_wanted(name.text),
        _ => inside(expr).any(|it| mentions(it, is_wanted)),
    }
}

fn inside<'a>(expr: &'a Expr) -> impl Iterator<Item = &'a Expr<'a>> {
    let (items, compared): (&[Expr], &[_]) = match &expr.form {
        Form::Digits(_) | Form::Name(_) => (&[], &[]),
        Form::Call(_, items) | Form::All(items) | Form::Any(items) => (items, &[]),
        Form::Apply(_, both) => (&both[..], &[]),
        Form::Not(only) => (std::slice::from_ref(only), &[]),
        Form::Compare(first, rest) => (std::slice::from_ref(first), rest),
    };
    items.iter().chain(compared.iter().map(|(_, item)| item))
}
