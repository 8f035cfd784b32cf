//! Commands on their way to a ship that comes and goes.
//!
//! A setting stands for a lever, which stays where it is: its last value is kept, and sent again
//! whenever the ship may have lost it. An action is for the moment, and is never kept.

use snisnet::client::Client;
use snisnet::protocol::{Frame, OwnedFrame};
use snisnet::{Error, ErrorKind, Result};

use crate::instruction::Instruction;

/// How many actions are named when a server takes its welcome back.
const MOST_DOUBTS: usize = 64;

#[derive(Default)]
pub struct Controls {
    /// One for each row that has been set, oldest first.
    settings: Vec<Setting>,
    /// The lines of actions that were sent before the crew was accepted.
    doubts: Vec<u64>,
}

struct Setting {
    /// Of its row in the newest protocol that has it, so that it is known with no server.
    code: u32,
    line: u64,
    instruction: Instruction,
    /// Whether it has gone to a ship that was accepted.
    is_settled: bool,
}

impl Controls {
    /// Sends a line's instruction, or keeps it, or says why not.
    pub fn obey(&mut self, client: &mut Client, line: u64, instruction: Instruction) -> Result<()> {
        let (is_joined, is_settled) = (client.ship_id().is_some(), client.visit().is_accepted);
        if is_joined {
            client.send_for_own_ship(instruction.request(client.protocol())?)?;
        }
        let row = instruction.likely_request()?.layout();
        if row.meaning.is_setting {
            self.settings.retain(|old| old.code != row.code);
            self.settings.push(Setting { code: row.code, line, instruction, is_settled });
        } else if !is_joined {
            let message = "there is no connection, and an action is not kept for later";
            return Err(Error::new(ErrorKind::State, message));
        } else if !is_settled && self.doubts.len() < MOST_DOUBTS {
            self.doubts.push(line);
        }
        Ok(())
    }

    /// Sends the settings that the ship may lack. Gives the lines that this server cannot take.
    pub fn restore(&mut self, client: &mut Client) -> Vec<(u64, Error)> {
        let (mut refused, is_accepted) = (Vec::new(), client.visit().is_accepted);
        if client.ship_id().is_some() {
            self.settings.retain_mut(|setting| {
                if setting.is_settled {
                    return true;
                }
                setting.is_settled = is_accepted;
                let request = setting.instruction.request(client.protocol());
                let sent = request.and_then(|request| client.send_for_own_ship(request));
                sent.map_err(|cause| refused.push((setting.line, cause))).is_ok()
            });
        }
        refused
    }

    /// A switch that the whole crew shares, such as red alert, stays as anyone last left it.
    pub fn hear(&mut self, message: Frame) {
        let row = message.layout();
        if row.meaning.is_setting
            && let Some(ours) = self.settings.iter_mut().find(|it| it.code == row.code)
        {
            ours.instruction = Instruction::Heard(OwnedFrame::from(message));
        }
    }

    pub fn handle_accepted(&mut self) {
        self.doubts.clear();
    }

    /// The next ship may be a new one, or an old copy.
    pub fn handle_lost(&mut self) {
        self.settings.iter_mut().for_each(|setting| setting.is_settled = false);
    }

    /// Takes the lines of the actions that went to a ship which the server did not keep.
    pub fn take_doubts(&mut self) -> impl Iterator<Item = (u64, Error)> {
        let message = "it was sent, but the server did not keep the ship that it went to";
        self.doubts.drain(..).map(move |line| (line, Error::new(ErrorKind::Rejected, message)))
    }
}
