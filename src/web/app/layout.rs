//! Puts the components on the page, and hands each its data.

use yew::prelude::*;

use super::App;
use crate::play::{Command, Question};
use crate::rules::Color;
use crate::web::action::{Action, Dialog};
use crate::web::components::dialogs::{self, Games, Import, Modal, NewGameForm};
use crate::web::components::markup::words;
use crate::web::components::{
    Board, controls, editor_panel, message_panel, move_entry, move_list, player_bar, prompt,
};
use crate::web::settings::Seating;

impl App {
    pub(super) fn layout(&self) -> Html {
        let (table, dispatch) = (&self.table, &self.dispatch);
        let (game, seating) = (table.game(), self.settings.seating);
        let turn = game.position().turn();
        let is_turned =
            seating == Seating::TurnBoard && turn == Color::Black && self.editor.is_none();
        let bottom = if is_turned { !table.bottom() } else { table.bottom() };
        let is_face_to_face = seating == Seating::FaceToFace && self.editor.is_none();
        let mut class = String::from("table");
        for (applies, name) in [
            (is_face_to_face, " face-to-face"),
            (is_face_to_face && turn != bottom, " far-turn"),
            (table.is_looking_back() && self.editor.is_none(), " looking-back"),
            (self.editor.is_some(), " editing"),
        ] {
            class.push_str(if applies { name } else { "" });
        }
        let tallies = table.tallies();
        let bar = |color, place| player_bar(game, color, place, tallies[color], dispatch);
        let view = self.editor.map_or_else(|| table.board_view(), |editor| editor.board_view());

        html! {
            <main ~className={class}>
                { words("h1", "unseen", "Arbiter") }
                { bar(!bottom, "bar top") }
                <Board {view} {bottom} marks={self.reply.marks.clone()} dispatch={dispatch.clone()} />
                { bar(bottom, "bar bottom") }
                { message_panel(&self.reply, self.replies) }
                { self.editor.map_or_else(|| self.game_panel(), |editor| editor_panel(&editor, dispatch)) }
                { self.modal() }
            </main>
        }
    }

    fn game_panel(&self) -> Html {
        let (table, dispatch) = (&self.table, &self.dispatch);
        html! {
            <>
                { move_entry(dispatch) }
                <div class="record">
                    { prompt(table, self.keeper.is_failing, dispatch) }
                    { move_list(table, dispatch) }
                </div>
                { controls(table, dispatch) }
            </>
        }
    }

    /// All dialogs share one frame, so that focus returns to where it was before the first.
    fn modal(&self) -> Html {
        let (game, dispatch) = (self.table.game(), self.dispatch.clone());
        let (title, body) = match (&self.dialog, self.table.question()) {
            (Some(Dialog::Menu), _) => ("Menu", dialogs::menu(game, self.settings, &dispatch)),
            (Some(Dialog::NewGame), _) => {
                let last = self.table.same_players(Default::default());
                ("New game", html! { <NewGameForm {last} {dispatch} /> })
            }
            (Some(Dialog::Games), _) => ("My games", html! { <Games {dispatch} /> }),
            (Some(Dialog::Import(file)), _) => {
                ("Import", html! { <Import file={file.clone()} {dispatch} /> })
            }
            (Some(Dialog::Keys), _) => ("Keys and commands", dialogs::keys()),
            (Some(Dialog::CopyByHand(text)), _) => ("Copy", dialogs::copy_by_hand(text)),
            (None, Some(Question::Promotion(_))) => {
                ("Promote to", dialogs::promotion_picker(game.position().turn(), &dispatch))
            }
            (None, Some(Question::Resignation(color))) => {
                ("Resign?", dialogs::resignation(game, color, &dispatch))
            }
            (None, None) => return Html::default(),
        };
        let is_question = self.dialog.is_none();
        let on_close =
            if is_question { Action::Command(Command::Cancel) } else { Action::Show(None) };
        html! { <Modal {title} {body} {is_question} {on_close} dispatch={self.dispatch.clone()} /> }
    }
}
