//! The result's way back to the teacher: one button, and a QR code at hand.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::platform::share::{self, ShareOutcome};
use crate::web::platform::{clipboard, dom};
use crate::web::share::LinkCode;
use crate::web::sheets::answer::CopySheet;
use crate::web::sheets::form_parts::FollowUp;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Rc<str>,
    pub on_sent: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    Shared,
    Copied,
    ByHand,
    ByCode,
}

#[component]
pub fn Sending(Props { link, on_sent }: &Props) -> Html {
    let (language, delivery, node) = (use_language(), use_state(|| None), use_node_ref());
    // It may have taken the place of the question for a name.
    use_effect_with(node.clone(), |node| {
        dom::focus(dom::within(node, ".primary").filter(|_| dom::focused().is_none()))
    });
    let on_delivery = {
        let (delivery, on_sent) = (delivery.clone(), on_sent.clone());
        Callback::from(move |how| {
            delivery.set(Some(how));
            on_sent.emit(());
        })
    };
    let send = {
        let (link, on_delivery) = (link.clone(), on_delivery.clone());
        move |()| {
            let (link, on_delivery) = (link.clone(), on_delivery.clone());
            spawn_local(async move {
                deliver(&link).await.into_iter().for_each(|how| on_delivery.emit(how))
            });
        }
    };
    let news = match *delivery {
        Some(Delivery::Shared) => Some(say!(language, "homework-shared")),
        Some(Delivery::Copied) => Some(say!(language, "homework-copied")),
        Some(Delivery::ByHand | Delivery::ByCode) | None => None,
    };
    html! {
        <div class="stack" ref={node}>
            <div class="sending">
                <Button label={say!(language, "homework-send")} icon={Icon::SHARE} weight={Weight::Primary} on_press={send} />
                <Button label={say!(language, "set-show-code")} picture={Icon::CODE.draw()}
                    on_press={on_delivery.reform(|()| Delivery::ByCode)} />
            </div>
            <p role="status">{ news }</p>
            if *delivery == Some(Delivery::ByHand) {
                <FollowUp><CopySheet text={link.clone()} /></FollowUp>
            }
            if *delivery == Some(Delivery::ByCode) {
                <FollowUp>
                    <LinkCode link={link.clone()} how={say!(language, "homework-scan")} too_long={say!(language, "homework-code-too-long")} />
                </FollowUp>
            }
        </div>
    }
}

/// `None` if the pupil has called it off.
async fn deliver(link: &str) -> Option<Delivery> {
    match share::link(link).await {
        ShareOutcome::Done => Some(Delivery::Shared),
        ShareOutcome::Cancelled => None,
        ShareOutcome::Unavailable if clipboard::copy(link).await => Some(Delivery::Copied),
        ShareOutcome::Unavailable => Some(Delivery::ByHand),
    }
}
