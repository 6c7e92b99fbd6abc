//! The setting that reads the message aloud, which Settings and Learn both offer.

use yew::prelude::*;

use crate::page::settings::Settings;
use crate::text::say;
use crate::web::hooks::{use_has_voice, use_language};
use crate::web::senders::sends;
use crate::web::widgets::Checkbox;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    pub on_change: Callback<Settings>,
}

#[component]
pub fn AloudSwitch(&Props { settings, ref on_change }: &Props) -> Html {
    let language = use_language();
    let near = settings.aloud.then_some(language.locale());
    let far = settings.far_locale().filter(|&far| settings.aloud && Some(far) != near);
    let voices = [(near, use_has_voice(near)), (far, use_has_voice(far))];
    let silent = voices.into_iter().filter_map(|(locale, has_voice)| locale.filter(|_| !has_voice));
    let remarks = silent.map(|locale| say!(language, "settings-no-voice", name = locale.name));
    html! {
        <div>
            <Checkbox label={say!(language, "settings-aloud")} is_checked={settings.aloud}
                on_toggle={sends(on_change, Settings { aloud: !settings.aloud, ..settings })} />
            <p class="fault" role="status">{ language.sentences(remarks) }</p>
        </div>
    }
}
