//! The whole game as a book prints it, with a diagram. It is also the page that gets printed.

use std::sync::Arc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::game::{Game, GameSummary, Outcome, TreePath};
use crate::page::Action;
use crate::play::Command;
use crate::record::pgn::result_token;
use crate::rules::Position;
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::table::movetext::{Movetext, comment};
use crate::web::widgets::BookDiagram;
use crate::web::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub path: TreePath,
    pub hides_future: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn BookSheet(Props { game, path, hides_future, on_action }: &Props) -> Html {
    let language = use_language();
    let annotated = use_memo((game.clone(), language.clone()), |(game, language)| {
        text::annotated(language, game)
    });
    let (game, history) = (&*annotated, annotated.history());
    // The usual start makes a dull diagram.
    let is_dull = !hides_future && path.plies == 0 && *history.start() == Position::standard();
    let pictured =
        if is_dull && game.comment(path).shapes().is_empty() { game.live() } else { path.clone() };
    let line = history.line_to(&pictured).unwrap_or_else(|| history.clone());
    let so_far = hides_future.then(|| Game::new(line.clone(), game.details.clone(), None));
    let shown = so_far.as_ref().unwrap_or(game);
    let summary = GameSummary::of(shown);
    let moves = Movetext {
        language: &language,
        current: Some(path),
        hides_future: *hides_future,
        on_view: &on_action.reform(|path| Action::from(Command::View(path))),
    };
    html! {
        <div class={classes!("stack", style())}>
            <Button label={say!(language, "book-print")} on_press={|()| _ = gloo::utils::window().print()} />
            <header>
                <h3>{ summary.players(&language) }</h3>
                <p class="remark">{ summary.facts(&language) }</p>
            </header>
            <BookDiagram {line} shapes={game.comment(&pictured).shapes()} />
            <p class="text">
                { comment(&game.details.preface) }
                { for moves.line(&TreePath::default(), history.start(), history.plies()) }
                <b>{ shown.outcome().map(Outcome::result).map(|score| result_token(Some(score))) }</b>
            </p>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        h3, .text { font-family: var(--serif); }
        h3 { font-size: var(--text-3); }
        .text { font-size: 1.0625rem; font-weight: 700; line-height: 1.55; overflow-wrap: anywhere; }
        .text button { display: inline; padding: 0 0.2em; border-radius: 0.25rem; cursor: pointer; }
        .text [aria-current] { background: var(--accent-wash); color: var(--accent); }
        .number { padding-left: 0.2em; }
        .comment { padding-inline: 0.2em; font-weight: 400; }
        .variation { color: var(--faint); font-weight: 400; }
        .text > .variation { display: block; padding-left: var(--space-4); }
        .variation .variation::before { content: " ("; }
        .variation .variation::after { content: ") "; }

        @media print {
            & > button { display: none; }
            .text [aria-current] { background: none; color: inherit; }
        }
        "#
    )
}
