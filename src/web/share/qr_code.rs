//! The game's link as a QR code, to carry it to another device with its seats as they are.

use qrcodegen::{QrCode, QrCodeEcc};
use stylist::css;
use yew::prelude::*;

use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::address;
use crate::web::widgets::field_style;

/// The blank modules that a scanner needs all round.
const QUIET_ZONE: i32 = 4;

/// Without a fragment, the game is too large for a link.
pub fn game_code(language: &Language, fragment: Option<&str>) -> Html {
    let Some(fragment) = fragment else {
        return html! { <p class="fault">{ say!(language, "link-not-made") }</p> };
    };
    let link = format!("{}#{fragment}", address::base());
    html! { <LinkCode {link} how={say!(language, "qr-code-scan")} too_long={say!(language, "qr-code-too-long")} /> }
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub link: AttrValue,
    /// What is said under the code, and in its place if the link does not fit in one.
    pub how: AttrValue,
    pub too_long: AttrValue,
}

#[component]
pub fn LinkCode(CodeProps { link, how, too_long }: &CodeProps) -> Html {
    let language = use_language();
    let style = css!(
        "justify-self: center;
        width: min(100%, 60svh);
        border-radius: var(--round);
        background: #fff;
        fill: #000;
        forced-color-adjust: none;"
    );
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok();
    html! {
        <div class="stack" tabindex="-1" autofocus=true>
            if let Some(code) = &code {
                <svg class={style} role="img" aria-label={say!(language, "qr-code-picture")} shape-rendering="crispEdges"
                    viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE)}>
                    <path d={dark_modules(code)} />
                </svg>
            }
            <label class={field_style()}>
                <span>{ if code.is_some() { how } else { too_long } }</span>
                <input readonly=true value={link} />
            </label>
        </div>
    }
}

fn dark_modules(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect()
}
