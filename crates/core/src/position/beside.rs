//! Positions of any games side by side, where a turn is one move in one of them.

use crate::limits::MAX_WINS_LISTED;
use crate::{HeapSum, Move, PartValues, Position, Rule};

impl Position {
    /// Whether it has a Grundy value, by which it adds to other games.
    pub fn adds_up(&self) -> bool {
        self.rule() == Rule::Normal
            && self.kind().values != PartValues::None
            && !self.kind().has_sides
    }

    /// The moves after which it is worth `value`, up to [`MAX_WINS_LISTED`]. Beside games that are
    /// together worth that, they are the ones that win.
    ///
    /// ```
    /// use nim_core::{Registry, Start};
    /// let plant = Registry::ALL.open(&Start::on_board("hackenbush", "0:1-1:2", Default::default()))?;
    /// let row = Registry::ALL.open(&Start::on_heaps("kayles", &[4], Default::default()))?;
    /// assert_eq!(plant.moves_to_value(row.assess().nim_sum.unwrap()), ["1:2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_to_value(&self, value: u32) -> Vec<Move> {
        let Some(change) =
            self.assess().nim_sum.map(|own| own ^ value).filter(|&change| change > 0)
        else {
            return Vec::new();
        };
        let Some(heaps) = self.downcast::<HeapSum>().map(HeapSum::rows) else {
            let leaves_it =
                |mv: &Move| self.after(mv).is_ok_and(|next| next.assess().nim_sum == Some(value));
            return self.moves().filter(leaves_it).take(MAX_WINS_LISTED).collect();
        };
        let of_heap = heaps.iter().flat_map(|&heap| {
            let game = heaps.game_of(heap);
            let cuts =
                game.cuts_to_value(heap.size, game.value(heap.size) ^ change, MAX_WINS_LISTED);
            cuts.into_iter().map(move |cut| Move::of(&cut.on(heap.id)))
        });
        of_heap.take(MAX_WINS_LISTED).collect()
    }
}
