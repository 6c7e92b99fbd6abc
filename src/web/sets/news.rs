//! What has just been removed or corrected, at the foot of one of the teacher's sheets.

use stylist::css;
use yew::prelude::*;

use crate::page::Action;
use crate::page::sets::{SetsAction, TeachingNews};
use crate::text::say;
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::senders::sends;
use crate::web::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub news: Option<TeachingNews>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn News(Props { news, on_action }: &Props) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    use_focus_rescue(&node);
    let style = css!(
        "position: sticky;
        bottom: -1.25rem;
        display: flex;
        gap: var(--space-3);
        align-items: center;
        justify-content: space-between;
        margin: 0 -1.25rem -1.25rem;
        padding: var(--space-2) 1.25rem;
        background: var(--accent-wash);
        font-size: var(--text-1);
        &:empty { position: static; padding: 0; background: none; }"
    );
    let told = news.map(|news| match news {
        TeachingNews::SetRemoved(_) => (say!(language, "own-set-gone"), true),
        TeachingNews::ExerciseRemoved(_) => (say!(language, "own-set-removed"), true),
        TeachingNews::Corrected => (say!(language, "own-set-corrected"), false),
        TeachingNews::CorrectionDropped => (say!(language, "compose-dropped"), false),
    });
    html! {
        <div class={style} role="status" ref={node} tabindex="-1">
            if let Some((words, can_undo)) = told {
                <p>{ language.sentences([words, say!(language, "bin-hint")]) }</p>
                if can_undo {
                    <Button label={say!(language, "card-undo")} on_press={sends(on_action, SetsAction::UndoRemoval.into())} />
                }
            }
        </div>
    }
}
