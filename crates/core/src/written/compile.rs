//! From the syntax of a line to code for the machine.

use super::arithmetic::{Comparison, Function};
use super::evenness::{Amount, Names};
use super::machine::{Code, Op, Part, Recipe, Register, Routine};
use super::syntax::{Expr, Form, Heap, MoveLine, Name, Source};
use super::text::Line;
use super::{Problem, RuleError};
use crate::limits::MAX_RULE_NUMBERS;
use crate::notation::Quoted;

/// What the lines of a rule share.
#[derive(Clone)]
pub struct Globals {
    /// As they are when a run begins, with every written number in its place.
    pub registers: Vec<i64>,
    pub lists: usize,
    pub tables: usize,
    pub constants: Vec<(String, Register)>,
    /// Each kind of heap, as its name and its count of numbers.
    pub shapes: Vec<(String, usize)>,
}

impl Globals {
    pub fn new() -> Self {
        Self {
            registers: vec![0; MAX_RULE_NUMBERS],
            lists: 0,
            tables: 0,
            constants: Vec::new(),
            shapes: Vec::new(),
        }
    }

    pub fn hold(&mut self, number: i64) -> Register {
        self.registers.push(number);
        (self.registers.len() - 1) as Register
    }

    pub fn shape(&mut self, name: &str, count: usize) -> usize {
        let known = self.shapes.iter().position(|shape| (&*shape.0, shape.1) == (name, count));
        known.unwrap_or_else(|| {
            self.shapes.push((name.into(), count));
            self.shapes.len() - 1
        })
    }
}

#[derive(Clone, Copy)]
struct Label(u16);

/// The first label is the end of the routine.
const END: Label = Label(0);

pub struct Compiler<'a> {
    globals: &'a mut Globals,
    line: &'a Line,
    scope: Vec<(&'a str, Register)>,
    routine: Routine,
    labels: Vec<u16>,
    /// Where to go when something has no value.
    skip: Label,
    /// A part of the line that need not be worked out, as this register stands for it.
    given: Option<(&'a Expr<'a>, Register)>,
}

type Compiled<T = ()> = Result<T, RuleError>;

impl<'a> Compiler<'a> {
    /// For a line that has these names for the numbers of its heap.
    pub fn new(
        globals: &'a mut Globals,
        line: &'a Line,
        names: impl Iterator<Item = &'a str>,
    ) -> Self {
        let routine = Routine { line: line.number, ..Routine::default() };
        let scope = names.zip(0..).collect();
        Self { globals, line, scope, routine, labels: vec![0], skip: END, given: None }
    }

    fn finish(mut self) -> Routine {
        self.place(END);
        self.routine.ops.iter_mut().for_each(|op| op.jump = self.labels[usize::from(op.jump)]);
        self.routine
    }

    pub fn moves(mut self, line: &'a MoveLine<'a>) -> Compiled<Routine> {
        self.each(line, &line.loops)?;
        Ok(self.finish())
    }

    pub fn stop(mut self, condition: Option<&Expr>) -> Compiled<Routine> {
        self.require(condition)?;
        self.emit(Code::Stop, [0; 3], END);
        Ok(self.finish())
    }

    /// A routine that reports a move, to no heaps, if the number has a value; and its register.
    pub fn constant(mut self, value: &Expr) -> Compiled<(Routine, Register)> {
        let register = self.number(value)?;
        self.leave(&[])?;
        Ok((self.finish(), register))
    }

    /// One that does so if the condition holds.
    pub fn test(mut self, condition: &Expr) -> Compiled<Routine> {
        self.branch(condition, false, END)?;
        self.leave(&[])?;
        Ok(self.finish())
    }

    fn emit(&mut self, code: Code, [to, a, b]: [Register; 3], Label(jump): Label) {
        self.routine.ops.push(Op { code, to, a, b, jump });
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u16 - 1)
    }

    fn place(&mut self, Label(label): Label) {
        self.labels[usize::from(label)] = self.routine.ops.len() as u16;
    }

    fn refuse<T>(&self, name: Name, problem: fn(Quoted) -> Problem) -> Compiled<T> {
        Err(self.line.refuse(name.at, problem(Quoted::new(name.text))))
    }

    /// These loops, and the move inside them.
    fn each(&mut self, line: &'a MoveLine<'a>, loops: &[(Name<'a>, Source)]) -> Compiled {
        let [(name, source), inner @ ..] = loops else {
            self.require(line.condition.as_ref())?;
            return self.leave(&line.leaves);
        };
        let exit = self.label();
        let bounds = match source {
            Source::Range(from, to) => [self.number(from)?, self.number(to)?],
            _ => [self.globals.hold(0); 2],
        };
        if inner.is_empty() {
            self.sweep(line, name.text, source, bounds, exit)?;
        }
        self.repeat(name.text, source, bounds, &mut |it| it.each(line, inner))?;
        self.place(exit);
        Ok(())
    }

    fn require(&mut self, condition: Option<&Expr>) -> Compiled {
        condition.map_or(Ok(()), |it| self.branch(it, false, self.skip))
    }

    /// One loop, a turn at a time.
    fn repeat(
        &mut self,
        name: &'a str,
        source: &Source,
        [from, to]: [Register; 2],
        inside: &mut dyn FnMut(&mut Self) -> Compiled,
    ) -> Compiled {
        let (counter, [top, next, exit]) = (self.globals.hold(0), [(); 3].map(|()| self.label()));
        let back = if let Source::Range(..) = source {
            self.emit(Code::Enter, [counter, from, to], exit);
            self.place(top);
            Code::Next
        } else {
            let list = self.fill(source)?;
            self.place(top);
            self.emit(Code::Pop, [counter, list, 0], exit);
            Code::Jump
        };
        self.scope.push((name, counter));
        self.skip = next;
        inside(self)?;
        self.place(next);
        self.emit(back, [counter, 0, to], top);
        self.place(exit);
        Ok(())
    }

    /// Where it can, offers an innermost loop all at once, and goes to `exit` if that is taken.
    fn sweep(
        &mut self,
        line: &'a MoveLine<'a>,
        counter: &'a str,
        source: &Source,
        [from, to]: [Register; 2],
        exit: Label,
    ) -> Compiled {
        let varies = &|name: &str| self.scope.iter().any(|it| it.0 == name);
        let part = match (Names { counter, varies }).amount(line, source) {
            None => return Ok(()),
            Some(Amount::Counter) => None,
            Some(Amount::Remembered(part)) => {
                let compiler = Compiler::new(self.globals, self.line, [].into_iter());
                self.routine.amounts = Some(compiler.recipe(line, counter, source, part)?.into());
                part
            }
        };
        let (ends, declined) = ([(); 2].map(|()| self.globals.hold(0)), self.label());
        self.emit(Code::Offer, [ends[0], from, to], declined);
        let first = self.routine.outcomes.len() as Register;
        for end in ends {
            self.scope.push((counter, end));
            self.given = part.map(|part| (part, end));
            self.outcome(&line.leaves)?;
            self.scope.pop();
        }
        self.given = None;
        self.emit(Code::Sweep, [0, first, 0], exit);
        self.place(declined);
        Ok(())
    }

    /// The amounts at one turn of a range, or at all the turns of any other loop.
    fn recipe(
        mut self,
        line: &MoveLine,
        name: &'a str,
        source: &Source,
        part: Option<&Expr>,
    ) -> Compiled<Recipe> {
        let (counter, mut amount) = (self.globals.hold(0), 0);
        self.repeat(name, source, [counter; 2], &mut |it| {
            it.require(line.condition.as_ref())?;
            amount = part.map_or(Ok(it.scope[0].1), |part| it.number(part))?;
            it.leave(&[])
        })?;
        self.globals.tables += 1;
        Ok(Recipe { counter, amount, table: self.globals.tables, routine: self.finish() })
    }

    /// Fills a new list, to be read from its end.
    fn fill(&mut self, source: &Source) -> Compiled<Register> {
        let code = match source {
            Source::List(_) => Code::Push,
            Source::Divisors(_) => Code::Divisors,
            Source::Digits(_) | Source::Range(..) => Code::Digits,
        };
        let list = self.globals.lists as Register;
        self.globals.lists += 1;
        for item in source.beginning().iter().rev() {
            self.skip = self.label();
            let number = self.number(item)?;
            self.emit(code, [list, number, 0], END);
            self.place(self.skip);
        }
        Ok(list)
    }

    fn leave(&mut self, heaps: &[Heap<Expr>]) -> Compiled {
        let outcome = self.routine.outcomes.len() as Register;
        self.outcome(heaps)?;
        self.emit(Code::Leave, [0, outcome, 0], END);
        Ok(())
    }

    fn outcome(&mut self, heaps: &[Heap<Expr>]) -> Compiled {
        let mut parts = Vec::new();
        for Heap { kind, numbers } in heaps {
            let is_defined =
                |(name, count): &(String, usize)| name == kind.text && *count == numbers.len();
            if let Some(extra) = numbers.get(MAX_RULE_NUMBERS) {
                return Err(self.line.refuse(extra.at, Problem::TooManyNumbers));
            } else if !kind.text.is_empty() && !self.globals.shapes.iter().any(is_defined) {
                let is_named = self.globals.shapes.iter().any(|(name, _)| name == kind.text);
                return self.refuse(
                    *kind,
                    if is_named { Problem::Arguments } else { Problem::UnknownName },
                );
            }
            let shape = self.globals.shape(kind.text, numbers.len()) as u8;
            let mut part = Part { shape, count: numbers.len() as u8, numbers: [0; _] };
            for (register, number) in part.numbers.iter_mut().zip(numbers) {
                *register = self.number(number)?;
            }
            parts.push(part);
        }
        self.routine.outcomes.push(parts);
        Ok(())
    }

    fn number(&mut self, expr: &Expr) -> Compiled<Register> {
        if let Some((_, register)) = self.given.filter(|it| std::ptr::eq(it.0, expr)) {
            return Ok(register);
        }
        match &expr.form {
            Form::Digits(digits) => match digits.parse() {
                Ok(number) => Ok(self.globals.hold(number)),
                Err(_) => Err(self.line.refuse(expr.at, Problem::TooLarge(None))),
            },
            Form::Name(name) => {
                let constants = self.globals.constants.iter().map(|(own, it)| (own.as_str(), *it));
                let found =
                    constants.chain(self.scope.iter().copied()).rfind(|it| it.0 == name.text);
                found.map_or_else(|| self.refuse(*name, Problem::UnknownName), |it| Ok(it.1))
            }
            Form::Apply(function, both) => self.apply(*function, &both[..]),
            Form::Call(name, arguments) => match self.function(*name, arguments)? {
                function if function.is_condition() => {
                    Err(self.line.refuse(expr.at, Problem::NeedsNumber))
                }
                function => self.apply(function, arguments),
            },
            _ => Err(self.line.refuse(expr.at, Problem::NeedsNumber)),
        }
    }

    fn function(&self, name: Name, arguments: &[Expr]) -> Compiled<Function> {
        match Function::named(name.text) {
            Some(function) if function.takes_one() == (arguments.len() == 1) => Ok(function),
            Some(_) => self.refuse(name, Problem::Arguments),
            None => self.refuse(name, Problem::UnknownName),
        }
    }

    /// A function of one number, or of several from the left.
    fn apply(&mut self, function: Function, arguments: &[Expr]) -> Compiled<Register> {
        let code = match function {
            Function::Add => Code::Add,
            Function::Subtract => Code::Subtract,
            Function::Multiply => Code::Multiply,
            other => Code::Apply(other),
        };
        let (mut so_far, result) = (self.number(&arguments[0])?, self.globals.hold(0));
        for index in 1..arguments.len().max(2) {
            let next = arguments.get(index).map_or(Ok(so_far), |it| self.number(it))?;
            self.emit(code, [result, so_far, next], self.skip);
            so_far = result;
        }
        Ok(result)
    }

    /// Jumps to `target` if the condition comes out as `wanted`. It looks no further than it must.
    fn branch(&mut self, expr: &Expr, wanted: bool, target: Label) -> Compiled {
        let past = self.label();
        // Where one item that comes out as `decisive` settles it all, that is where to go.
        let settled = |decisive: bool| if decisive == wanted { target } else { past };
        let otherwise = match &expr.form {
            Form::Not(inner) => return self.branch(inner, !wanted, target),
            Form::All(items) | Form::Any(items) => {
                let decisive = matches!(expr.form, Form::Any(_));
                items.iter().try_for_each(|item| self.branch(item, decisive, settled(decisive)))?;
                !decisive
            }
            Form::Compare(first, rest) => {
                let mut left = self.number(first)?;
                for (how, item) in rest {
                    let right = self.number(item)?;
                    self.emit(Code::JumpIf(how.not()), [0, left, right], settled(false));
                    left = right;
                }
                true
            }
            Form::Call(name, arguments) if self.function(*name, arguments)?.is_condition() => {
                let (holds, zero) = (
                    self.apply(self.function(*name, arguments)?, arguments)?,
                    self.globals.hold(0),
                );
                self.emit(
                    Code::JumpIf(Comparison::UNEQUAL.not()),
                    [0, holds, zero],
                    settled(false),
                );
                true
            }
            _ => {
                return self
                    .number(expr)
                    .and(Err(self.line.refuse(expr.at, Problem::NeedsCondition)));
            }
        };
        if otherwise == wanted {
            self.emit(Code::Jump, [0; 3], target);
        }
        self.place(past);
        Ok(())
    }
}
