//! Lines of text between crews. Each crew starts on a channel of its own, and all hear channel 0.

use super::*;
use crate::text::{shortened, until_nul};

const BROADCAST_CHANNEL: u32 = 0;
/// The most bytes in a relayed line, not counting its NUL.
const MAX_LINE_BYTES: usize = 98;

fn line(sender: &[u8], separator: &str, text: &[u8]) -> Result<OwnedFrame> {
    let line = text::printable(&[sender, separator.as_bytes(), text].concat());
    let mut frame = OwnedFrame::zeroed(&layout::COMMS_HEARD);
    frame.set_text(shortened(&line, MAX_LINE_BYTES)).map(|()| frame)
}

/// The line that tells a crew its channel. The game's client learns the channel only by finding
/// these words in a line.
pub(super) fn channel_line(name: &[u8], channel: u32) -> Result<OwnedFrame> {
    line(name, ":  | ", format!("TX/RX INITIATED ON CHANNEL {channel}").as_bytes())
}

/// The number in a `/channel N` command.
fn parse_channel_command(text: &[u8]) -> Option<u32> {
    let (command, number) = str::from_utf8(text).ok()?.split_once(' ')?;
    number.trim().parse().ok().filter(|_| command.eq_ignore_ascii_case("/channel"))
}

impl Server {
    /// The crews that hear what one crew says, that crew included.
    pub(super) fn crews_that_hear(&self, ship_id: u32) -> Vec<Audience> {
        let Some(channel) = self.crews.get(&ship_id).map(|crew| crew.channel) else {
            return Vec::new();
        };
        let tuned =
            self.crews.iter().filter(|(_, it)| [BROADCAST_CHANNEL, it.channel].contains(&channel));
        tuned.map(|(&id, _)| Audience::Crew(id)).collect()
    }

    /// Relays a COMMS_SAY or a DEMON_SAY, or changes the crew's channel. Other commands, which start
    /// with "/", are left to the application.
    pub(super) fn relay_comms(&mut self, ship_id: u32, message: &Message) -> Result<()> {
        let (Message::CommsSay(said) | Message::DemonSay(said)) = message else { return Ok(()) };
        let text = until_nul(&said.text.bytes[..said.length.into()]);
        let name = self.core().crew(ship_id)?.name.clone();
        let heard = if let Message::DemonSay(_) = message {
            let speaker = objects::stored_name(&self.bridge, said.id);
            line(speaker.as_ref().map_or(b"UNKNOWN", CText::text), " | ", text)?
        } else if let Some(channel) = parse_channel_command(text) {
            self.crews.entry(ship_id).and_modify(|crew| crew.channel = channel);
            self.bridge.send(Audience::Crew(ship_id), channel_line(&name, channel)?.frame());
            return Ok(());
        } else if text.is_empty() || text.starts_with(b"/") {
            return Ok(());
        } else {
            line(&name, ":  | ", text)?
        };
        for audience in self.crews_that_hear(ship_id) {
            self.bridge.send(audience, heard.frame());
        }
        Ok(())
    }
}
