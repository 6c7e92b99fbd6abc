//! The parts of a comment: words for people, and commands such as `[%clk 0:04:59]` for programs.

use super::{Brush, Plain, Shape};
use crate::rules::Square;

const ARROWS: &str = "cal";
const CIRCLES: &str = "csl";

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
        let mut pieces = self.split("[%");
        let start = pieces.next().unwrap_or("");
        let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
        Plain::new(&[start].into_iter().chain(rest).collect::<String>()).to_string()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let codes = self.commands().filter(|command| is_drawing(command));
        codes.flat_map(|command| command.split([' ', ',']).filter_map(Shape::parse)).collect()
    }

    /// Other words, with the commands as they were.
    pub fn with_prose(&self, prose: &str) -> Plain {
        assemble(prose, self.commands())
    }

    /// Adds a shape, changes its colour, or takes it away if it is there already.
    pub fn with_toggled(&self, shape: Shape) -> Plain {
        let mut shapes = self.shapes();
        let was_there = shapes.contains(&shape);
        shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
        shapes.extend((!was_there).then_some(shape));
        let drawings = [(CIRCLES, true), (ARROWS, false)].map(|(name, is_circle)| {
            let of_kind = shapes.iter().filter(|shape| (shape.from == shape.to) == is_circle);
            let codes: Vec<String> = of_kind.map(|shape| shape.code()).collect();
            (!codes.is_empty()).then(|| format!("{name} {}", codes.join(",")))
        });
        let others = self.commands().filter(|command| !is_drawing(command));
        assemble(&self.prose(), others.chain(drawings.iter().flatten().map(String::as_str)))
    }

    fn commands(&self) -> impl Iterator<Item = &str> {
        self.split("[%").skip(1).filter_map(|piece| Some(piece.split_once(']')?.0))
    }
}

fn is_drawing(command: &str) -> bool {
    command.starts_with(ARROWS) || command.starts_with(CIRCLES)
}

fn assemble<'a>(prose: &str, commands: impl Iterator<Item = &'a str>) -> Plain {
    let mut comment = Plain::new(prose);
    commands.for_each(|command| comment.append(&format!("[%{command}]")));
    comment
}
