//! Writing on the move that is on show.

use std::sync::Arc;

use yew::prelude::*;

use crate::game::{Brush, Game, GameId, Glyph, TreePath};
use crate::page::Action;
use crate::page::table::TableAction;
use crate::play::Revision;
use crate::rules::Move;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::sheets::form_draft::{FormDraft, use_form};
use crate::web::widgets::{Button, TextArea, TextField, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub path: TreePath,
    pub draft: FormDraft<(GameId, TreePath, Option<Move>), String>,
    pub on_action: Callback<Action>,
}

/// A comment or a glyph goes into the game at once. Only another move waits to be sent.
#[component]
pub fn AnnotateSheet(Props { game, path, draft, on_action }: &Props) -> Html {
    let language = use_language();
    let revise = on_action.reform(|revision| Action::Table(TableAction::Revise(revision)));
    let ply = game.history().ply(path);

    // The game keeps a comment without its spare spaces, which the player is still typing.
    let comment = use_state(|| game.comment(path).prose());
    let on_comment = revise.reform({
        let comment = comment.setter();
        move |text: String| {
            comment.set(text.clone());
            Revision::Comment(text)
        }
    });
    let subject = (game.details.id, path.clone(), ply.map(|ply| ply.played));
    let replacement = use_form(draft, subject, String::new());
    let replace = revise.reform({
        let typed = replacement.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            Revision::Replace(typed.to_string())
        }
    });
    let glyphs = |glyphs: &[Glyph]| {
        let note = ply.and_then(|ply| ply.note.as_ref());
        html! {
            <div class="row">
                for &glyph in glyphs {
                    <Button label={say!(language, "annotate-glyph", glyph = glyph.0)}
                        picture={Html::from(glyph.sign().unwrap_or(""))}
                        is_pressed={note.is_some_and(|note| note.glyphs.contains(&glyph))}
                        on_press={sends(&revise, Revision::Glyph(glyph))} />
                }
            </div>
        }
    };
    html! {
        <div class="stack" tabindex="-1" autofocus=true>
            <TextArea label={say!(language, "annotate-comment")} rows=3 value={comment.to_string()} on_input={on_comment} />
            if ply.is_some() {
                { glyphs(&Glyph::VERDICTS) }
                { glyphs(&Glyph::EVALUATIONS) }
            }
            if !path.forks.is_empty() {
                <div class="pairs">
                    <Button label={say!(language, "annotate-make-main-line")} on_press={sends(&revise, Revision::MakeMainLine)} />
                    <Button label={say!(language, "annotate-delete")} on_press={sends(&revise, Revision::Delete)} />
                </div>
            } else if ply.is_some() {
                <form class="pairs" onsubmit={replace}>
                    <TextField label={say!(language, "annotate-replacement")} value={replacement.to_string()}
                        on_input={replacement.setter()} />
                    <Button label={say!(language, "annotate-replace")} />
                </form>
            }
            if *path == game.live() && !game.unplayed().is_empty() {
                <Button label={say!(language, "annotate-delete")} on_press={sends(&revise, Revision::Delete)} />
            }
            <div class="pairs">
                <Button label={say!(language, "menu-draw")} on_press={sends(on_action, Action::Table(TableAction::Pen(Some(Brush::Green))))} />
                <Button label={say!(language, "annotate-done")} weight={Weight::Primary} on_press={sends(on_action, Action::CloseSheet)} />
            </div>
        </div>
    }
}
