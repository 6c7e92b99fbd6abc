//! Plain elements, built by shared functions.
//!
//! `html!` writes out the code for each element where it stands, and takes every computed `class`
//! apart into a set. That weighs in the wasm and at each redraw. So the commonest elements come
//! from here, and the others set the property `~className` instead of `class`.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

/// An element with a value for each of the attributes named. An empty value leaves one out.
pub fn tag(
    name: &'static str,
    keys: &'static [&'static str],
    values: &[&str],
    children: Vec<Html>,
) -> VTag {
    let attribute = |value: &&str| {
        (!value.is_empty()).then(|| AttributeOrProperty::Attribute(String::from(*value).into()))
    };
    let mut tag = VTag::new(name);
    tag.set_attributes(Attributes::Dynamic {
        keys,
        values: values.iter().map(attribute).collect(),
    });
    children.into_iter().for_each(|child| tag.add_child(child));
    tag
}

/// An element that only holds others.
pub fn element(name: &'static str, class: &str, children: Vec<Html>) -> Html {
    tag(name, &["class"], &[class], children).into()
}

/// An element that only holds text.
pub fn words(name: &'static str, class: &str, text: &str) -> Html {
    element(name, class, vec![text.to_owned().into()])
}

/// Text in an element with an ARIA role, such as one that a screen reader speaks when it changes.
pub fn spoken(role: &str, class: &str, text: &str) -> Html {
    tag("p", &["role", "class"], &[role, class], vec![text.to_owned().into()]).into()
}
