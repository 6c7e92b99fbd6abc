//! Review: the one place for going over the game.

use yew::prelude::*;

use crate::game::Brush;
use crate::page::study::StudyAction;
use crate::page::table::TableAction;
use crate::page::{Action, SheetName};
use crate::play::Command;
use crate::text::{Language, say};
use crate::web::senders::sends;
use crate::web::sheets::menu::list;
use crate::web::widgets::{Button, Icon, Weight};

pub fn review_sheet(language: &Language, hides_future: bool, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="stack">
            <Button label={say!(language, "review-find-mistakes")} icon={Icon::BULB} weight={Weight::Primary}
                on_press={sends(on_action, Action::Study(StudyAction::Review))} />
            { review_tools(language, hides_future, on_action) }
        </div>
    }
}

/// These serve on an empty board too.
pub fn review_tools(language: &Language, hides_future: bool, on_action: &Callback<Action>) -> Html {
    let future = match hides_future {
        true => say!(language, "menu-show-future"),
        false => say!(language, "menu-hide-future"),
    };
    let items = vec![
        (say!(language, "analysis-name"), Icon::GAUGE, Action::Study(StudyAction::Analyse)),
        (say!(language, "sheet-annotate"), Icon::PEN, Action::Show(SheetName::Annotate)),
        (
            say!(language, "menu-draw"),
            Icon::ARROW,
            Action::Table(TableAction::Pen(Some(Brush::Green))),
        ),
        (say!(language, "sheet-details"), Icon::FLAG, Action::Show(SheetName::Details)),
        (future, Icon::EYE, Command::HideOrShowFuture.into()),
        (say!(language, "sheet-book"), Icon::BOOK, Action::Show(SheetName::Book)),
    ];
    list(items, on_action)
}
