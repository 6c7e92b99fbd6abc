//! What can be done with a set, wherever it came from.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::overview::Overview;
use super::way_back;
use super::worksheet::Worksheet;
use crate::page::Action;
use crate::page::sets::{SetDetour, SetSheet, SetsAction};
use crate::record::{exercises, link};
use crate::text::{self, Language, say};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::platform::{address, clipboard, files};
use crate::web::senders::sends;
use crate::web::share::LinkCode;
use crate::web::sheets::answer::CopySheet;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: SetSheet,
    pub on_action: Callback<Action>,
}

#[derive(Clone, Copy)]
pub enum SetUse {
    Print,
    Download,
    CopyLink,
    ShowCode,
    Keep,
}

#[derive(Clone, Copy, PartialEq)]
enum SetNews {
    Downloaded,
    Copied,
    TooLarge,
    Kept,
}

#[component]
pub fn AnySet(Props { sheet, on_action }: &Props) -> Html {
    let language = use_language();
    let (news, node) = (use_state(|| None), use_node_ref());
    use_focus_rescue(&node);
    // Another set may take the sheet.
    use_effect_with((sheet.opened_as, news.setter()), |(_, news)| news.set(None));
    let on_use = use_callback(
        (sheet.clone(), news.setter(), language.clone(), on_action.clone()),
        |chosen, needs| {
            let (sheet, news, language, on_action) = needs.clone();
            spawn_local(
                async move { news.set(carry_out(chosen, &sheet, &language, &on_action).await) },
            );
        },
    );
    let body = match sheet.detour.clone() {
        Some(SetDetour::Worksheet) => html! { <Worksheet sheet={sheet.clone()} {on_action} /> },
        Some(SetDetour::CopyByHand(text)) => html! { <CopySheet {text} /> },
        Some(SetDetour::Code(link)) => html! {
            <LinkCode {link} how={say!(language, "set-code-scan")} too_long={say!(language, "set-code-too-long")} />
        },
        None => html! {
            <Overview sheet={sheet.clone()} news={news.map(|news: SetNews| news.text(&language))} {on_use} {on_action} />
        },
    };
    html! {
        <div class="stack" ref={node} tabindex="-1" autofocus=true>
            if sheet.detour.is_some() {
                { way_back(say!(language, "set-back"), sends(on_action, SetsAction::StepBack.into())) }
            }
            { body }
        </div>
    }
}

async fn carry_out(
    chosen: SetUse,
    sheet: &SetSheet,
    language: &Language,
    on_action: &Callback<Action>,
) -> Option<SetNews> {
    let show = |detour| {
        on_action.emit(SetsAction::Detour(detour).into());
        None
    };
    let keep = || on_action.emit(SetsAction::Keep.into());
    // A set that is sent is kept, so that its results have a home.
    let link = || {
        let fragment = link::write_set(&sheet.to_send()).inspect(|_| keep());
        fragment.map(|fragment| format!("{}#{fragment}", address::base()))
    };
    let news = match chosen {
        SetUse::Print => return show(SetDetour::Worksheet),
        SetUse::Download => {
            let set = sheet.to_download();
            files::download(&text::set_title(language, &set), "pgn", &exercises::write(&set));
            SetNews::Downloaded
        }
        SetUse::Keep => {
            keep();
            SetNews::Kept
        }
        SetUse::ShowCode => match link() {
            Ok(link) => return show(SetDetour::Code(link.into())),
            Err(link::TooLarge) => SetNews::TooLarge,
        },
        SetUse::CopyLink => match link() {
            Ok(link) if clipboard::copy(&link).await => SetNews::Copied,
            Ok(link) => return show(SetDetour::CopyByHand(link.into())),
            Err(link::TooLarge) => SetNews::TooLarge,
        },
    };
    Some(news)
}

impl SetNews {
    fn text(self, language: &Language) -> String {
        match self {
            SetNews::Downloaded => say!(language, "set-downloaded"),
            SetNews::Copied => say!(language, "set-link-copied"),
            SetNews::TooLarge => say!(language, "set-too-large"),
            SetNews::Kept => say!(language, "set-kept"),
        }
    }
}
