//! Lends the core's period hunt to `src/platform/hunt.js`. It is apart from the app so that it
//! can be compiled for speed, while the app is compiled for size.

use nim_core::PeriodHunt;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub struct Hunt(PeriodHunt);

#[wasm_bindgen]
impl Hunt {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, JsError> {
        Ok(Self(PeriodHunt::new(code.parse()?)))
    }

    pub fn advance(&mut self, effort: u32) -> bool {
        self.0.advance(effort)
    }

    /// How many values are known; then the period's start and length, if they are proved.
    pub fn findings(&self) -> Vec<u32> {
        let period = self.0.period().into_iter().flat_map(|period| [period.start, period.length]);
        [self.0.values().len() as u32].into_iter().chain(period).collect()
    }
}

fn main() {}
