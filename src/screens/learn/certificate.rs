use leptos::prelude::*;

use crate::components::Button;
use crate::erased::redrawn;
use crate::platform::page;
use crate::screens::{DeadEnd, Heading};
use crate::state::Learner;
use crate::words::{daily, t};

/// A page to print. The name is not stored.
#[component]
pub fn CertificateScreen(learner: Learner) -> impl IntoView {
    if !learner.progress.read_untracked().has_passed() {
        return view! { <DeadEnd cause=t!("Pass the final test to earn the certificate.") /> }
            .into_any();
    }
    let name = RwSignal::new(String::new());
    view! {
        <main class="page certifying">
            <div class="toolbar">
                <label class="field">
                    <span>{t!("Your name")}</span>
                    <input type="text" dir="auto" on:input=move |event| name.set(event_target_value(&event)) />
                </label>
                <Button label=t!("Print") class="primary" on_press=page::print />
            </div>
            <section class="certificate">
                <img src="icon.svg" alt="" />
                <Heading title=t!("Master of Nim") />
                <p class="holder" dir="auto">{redrawn(move || name.get())}</p>
                <p>{t!("Awarded for five wins in a row against a perfect opponent, with no help.")}</p>
                <p class="note">{learner.progress.read_untracked().passed_on.map(daily::long_date)}</p>
            </section>
        </main>
    }
    .into_any()
}
