//! A position as a book prints it: with coordinates, the annotator's drawings and the side to move.

use stylist::css;
use yew::prelude::*;

use super::starred_diagram;
use crate::game::{History, Shape};
use crate::notation::Named;
use crate::play::{Message, Notice, PlayedMove};
use crate::rules::{Board, Color, Square, SquareSet};
use crate::text;
use crate::web::board::Overlay;
use crate::web::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The moves that lead to the position.
    pub line: History,
    pub shapes: Vec<Shape>,
}

#[component]
pub fn BookDiagram(Props { line, shapes }: &Props) -> Html {
    let language = use_language();
    let position = line.last_position();
    let mut caption = vec![Message::Viewing(PlayedMove::last_of(line))];
    if position.count_legal_moves() > 0 {
        // The sentence before has told of any check.
        let is_check = position.is_check() && line.plies().is_empty();
        caption.push(Notice::ToMove { side: position.turn(), is_check }.into());
    }
    let caption = text::messages(&language, &caption);
    html! { <Diagram board={*position.board()} shapes={shapes.clone()} {caption} /> }
}

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub board: Board,
    #[prop_or_default]
    pub shapes: Vec<Shape>,
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    #[prop_or(SquareSet::EMPTY)]
    pub stars: SquareSet,
}

#[component]
pub fn Diagram(DiagramProps { board, shapes, caption, stars }: &DiagramProps) -> Html {
    let style = css!(
        r#"
        --square: 1.75rem;
        display: grid;
        grid-template: "ranks board ." auto ". files ." auto "caption caption caption" auto / 1fr auto 1fr;
        gap: var(--space-1);
        break-inside: avoid;

        .pictured { grid-area: board; position: relative; }
        .ranks, .files { display: grid; place-items: center; color: var(--faint); font-size: var(--text-1); }
        .ranks { grid-area: ranks; grid-auto-rows: var(--square); justify-self: end; }
        .files { grid-area: files; grid-auto-flow: column; grid-auto-columns: var(--square); }
        figcaption { grid-area: caption; text-align: center; }
        @media print { --square: 2.25rem; }
        "#
    );
    let rows = Square::rows(Color::White);
    let label = |symbol: char| html! { <span>{ symbol }</span> };
    html! {
        <figure class={style}>
            <div class="ranks" aria-hidden="true">{ for rows.iter().map(|row| label(row[0].rank().symbol())) }</div>
            <div class="pictured">
                { starred_diagram(board, *stars) }
                <Overlay marks={Vec::new()} shapes={shapes.clone()} bottom={Color::White} />
            </div>
            <div class="files" aria-hidden="true">{ for rows[0].iter().map(|square| label(square.file().symbol())) }</div>
            if let Some(caption) = caption {
                <figcaption class="remark">{ caption }</figcaption>
            }
        </figure>
    }
}
