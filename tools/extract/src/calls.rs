//! Finds `t!`, `tn!` and `msg!` among a file's tokens. A syntax tree would hide those in `view!`.

use anyhow::{Context, Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{LitStr, Token};

syn::custom_keyword!(context);

#[derive(Debug, PartialEq)]
pub struct Call {
    pub context: Option<String>,
    pub singular: String,
    pub plural: Option<String>,
}

/// The messages of a file, in order, without those of its tests.
pub fn find(source: &str) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    walk(source.parse().map_err(|error| anyhow!("{error}"))?, &mut calls)?;
    Ok(calls)
}

fn walk(stream: TokenStream, calls: &mut Vec<Call>) -> Result<()> {
    use TokenTree::{Group, Ident, Punct};
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut rest = tokens.as_slice();
    while let [first, others @ ..] = rest {
        match (first, others) {
            (Ident(word), _) if word == "macro_rules" => rest = after_item(others),
            (Group(attribute), _) if attribute.to_string().replace(' ', "") == "[cfg(test)]" => {
                rest = after_item(others)
            }
            (Ident(name), [Punct(bang), Group(arguments), ..])
                if bang.as_char() == '!' && (name == "t" || name == "tn" || name == "msg") =>
            {
                let call =
                    (|input: ParseStream| parse(input, name == "tn")).parse2(arguments.stream());
                calls.push(call.with_context(|| format!("in {name}!{arguments}"))?);
                rest = others;
            }
            (Group(group), _) => {
                walk(group.stream(), calls)?;
                rest = others;
            }
            _ => rest = others,
        }
    }
    Ok(())
}

/// What follows the next `{…}` or `;`.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let ends_item = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        other => other.to_string() == ";",
    };
    tokens.iter().position(ends_item).map_or(&[], |end| &tokens[end + 1..])
}

fn parse(input: ParseStream, has_plural: bool) -> syn::Result<Call> {
    let text = || {
        let text = input.parse::<LitStr>()?.value();
        input.parse::<Option<Token![,]>>().map(|_| text)
    };
    let has_context = input.parse::<Option<context>>()?.is_some();
    let call = Call {
        context: has_context
            .then(|| input.parse::<Token![=]>().and_then(|_| text()))
            .transpose()?,
        singular: text()?,
        plural: has_plural.then(text).transpose()?,
    };
    // The macros themselves match the arguments to the placeholders, while compiling.
    input.parse::<TokenStream>().map(|_| call)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_are_found_wherever_they_stand_but_not_in_tests_or_comments() {
        let source = r#"
            // t!("comment")
            #[cfg(test)] mod tests;
            fn draw() { view! { <p title=t!(context = "verb", "Take \
                it")>{tn!("one", "{n} {of}", n, of = msg!("“in”"))}</p> } }
            macro_rules! msg { ($text:literal) => { t!($text) } }
            #[cfg(test)] mod tests { fn test() { t!("test"); } }
        "#;
        let call = |context: Option<&str>, singular: &str, plural: Option<&str>| Call {
            context: context.map(Into::into),
            singular: singular.into(),
            plural: plural.map(Into::into),
        };
        let expected = [
            call(Some("verb"), "Take it", None),
            call(None, "one", Some("{n} {of}")),
            call(None, "“in”", None),
        ];
        assert_eq!(find(source).unwrap(), expected);
    }

    #[test]
    fn a_message_must_be_written_out() {
        assert!(find("t!(text)").is_err());
        assert!(find(r#"tn!("one", count)"#).is_err());
    }
}
