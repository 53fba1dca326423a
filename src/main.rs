use leptos::prelude::*;
use nim::app::App;
use nim::platform::{page, presses};

fn main() {
    page::log_panics();
    presses::install();
    page::mount("app", || view! { <App /> }.into_any());
    page::started();
}
