//! Under the path: one large button that leads on, and the other ways to practise.

use stylist::css;
use yew::prelude::*;

use crate::page::learn::{LearnAction, PathAction};
use crate::page::progress::ProgressAction;
use crate::page::training::TrainingAction;
use crate::page::{Action, SheetName};
use crate::play::PathNotice;
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: PathNotice,
    /// Nothing has been earned, and the first stage is marked.
    pub is_at_start: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Ways(Props { notice, is_at_start, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        grid-area: ways;
        display: grid;
        grid-template: 3.25rem auto / repeat(5, auto);
        gap: var(--space-1);
        padding: 0 var(--space-2) var(--space-1);
        background: var(--card);

        button.primary { grid-area: 1 / 1 / auto / span 5; font-size: var(--text-3); line-height: 1.05; white-space: normal; }
        .primary svg { width: 2rem; height: 2rem; fill: currentColor; }
        button.quiet { grid-row: 2; flex-direction: column; gap: 0; justify-content: flex-start; padding: var(--space-1) 0; font-size: var(--text-1); line-height: 1.05; white-space: normal; }
        .quiet svg { width: 1.75rem; height: 1.75rem; color: var(--accent); }

        @media (min-width: 700px) and (min-height: 500px) {
            grid-template: 4rem / minmax(16rem, 24rem) repeat(5, minmax(0, 7rem));
            justify-content: center;
            padding-bottom: var(--space-3);
            button.primary { grid-area: 1 / 1; }
            button.quiet { grid-row: 1; }
        }
        "#
    );
    let way_on = way_on(&language, notice, *is_at_start);
    let node = use_node_ref();
    use_effect_with((node.clone(), way_on.is_some()), |(node, _)| {
        dom::focus(dom::within(node, ".primary"))
    });
    let others = [
        (say!(language, "training-today"), Icon::SUN, Action::Training(TrainingAction::Today)),
        (
            say!(language, "training-title"),
            Icon::PUZZLE,
            Action::Training(TrainingAction::Start(None)),
        ),
        (say!(language, "card-title"), Icon::BARS, Action::Progress(ProgressAction::Open)),
        (say!(language, "sheet-own-set"), Icon::EASEL, Action::Show(SheetName::OwnSets)),
        (say!(language, "path-more"), Icon::MENU, Action::Show(SheetName::MoreToLearn)),
    ];
    html! {
        <div class={style} ref={node}>
            if let Some((label, action)) = way_on {
                <Button {label} icon={Icon::RESUME} weight={Weight::Primary} on_press={sends(on_action, action)} />
            }
            for (label, icon, action) in others {
                <Button {label} {icon} weight={Weight::Quiet} on_press={sends(on_action, action)} />
            }
        </div>
    }
}

/// After the last station there is still something to do each day.
fn way_on(language: &Language, notice: &PathNotice, is_at_start: bool) -> Option<(String, Action)> {
    let go_on = |name: String| say!(language, "learn-go-on", stage = name);
    Some(match notice {
        PathNotice::Fetching => return None,
        PathNotice::NotFetched => {
            (say!(language, "practice-again"), Action::Learn(LearnAction::Show))
        }
        PathNotice::WayOn { next: None, .. } => {
            (go_on(say!(language, "training-today")), Action::Training(TrainingAction::Today))
        }
        PathNotice::WayOn { next: Some(station), .. } => {
            let label = match is_at_start {
                true => say!(language, "learn-begin"),
                false => go_on(text::station(language, station)),
            };
            (label, Action::Path(PathAction::Enter(station.clone())))
        }
    })
}
