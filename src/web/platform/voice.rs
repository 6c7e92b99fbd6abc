//! Which of the device's voices suits the player.

use gloo::utils::window;
use web_sys::SpeechSynthesisVoice;

use crate::text::Locale;

/// Firefox on Android gives tags such as `eng-US-f000` and `deu-DEU-f00`.
#[rustfmt::skip]
const LONG_LANGUAGES: [(&str, &str); 8] = [
    ("eng", "en"), ("deu", "de"), ("spa", "es"), ("fra", "fr"), ("por", "pt"), ("rus", "ru"),
    ("zho", "zh"), ("cmn", "zh"),
];
/// Other regions of these languages mostly begin with their short code.
#[rustfmt::skip]
const LONG_REGIONS: [(&str, &str); 6] =
    [("aut", "at"), ("chl", "cl"), ("chn", "cn"), ("irl", "ie"), ("mex", "mx"), ("prt", "pt")];
/// Apple lists joke and robot voices too, under other names than this.
const APPLE_STANDARD: &str = "com.apple.voice.";

/// Only a voice that sends no text off the device. The player's region counts first, since WebKit
/// marks every voice as the default.
pub fn choose(
    voices: impl Iterator<Item = SpeechSynthesisVoice>,
    locale: Locale,
) -> Option<SpeechSynthesisVoice> {
    let (own_regions, translations_region) = (own_regions(locale), region_of(locale.tag));
    let is_fit = |voice: &SpeechSynthesisVoice| {
        voice.local_service() && locale_of(&voice.lang()) == Some(locale)
    };
    voices.filter(is_fit).min_by_key(|voice| {
        let region = region_of(&voice.lang());
        (
            own_regions.iter().take_while(|&own| Some(own) != region.as_ref()).count(),
            !voice.default(),
            region != translations_region,
            !voice.voice_uri().starts_with(APPLE_STANDARD),
        )
    })
}

/// Those of the browser's languages, and first those of this one.
fn own_regions(locale: Locale) -> Vec<String> {
    let tags = window().navigator().languages();
    let (same, others): (Vec<String>, Vec<String>) = tags
        .iter()
        .filter_map(|tag| tag.as_string())
        .partition(|tag| locale_of(tag) == Some(locale));
    same.iter().chain(&others).filter_map(|tag| region_of(tag)).collect()
}

fn locale_of(tag: &str) -> Option<Locale> {
    let language = tag.split(['-', '_']).next()?;
    Locale::of_tag(shortened(language, &LONG_LANGUAGES).unwrap_or(language))
}

/// In lower case. A script, as in `zh-Hans-CN`, has four letters.
fn region_of(tag: &str) -> Option<String> {
    let region = tag.split(['-', '_']).skip(1).find(|part| part.len() < 4)?;
    Some(shortened(region, &LONG_REGIONS).or(region.get(..2))?.to_ascii_lowercase())
}

fn shortened(code: &str, codes: &[(&str, &'static str)]) -> Option<&'static str> {
    codes.iter().find(|(long, _)| long.eq_ignore_ascii_case(code)).map(|&(_, short)| short)
}
