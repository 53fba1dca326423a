//! From text as people type it to plain lines, keeping the way back to each character.

use super::{Place, Problem, RuleError};
use crate::limits::{MAX_RULE_CHARS, MAX_RULE_DEPTH, MAX_RULE_LINES};
use crate::notation::plain;

/// One line in lower case and plain symbols, without its comment.
pub struct Line {
    pub number: usize,
    pub text: String,
    /// For each byte of the text, and for its end, the character that it was typed as.
    columns: Vec<usize>,
}

impl Line {
    fn new(number: usize, typed: &str) -> Result<Self, RuleError> {
        let (mut line, mut depth) = (Self { number, text: String::new(), columns: Vec::new() }, 0);
        let mut column = 1;
        for folded in typed.chars().map(fold).take_while(|folded| folded != "#") {
            line.text += &folded;
            line.columns.resize(line.text.len(), column);
            column += 1;
            match folded.as_str() {
                "(" | "{" if depth == MAX_RULE_DEPTH => {
                    return Err(line.refuse(line.text.len() - 1, Problem::TooDeep));
                }
                "(" | "{" => depth += 1,
                ")" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        line.columns.push(column);
        Ok(line)
    }

    /// A refusal of what begins at this byte.
    pub fn refuse(&self, at: usize, problem: Problem) -> RuleError {
        let place = Place { line: self.number, column: self.columns.get(at).copied() };
        RuleError { place: Some(place), problem }
    }
}

fn fold(typed: char) -> String {
    let symbol = match typed {
        '→' | '⇒' | '⟶' | '➔' | '➝' | '➡' => "->",
        '×' | '·' | '⋅' | '∗' => "*",
        '÷' => "/",
        '≤' | '⩽' | '≦' => "<=",
        '≥' | '⩾' | '≧' => ">=",
        '≠' => "!=",
        '…' | '‥' => "..",
        '²' => "^2",
        '³' => "^3",
        '٪' => "%",
        '\u{fe0f}' => "",
        _ => return plain(&String::from_iter(typed.to_lowercase())),
    };
    symbol.into()
}

/// The same text with one kind of line end.
pub fn with_plain_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// The lines that say something.
pub fn lines(text: &str) -> Result<Vec<Line>, RuleError> {
    if text.chars().nth(MAX_RULE_CHARS).is_some() {
        return Err(Problem::TooLong.into());
    }
    let typed = (1..).zip(text.split('\n')).filter(|(_, typed)| !typed.trim().is_empty());
    if let Some((number, _)) = typed.clone().nth(MAX_RULE_LINES) {
        return Err(Problem::TooManyLines.on_line(number));
    }
    let mut lines =
        typed.map(|(number, it)| Line::new(number, it)).collect::<Result<Vec<_>, _>>()?;
    lines.retain(|line| !line.text.trim_ascii().is_empty());
    Ok(lines)
}
