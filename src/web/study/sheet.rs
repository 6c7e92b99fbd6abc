//! Review: the one place for going over the game.

use yew::prelude::*;

use crate::game::Brush;
use crate::page::study::StudyAction;
use crate::page::table::TableAction;
use crate::page::{Action, SheetName};
use crate::play::Command;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::sheets::menu::list;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hides_future: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ReviewSheet(Props { hides_future, on_action }: &Props) -> Html {
    let language = use_language();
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
    html! {
        <div class="stack">
            <Button label={say!(language, "review-find-mistakes")} icon={Icon::BULB} weight={Weight::Primary}
                on_press={sends(on_action, Action::Study(StudyAction::Review))} />
            { list(items, on_action) }
        </div>
    }
}
