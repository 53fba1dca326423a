//! Names each file after its contents, so that an update fetches only those that changed.

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::app::{self, App};
use crate::files::Files;

/// In a script, the names of the files that it may ask for.
const SLOT: &str = "%NAMES%";

/// A debug site calls everything `dev`, and its worker then keeps no offline copy.
#[derive(Clone, Copy)]
pub struct Stamper {
    pub is_release: bool,
}

pub fn names(files: &Files) -> String {
    Vec::from_iter(files.keys().map(String::as_str)).join(" ")
}

impl Stamper {
    fn stamp<'a>(self, pieces: impl IntoIterator<Item = &'a [u8]>, bytes: usize) -> String {
        let hash = pieces.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
        if self.is_release {
            hash[..bytes].iter().map(|byte| format!("{byte:02x}")).collect()
        } else {
            "dev".into()
        }
    }

    /// A name that changes whenever anything in the site does.
    pub fn build_name(self, site: &Files) -> String {
        self.stamp(site.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]), 5)
    }

    /// Each script is first told the names of the files in `known` that are in its folder.
    fn name(
        self,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
        known: &Files,
    ) -> Result<Files> {
        let folder = |name: &str| name.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        let named = |(name, mut bytes): (String, Vec<u8>)| {
            if name.ends_with(".js") {
                let own =
                    known.keys().filter(|other| folder(other) == folder(&name)).map(String::as_str);
                bytes =
                    str::from_utf8(&bytes)?.replace(SLOT, &Vec::from_iter(own).join(" ")).into();
            }
            Ok((name.replace('.', &format!("-{}.", self.stamp([&*bytes], 4))), bytes))
        };
        files.into_iter().map(named).collect()
    }

    /// The files that the page itself asks for, and those that its scripts do.
    pub fn name_all(self, app: &App, tables: Files, worker: Files) -> Result<(Files, Files)> {
        let split = |files: Files| -> (Files, Files) {
            files.into_iter().partition(|(name, _)| name.ends_with(".js"))
        };
        let ((worker_script, worker), (first_words, words)) = (split(worker), split(tables));
        let worker = self.name(worker, &Files::new())?;
        let extras =
            app.extras.iter().map(|(name, bytes)| (format!("extras-{name}"), bytes.clone()));
        let others =
            extras.chain(words).chain(worker_script).chain([("later.js".into(), app::later()?)]);
        let mut later = self.name(others, &worker)?;
        let first = self.name(app.first.clone().into_iter().chain(first_words), &later)?;
        later.extend(worker);
        Ok((first, later))
    }
}

#[test]
fn a_script_changes_its_name_when_a_file_that_it_names_does() {
    let named = |code: &str| {
        let stamper = Stamper { is_release: true };
        let known = stamper
            .name([("a.wasm".into(), code.into()), ("es/b.json".into(), vec![])], &Files::new())
            .unwrap();
        stamper
            .name([("a.js".into(), SLOT.into()), ("es/words.js".into(), SLOT.into())], &known)
            .unwrap()
    };
    let [one, other] = ["one", "other"].map(|code| Vec::from_iter(named(code)));
    assert!(one[0].0 != other[0].0 && one[1] == other[1]);
    assert_eq!(one[1].1, b"es/b-e3b0c442.json");
}
