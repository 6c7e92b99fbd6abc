//! The parts of a comment: words for people, and commands such as `[%clk 0:04:59]` for programs.

use super::{Brush, Plain, Shape};
use crate::rules::Square;

const ARROWS: &str = "cal";
const CIRCLES: &str = "csl";
/// Arbiter's own, for a scoresheet's moves that cannot be played yet.
const UNPLAYED: &str = "unplayed";
/// The commands that chess programs write. Any other `[%` is somebody's words.
#[rustfmt::skip]
const COMMANDS: [&str; 18] = [
    ARROWS, CIRCLES, "clk", "clkc", "egt", "emt", "mct", "timestamp", "eval", "evp", "wdl", "mdl",
    "tqu", "anno", "c_arrow", "c_effect", "c_highlight", UNPLAYED,
];

impl Brush {
    /// Its letter in a comment.
    pub fn letter(self) -> char {
        match self {
            Brush::Green => 'G',
            Brush::Red => 'R',
            Brush::Blue => 'B',
            Brush::Yellow => 'Y',
        }
    }
}

impl Shape {
    /// `Ge2e4` or `Rf7`
    fn parse(code: &str) -> Option<Shape> {
        let brush = Brush::ALL.into_iter().find(|brush| code.starts_with(brush.letter()))?;
        let from = Square::parse(code.get(1..3)?)?;
        Some(Shape { from, to: code.get(3..).and_then(Square::parse).unwrap_or(from), brush })
    }

    fn code(self) -> String {
        let Shape { from, to, brush } = self;
        if from == to {
            format!("{}{from}", brush.letter())
        } else {
            format!("{}{from}{to}", brush.letter())
        }
    }
}

impl Plain {
    /// The words alone.
    pub fn prose(&self) -> String {
        let words = parts(self).into_iter().filter(|part| part.command.is_none());
        Plain::new(&words.map(|part| part.text).collect::<String>()).to_string()
    }

    /// Whether it has neither words nor drawings, as with a clock's reading alone.
    pub fn is_silent(&self) -> bool {
        self.is_empty() || (self.prose().is_empty() && self.shapes().is_empty())
    }

    pub fn shapes(&self) -> Vec<Shape> {
        parts(self).iter().flat_map(CommentPart::shapes).collect()
    }

    /// The moves that wait to follow this one, as they were written.
    pub fn unplayed(&self) -> Vec<String> {
        let lists = parts(self).into_iter().filter(|part| part.command == Some(UNPLAYED));
        let words = lists.flat_map(|part| part.text.trim_end_matches(']').split(' ').skip(1));
        words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    pub fn with_unplayed(&self, moves: &[String]) -> Plain {
        let others = parts(self).into_iter().filter(|part| part.command != Some(UNPLAYED));
        let mut comment = Plain::new(&others.map(|part| part.text).collect::<String>());
        if !moves.is_empty() {
            let list = moves.join(" ").replace(['[', ']'], "?");
            comment.append(&format!("[%{UNPLAYED} {list}]"));
        }
        comment
    }

    /// Other words, exactly as given, and then the commands that they do not restate.
    pub fn with_prose(&self, prose: &str) -> Plain {
        let mut comment = Plain::new(prose);
        let typed = parts(prose);
        let is_restated = |old: &CommentPart| {
            typed.iter().any(|new| new.command == old.command && new.shapes() == old.shapes())
        };
        let kept = parts(self).into_iter().filter(|old| old.command.is_some() && !is_restated(old));
        kept.for_each(|old| comment.append(old.text));
        comment
    }

    /// Adds a shape, changes its colour, or takes it away if it is there already. Drawings that
    /// stand among the words stay there, unless this changes them.
    pub fn with_toggled(&self, shape: Shape) -> Plain {
        let is_rival = |other: &Shape| (other.from, other.to) == (shape.from, shape.to);
        let parts = parts(self);
        let last_words =
            parts.iter().rposition(|part| part.command.is_none() && !part.text.trim().is_empty());
        let (mut text, mut shapes) = (String::new(), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            let drawn = part.shapes();
            if drawn.is_empty() || (Some(index) < last_words && !drawn.iter().any(is_rival)) {
                text.push_str(part.text);
            } else {
                shapes.extend(drawn);
            }
        }
        let was_there = shapes.contains(&shape);
        shapes.retain(|other| !is_rival(other));
        shapes.extend((!was_there).then_some(shape));

        let mut comment = Plain::new(&text);
        for (name, is_circle) in [(CIRCLES, true), (ARROWS, false)] {
            let of_kind = shapes.iter().filter(|shape| (shape.from == shape.to) == is_circle);
            let codes: Vec<String> = of_kind.map(|shape| shape.code()).collect();
            if !codes.is_empty() {
                comment.append(&format!("[%{name} {}]", codes.join(",")));
            }
        }
        comment
    }
}

/// A stretch of words, or one command with its brackets.
struct CommentPart<'a> {
    text: &'a str,
    /// The command's name.
    command: Option<&'a str>,
}

impl CommentPart<'_> {
    /// The command with which a text begins.
    fn command(text: &str) -> Option<CommentPart<'_>> {
        let inside = text.strip_prefix("[%")?;
        let (inside, after) = inside.split_at(inside.find(['[', ']'])?);
        let name = inside.split(' ').next()?;
        (after.starts_with(']') && COMMANDS.contains(&name))
            .then(|| CommentPart { text: &text[..inside.len() + "[%]".len()], command: Some(name) })
    }

    fn shapes(&self) -> Vec<Shape> {
        match self.command {
            Some(ARROWS | CIRCLES) => {
                self.text.split([' ', ',', ']']).filter_map(Shape::parse).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Put together again, they are the comment.
fn parts(comment: &str) -> Vec<CommentPart<'_>> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in comment.match_indices("[%") {
        if let Some(command) = CommentPart::command(&comment[at..]) {
            parts.push(CommentPart { text: &comment[start..at], command: None });
            start = at + command.text.len();
            parts.push(command);
        }
    }
    parts.push(CommentPart { text: &comment[start..], command: None });
    parts
}
