//! What a protocol's things are called in C, and the files that they go to.

use snisnet::bridge::snis001;
use snisnet::protocol::{Layout, Protocol, ValueSet};

pub struct Names {
    pub protocol: &'static Protocol,
    /// Its folder in `src/bridge`, and its name in Wireshark.
    pub folder: String,
    /// Its header, less `.h`.
    pub header: String,
    /// Its reference, in `docs`.
    pub page: String,
    /// What its types start with.
    pub types: String,
    /// What its values start with.
    pub values: String,
    /// What its rows start with.
    pub rows: String,
    /// The member of a message that says which row it is.
    pub selector: &'static str,
}

impl Names {
    pub fn of(protocol: &'static Protocol) -> Self {
        let folder = protocol.tag.to_lowercase();
        // The first protocol was named before there was a second.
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

    /// What the values of a set start with.
    pub fn set(&self, set: &ValueSet) -> String {
        format!("{}{}_", self.values, set.name.to_uppercase())
    }
}
