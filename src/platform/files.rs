//! Text files out of the page and into it.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, Url};

use super::clock;

/// Long enough for any browser to have begun the download.
const URL_LIFE_MS: u32 = 60_000;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    clock::after(URL_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// Gives the texts of some files, with an empty line between each two.
pub fn read(files: Vec<File>, then: impl FnOnce(Option<String>) + 'static) {
    spawn_local(async move {
        let mut texts = Vec::new();
        for file in files {
            texts.push(JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()));
        }
        then(texts.into_iter().collect::<Option<Vec<_>>>().map(|texts| texts.join("\n\n")));
    });
}
