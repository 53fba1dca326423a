//! Lists the moves of one heap, by running the code of its lines.

use std::ops::ControlFlow;

use super::arithmetic::{self, Comparison, Function, Lack};
use super::rulebook::Pile;
use crate::limits::MAX_RULE_NUMBERS;

pub type Register = u16;

#[derive(Clone, Copy)]
pub enum Code {
    /// `to = a + b`, and so on. These three are the commonest, and never lack a value.
    Add,
    Subtract,
    Multiply,
    /// `to = f(a, b)`, or jumps if that is undefined.
    Apply(Function),
    /// Jumps if `a` compares so with `b`.
    JumpIf(Comparison),
    Jump,
    /// Begins `to` at `a`, or jumps if that is past `b`.
    Enter,
    /// Counts `to` up and jumps, until it is `b`.
    Next,
    /// Adds to the list `to`: the number `a`, its divisors, or its digits.
    Push,
    Divisors,
    Digits,
    /// Takes `to` off the list `a`, or jumps if that is empty.
    Pop,
    /// A move, which leaves the outcome `a`.
    Leave,
    /// Asks for the run of a loop from `a` to `b`, and puts its ends in `to` and the next register.
    /// It jumps if there is none.
    Offer,
    /// Hands that run over, with its outcomes at `a` and the next, and jumps if it is taken.
    Sweep,
    /// The heap has no move.
    Stop,
}

#[derive(Clone, Copy)]
pub struct Op {
    pub code: Code,
    pub to: Register,
    pub a: Register,
    pub b: Register,
    pub jump: u16,
}

/// One heap that a move leaves, as the registers that hold its numbers.
#[derive(Clone, Copy)]
pub struct Part {
    pub shape: u8,
    pub count: u8,
    pub numbers: [Register; MAX_RULE_NUMBERS],
}

impl Part {
    pub fn pile(&self, registers: &[i64]) -> Pile {
        let mut pile = Pile { shape: self.shape, count: self.count, numbers: [0; _] };
        for index in 0..self.count.into() {
            pile.numbers[index] = registers[usize::from(self.numbers[index])];
        }
        pile
    }
}

/// The code of one line. A heap's numbers are in the first registers.
#[derive(Clone, Default)]
pub struct Routine {
    pub line: usize,
    pub ops: Vec<Op>,
    pub outcomes: Vec<Vec<Part>>,
    pub amounts: Option<Box<Recipe>>,
}

/// How to work out the [amounts](super::evenness) of a line, at one turn of its innermost loop.
#[derive(Clone)]
pub struct Recipe {
    pub routine: Routine,
    pub counter: Register,
    pub amount: Register,
    /// Where they are remembered.
    pub table: usize,
}

/// All the moves of one loop, as their amounts.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub table: usize,
    /// The least and the greatest.
    pub ends: [i64; 2],
    pub count: u32,
    /// What the loop would take, apart from working out what each move leaves.
    pub steps: u32,
}

/// Whoever is told of the moves. Those that leave a negative number are for it to drop.
pub trait Listener {
    fn hear(&mut self, line: usize, parts: &[Part], registers: &[i64]) -> ControlFlow<()>;

    /// The run of a routine's innermost loop, if it would rather hear of that at once.
    fn run(&mut self, _: &Routine, _from: i64, _to: i64) -> Option<Run> {
        None
    }

    /// Takes in a run, whose moves lie evenly between two outcomes, if it can.
    fn hear_all(&mut self, _: &Run, _ends: [&[Part]; 2], _registers: &[i64]) -> bool {
        false
    }
}

/// Why the moves could not be listed, and on which line.
#[derive(Clone, Copy)]
pub enum Fault {
    TooLarge(usize),
    TooMany(usize),
}

pub struct Machine {
    pub registers: Vec<i64>,
    lists: Vec<Vec<i64>>,
    /// The steps that one heap may take.
    allowance: u32,
}

impl Machine {
    pub fn new(registers: Vec<i64>, lists: usize, allowance: u32) -> Self {
        Self { registers, lists: vec![Vec::new(); lists], allowance }
    }

    /// Puts a heap in the first registers.
    pub fn holding(&mut self, pile: &Pile) -> &mut Self {
        self.registers[..MAX_RULE_NUMBERS].copy_from_slice(&pile.numbers);
        self
    }

    /// Runs each routine in turn on the heap that it holds, until one stops. It returns the work done, in steps.
    pub fn run(&mut self, routines: &[Routine], listener: &mut dyn Listener) -> Result<u32, Fault> {
        let Self { registers, lists, allowance } = self;
        let registers = &mut registers[..];
        let (mut left, mut saved) = (*allowance, 0);
        let (mut run, mut left_at_offer) = (Run::default(), 0);
        'heap: for routine @ &Routine { line, ref ops, ref outcomes, .. } in routines {
            let mut next = 0;
            while let Some(op) = ops.get(next) {
                left = left.checked_sub(1).ok_or(Fault::TooMany(line))?;
                next += 1;
                let (to, a, b) = (usize::from(op.to), usize::from(op.a), usize::from(op.b));
                let too_large = Fault::TooLarge(line);
                match op.code {
                    Code::Add => {
                        registers[to] = registers[a].checked_add(registers[b]).ok_or(too_large)?
                    }
                    Code::Subtract => {
                        registers[to] = registers[a].checked_sub(registers[b]).ok_or(too_large)?
                    }
                    Code::Multiply => {
                        registers[to] = product(registers[a], registers[b]).ok_or(too_large)?
                    }
                    Code::Apply(function) => {
                        let mut steps = left;
                        match function.of(registers[a], registers[b], &mut steps) {
                            Ok(number) => registers[to] = number,
                            Err(Lack::Undefined) => next = op.jump.into(),
                            Err(Lack::TooLarge) => return Err(too_large),
                        }
                        left = steps.checked_sub(1).ok_or(Fault::TooMany(line))?;
                    }
                    Code::JumpIf(how) if !how.holds(registers[a].cmp(&registers[b])) => {}
                    Code::JumpIf(_) | Code::Jump => next = op.jump.into(),
                    Code::Enter if registers[a] > registers[b] => next = op.jump.into(),
                    Code::Enter => registers[to] = registers[a],
                    Code::Next if registers[to] == registers[b] => {}
                    Code::Next => (registers[to], next) = (registers[to] + 1, op.jump.into()),
                    Code::Push => lists[to].push(registers[a]),
                    Code::Divisors => {
                        let mut steps = left;
                        arithmetic::divisors(registers[a], &mut lists[to], &mut steps);
                        left = steps;
                    }
                    Code::Digits => arithmetic::digits(registers[a], &mut lists[to]),
                    Code::Pop => match lists[a].pop() {
                        Some(number) => registers[to] = number,
                        None => next = op.jump.into(),
                    },
                    Code::Leave if listener.hear(line, &outcomes[a], registers).is_continue() => {}
                    Code::Leave | Code::Stop => break 'heap,
                    Code::Offer => match listener.run(routine, registers[a], registers[b]) {
                        Some(offered) => {
                            (run, left_at_offer) = (offered, left);
                            [registers[to], registers[to + 1]] = run.ends;
                        }
                        None => next = op.jump.into(),
                    },
                    Code::Sweep => {
                        // It costs what its loop would, so that every listener meets one limit.
                        let each = (left_at_offer - left) / 2;
                        let cost = u64::from(run.steps) + u64::from(run.count) * u64::from(each);
                        if cost <= left.into()
                            && listener.hear_all(&run, [&outcomes[a], &outcomes[a + 1]], registers)
                        {
                            (left, saved) = (left - cost as u32, saved + cost as u32 - run.count);
                            next = op.jump.into();
                        }
                    }
                }
            }
        }
        Ok(*allowance - left - saved)
    }

    /// Forgets what a run that did not finish has left in the lists.
    pub fn tidy(&mut self) {
        self.lists.iter_mut().for_each(Vec::clear);
    }
}

/// WebAssembly has no quick test of a product's size, but small factors need none.
#[inline(always)]
fn product(a: i64, b: i64) -> Option<i64> {
    if (a | b) >> 31 == 0 { Some(a * b) } else { a.checked_mul(b) }
}

/// A listener that is handed each legal move as its line and its heaps.
pub struct Visitor<'a> {
    pub visit: &'a mut dyn FnMut(usize, &[Pile]) -> ControlFlow<()>,
    pub piles: Vec<Pile>,
}

impl Listener for Visitor<'_> {
    fn hear(&mut self, line: usize, parts: &[Part], registers: &[i64]) -> ControlFlow<()> {
        self.piles.clear();
        self.piles.extend(parts.iter().map(|part| part.pile(registers)));
        if self.piles.iter().all(Pile::is_legal) {
            (self.visit)(line, &self.piles)
        } else {
            ControlFlow::Continue(())
        }
    }
}
