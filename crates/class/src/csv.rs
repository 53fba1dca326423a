//! A table of marks for a spreadsheet.

use std::sync::Arc;

use csv::{Terminator, WriterBuilder};

use crate::{Mark, Row};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A line of `headings`, then for each pupil: the name, the tasks done, the tasks done with no
/// mistake, and the problems solved in each task, which is empty if it was not begun.
pub fn write(rows: &[Arc<Row>], headings: &[String], separator: u8) -> String {
    let cells = |row: &Arc<Row>| {
        let flawless = row.marks.iter().filter(|mark| mark.is_flawless()).count();
        let solved =
            |mark: &Mark| if mark.is_begun() { mark.solved().to_string() } else { String::new() };
        let own = [text(&row.label()), row.done().to_string(), flawless.to_string()];
        own.into_iter().chain(row.marks.iter().map(solved)).collect()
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
