//! Has `nim-prerender` draw with the app's own components, in a language.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde_json::json;

use crate::catalogue::marked;
use crate::languages::Language;
use crate::{cargo, words};

pub struct Prerender<'a> {
    program: &'a Path,
    words: PathBuf,
}

impl<'a> Prerender<'a> {
    /// Leaves the language's words in a file beside the program.
    pub fn new(program: &'a Path, language: &Language) -> Result<Self> {
        let lists =
            words::LISTS.iter().map(|&(kind, list)| (kind.into(), language.say(list).into()));
        let all = json!({
            "plural": language.catalogue.plural,
            "messages": marked(&language.catalogue.messages),
            "lists": serde_json::Map::from_iter(lists),
        });
        let words = program.with_file_name(format!("nim-words-{}.json", language.folder));
        fs::write(&words, all.to_string())?;
        Ok(Self { program, words })
    }

    pub fn first_screen(&self) -> Result<String> {
        cargo::output(&mut self.command())
    }

    pub fn figure(&self, figure: &str) -> Result<String> {
        cargo::output(self.command().arg(figure))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.env("NIM_WORDS", &self.words);
        command
    }
}
