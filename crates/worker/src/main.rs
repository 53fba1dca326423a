//! Lends long jobs to `src/platform/worker.js`. It is apart from the app so that it can be
//! compiled for speed, while the app is compiled for size.

use nim_core::PeriodHunt;
use nim_core::notation::join;
use nim_live::Room;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

enum Work {
    Hunt(Box<PeriodHunt>),
    Room(Room),
}

#[wasm_bindgen]
pub struct Job(Work);

#[wasm_bindgen]
impl Job {
    /// `hunt <octal code>` or `room <invitation's code>`.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        let work = match request.split_once(' ') {
            Some(("hunt", code)) => {
                code.parse().ok().map(|it| Work::Hunt(PeriodHunt::new(it).into()))
            }
            Some(("room", code)) => code.parse().ok().map(|it| Work::Room(Room::open(it))),
            _ => None,
        };
        work.map(Self).ok_or_else(|| JsError::new("there is no such job"))
    }

    /// Says whether it is over.
    pub fn advance(&mut self, effort: u32) -> bool {
        match &mut self.0 {
            Work::Hunt(hunt) => hunt.advance(effort),
            Work::Room(_) => true,
        }
    }

    /// Of a hunt, how many values are known, then any period's start and length. Of a room, its secret.
    pub fn findings(&self) -> String {
        match &self.0 {
            Work::Hunt(hunt) => {
                let period =
                    hunt.period().into_iter().flat_map(|period| [period.start, period.length]);
                join([hunt.values().len() as u32].into_iter().chain(period), " ")
            }
            Work::Room(room) => room.write(),
        }
    }
}

fn main() {}
