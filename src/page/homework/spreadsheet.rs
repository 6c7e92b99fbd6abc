//! The teacher's table as CSV, written so that a spreadsheet takes text for text.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::game::without_accents;
use crate::learn::homework::{Gradebook, GradebookColumn, GradebookRow, MarkedExercise};
use crate::text::{self, Language, say};

/// Without it, Excel reads the file in a Windows code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Where the comma is the decimal sign, a spreadsheet expects a semicolon between cells.
const DECIMAL_COMMA: [&str; 5] = ["de", "es", "fr", "pt", "ru"];
/// How the months begin in Arbiter's languages, without accents. "May 5" would become a date.
const MONTHS: &str = "jan ene feb fev mar apr abr avr may mai jun jul jui aug ago aou sep set oct \
    okt out nov dec dez dic янв фев мар апр маи мая июн июл авг сен окт ноя дек";
const TRUTH_VALUES: &str =
    "true false wahr falsch verdadero verdadeiro falso vrai faux истина ложь";

/// Totals are plain numbers in cells of their own, since "3/5" would become a date. What a person
/// has typed stands first in its row, where its quotes hold whichever separator the reader expects.
pub(super) fn write(language: &Language, gradebook: &Gradebook) -> String {
    let Gradebook { title, columns, rows, .. } = gradebook;
    let headings = [
        say!(language, "results-name"),
        say!(language, "results-solved"),
        say!(language, "mark-first-try"),
        say!(language, "results-exercises"),
    ];
    let numbers =
        (1..=columns.len()).map(|number| say!(language, "results-exercise", number = number));
    let footer = |label: String, cell: &dyn Fn(&GradebookColumn) -> String| {
        let blanks = vec![String::new(); headings.len() - 1];
        Vec::from_iter([label].into_iter().chain(blanks).chain(columns.iter().map(cell)))
    };
    let mut records = vec![vec![as_text(&text::gradebook_title(language, title))]];
    let has_earlier = rows.iter().any(|row| row.is_of_earlier_edition);
    let earlier = has_earlier.then(|| say!(language, "results-earlier"));
    let all_headings = Vec::from_iter(headings.iter().cloned().chain(numbers).chain(earlier));
    let width = all_headings.len();
    records.push(all_headings);
    records.extend(rows.iter().map(|row| pupils_record(language, row, columns)));
    records.push(footer(say!(language, "mark-first-try"), &|column| {
        column.tally.first_try.to_string()
    }));
    records.push(footer(say!(language, "results-wrong-move"), &|column| {
        let commonest = column.commonest_wrong.as_ref();
        commonest.map(|(line, _)| text::wrong_move(language, column, line)).unwrap_or_default()
    }));

    let mut writer = WriterBuilder::new()
        .delimiter(if DECIMAL_COMMA.contains(&language.locale().code) { b';' } else { b',' })
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for mut record in records {
        record.resize(width, String::new());
        // Nothing can fail: the records are of one length, and go to memory.
        _ = writer.write_record(record);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn pupils_record(
    language: &Language,
    row: &GradebookRow,
    columns: &[GradebookColumn],
) -> Vec<String> {
    let tally = row.tally();
    let totals = [tally.solved, tally.first_try, tally.total].map(|count| count.to_string());
    let cell =
        |(cell, column): (&Option<MarkedExercise>, _)| text::cell(language, column, cell.as_ref());
    let name = as_text(&text::pupil(language, row));
    let cells = row.cells.iter().zip(columns).map(cell);
    let earlier = row.is_of_earlier_edition.then(|| "*".to_owned());
    [name].into_iter().chain(totals).chain(cells).chain(earlier).collect()
}

/// An apostrophe goes before whatever could be taken for a formula, a number, a date or a truth.
fn as_text(text: &str) -> String {
    let bare = without_accents(text).to_lowercase();
    let is_like_date = bare.contains(char::is_numeric)
        && MONTHS.split_whitespace().any(|month| bare.starts_with(month));
    let is_plain = text.starts_with(char::is_alphabetic)
        && !is_like_date
        && !TRUTH_VALUES.split(' ').any(|value| bare == value);
    if is_plain { text.to_owned() } else { format!("'{text}") }
}
