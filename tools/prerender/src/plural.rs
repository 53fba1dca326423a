//! Works out a catalogue's `Plural-Forms`, which is an expression in C. The browser has `Intl`.

/// Weakest first. Where one starts another, the longer comes first.
const LEVELS: [&[&str]; 5] = [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["%"]];

/// Which form of a message suits `n`, if the rule can be read.
pub fn form(rule: &str, n: u32) -> Option<u32> {
    let mut reader = Reader { rest: &rule.replace(' ', ""), n };
    reader.choice().filter(|_| reader.rest.is_empty())
}

struct Reader<'a> {
    rest: &'a str,
    n: u32,
}

impl Reader<'_> {
    fn skip(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(token)?;
        Some(())
    }

    fn choice(&mut self) -> Option<u32> {
        let condition = self.operation(0)?;
        if self.skip("?").is_none() {
            return Some(condition);
        }
        let (then, (), otherwise) = (self.choice()?, self.skip(":")?, self.choice()?);
        Some(if condition != 0 { then } else { otherwise })
    }

    fn operation(&mut self, level: usize) -> Option<u32> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.operation(level + 1)?;
        while let Some(&operator) = operators.iter().find(|it| self.skip(it).is_some()) {
            let right = self.operation(level + 1)?;
            left = match operator {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u32> {
        if self.skip("n").is_some() {
            return Some(self.n);
        }
        if self.skip("(").is_some() {
            return self.choice().filter(|_| self.skip(")").is_some());
        }
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = self.rest.split_at(digits);
        self.rest = rest;
        number.parse().ok()
    }
}

#[test]
fn russian_has_its_three_forms_and_nonsense_has_none() {
    let russian =
        "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
    let forms = [0, 1, 2, 5, 11, 12, 21, 22, 111].map(|n| form(russian, n).unwrap());
    assert_eq!(forms, [2, 0, 1, 2, 2, 2, 0, 1, 2]);
    for wrong in ["", "n+1", "(n", "n?1", "n%0"] {
        assert_eq!(form(wrong, 1), None, "{wrong}");
    }
}
