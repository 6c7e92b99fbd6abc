//! The New game form. It asks for the opponent and the clock, and the rest is one step further.

mod clock;
mod fair;
mod help;
mod mini_games;
mod names;
mod options;
mod strength;
mod wooden_board;

use std::rc::Rc;

use stylist::css;
use web_sys::Element;
use yew::prelude::*;

use crate::game::{GameId, Plain, WoodenClock};
use crate::learn::Standings;
use crate::rules::{Position, Variant};
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::sheets::form_draft::{FormDraft, use_form};
use crate::web::sheets::form_parts::FormFooter;
use crate::web::sheets::menu::list;
use crate::web::widgets::{Icon, choices};
use clock::ClockFields;
use fair::make_it_fair;
use help::help;
use mini_games::mini_games;
use names::names;
use options::MoreOptions;
use strength::strength;

use crate::page::Action;
use crate::page::editor::EditorAction;
use crate::page::new_game::{FormError, NewGameForm, Opponent, WayIn};
use crate::page::pair::Pairs;
use crate::page::settings::Seating;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: FormDraft<GameId, NewGameForm>,
    pub open_game: GameId,
    pub last_choices: NewGameForm,
    pub way_in: Option<WayIn>,
    pub standings: Standings,
    pub pairs: Pairs,
    /// Whoever is learning.
    pub player: Plain,
    /// The position in the editor, if the player comes from there.
    pub set_up: Option<Position>,
    pub seating: Seating,
    pub waiting_clocks: Rc<[WoodenClock]>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn NewGameSheet(props: &Props) -> Html {
    let language = use_language();
    let mut last_choices = props.last_choices.clone();
    last_choices.put_odds_on_ladder();
    last_choices.name_player(&props.player);
    let form = use_form(&props.draft, props.open_game, last_choices);
    let player = props.player.clone();
    let on_opponent = form.edit(move |form, opponent| {
        form.seat(opponent, form.own_side);
        form.name_player(&player);
    });
    // A draft may be from before the player was changed.
    let mut opened = NewGameForm::clone(&form);
    props.way_in.into_iter().for_each(|way| opened.preselect(way));
    if props.set_up.is_some() {
        opened.come_to_screen();
    }
    opened.name_player(&props.player);
    let (news, set_form) = ((opened != *form).then_some(opened), form.setter());
    use_effect_with((props.way_in, props.player.clone()), move |_| {
        news.into_iter().for_each(|form| set_form.emit(form));
    });

    // A fault shows from a refused Start until it is corrected.
    let (node, refusals) = (use_node_ref(), use_state(|| 0_u32));
    let fault = form.read(props.set_up, &props.standings).err();
    let shown_fault = fault.filter(|_| *refusals > 0);
    use_effect_with((node.clone(), *refusals), |(node, _)| show_wrong_field(node));
    let onsubmit = {
        let (form, on_action) = (form.clone(), props.on_action.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match fault {
                None => on_action.emit(Action::StartGame(NewGameForm::clone(&form).into())),
                Some(_) => refusals.set(*refusals + 1),
            }
        }
    };
    // Whoever came for a mini-game sees those first.
    let leads_with_mini_games = matches!(props.way_in, Some(WayIn::MiniGame(_)));
    let is_wooden = form.opponent == Opponent::WoodenBoard;
    let names = names(&language, &form, &props.pairs, &props.on_action);
    // The opponents share a row, and six clocks make two.
    let in_thirds = css!(
        "& > fieldset label { flex-basis: 30%; line-height: 1.1; }
        & > fieldset:first-child label { flex-basis: 20%; }"
    );
    html! {
        // The form takes the focus itself: starting in a field would raise a phone's keyboard.
        <form class="stack" ref={node} tabindex="-1" autofocus=true {onsubmit}>
            if is_wooden {
                { wooden_board::ways_back(&language, &props.waiting_clocks, &props.on_action) }
            }
            if leads_with_mini_games && form.variant == Variant::Mini {
                { mini_games(&language, &form) }
            }
            <div class={classes!("stack", in_thirds)}>
                { opponent(&language, form.opponent, props.set_up.is_some(), on_opponent) }
                if form.offers_fair(props.set_up) {
                    { make_it_fair(&language, &form, &props.pairs, names.clone()) }
                }
                if form.opponent == Opponent::Computer {
                    <div>
                        { strength(&language, &form, &props.standings) }
                        { help(&language, &form, &props.standings) }
                    </div>
                }
                if form.opponent == Opponent::Friend {
                    <p class="remark">{ say!(language, "form-no-clock-by-link") }</p>
                } else {
                    <ClockFields clock={form.clock.clone()} fault={shown_fault} is_needed={is_wooden}
                        on_change={form.edit(|form, clock| form.clock = clock)} />
                }
            </div>
            if is_wooden {
                { names }
                <p class="remark">{ say!(language, "wooden-remark") }</p>
            } else {
                <MoreOptions form={form.clone()} set_up={props.set_up} seating={props.seating} fault={shown_fault}
                    has_mini_games={!leads_with_mini_games} names={(!form.is_fair(props.set_up)).then_some(names)} />
            }
            if props.set_up.is_none() {
                { list(vec![(say!(language, "sheet-editor"), Icon::BOARD, Action::Editor(EditorAction::Open))], &props.on_action) }
            }
            <FormFooter label={say!(language, "form-start")}
                fault={shown_fault.map(|fault| complaint(&language, fault))} />
        </form>
    }
}

fn opponent(
    language: &Language,
    chosen: Opponent,
    is_set_up: bool,
    on_choose: Callback<Opponent>,
) -> Html {
    let name = |opponent| match opponent {
        Opponent::Here => say!(language, "form-opponent-here"),
        Opponent::Friend => say!(language, "form-opponent-friend"),
        Opponent::Computer => say!(language, "form-opponent-computer"),
        Opponent::WoodenBoard => say!(language, "wooden-name"),
    };
    let mut offered = Opponent::ALL.to_vec();
    offered.retain(|&opponent| !(is_set_up && opponent == Opponent::WoodenBoard));
    choices(say!(language, "form-opponent"), &offered, chosen, name, on_choose)
}

fn show_wrong_field(form: &NodeRef) {
    let Some(field) = dom::within(form, "[aria-invalid]") else { return };
    let folded: Option<Element> = field.closest("details").ok().flatten();
    _ = folded.map(|details| details.set_attribute("open", ""));
    field.scroll_into_view_with_bool(false);
    dom::focus_in_place(Some(field));
}

fn complaint(language: &Language, fault: FormError) -> String {
    match fault {
        FormError::Clock(field) => clock::complaint(language, field),
        FormError::StartNumber => say!(language, "bad-start-number"),
    }
}
