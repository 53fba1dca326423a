//! The search for the period of the game on screen. An octal game's runs in a worker.

use leptos::prelude::*;
use nim_core::{HeapGame, OctalCode, Period};

use crate::erased::{Memo, effect, memo};
use crate::platform::worker::{Job, SLICES_A_SECOND, Slice};

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The short search that every code gets, with so many slices to go.
    Unasked(u32),
    Further,
    Paused,
    /// There is a proof, or the limit is reached.
    Over,
    Failed,
}

/// Where a hunt stands after a slice.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct HuntStanding {
    pub is_over: bool,
    /// How many values it has worked out.
    pub known: u32,
    pub period: Option<Period>,
}

impl HuntStanding {
    fn read(Slice { is_over, findings }: Slice) -> Option<Self> {
        let mut numbers = findings.split(' ').filter_map(|number| number.parse::<u32>().ok());
        let known = numbers.next()?;
        let period = numbers.next().zip(numbers.next());
        Some(Self {
            is_over,
            known,
            period: period.map(|(start, length)| Period { start, length }),
        })
    }
}

/// How far one code's hunt has come.
#[derive(Clone, Copy, PartialEq)]
pub struct Hunt {
    code: OctalCode,
    pub pace: Pace,
    pub findings: HuntStanding,
}

impl Hunt {
    fn new(code: OctalCode) -> Self {
        Self { code, pace: Pace::Unasked(SLICES_A_SECOND), findings: HuntStanding::default() }
    }

    fn after_slice(self, heard: Option<HuntStanding>) -> Self {
        let Some(findings) = heard else {
            return Self { pace: Pace::Failed, ..Self::new(self.code) };
        };
        let pace = match self.pace {
            _ if findings.is_over => Pace::Over,
            Pace::Unasked(slices @ 2..) => Pace::Unasked(slices - 1),
            Pace::Unasked(_) => Pace::Paused,
            Pace::Further => Pace::Further,
            // What Stop showed stays, though one more slice was under way.
            _ => return self,
        };
        Self { pace, findings, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Search {
    latest: RwSignal<Option<Hunt>>,
    /// `None` unless the game is an octal one.
    pub hunt: Memo<Option<Hunt>>,
    pub period: Memo<Option<Period>>,
}

impl Search {
    pub fn follow(game: Memo<Option<HeapGame>>) -> Self {
        let code = memo(move || game.get()?.octal_code());
        let latest = RwSignal::new(None::<Hunt>);
        let hunt = memo(move || {
            let code = code.get()?;
            Some(latest.get().filter(|hunt| hunt.code == code).unwrap_or(Hunt::new(code)))
        });
        let period = memo(move || match hunt.get() {
            Some(hunt) => hunt.findings.period,
            None => game.get()?.period(),
        });
        let search = Self { latest, hunt, period };
        search.keep_worker_busy();
        search
    }

    pub fn set_pace(self, pace: Pace) {
        self.latest.set(self.hunt.get_untracked().map(|hunt| Hunt { pace, ..hunt }));
    }

    /// Each slice changes the hunt, which asks for the next one.
    fn keep_worker_busy(self) {
        let on_slice = move |code, heard| {
            let hunt = self.hunt.try_read_untracked().and_then(|hunt| *hunt);
            let hunt = hunt.filter(|hunt| hunt.code == code);
            self.latest.try_set(hunt.map(|hunt| hunt.after_slice(heard)));
        };
        let request = |code| format!("hunt {code}");
        let mut hunter = None::<Job>;
        effect(move || {
            let hunt = self.hunt.get();
            let unfinished = hunt.filter(|hunt| !matches!(hunt.pace, Pace::Over | Pace::Failed));
            if hunter
                .take_if(|old| unfinished.is_none_or(|hunt| request(hunt.code) != old.request))
                .is_some()
            {
                // What the old worker knew is gone, so its code must start afresh if it comes back.
                self.latest.set(hunt);
            }
            let Some(Hunt { code, .. }) = unfinished.filter(|hunt| hunt.pace != Pace::Paused)
            else {
                return;
            };
            hunter = hunter.take().or_else(|| {
                Job::start(
                    request(code),
                    Box::new(move |heard| on_slice(code, heard.and_then(HuntStanding::read))),
                )
            });
            match &hunter {
                Some(hunter) => hunter.ask_for_slice(),
                None => on_slice(code, None),
            }
        });
    }
}
