//! A compiled rule, and its heaps as text.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::Arc;

use data_encoding::BASE32_NOPAD;

use super::compile::{Compiler, Globals};
use super::evenness::only_shifts;
use super::machine::{Fault, Machine, Routine, Visitor};
use super::syntax::{self, Heap, Name, Statement};
use super::text::{self, Line};
use super::{Problem, RuleError};
use crate::limits::{MAX_DENSE_HEAPS, MAX_HEAP_STEPS, MAX_HEAPS, MAX_RULE_NUMBERS};
use crate::notation::{NumberError, Quoted, join, parse_large_numbers, plain};

/// The first character of a rule in a link.
const VERSION: char = '1';

/// One heap of a written game: its kind, and its numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    pub(super) shape: u8,
    pub(super) count: u8,
    pub(super) numbers: [i64; MAX_RULE_NUMBERS],
}

impl Pile {
    /// Its numbers, none of which is negative.
    pub fn numbers(&self) -> &[i64] {
        &self.numbers[..self.count.into()]
    }

    /// The same with one number changed, if it has that many.
    #[must_use]
    pub fn with(mut self, index: usize, number: i64) -> Self {
        self.numbers[..self.count.into()]
            .get_mut(index)
            .into_iter()
            .for_each(|it| *it = number.max(0));
        self
    }

    pub(super) fn is_legal(&self) -> bool {
        self.numbers.iter().all(|&number| number >= 0)
    }
}

pub(super) struct Program {
    text: String,
    pub globals: Globals,
    /// For each shape, its stops and then its moves.
    pub routines: Vec<Vec<Routine>>,
    /// For each shape that has a line, what the first calls its numbers.
    names: Vec<Vec<String>>,
    /// Whether every line [only shifts](only_shifts) its heap, and none stops it.
    only_shifts: bool,
}

/// A rule that has been read and compiled. It is cheap to clone.
#[derive(Clone)]
pub struct Rulebook(pub(super) Arc<Program>);

/// A condition on the heaps of one kind, such as `n % 4 = 0`.
pub struct Guess {
    machine: Machine,
    routine: [Routine; 1],
}

impl Guess {
    fn new(globals: &Globals, routine: Routine) -> Self {
        Self {
            machine: Machine::new(globals.registers.clone(), 0, MAX_HEAP_STEPS),
            routine: [routine],
        }
    }

    /// Whether it holds of a heap, and the steps that took. What has no value does not hold.
    pub(super) fn test(&mut self, pile: &Pile) -> Result<(bool, u32), Fault> {
        let mut holds = false;
        let visit = &mut |_, _: &[Pile]| {
            holds = true;
            ControlFlow::Break(())
        };
        let steps = self
            .machine
            .holding(pile)
            .run(&self.routine, &mut Visitor { visit, piles: Vec::new() })?;
        Ok((holds, steps))
    }
}

impl FromStr for Rulebook {
    type Err = RuleError;

    fn from_str(typed: &str) -> Result<Self, RuleError> {
        let text = text::with_plain_ends(typed).trim_end().to_owned();
        let lines = text::lines(&text)?;
        let statements = lines.iter().map(syntax::statement).collect::<Result<Vec<_>, _>>()?;
        let only_shifts = statements.iter().all(|statement| match statement {
            Statement::Move(line) => only_shifts(line),
            other => matches!(other, Statement::Constant(..)),
        });
        let (globals, routines, names) = (Globals::new(), Vec::new(), Vec::new());
        let mut program = Program { text, globals, routines, names, only_shifts };
        // A line may leave a kind of heap whose own line comes later. The first shape is one that moves.
        for is_move in [true, false] {
            for (line, statement) in lines.iter().zip(&statements) {
                match statement {
                    Statement::Move(it) if is_move => program.declare(line, &it.from)?,
                    Statement::Stop(heap, _) if !is_move => program.declare(line, heap)?,
                    _ => {}
                }
            }
        }
        for (line, statement) in lines.iter().zip(&statements) {
            program.add(line, statement)?;
        }
        if !statements.iter().any(|it| matches!(it, Statement::Move(_))) {
            return Err(Problem::NoMoveLine.into());
        }
        program.routines.resize(program.globals.shapes.len(), Vec::new());
        Ok(Self(Arc::new(program)))
    }
}

impl Program {
    fn declare(
        &mut self,
        line: &Line,
        Heap { kind, numbers }: &Heap<Name>,
    ) -> Result<(), RuleError> {
        // Links hold a kind's name as it is.
        if !kind.text.is_ascii() {
            return Err(line.refuse(kind.at, Problem::Expected(vec!["a-z"])));
        }
        for (index, name) in numbers.iter().enumerate() {
            if index == MAX_RULE_NUMBERS {
                return Err(line.refuse(name.at, Problem::TooManyNumbers));
            } else if numbers[..index].iter().any(|other| other.text == name.text) {
                return Err(line.refuse(name.at, Problem::NamedTwice(Quoted::new(name.text))));
            }
        }
        if self.globals.shape(kind.text, numbers.len()) == self.names.len() {
            self.names.push(numbers.iter().map(|name| name.text.into()).collect());
            self.routines.push(Vec::new());
        }
        Ok(())
    }

    fn add(&mut self, line: &Line, statement: &Statement) -> Result<(), RuleError> {
        let heap = match statement {
            Statement::Move(it) => &it.from,
            Statement::Stop(heap, _) => heap,
            Statement::Constant(name, value) => {
                let (routine, register) =
                    Compiler::new(&mut self.globals, line, [].into_iter()).constant(value)?;
                let mut run = Guess::new(&self.globals, routine);
                match run.test(&Pile::default()) {
                    Ok((true, _)) => {}
                    Ok(_) => return Err(line.refuse(value.at, Problem::NoValue)),
                    Err(_) => return Err(line.refuse(value.at, Problem::TooLarge(None))),
                }
                let held = self.globals.hold(run.machine.registers[usize::from(register)]);
                self.globals.constants.push((name.text.into(), held));
                return Ok(());
            }
        };
        let routines = &mut self.routines[self.globals.shape(heap.kind.text, heap.numbers.len())];
        let compiler =
            Compiler::new(&mut self.globals, line, heap.numbers.iter().map(|it| it.text));
        match statement {
            Statement::Move(it) => routines.push(compiler.moves(it)?),
            Statement::Stop(_, condition) => routines.insert(0, compiler.stop(condition.as_ref())?),
            Statement::Constant(..) => {}
        }
        Ok(())
    }
}

impl Rulebook {
    /// The rule as it was typed.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// What a comment on its first line says.
    pub fn title(&self) -> Option<&str> {
        let first = self.text().trim_start().lines().next()?;
        Some(first.strip_prefix(['#', '＃'])?.trim()).filter(|title| !title.is_empty())
    }

    /// A text as a link holds it, whether or not it is a rule yet.
    pub fn encode(text: &str) -> String {
        format!("{VERSION}{}", BASE32_NOPAD.encode(text.as_bytes()).to_ascii_lowercase())
    }

    /// The other way round.
    pub fn decode(code: &str) -> Result<String, RuleError> {
        let Some(digits) = code.strip_prefix(VERSION) else {
            let is_later = code.starts_with(|c: char| c.is_ascii_digit() && c > VERSION);
            return Err(if is_later { Problem::Newer } else { Problem::Damaged }.into());
        };
        let bytes = BASE32_NOPAD.decode(digits.to_ascii_uppercase().as_bytes());
        bytes
            .ok()
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .ok_or_else(|| Problem::Damaged.into())
    }

    /// Whether every heap is one number, with no name.
    pub fn is_plain(&self) -> bool {
        matches!(&self.0.globals.shapes[..], [(name, 1)] if name.is_empty())
    }

    /// Whether a move may leave more than one heap.
    pub fn splits(&self) -> bool {
        self.0.routines.iter().flatten().flat_map(|it| &it.outcomes).any(|parts| parts.len() > 1)
    }

    /// A heap that the first move line fits, with its numbers made by `number` from their places.
    pub fn example(&self, mut number: impl FnMut(usize) -> i64) -> Pile {
        let blank = Pile { count: self.0.names[0].len() as u8, ..Pile::default() };
        (0..blank.numbers().len()).fold(blank, |pile, index| pile.with(index, number(index)))
    }

    /// The name of a heap's kind, which may be empty.
    pub fn kind_of(&self, pile: &Pile) -> &str {
        &self.0.globals.shapes[usize::from(pile.shape)].0
    }

    /// What its first line calls its numbers.
    pub fn names_of(&self, pile: &Pile) -> &[String] {
        self.0.names.get(usize::from(pile.shape)).map_or(&[], Vec::as_slice)
    }

    /// Reads heaps as people type them, and as [`write`](Self::write) and links do.
    pub fn read_start(&self, typed: &str) -> Result<Vec<Pile>, RuleError> {
        let piles = self.read(typed)?;
        match piles.len() {
            0 => Err(Problem::Number(NumberError::Missing).into()),
            1..=MAX_HEAPS => Ok(piles),
            _ => Err(Problem::TooManyHeaps.into()),
        }
    }

    /// The same, for any number of heaps.
    pub(crate) fn read(&self, typed: &str) -> Result<Vec<Pile>, RuleError> {
        let typed = plain(typed).to_ascii_lowercase();
        let numbers = |text: &str| parse_large_numbers(text).map_err(Problem::Number);
        let pile = |name: &str, numbers: &[u64], typed: &str| {
            let fits = |(own, count): &(String, usize)| own == name && *count == numbers.len();
            let misfit = || {
                Problem::NoLineFits(
                    Quoted::new(typed),
                    self.write(&[self.example(|index| 7 + index as i64)]),
                )
            };
            let shape = self.0.globals.shapes.iter().position(fits).ok_or_else(misfit)? as u8;
            let mut pile = Pile { shape, count: numbers.len() as u8, ..Pile::default() };
            for (own, &number) in pile.numbers.iter_mut().zip(numbers) {
                *own = number.try_into().map_err(|_| Problem::TooLarge(None))?;
            }
            Ok(pile)
        };
        if self.is_plain() {
            return numbers(&typed.replace('|', " "))?
                .into_iter()
                .map(|number| pile("", &[number], ""))
                .collect();
        }
        let pieces = typed.split_inclusive(')').flat_map(|piece| piece.split(['|', '/', ';']));
        let pieces = pieces
            .map(|piece| piece.trim_matches([' ', ',', '.']))
            .filter(|piece| !piece.is_empty());
        pieces
            .map(|piece| {
                let rest = match piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
                    true => {
                        piece.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_')
                    }
                    false => piece,
                };
                let name = &piece[..piece.len() - rest.len()];
                pile(name, &numbers(&rest.replace([',', ':'], "; "))?, piece)
            })
            .collect()
    }

    /// Heaps with no spaces: `0|4|5`, `7,11` or `row(2)|row(5)`.
    pub fn write(&self, piles: &[Pile]) -> String {
        let one = |pile: &Pile| match (self.kind_of(pile), join(pile.numbers(), ",")) {
            ("", numbers) => numbers,
            (name, numbers) => format!("{name}({numbers})"),
        };
        join(piles.iter().map(one), "|")
    }

    /// The same in the characters that a link can hold: `0-4-5`, `7:11` or `row:2/row:5`.
    pub fn write_for_link(&self, piles: &[Pile]) -> String {
        let between = if self.is_plain() { "-" } else { "/" };
        self.write(piles).replace(['(', ','], ":").replace(')', "").replace('|', between)
    }

    /// Reads a condition on heaps like this one, in the names that the rule gives their numbers.
    pub fn read_guess(&self, typed: &str, pile: &Pile) -> Result<Guess, RuleError> {
        let lines = text::lines(&typed.replace(['\n', '\r'], " "))?;
        let line = lines.first().ok_or(Problem::NeedsCondition)?;
        let (mut globals, names) =
            (self.0.globals.clone(), self.names_of(pile).iter().map(String::as_str));
        let routine = Compiler::new(&mut globals, line, names).test(&syntax::guess(line)?)?;
        Ok(Guess::new(&globals, routine))
    }

    /// If it is a subtraction game, its counts from the least up. Those past any grid are left out.
    pub(super) fn takes(&self, allowance: u32) -> Option<Vec<u32>> {
        (self.0.only_shifts && self.is_plain()).then_some(())?;
        let (size, mut takes, mut grows) = (i64::from(MAX_DENSE_HEAPS), Vec::new(), false);
        let visit = &mut |_, left: &[Pile]| {
            grows |= left[0].numbers[0] >= size;
            takes.push((size - left[0].numbers[0]) as u32);
            ControlFlow::Continue(())
        };
        self.each_move(&self.example(|_| size), allowance, visit).ok()?;
        takes.sort_unstable();
        (!grows).then_some(takes)
    }

    pub(super) fn machine(&self, allowance: u32) -> Machine {
        Machine::new(self.0.globals.registers.clone(), self.0.globals.lists, allowance)
    }

    /// Visits what each move of a heap leaves, and its line, within `allowance` steps. It returns
    /// the steps taken. One outcome may come several times.
    pub fn each_move(
        &self,
        pile: &Pile,
        allowance: u32,
        visit: &mut dyn FnMut(usize, &[Pile]) -> ControlFlow<()>,
    ) -> Result<u32, RuleError> {
        let (routines, piles) = (&self.0.routines[usize::from(pile.shape)], Vec::new());
        let run =
            self.machine(allowance).holding(pile).run(routines, &mut Visitor { visit, piles });
        run.map_err(|fault| self.refusal(fault, pile))
    }

    /// Whether a heap has a move.
    pub fn has_move(&self, pile: &Pile) -> Result<bool, RuleError> {
        let mut has_move = false;
        self.each_move(pile, MAX_HEAP_STEPS, &mut |_, _| {
            has_move = true;
            ControlFlow::Break(())
        })?;
        Ok(has_move)
    }

    pub(super) fn refusal(&self, fault: Fault, pile: &Pile) -> RuleError {
        let heap = self.write(&[*pile]);
        match fault {
            Fault::TooLarge(line) => Problem::TooLarge(Some(heap)).on_line(line),
            Fault::TooMany(line) => Problem::TooManyMoves(heap).on_line(line),
        }
    }
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Rulebook {}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
