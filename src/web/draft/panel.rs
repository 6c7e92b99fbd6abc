//! The tools for playing an exercise's solution. They take the place of the editor's.

use stylist::css;

use yew::prelude::*;

use crate::page::Announcement;
use crate::page::draft::DraftAction;
use crate::play::SolutionDraft;
use crate::text::say;
use crate::web::board::MoveEntry;
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, TextField, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: SolutionDraft,
    pub caption: String,
    /// The latest message, if it refuses a typed move.
    pub refusal: Option<Announcement>,
    pub on_line: Callback<String>,
    pub on_action: Callback<DraftAction>,
}

#[component]
pub fn SolutionPanel(Props { draft, caption, refusal, on_line, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        grid-area: record / record / entry;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-2);
        align-content: flex-start;
        margin-inline: var(--inset);
        padding: var(--space-1) var(--space-2) var(--space-2);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--card);

        h2 { color: var(--faint); font-size: var(--text-1); font-weight: 400; }
        ul { height: 3.25rem; overflow-y: auto; padding: 0; font-weight: 600; list-style: none; }
        .moves { display: grid; grid-template-columns: minmax(0, 1fr) auto auto; gap: 0.375rem; }
        .buttons { display: flex; flex-wrap: wrap; gap: 0.375rem; }
        .buttons button { flex: auto; padding-inline: var(--space-2); }

        @media (orientation: landscape) and (min-width: 520px) {
            grid-area: record / record / bottom;
            overflow-y: auto;
        }
        "#
    );
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| dom::focus_in_place(dom::within(node, "ul")));
    let solutions = draft.solutions();
    html! {
            <div class={style} ref={node}>
                <div>
                    <h2>{ say!(language, "compose-solution") }</h2>
                    <ul tabindex="0" aria-label={say!(language, "compose-solution")}>
                        for line in &solutions {
                            <li>{ language.line(&draft.start(), line) }</li>
                        }
                    </ul>
                </div>
                <div class="moves">
                    <MoveEntry refusal={refusal.clone()} is_for_moves_only=true {on_line} />
                    <Button label={say!(language, "compose-shorter")} picture={Icon::PREVIOUS.draw()}
                        is_idle={!draft.can_step_back()} on_press={sends(on_action, DraftAction::StepBack)} />
                    <Button label={say!(language, "compose-longer")} picture={Icon::NEXT.draw()}
                        is_idle={!draft.can_step_on()} on_press={sends(on_action, DraftAction::StepOn)} />
                </div>
                            <TextField label={say!(language, "compose-caption")} value={caption.clone()}
                    on_input={on_action.reform(DraftAction::Caption)} />
    <div class="buttons">
                    <Button label={say!(language, "set-up-cancel")} on_press={sends(on_action, DraftAction::Cancel)} />
                    <Button label={say!(language, "compose-another")} is_idle={draft.line().is_empty()}
                        on_press={sends(on_action, DraftAction::AnotherLine)} />
                    <Button label={say!(language, "compose-add")} weight={Weight::Primary} is_idle={solutions.is_empty()}
                        on_press={sends(on_action, DraftAction::Add)} />
                </div>
            </div>
        }
}
