//! The C name prefixes and the file names that each protocol uses.

use snisnet::bridge::snis001;
use snisnet::protocol::{Layout, Protocol, ValueSet};

pub struct Names {
    pub protocol: &'static Protocol,
    /// The protocol's folder in `src/bridge`, which is also its name in Wireshark.
    pub folder: String,
    /// The name of its header, without `.h`.
    pub header: String,
    /// The file name of its reference page in `docs`.
    pub page: String,
    /// The prefix of its C types.
    pub types: String,
    /// The prefix of its constants and named values.
    pub values: String,
    /// The prefix of the macros that identify its messages.
    pub rows: String,
    /// The member of the C message struct that identifies the message.
    pub selector: &'static str,
}

impl Names {
    pub fn of(protocol: &'static Protocol) -> Self {
        let folder = protocol.tag.to_lowercase();
        // SNIS001's names have no version number, because they were released before there was a
        // second protocol.
        if *protocol == snis001::PROTOCOL {
            return Self {
                protocol,
                folder,
                header: "messages".into(),
                page: "messages.md".into(),
                types: "snisnet_".into(),
                values: "SNISNET_".into(),
                rows: "SNISNET_OP_".into(),
                selector: "opcode",
            };
        }
        let number = protocol.tag.trim_start_matches(char::is_alphabetic);
        Self {
            protocol,
            header: folder.clone(),
            folder,
            page: format!("messages-{number}.md"),
            types: format!("snisnet_{number}_"),
            values: format!("SNISNET_{number}_"),
            rows: format!("SNISNET_{number}_"),
            selector: "type",
        }
    }

    pub fn row(&self, layout: &Layout) -> String {
        format!("{}{}", self.rows, layout.name)
    }

    /// The prefix of the values in `set`.
    pub fn set(&self, set: &ValueSet) -> String {
        format!("{}{}_", self.values, set.name.to_uppercase())
    }
}
