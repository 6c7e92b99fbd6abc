//! A labelled list that drops down, for more values than chips have room for.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::field_style;

#[derive(Clone, PartialEq)]
pub struct SelectOption {
    pub name: AttrValue,
    /// The language of the name, if it is not the page's.
    pub lang: Option<&'static str>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub options: Vec<SelectOption>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(Props { label, options, chosen, on_choose }: &Props) -> Html {
    let on_choose = on_choose.clone();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        usize::try_from(index).into_iter().for_each(|index| on_choose.emit(index));
    };
    // Once a player has picked an option, the browser no longer follows its attribute.
    let node = use_node_ref();
    use_effect_with((node.clone(), *chosen), |(node, chosen)| {
        if let Some(select) = node.cast::<HtmlSelectElement>() {
            select.set_selected_index(*chosen as i32);
        }
    });
    html! {
        <label class={field_style()}>
            <span>{ label }</span>
            <select ref={node} aria-label={label} {onchange}>
                for (index, option) in options.iter().enumerate() {
                    <option lang={option.lang} selected={index == *chosen}>{ &option.name }</option>
                }
            </select>
        </label>
    }
}
