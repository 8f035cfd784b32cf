//! Lines of text between crews. Each starts on a channel of its own, and everyone hears channel 0.

use super::*;
use crate::text::{shortened, until_nul};

const EVERYONE: u32 = 0;
/// Bytes of a relayed line, less its NUL.
const LINE_LIMIT: usize = 98;

fn line(sender: &[u8], separator: &str, text: &[u8]) -> Result<OwnedFrame> {
    let line = text::printable(&[sender, separator.as_bytes(), text].concat());
    let mut frame = OwnedFrame::zeroed(&layout::COMMS_HEARD);
    frame.set_text(shortened(&line, LINE_LIMIT)).map(|()| frame)
}

/// A client learns its channel only by finding these words in a line.
pub(super) fn tuning(name: &[u8], channel: u32) -> Result<OwnedFrame> {
    line(name, ":  | ", format!("TX/RX INITIATED ON CHANNEL {channel}").as_bytes())
}

fn channel_asked_for(text: &[u8]) -> Option<u32> {
    let (command, number) = str::from_utf8(text).ok()?.split_once(' ')?;
    number.trim().parse().ok().filter(|_| command.eq_ignore_ascii_case("/channel"))
}

impl ServerRules {
    /// The crews that hear what this one transmits, itself included.
    pub(super) fn tuned_to(&self, ship_id: u32) -> impl Iterator<Item = u32> {
        let channel = self.bridges.get(&ship_id).map(|bridge| bridge.channel);
        let hears = move |it: &Bridge| channel == Some(EVERYONE) || channel == Some(it.channel);
        self.bridges.iter().filter(move |(_, bridge)| hears(bridge)).map(|(&id, _)| id)
    }

    /// Relays a line, or changes the channel. Other commands are for the simulation.
    pub(super) fn transmit(
        &mut self,
        session: &mut Session,
        ship_id: u32,
        said: &Message,
    ) -> Result<()> {
        let (Message::CommsSay(spoken) | Message::DemonSay(spoken)) = said else { return Ok(()) };
        let text = until_nul(&spoken.text.bytes[..spoken.length.into()]);
        let name = session.crew(ship_id)?.name.clone();
        let heard = match (said, channel_asked_for(text)) {
            (Message::DemonSay(_), _) => {
                match objects::kept(session, spoken.id, &layout::SHIP_SDATA).and_then(Message::of) {
                    Some(Message::ShipSdata(scan)) => line(scan.name.text(), " | ", text)?,
                    _ => line(b"UNKNOWN", " | ", text)?,
                }
            }
            (_, Some(channel)) => {
                self.bridges.entry(ship_id).and_modify(|bridge| bridge.channel = channel);
                session.deliver(Audience::Crew(ship_id), tuning(&name, channel)?.frame());
                return Ok(());
            }
            _ if text.is_empty() || text.starts_with(b"/") => return Ok(()),
            _ => line(&name, ":  | ", text)?,
        };
        self.tuned_to(ship_id).for_each(|id| session.deliver(Audience::Crew(id), heard.frame()));
        Ok(())
    }
}
