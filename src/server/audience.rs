//! Choosing the clients that get a message.

use std::collections::BTreeMap;

use super::{ClientId, ClientInfo, Core, Crew};
use crate::Result;
use crate::protocol::ALL_ROLES;

/// Who is sent a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Every client.
    Everyone,
    /// In every crew, the clients that have any of these role bits.
    EveryCrew(u32),
    /// Every client of the crew with this id.
    Crew(u32),
    /// In one crew, the clients that have any of some roles.
    Roles {
        /// The crew.
        crew_id: u32,
        /// The role bits.
        roles: u32,
    },
    /// One client.
    Client(ClientId),
}

impl Audience {
    /// The clients of one crew, or of every crew, that have any of `roles`. [`ALL_ROLES`] also
    /// includes clients with no role.
    pub fn of(crew: Option<u32>, roles: u32) -> Self {
        match (crew, roles) {
            (None, ALL_ROLES) => Self::Everyone,
            (None, _) => Self::EveryCrew(roles),
            (Some(crew_id), ALL_ROLES) => Self::Crew(crew_id),
            (Some(crew_id), _) => Self::Roles { crew_id, roles },
        }
    }

    /// The crews that the audience names. A single client names none.
    fn crews(self, crews: &BTreeMap<u32, Crew>) -> impl Iterator<Item = (&u32, &Crew)> {
        match self {
            Self::Everyone | Self::EveryCrew(_) => crews.range(..),
            Self::Crew(crew_id) | Self::Roles { crew_id, .. } => crews.range(crew_id..=crew_id),
            Self::Client(_) => Default::default(),
        }
    }

    /// The clients that are in the audience if [`Audience::includes_roles_of`] agrees.
    pub(super) fn candidates(self, crews: &BTreeMap<u32, Crew>) -> impl Iterator<Item = ClientId> {
        let single = if let Self::Client(id) = self { Some(id) } else { None };
        single.into_iter().chain(self.crews(crews).flat_map(|(_, crew)| &crew.members).copied())
    }

    pub(super) fn includes_roles_of(self, client: &ClientInfo) -> bool {
        match self {
            Self::EveryCrew(roles) | Self::Roles { roles, .. } => client.roles & roles != 0,
            Self::Everyone | Self::Crew(_) | Self::Client(_) => true,
        }
    }
}

impl Core {
    /// Fails if the audience names a crew or a client that does not exist.
    pub fn check_audience(&self, audience: Audience) -> Result<()> {
        match audience {
            Audience::Everyone | Audience::EveryCrew(_) => Ok(()),
            Audience::Client(id) => self.client(id).map(drop),
            Audience::Crew(crew_id) | Audience::Roles { crew_id, .. } => {
                self.crew(crew_id).map(drop)
            }
        }
    }

    /// The clients in an audience.
    pub fn clients_in(&self, audience: Audience) -> impl Iterator<Item = ClientId> {
        audience.candidates(&self.crews).filter(move |id| {
            self.connections.get(id).is_some_and(|it| audience.includes_roles_of(&it.info))
        })
    }

    /// The ids of the crews that an audience names, empty crews included. A single client names none.
    pub fn crews_in(&self, audience: Audience) -> impl Iterator<Item = u32> {
        audience.crews(&self.crews).map(|(&crew_id, _)| crew_id)
    }
}
