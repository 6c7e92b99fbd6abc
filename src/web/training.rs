//! The stock of puzzles on its way here.

use yew::prelude::*;

use super::platform::parts;
use super::senders::sends;
use super::widgets::{Button, Weight};
use crate::page::Action;
use crate::page::training::{StockWait, TrainingAction};
use crate::record::exercises::Stock;
use crate::text::{Language, say};

pub async fn fetch_stock() -> TrainingAction {
    let stock = parts::fetch("puzzles.csv").await.and_then(|text| Stock::read(&text));
    TrainingAction::StockArrived(stock.map(Into::into))
}

pub fn stock_sheet(language: &Language, wait: &StockWait, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="stack">
            if wait.has_failed {
                <p class="fault" role="alert">{ say!(language, "training-not-loaded") }</p>
            } else {
                <p role="status">{ say!(language, "training-loading") }</p>
            }
            <Button label={say!(language, "practice-again")} weight={Weight::Primary} is_idle={!wait.has_failed}
                on_press={sends(on_action, wait.wish.clone())} />
        </div>
    }
}
