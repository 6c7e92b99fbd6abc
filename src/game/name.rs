//! When two names are one player's.

use std::fmt::{self, Display, Formatter};

use super::Plain;

/// What is left of a name without all that does not tell players apart. The guest's is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameKey(String);

/// Each of these capitals and marks, and the Latin one that it looks like.
const LOOK_ALIKES: (&str, &str) = ("АВЕКМНОРСТУХ‘’ʼ`‐‒–—−", "ABEKMHOPCTYX''''-----");

impl Plain {
    pub fn is_same_name(&self, other: &Plain) -> bool {
        self.name_key() == other.name_key()
    }

    pub fn name_key(&self) -> NameKey {
        // Through small letters, so that both cases of "ß" end as "SS".
        let capitals = without_accents(self).to_lowercase().to_uppercase();
        let seen: String =
            capitals.chars().filter(|&symbol| is_seen(symbol)).map(as_latin).collect();
        if !seen.contains(char::is_alphanumeric) {
            return NameKey(seen);
        }
        // Records of games write the family name first: "Lee, Ann".
        NameKey(seen.rsplit(',').flat_map(|part| part.split('.')).collect())
    }
}

impl NameKey {
    pub fn is_guests(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for NameKey {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

pub fn without_accents(text: &str) -> String {
    decomposed(text).chars().filter(|symbol| !('\u{300}'..='\u{36f}').contains(symbol)).collect()
}

/// The browser has Unicode's tables, so the page need not bring them.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

/// Not a space, a soft hyphen, a joiner, a mark of direction, a filler or a variation selector.
fn is_seen(symbol: char) -> bool {
    !symbol.is_whitespace()
        && !matches!(symbol,
            '\u{ad}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

fn as_latin(symbol: char) -> char {
    let mut pairs = LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars());
    pairs.find(|&(other, _)| other == symbol).map_or(symbol, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::Plain;

    #[test]
    fn names_are_the_same_within_a_row_and_differ_between_rows() {
        let rows: [&[&str]; 13] = [
            &[
                "Ann Lee",
                " ann   LEE",
                "Lee, Ann",
                "LEE,Ann",
                "Ann\u{a0}Lee",
                "An\u{200b}n Le\u{ad}e",
            ],
            &["Lee Ann"],
            &["A. Lee", "Lee, A"],
            &["Zoë", "Zoe\u{308}", "ZOË", "zoe", "Ｚｏｅ"],
            &["Strauß", "STRAUSS", "STRAUẞ"],
            &["O'Neil", "O’Neil"],
            &["Max", "Мах"],
            &["Алёна", "АЛЕНА"],
            &["王明", "王\u{3000}明"],
            &["❤", "❤\u{fe0f}"],
            &["İlkay", "ılkay", "Ilkay"],
            &["..."],
            &["", "\u{200b}", "\u{3164}"],
        ];
        let names =
            || (0..).zip(rows).flat_map(|(row, names)| names.iter().map(move |name| (row, name)));
        for (row, name) in names() {
            for (other_row, other) in names() {
                let is_same = Plain::new(name).is_same_name(&Plain::new(other));
                assert_eq!(is_same, row == other_row, "{name:?} and {other:?}");
            }
        }
    }
}
