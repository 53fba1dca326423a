//! The grammar of one plain line. Only brackets make it recurse.

use super::arithmetic::{Comparison, Function};
use super::text::Line;
use super::{Problem, RuleError};

/// A name, and the byte at which it stands.
#[derive(Clone, Copy, Default)]
pub struct Name<'a> {
    pub text: &'a str,
    pub at: usize,
}

pub struct Expr<'a> {
    pub at: usize,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    Digits(&'a str),
    Name(Name<'a>),
    Call(Name<'a>, Vec<Expr<'a>>),
    Apply(Function, Box<[Expr<'a>; 2]>),
    /// The first, and each that is compared with the one before: `1 < k < n`.
    Compare(Box<Expr<'a>>, Vec<(Comparison, Expr<'a>)>),
    Not(Box<Expr<'a>>),
    All(Vec<Expr<'a>>),
    Any(Vec<Expr<'a>>),
}

/// A heap, on either side of the arrow. Its kind's name may be empty.
pub struct Heap<'a, Number> {
    pub kind: Name<'a>,
    pub numbers: Vec<Number>,
}

pub enum Source<'a> {
    Range(Expr<'a>, Expr<'a>),
    List(Vec<Expr<'a>>),
    Divisors(Expr<'a>),
    Digits(Expr<'a>),
}

impl<'a> Source<'a> {
    /// All that it is made from, apart from the far end of a range.
    pub fn beginning(&self) -> &[Expr<'a>] {
        match self {
            Self::List(items) => items,
            Self::Range(it, _) | Self::Divisors(it) | Self::Digits(it) => std::slice::from_ref(it),
        }
    }
}

pub struct MoveLine<'a> {
    pub from: Heap<'a, Name<'a>>,
    pub leaves: Vec<Heap<'a, Expr<'a>>>,
    pub loops: Vec<(Name<'a>, Source<'a>)>,
    pub condition: Option<Expr<'a>>,
}

pub enum Statement<'a> {
    Constant(Name<'a>, Expr<'a>),
    Stop(Heap<'a, Name<'a>>, Option<Expr<'a>>),
    Move(MoveLine<'a>),
}

const KEYWORDS: [&str; 8] = ["for", "in", "if", "stop", "and", "or", "not", "mod"];

fn apply<'a>(left: Expr<'a>, (function, right): (Function, Expr<'a>)) -> Expr<'a> {
    Expr { at: left.at, form: Form::Apply(function, Box::new([left, right])) }
}

fn joined<'a>(mut items: Vec<Expr<'a>>, join: fn(Vec<Expr<'a>>) -> Form<'a>) -> Expr<'a> {
    if items.len() == 1 { items.remove(0) } else { Expr { at: items[0].at, form: join(items) } }
}

peg::parser! {
    grammar grammar() for str {
        rule _ = quiet!{" "*}
        rule letter() = [c if c.is_alphabetic() || c == '_']
        rule end() = quiet!{[';' | '.']? _ ![_]} / expected!("end")
        rule word(wanted: &'static str)
            = quiet!{text:$(letter()+) _ {? (text == wanted).then_some(()).ok_or(wanted) }} / expected!(wanted)
        rule name() -> Name<'input>
            = quiet!{
                at:position!() !(text:$(letter()+) {? KEYWORDS.contains(&text).then_some(()).ok_or("") })
                text:$(letter() (letter() / ['0'..='9'])*) _ { Name { text, at } }
            } / expected!("name")
        rule comma() = quiet!{"," _}
        rule list() -> Vec<Expr<'input>> = expression() ++ comma()

        rule atom() -> Expr<'input>
            = at:position!() form:(
                digits:(quiet!{$(['0'..='9']+)} / expected!("number")) _ { Form::Digits(digits) }
                / name:name() arguments:(quiet!{"("} _ it:list() ")" _ { it })? {
                    arguments.map_or(Form::Name(name), |it| Form::Call(name, it))
                }
                / quiet!{"("} _ inner:expression() ")" _ { inner.form }
            ) { Expr { at, form } }
        rule power() -> Expr<'input>
            = atoms:atom() ++ quiet!{("^" / "**") _} {?
                atoms.into_iter().rev().reduce(|power, base| apply(base, (Function::Power, power))).ok_or("")
            }
        rule signed() -> Expr<'input>
            = at:position!() signs:quiet!{("-" _ {})*} it:power() {
                let zero = Expr { at, form: Form::Digits("0") };
                if signs.len() % 2 == 0 { it } else { apply(zero, (Function::Subtract, it)) }
            }
        rule times() -> Function
            = quiet!{
                "*" _ { Function::Multiply } / "/" _ { Function::Divide }
                / ("%" _ / word("mod")) { Function::Remainder }
            }
        rule factor() -> (Function, Expr<'input>)
            = function:times() it:signed() { (function, it) }
            / #{follows_number} quiet!{&("(" / name())} it:power() { (Function::Multiply, it) }
        rule product() -> Expr<'input> = first:signed() rest:factor()* { rest.into_iter().fold(first, apply) }
        rule plus() -> Function = quiet!{"+" _ { Function::Add } / "-" !">" _ { Function::Subtract }}
        rule sum() -> Expr<'input>
            = first:product() rest:(function:plus() it:product() { (function, it) })* { rest.into_iter().fold(first, apply) }
        rule comparison() -> Comparison
            = quiet!{
                ("!=" / "<>") { Comparison::UNEQUAL } / "<=" { Comparison::GREATER.not() } / ">=" { Comparison::LESS.not() }
                / "<" { Comparison::LESS } / ">" { Comparison::GREATER } / "=" "="? { Comparison::UNEQUAL.not() }
            }
        rule compared() -> Expr<'input>
            = first:sum() rest:(how:comparison() _ it:sum() { (how, it) })* {
                if rest.is_empty() { first } else { Expr { at: first.at, form: Form::Compare(Box::new(first), rest) } }
            }
        rule denied() -> Expr<'input>
            = at:position!() nots:quiet!{(word("not") {})*} it:compared() {
                if nots.len() % 2 == 0 { it } else { Expr { at, form: Form::Not(Box::new(it)) } }
            }
        rule all() -> Expr<'input> = items:denied() ++ quiet!{word("and")} { joined(items, Form::All) }
        rule expression() -> Expr<'input> = items:all() ++ quiet!{word("or")} { joined(items, Form::Any) }

        rule pattern() -> Heap<'input, Name<'input>>
            = kind:quiet!{it:name()? "(" _ { it }} numbers:name() ++ comma() ")" _ { Heap { kind: kind.unwrap_or_default(), numbers } }
            / numbers:name() ++ comma() { Heap { kind: Name::default(), numbers } }
        rule after_heap() = quiet!{&("|" / word("for") / word("if") / end())}
        rule result() -> Heap<'input, Expr<'input>>
            = kind:quiet!{it:name()? "(" _ {? it.is_none_or(|it| Function::named(it.text).is_none()).then_some(it).ok_or("") }}
                numbers:list() ")" _ after_heap() { Heap { kind: kind.unwrap_or_default(), numbers } }
            / numbers:list() { Heap { kind: Name::default(), numbers } }
        rule source() -> Source<'input>
            = "{" _ items:list() "}" _ { Source::List(items) }
            / quiet!{word("divisors")} "(" _ it:sum() ")" _ { Source::Divisors(it) }
            / quiet!{word("digits")} "(" _ it:sum() ")" _ { Source::Digits(it) }
            / from:sum() ".." quiet!{"."?} _ to:sum() { Source::Range(from, to) }
        rule each() -> (Name<'input>, Source<'input>) = word("for") name:name() word("in") source:source() { (name, source) }
        rule condition() -> Expr<'input> = word("if") it:expression() { it }
        rule arrow() = ("->" / quiet!{"=>" / "-->"}) _

        pub rule statement() -> Statement<'input>
            = _ it:(
                quiet!{word("stop")} heap:pattern() condition:condition()? { Statement::Stop(heap, condition) }
                / from:pattern() arrow() leaves:result() ++ quiet!{"|" _} loops:each()* condition:condition()? {
                    Statement::Move(MoveLine { from, leaves, loops, condition })
                }
                / name:name() quiet!{"="} _ value:sum() { Statement::Constant(name, value) }
            ) end() { it }
        pub rule guess() -> Expr<'input> = _ it:expression() end() { it }
    }
}

/// `2n` and `(n + 1)(n + 2)` are products, but `n k` is a typo.
fn follows_number(input: &str, at: usize) -> peg::RuleResult<()> {
    let before = input[..at].trim_ascii_end();
    let digits_begin = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_number =
        digits_begin.len() < before.len() && !digits_begin.ends_with(char::is_alphabetic);
    if is_number || before.ends_with(')') {
        peg::RuleResult::Matched(at, ())
    } else {
        peg::RuleResult::Failed
    }
}

fn refusal(line: &Line, error: peg::error::ParseError<peg::str::LineCol>) -> RuleError {
    let wanted = error.expected.tokens().map(|token| token.trim_matches('"'));
    line.refuse(
        error.location.offset,
        Problem::Expected(wanted.filter(|it| !it.is_empty()).collect()),
    )
}

pub fn statement(line: &Line) -> Result<Statement<'_>, RuleError> {
    grammar::statement(&line.text).map_err(|error| refusal(line, error))
}

pub fn guess(line: &Line) -> Result<Expr<'_>, RuleError> {
    grammar::guess(&line.text).map_err(|error| refusal(line, error))
}
