//! What kind of browser this is, as far as that decides how long it keeps its storage.

use gloo::utils::window;
use js_sys::Reflect;

/// Where Apple's devices put an installed app. It has storage of its own there, which WebKit does
/// not clear after seven days as it does a tab's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AppPlace {
    HomeScreen,
    Dock,
}

/// Other browsers name Safari too, but then also themselves.
pub fn is_safari() -> bool {
    let agent = user_agent();
    let others = ["Android", "Chrom", "CriOS", "FxiOS", "Edg", "OPT/", "DuckDuckGo", "Ddg/"];
    agent.contains("Mac OS X")
        && agent.contains("Version/")
        && !others.iter().any(|other| agent.contains(other))
}

pub fn app_place() -> Option<AppPlace> {
    let agent = user_agent();
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    let is_ipad = agent.contains("Macintosh") && window().navigator().max_touch_points() > 0;
    match is_ipad || agent.contains("like Mac OS X") {
        true => Some(AppPlace::HomeScreen),
        false => is_safari().then_some(AppPlace::Dock),
    }
}

/// Whether the page has been opened from an [`AppPlace`].
pub fn is_apple_app() -> bool {
    let query = window().match_media("(display-mode: standalone)").ok().flatten();
    Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|flag| flag.is_truthy())
        || (query.is_some_and(|query| query.matches()) && app_place().is_some())
}

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}
