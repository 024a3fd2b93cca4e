//! Sound on Linux, through PulseAudio or PipeWire's stand-in for it.

use std::error::Error;

use pulseaudio::{AsPlaybackSource, Client, PlaybackStream, protocol};

use super::{Note, wave};

const RATE: u32 = 44_100;
/// 100 ms of 16-bit samples. The server's default of 2 s would hold a short melody back.
const BUFFER_BYTES: u32 = RATE / 10 * 2;

pub(super) struct Output(Client);

impl Output {
    pub fn open() -> Result<Output, Box<dyn Error>> {
        let client = Client::from_env(c"Tictactone");
        Ok(Output(
            client
                .map_err(|error| format!("no PulseAudio or PipeWire server answered ({error})"))?,
        ))
    }

    /// Plays until the returned value is dropped.
    pub fn play(&self, notes: &'static [Note]) -> Result<PlaybackStream, Box<dyn Error>> {
        let mut params = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            ..Default::default()
        };
        params.buffer_attr.target_length = BUFFER_BYTES;
        params.flags.adjust_latency = true;

        let mut bytes = wave::samples(notes, RATE)
            .flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
        let fill = move |buffer: &mut [u8]| {
            buffer.fill_with(|| bytes.next().unwrap_or(0));
            buffer.len()
        };
        Ok(pollster::block_on(self.0.create_playback_stream(params, fill.as_playback_source()))?)
    }
}
