//! The tools for playing an exercise's solution. They take the place of the editor's.

use stylist::css;

use yew::prelude::*;

use crate::page::Action;
use crate::page::draft::{DraftAction, DraftScreen};
use crate::page::sets::{SetsAction, Teaching};
use crate::text::{self, Language, say};
use crate::web::board::MoveEntry;
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Select, SelectOption, TextField, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: DraftScreen,
    pub teaching: Teaching,
    pub on_line: Callback<String>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn SolutionPanel(Props { screen, teaching, on_line, on_action }: &Props) -> Html {
    let DraftScreen { draft, caption, message, .. } = screen;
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
        li button { min-height: 1.5rem; text-align: left; cursor: pointer; }
        li button[aria-current] { color: var(--accent); }
        .about { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0.375rem; }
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
    let (solutions, shown, send) =
        (draft.solutions(), draft.line(), on_action.reform(Action::Draft));
    let save = if screen.is_correction() {
        say!(language, "compose-save")
    } else {
        say!(language, "compose-add")
    };
    html! {
        <div class={style} ref={node}>
            <div>
                <h2>{ say!(language, "compose-solution") }</h2>
                <ul tabindex="0" aria-label={say!(language, "compose-solution")}>
                    for (index, line) in solutions.iter().enumerate() {
                        <li>
                            <button aria-current={shown.starts_with(line).then_some("true")}
                                onclick={send.reform(move |_| DraftAction::TakeUp(index))}>
                                { language.line(&draft.start(), line) }
                            </button>
                        </li>
                    }
                </ul>
            </div>
            <div class="moves">
                <MoveEntry refusal={message.of_refused_line()} is_for_moves_only=true {on_line} />
                <Button label={say!(language, "compose-shorter")} picture={Icon::PREVIOUS.draw()}
                    is_idle={!draft.can_step_back()} on_press={sends(&send, DraftAction::StepBack)} />
                <Button label={say!(language, "compose-longer")} picture={Icon::NEXT.draw()}
                    is_idle={!draft.can_step_on()} on_press={sends(&send, DraftAction::StepOn)} />
            </div>
            <div class="about">
                <TextField label={say!(language, "compose-caption")} value={caption.clone()}
                    on_input={send.reform(DraftAction::Caption)} />
                if !screen.is_correction() && teaching.changeable().next().is_some() {
                    { destination(&language, teaching, on_action) }
                }
            </div>
            <div class="buttons">
                <Button label={say!(language, "set-up-cancel")} on_press={sends(&send, DraftAction::Cancel)} />
                <Button label={say!(language, "compose-another")} is_idle={shown.is_empty()}
                    on_press={sends(&send, DraftAction::AnotherLine)} />
                <Button label={save} weight={Weight::Primary} is_idle={solutions.is_empty()}
                    on_press={sends(&send, DraftAction::Save)} />
            </div>
        </div>
    }
}

fn destination(language: &Language, teaching: &Teaching, on_action: &Callback<Action>) -> Html {
    let sets =
        teaching.changeable().map(|own| (Some(own.id()), text::set_title(language, &own.set)));
    let (ids, names): (Vec<_>, Vec<_>) =
        [(None, say!(language, "new-set"))].into_iter().chain(sets).unzip();
    let options = Vec::from_iter(
        names.into_iter().map(|name| SelectOption { name: name.into(), lang: None }),
    );
    let chosen = ids.iter().position(|&id| id == teaching.destination()).unwrap_or(0);
    let on_choose = on_action
        .reform(move |index: usize| SetsAction::Aim(ids.get(index).copied().flatten()).into());
    html! { <Select label={say!(language, "compose-set")} {options} {chosen} {on_choose} /> }
}
