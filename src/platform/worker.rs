//! Runs a long job off the main thread. `worker.js` is the other side.

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

/// As `worker.js` cuts them.
pub const SLICES_A_SECOND: u32 = 10;

type Listener = Closure<dyn FnMut(Answer)>;

// Declared here, since each of web-sys's features makes every crate above it compile again.
#[wasm_bindgen]
extern "C" {
    type Worker;
    type Answer;

    #[wasm_bindgen(catch, js_namespace = nimPage, js_name = startWorker)]
    fn start_worker(file: &str) -> Result<Worker, JsValue>;

    #[wasm_bindgen(method, js_name = addEventListener)]
    fn listen(this: &Worker, event: &str, listener: &Listener);

    #[wasm_bindgen(method, js_name = removeEventListener)]
    fn stop_listening(this: &Worker, event: &str, listener: &Listener);

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &Worker, message: &str);

    #[wasm_bindgen(method)]
    fn terminate(this: &Worker);

    /// An error has none.
    #[wasm_bindgen(method, getter)]
    fn data(this: &Answer) -> Option<String>;
}

const EVENTS: [&str; 2] = ["message", "error"];

/// What a job has to say after a slice.
pub struct Slice {
    pub is_over: bool,
    pub findings: String,
}

/// One job in a worker of its own. Dropping it ends the work and frees its memory.
pub struct Job {
    pub request: String,
    worker: Worker,
    listener: Listener,
}

impl Job {
    /// `on_slice` hears of each slice that is done, or `None` if the worker has failed.
    pub fn start(request: String, on_slice: Box<dyn Fn(Option<Slice>)>) -> Option<Self> {
        let worker = start_worker("worker.js").ok()?;
        let read = |text: String| {
            text.split_once(' ')
                .map(|(over, rest)| Slice { is_over: over == "1", findings: rest.into() })
        };
        let listener: Listener =
            Closure::new(move |answer: Answer| on_slice(answer.data().and_then(read)));
        EVENTS.iter().for_each(|event| worker.listen(event, &listener));
        Some(Self { request, worker, listener })
    }

    pub fn ask_for_slice(&self) {
        self.worker.post(&self.request);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        EVENTS.iter().for_each(|event| self.worker.stop_listening(event, &self.listener));
        self.worker.terminate();
    }
}
