//! Line drawings, 24 units square.

use stylist::css;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const FIRST: Icon = Icon("M7 6v12M17 6l-6 6 6 6");
    pub const PREVIOUS: Icon = Icon("M15 6l-6 6 6 6");
    pub const NEXT: Icon = Icon("M9 6l6 6-6 6");
    pub const UP: Icon = Icon("M6 15l6-6 6 6");
    pub const DOWN: Icon = Icon("M6 9l6 6 6-6");
    pub const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.1");
    pub const LAST: Icon = Icon("M17 6v12M7 6l6 6-6 6");
    pub const UNDO: Icon = Icon("M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4");
    pub const REDO: Icon = Icon("M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4");
    pub const FLIP: Icon = Icon("M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4");
    pub const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
    pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
    pub const MOVE: Icon =
        Icon("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3");
    pub const ERASE: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const PAUSE: Icon = Icon("M9 6v12M15 6v12");
    pub const RESUME: Icon = Icon("M8 6v12l10-6z");
    pub const NEW: Icon = Icon("M12 5v14M5 12h14");
    pub const GAMES: Icon = Icon("M4 10h16v10H4zM6 7h12M8 4h8");
    pub const IMPORT: Icon = Icon("M12 4v11M8 11l4 4 4-4M4 15v5h16v-5");
    pub const SHARE: Icon = Icon("M12 15V4M8 8l4-4 4 4M4 15v5h16v-5");
    pub const COPY: Icon = Icon("M9 9h11v11H9zM15 6V4H4v11h2");
    pub const LINK: Icon =
        Icon("M9 15l6-6M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2");
    pub const CODE: Icon =
        Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2M20 14v2M14 18v2h2M19 20h1");
    pub const PEN: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const SKIP: Icon = Icon("M5 6v12l7-6zM13 6v12l7-6z");
    pub const ARROW: Icon = Icon("M5 19L19 5M10 5h9v9");
    pub const EYE: Icon = Icon("M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10a2 2 0 1 0 .1 0");
    pub const BOOK: Icon = Icon("M12 6v14M3 5h6l3 1 3-1h6v14h-6l-3 1-3-1H3z");
    pub const BULB: Icon = Icon("M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4");
    pub const SPEAKER: Icon =
        Icon("M3 9h4l5-4v14l-5-4H3zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12");
    pub const BOARD: Icon = Icon("M4 4h16v16H4zM12 4v16M4 12h16");
    pub const SETTINGS: Icon = Icon("M4 8h16M4 16h16M9 5v6M15 13v6");
    pub const KEYS: Icon = Icon("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8");
    pub const FLAG: Icon = Icon("M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0");
    pub const COMPUTER: Icon = Icon("M3 5h18v11H3zM12 16v4M8 20h8");
    pub const CLOCK: Icon = Icon("M12 6a7.5 7.5 0 1 0 .1 0M12 10v4l2.5 1.5M9.5 3h5");
    pub const GAUGE: Icon = Icon("M5 18a9 9 0 1 1 14 0M12 13l4-5");
    pub const STAR: Icon =
        Icon("M12 2.5l2.9 6.3 6.9.8-5.1 4.7 1.4 6.8-6.1-3.4-6.1 3.4 1.4-6.8L2.2 9.6l6.9-.8z");
    pub const BARS: Icon = Icon("M6 19v-6M12 19V5M18 19v-9");
    pub const REPEAT: Icon = Icon("M19 13a7 7 0 1 1-3-6.7M17 3v4h-4");
    pub const PERSON: Icon = Icon("M12 4a4 4 0 1 0 .1 0M4 21c0-8 16-8 16 0");
    pub const SUN: Icon = Icon(
        "M12 8a4 4 0 1 0 .1 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
    );
    pub const PUZZLE: Icon =
        Icon("M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4v-4.5a2.2 2.2 0 1 0 0-3z");
    pub const FACE_TO_FACE: Icon = Icon("M4 9h16v6H4zM12 2a2 2 0 1 0 .1 0M12 18a2 2 0 1 0 .1 0");
    pub const EASEL: Icon = Icon("M4 4h16v11H4zM8 21l2-6M16 21l-2-6M8 8h8M8 11h4");
    pub const PRINT: Icon = Icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");
    pub const EQUAL: Icon = Icon("M6 9h12M6 15h12");
    pub const STAIRS: Icon = Icon("M3 19h5v-5h5V9h5V4h3");
    pub const TICK: Icon = Icon("M5 13l5 5L19 7");
    pub const MAP: Icon = Icon("M3 7l6-3 6 3 6-3v13l-6 3-6-3-6 3zM9 4v13M15 7v13");
    pub const HALF: Icon = Icon("M4 6l2.5-2v7M17 4L7 20M15 15a2.4 2.4 0 1 1 4.2 1.4L15 20.5h5");

    /// Whatever holds it gives it its name.
    pub fn draw(self) -> Html {
        let style = css!(
            "flex: none;
            width: 1.25rem;
            height: 1.25rem;
            fill: none;
            stroke: currentColor;
            stroke-width: 1.8;
            stroke-linecap: round;
            stroke-linejoin: round;"
        );
        html! { <svg class={style} viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
