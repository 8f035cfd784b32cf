//! Where a page can sit, and what it is shown and may do there.

use serde_json::{Map, Value};
use snisnet::bridge::station::Station;
use snisnet::bridge::station::command::{self, Command, Role};
use snisnet::bridge::station::contact::Displays;

use super::game::Game;
use crate::readouts::View;

/// One of the gateway's views.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Post {
    /// The list of stations, where every page starts.
    Entrance,
    Crew(Role),
    /// The captain sees what the crew sees, and gives no commands.
    Captain,
}

impl Post {
    pub fn named(name: &str) -> Option<Self> {
        let stations = Role::ALL.iter().copied().map(Self::Crew).chain([Self::Captain]);
        stations.into_iter().find(|post| post.name() == Some(name))
    }

    /// The station's name. The entrance is no station.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Entrance => None,
            Self::Crew(role) => Some(role.name()),
            Self::Captain => Some("captain"),
        }
    }

    pub fn allows(self, command: &Command) -> bool {
        // A page has no microphone, and its request would only take the floor from another crew.
        command.spec().name != "voice"
            && matches!(self, Self::Crew(role) if command.is_allowed_for(role))
    }

    /// Whether the object that a command gives by its id, if any, is a scanned contact here. The
    /// server takes any id, and would tell a page about an object that the sensors do not show.
    pub fn knows_object_of(self, command: &Command, station: &Station) -> bool {
        // These two need no scan, and the station itself refuses what no display shows.
        let only_points = matches!(command.spec().name, "aim at" | "beam at");
        let Some(id) = command.object_id().filter(|_| !only_points) else { return true };
        station.contacts(self.displays()).iter().any(|it| it.id == id && it.scanned.is_on())
    }

    /// The names of the commands that this post has in the station's game.
    pub fn commands(self, station: &Station) -> Vec<&'static str> {
        let Self::Crew(role) = self else { return Vec::new() };
        let own = command::ALL.iter().filter(|spec| spec.roles.contains(&role));
        own.filter(|spec| spec.is_in(station.game().station)).map(|spec| spec.name).collect()
    }

    /// The displays whose contacts this post is sent.
    pub fn displays(self) -> Displays {
        match self {
            Self::Crew(Role::Navigation) => Displays::NAVIGATION,
            Self::Crew(Role::Weapons) => Displays::WEAPONS | Displays::GUNSIGHT,
            Self::Crew(Role::Science | Role::Comms) => Displays::SCIENCE | Displays::LONG_RANGE,
            Self::Captain => Displays::NAVIGATION | Displays::WEAPONS | Displays::SCIENCE,
            Self::Crew(Role::Engineering | Role::Damcon) | Self::Entrance => Displays::NONE,
        }
    }

    /// What this post shows besides the ship and the contacts.
    ///
    /// `read` has the views that other posts have needed on this tick, since each is costly to read.
    pub fn views(self, game: &Game, read: &mut Map<String, Value>) -> Map<String, Value> {
        let views: &[View] = match self {
            Self::Entrance => &[],
            Self::Crew(Role::Navigation) => &[View::Mission, View::Scan, View::Stars],
            Self::Crew(Role::Weapons | Role::Science) => &[View::Mission, View::Scan],
            Self::Crew(Role::Engineering) => &[View::Mission, View::Shields],
            Self::Crew(Role::Comms) => &[View::Mission, View::Cipher],
            Self::Crew(Role::Damcon) => &[View::Mission, View::Deck],
            Self::Captain => &[View::Mission],
        };
        let mut all = Map::new();
        for view in views {
            let value = if matches!(view, View::Mission | View::Scan) {
                read.entry(view.name()).or_insert_with(|| view.read(game.station())).clone()
            } else {
                view.read(game.station())
            };
            all.insert(view.name().into(), value);
        }
        if let Some(Value::Object(deck)) = all.get_mut(View::Deck.name()) {
            deck.values_mut().for_each(key_by_id);
        }
        if matches!(self, Self::Crew(Role::Comms) | Self::Captain) {
            all.insert("log".into(), game.log());
        }
        all
    }
}

/// Turns an array of things with ids into an object, since a patch can only replace a whole array.
fn key_by_id(value: &mut Value) {
    if let Value::Array(items) = value {
        *value = items.drain(..).map(|item| (item["id"].to_string(), item)).collect();
    }
}
