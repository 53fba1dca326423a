//! A markbook for a spreadsheet.

use crate::{Mark, Markbook};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line of `headings`, then for each pupil: the name, the tasks done, the tasks done with no
/// mistake, and the problems solved in each task, which is empty if it was not begun.
pub fn write(book: &Markbook, headings: &[String]) -> String {
    let headings: Vec<_> = headings.iter().map(|heading| text(heading)).collect();
    let mut csv = format!("{BYTE_ORDER_MARK}{}\r\n", headings.join(","));
    for row in book.rows() {
        let clean = row.marks.iter().filter(|mark| mark.is_flawless()).count();
        let solved =
            |mark: &Mark| if mark.is_begun() { mark.solved().to_string() } else { String::new() };
        let tasks: Vec<_> = row.marks.iter().map(solved).collect();
        csv += &format!("{},{},{clean},{}\r\n", text(&row.work.name), row.done(), tasks.join(","));
    }
    csv
}

/// Quotes do not stop a spreadsheet from running a formula, but a leading apostrophe does.
fn text(cell: &str) -> String {
    let is_formula = |part: &str| {
        let part = part.trim_start_matches([' ', '"']);
        part.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guarded = |part: &str| [if is_formula(part) { "'" } else { "" }, part].concat();
    // Where the separator is a semicolon, one inside a name can begin a cell.
    let parts: Vec<_> = cell.split(';').map(guarded).collect();
    format!("\"{}\"", parts.join(";").replace('"', "\"\""))
}
