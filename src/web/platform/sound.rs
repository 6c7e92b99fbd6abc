//! Quiet sounds, synthesised from a few fading tones.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

const VOLUME: f32 = 0.18;
const SILENCE: f32 = 0.001;

#[derive(Clone, Copy)]
pub enum Sound {
    Move,
    Capture,
    Check,
    Refusal,
    End,
    LowTime,
}

impl Sound {
    /// Each tone's pitch in hertz, and its start and length in seconds.
    fn tones(self) -> &'static [(f32, f64, f64)] {
        match self {
            Sound::Move => &[(330.0, 0.0, 0.07)],
            Sound::Capture => &[(440.0, 0.0, 0.05), (260.0, 0.045, 0.09)],
            Sound::Check => &[(520.0, 0.0, 0.09), (690.0, 0.08, 0.16)],
            Sound::Refusal => &[(190.0, 0.0, 0.12), (160.0, 0.11, 0.16)],
            Sound::End => &[(392.0, 0.0, 0.3), (494.0, 0.12, 0.3), (587.0, 0.24, 0.5)],
            Sound::LowTime => &[(880.0, 0.0, 0.1), (880.0, 0.18, 0.1)],
        }
    }
}

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Opening the audio device can block for a tenth of a second, so it is best done while
    /// nobody is waiting. The browser keeps it silent until the first gesture.
    pub fn prepare(&mut self) {
        if self.0.is_none() {
            self.0 = AudioContext::new().ok();
            // The first oscillator builds tables that all later ones share.
            _ = self.0.as_ref().map(AudioContext::create_oscillator);
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.prepare();
        _ = self.0.as_ref().map(|context| play_on(context, sound));
    }
}

fn play_on(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    if context.state() != AudioContextState::Running {
        _ = context.resume()?;
    }
    for &(pitch, delay, length) in sound.tones() {
        let (tone, fader) = (context.create_oscillator()?, context.create_gain()?);
        let start = context.current_time() + delay;
        tone.frequency().set_value(pitch);
        fader
            .gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(SILENCE, start + length)?;
        tone.connect_with_audio_node(&fader)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)?;
    }
    Ok(())
}
