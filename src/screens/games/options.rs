//! All that a game's card leaves out: its rule, its counts and its ready games.

use leptos::prelude::*;
use nim_core::Level;
use web_sys::SubmitEvent;

use super::fields::counts_field;
use super::picture::picture;
use super::starts;
use crate::components::{Alert, Button, Sheet};
use crate::erased::{list, maybe, memo};
use crate::games::{Listing, counts};
use crate::platform::drafts;
use crate::words::{Msg, errors, t};

#[component]
pub fn OptionsSheet(game: &'static Listing, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (typed, refused) = (drafts::kept(game.kind.key, game.first_counts()), RwSignal::new(None));
    let on_type = Callback::new(move |text| {
        typed.set(text);
        refused.set(None);
    });
    let play = move |level| refused.set(starts::play(game, &typed.get(), level).err());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        play(Level::Medium);
    };
    let refusal =
        memo(move || refused.get().map(|error| errors::cause(&error)).unwrap_or_default());
    let preset = |&(label, link): &(Msg, &str)| view! { <a class="button" href=format!("#{link}")>{label.text()}</a> };
    let values = move || {
        let name = counts::read(game, &typed.read());
        name.map_or_else(|_| "#/explore".into(), |name| format!("#/explore/{name}"))
    };
    let builder = game.counts.and_then(|counts| counts.builder);
    view! {
        <Sheet title=game.title.text() class=if builder.is_some() { "options growing" } else { "options" } on_close>
            {maybe(builder.is_none().then(|| picture(game.picture)))}
            <p>{game.rules.text()}</p>
            {maybe((!game.presets.is_empty()).then(|| view! { <div class="actions presets">{list(game.presets.iter().map(preset))}</div> }))}
            <form novalidate=true on:submit=submit>
                {maybe(counts_field(game, typed, on_type))}
                {maybe(builder.map(|draw| draw(typed, on_type)))}
                {maybe(game.kind.mixes().then(|| view! { <a class="values" href=values>{t!("Explore its values")}</a> }))}
                <div class="sheet-foot">
                    <Alert text=refusal />
                    <div class="actions">
                        <button type="submit" class="primary">{t!(context = "starts a game", "Play")}</button>
                        <Button label=t!("Play against Hard") on_press=move || play(Level::Hard) />
                    </div>
                </div>
            </form>
        </Sheet>
    }
}
