//! A button with words, a picture, or both.

use stylist::css;
use yew::prelude::*;

use super::Icon;

/// How much a button stands out. Each state of the page has one that is primary.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weight {
    Quiet,
    #[default]
    Plain,
    Primary,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Shown in place of the label, which then only names the button.
    #[prop_or_default]
    pub picture: Option<Html>,
    #[prop_or_default]
    pub weight: Weight,
    /// It has nothing to do just now, but keeps its place and the focus.
    #[prop_or_default]
    pub is_idle: bool,
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    /// What it acts on, if a press changes that. A double tap then presses it once.
    #[prop_or_default]
    pub value: Option<AttrValue>,
    /// Without this, the button sends its form.
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let style = css!(
        r#"
        display: inline-flex;
        gap: 0.375rem;
        align-items: center;
        justify-content: center;
        min-width: var(--target);
        min-height: var(--target);
        padding: 0 var(--space-3);
        border: 1px solid transparent;
        border-radius: var(--round);
        background: var(--sunken);
        font-weight: 600;
        white-space: nowrap;
        cursor: pointer;

        &[title] { padding: 0; }
        &.quiet { background: none; color: var(--faint); }
        &.primary, &[aria-pressed="true"] { background: var(--accent); color: var(--on-accent); }
        &[aria-disabled] { opacity: 0.45; cursor: default; }
        &:active { transform: scale(0.97); }

        @media (hover: hover) {
            &:hover { box-shadow: inset 0 0 0 5rem var(--hover); }
        }
        "#
    );
    let weight = match props.weight {
        Weight::Quiet => Some("quiet"),
        Weight::Plain => None,
        Weight::Primary => Some("primary"),
    };
    let name = props.picture.as_ref().map(|_| props.label.clone());
    html! {
        <button class={classes!(style, weight)} aria-label={name.clone()} title={name}
            type={if props.on_press.is_some() { "button" } else { "submit" }}
            value={props.value.clone()}
            aria-disabled={props.is_idle.then_some("true")}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={props.on_press.as_ref().map(|on_press| on_press.reform(|_| ()))}>
            if let Some(picture) = &props.picture {
                { picture.clone() }
            } else {
                { props.icon.map(Icon::draw) }
                { &props.label }
            }
        </button>
    }
}
