"""Find, join, read and command a ship in Space Nerds In Space.

    with snisnet.Client(ship="Enterprise", password="secret") as client:
        client.throttle("80%")
        print(client.ship.fuel)

The modules `snisnet.snis068` and `snisnet.snis001` have every message of the two protocols.
"""

from . import errors, events
from ._abi import VERSION as __version__
from ._async_client import AsyncClient
from ._client import Client
from ._convert import level
from ._error import Error
from ._message import Message
from ._servers import Server, find, find_async
from ._state import (
    CargoBay,
    Cipher,
    Condition,
    Contact,
    Course,
    Deck,
    Display,
    Housing,
    Kind,
    Lamps,
    Mission,
    Object,
    Part,
    Robot,
    Scan,
    ShipState,
    Socket,
    Star,
    Stats,
    System,
    Waypoint,
)

__all__ = [
    "AsyncClient",
    "CargoBay",
    "Cipher",
    "Client",
    "Condition",
    "Contact",
    "Course",
    "Deck",
    "Display",
    "Error",
    "Housing",
    "Kind",
    "Lamps",
    "Message",
    "Mission",
    "Object",
    "Part",
    "Robot",
    "Scan",
    "Server",
    "ShipState",
    "Socket",
    "Star",
    "Stats",
    "System",
    "Waypoint",
    "__version__",
    "errors",
    "events",
    "find",
    "find_async",
    "level",
]
