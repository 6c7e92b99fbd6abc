//! What keeps a long form usable on a small screen.

use stylist::css;
use web_sys::Element;
use yew::prelude::*;

use crate::web::widgets::{Button, Weight};

#[derive(PartialEq, Properties)]
pub struct FooterProps {
    pub label: AttrValue,
    /// Why the form was not sent.
    pub fault: Option<String>,
}

/// The button that sends a form. It stays in view as the form scrolls, and so does a fault.
#[component]
pub fn FormFooter(FooterProps { label, fault }: &FooterProps) -> Html {
    let style = css!(
        "position: sticky;
        bottom: -1.25rem;
        display: grid;
        gap: var(--space-2);
        margin: 0 -1.25rem -1.25rem;
        padding: var(--space-2) 1.25rem var(--space-3);
        background: var(--card);"
    );
    html! {
        <footer class={style}>
            if let Some(fault) = fault {
                <p class="fault" role="alert">{ fault }</p>
            }
            <Button {label} weight={Weight::Primary} />
        </footer>
    }
}

#[derive(PartialEq, Properties)]
pub struct FollowUpProps {
    pub children: Html,
}

/// Fields that a choice has called up. They scroll into view, as they may be under the footer.
#[component]
pub fn FollowUp(FollowUpProps { children }: &FollowUpProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<Element>().inspect(|fields| fields.scroll_into_view_with_bool(false));
    });
    html! { <div ref={node}>{ children.clone() }</div> }
}
