//! The field for typed moves and commands. Its text stays in the field until Enter.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::page::Announcement;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::widgets::field_style;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The latest message, if it refuses a typed line.
    pub refusal: Option<Announcement>,
    /// It takes no commands, so it does not offer help.
    #[prop_or_default]
    pub is_for_moves_only: bool,
    pub on_line: Callback<String>,
}

#[component]
pub fn MoveEntry(Props { refusal, is_for_moves_only, on_line }: &Props) -> Html {
    let language = use_language();
    let input = use_node_ref();

    // A refused line returns, selected, to be corrected or typed over.
    use_effect_with(refusal.clone(), {
        let input = input.clone();
        move |refusal| {
            let line = refusal.as_ref().and_then(|refusal| refusal.refused_line.as_deref());
            if let (Some(line), Some(field)) = (line, input.cast::<HtmlInputElement>())
                && field.value().is_empty()
            {
                field.set_value(line);
                field.select();
            }
        }
    });
    let onsubmit = {
        let (input, on_line) = (input.clone(), on_line.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = input.cast::<HtmlInputElement>() {
                on_line.emit(field.value());
                field.set_value("");
            }
        }
    };
    let name = say!(language, "tool-move-field");
    let placeholder =
        if *is_for_moves_only { name.clone() } else { say!(language, "tool-move-placeholder") };
    html! {
        <form class={field_style()} {onsubmit}>
            <input ref={input} type="text" aria-label={name} {placeholder}
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                enterkeyhint="go" />
        </form>
    }
}
