//! The board itself, as something to set up.

use leptos::prelude::*;
use nim_core::Target;

use super::{Draft, rows};
use crate::boards::pieces::{self, Hand, Picture, Press, Surface};
use crate::boards::view_of;
use crate::components::Button;
use crate::erased::{Memo, list, memo, redrawn, repeat, when};
use crate::platform::page;
use crate::words::t;

#[derive(Clone, Copy)]
struct Sketch {
    draft: Draft,
    in_hand: RwSignal<Option<Target>>,
}

impl Surface for Sketch {
    fn run(&self, act: Press) {
        self.in_hand.set(if let Press::PickUp(target) = act { Some(target) } else { None });
        if let Press::Play(pieces) = act {
            self.draft.place(pieces.as_str());
        }
    }

    fn escape(&self) {
        self.run(Press::PutDown);
    }
}

impl Sketch {
    /// Its game's own picture, if it has one, less the presses that the rules would refuse.
    fn picture(self, is_narrow: bool) -> Option<Picture> {
        let board = self.draft.board.get();
        let mut picture =
            (view_of(&board)?.drawing?.sketch)(&board, self.in_hand.get(), is_narrow)?;
        let acts = picture.spots.iter_mut().map(|spot| &mut spot.act);
        let acts = acts.chain(picture.tools.iter_mut().map(|(_, act)| act));
        for act in acts.chain([&mut picture.elsewhere]) {
            if matches!(act, Press::Play(pieces) if !self.draft.allows(pieces.as_str())) {
                *act = Press::None;
            }
        }
        Some(picture)
    }

    fn view(self, picture: Memo<Picture>) -> AnyView {
        let tool = move |index: usize| {
            let tool = memo(move || picture.read().tools.get(index).cloned().unwrap_or_default());
            let (label, is_spent) =
                (memo(move || tool.get().0), memo(move || tool.get().1 == Press::None));
            redrawn(
                move || view! { <Button label=label.get() disabled=is_spent on_press=move || self.run(tool.get_untracked().1) /> },
            )
        };
        let board = view! {
            <div
                class=move || format!("pieces {}", picture.read().class)
                style:--span=move || picture.read().width.to_string()
                style:--lines=move || picture.read().height.to_string()
            >
                {pieces::field(Hand::new(self, picture))}
            </div>
        };
        let tools = view! { <div class="actions">{repeat(memo(move || picture.read().tools.len()), tool)}</div> };
        list([board.into_any(), tools.into_any()])
    }
}

pub fn by_hand(draft: Draft) -> AnyView {
    let (sketch, is_narrow) = (Sketch { draft, in_hand: RwSignal::new(None) }, page::is_narrow());
    let drawn = memo(move || sketch.picture(is_narrow.get()));
    let is_drawn = move || drawn.read().is_some();
    let has_rows = move || !is_drawn() && draft.board.read().heaps().is_some();
    view! {
        <div class="sketch" role="group" aria-label=t!("Set up by hand")>
            {when(is_drawn, move || sketch.view(memo(move || drawn.get().unwrap_or_default())))}
            {when(has_rows, move || rows::view(draft))}
        </div>
    }
    .into_any()
}

/// The same behind a switch, for a screen that has another main job.
pub fn by_hand_on_request(draft: Draft) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <button type="button" class="unfold" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
            {t!("Set up by hand")}
        </button>
        {when(move || is_open.get(), move || by_hand(draft))}
    }
    .into_any()
}
