//! A table of marks for a spreadsheet.

use std::sync::Arc;

use csv::{Terminator, WriterBuilder};

use crate::tournament::standings;
use crate::{Mark, Marks, Row};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A line of `headings`, then for each pupil: the name, the tasks done, the tasks done with no
/// mistake, the problems solved in each task, which is empty if it was not begun, and the points
/// and the place in each tournament.
pub fn write(rows: &[Arc<Row>], marks: &Marks, headings: &[String], separator: u8) -> String {
    let tournaments =
        Vec::from_iter(marks.rounds.tournaments().map(|rounds| standings(rounds, marks)));
    let cells = |row: &Arc<Row>| {
        let flawless = row.marks.iter().filter(|mark| mark.is_flawless()).count();
        let solved = |mark: &Mark| {
            if mark.is_begun() {
                mark.solved().max(mark.is_done().into()).to_string()
            } else {
                String::new()
            }
        };
        let own = [text(&row.label()), row.done().to_string(), flawless.to_string()];
        let results = tournaments.iter().flat_map(|standings| {
            let own = standings.iter().find(|it| it.pupil == row.work.pupil);
            own.map(|it| [it.points, it.place].map(|number| number.to_string())).unwrap_or_default()
        });
        own.into_iter().chain(row.marks.iter().map(solved)).chain(results).collect()
    };
    let headings: Vec<_> = headings.iter().map(|heading| text(heading)).collect();
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    // Writing to memory cannot fail.
    [headings]
        .into_iter()
        .chain(rows.iter().map(cells))
        .for_each(|line| _ = writer.write_record(line));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Quotes do not stop a spreadsheet from running a formula, but a leading apostrophe does.
fn text(cell: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        [if is_formula { "'" } else { "" }, part].concat()
    };
    // A spreadsheet that expects the other separator begins a cell at one inside a name.
    cell.split_inclusive([';', ',']).map(guarded).collect()
}
