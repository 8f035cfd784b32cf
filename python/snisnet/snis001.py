# Generated from src/bridge/snis001/ by `make generate`.
"""The messages of SNIS001, and their named values."""

from __future__ import annotations

from dataclasses import dataclass

from ._message import Message

ROLE_MAIN = 0x001
"""Role: the main screen. A client's roles decide which events it is sent."""
ROLE_NAVIGATION = 0x002
"""Role: the navigation station."""
ROLE_WEAPONS = 0x004
"""Role: the weapons station."""
ROLE_ENGINEERING = 0x008
"""Role: the engineering station."""
ROLE_SCIENCE = 0x010
"""Role: the science station."""
ROLE_COMMS = 0x020
"""Role: the comms station."""
ROLE_DEBUG = 0x040
"""Role: the game master's map, without its controls."""
ROLE_DEMON = 0x080
"""Role: the game master, whom the game calls a demon."""
ROLE_DAMCON = 0x100
"""Role: the damage-control station."""
ROLE_SOUND = 0x200
"""Role: playing the crew's sounds. It is not a station."""
ROLE_ALL = 0xFFFFFFFF
"""Every role."""
SCREEN_MAIN = 0
"""The main screen, as a display_mode."""
SCREEN_NAVIGATION = 1
"""Navigation, as a display_mode."""
SCREEN_WEAPONS = 2
"""Weapons, as a display_mode."""
SCREEN_ENGINEERING = 3
"""Engineering, as a display_mode."""
SCREEN_SCIENCE = 4
"""Science, as a display_mode."""
SCREEN_COMMS = 5
"""Comms, as a display_mode."""
SCREEN_DEBUG = 6
"""The game master's map, as a display_mode."""
SCREEN_DEMON = 7
"""The game master's controls, as a display_mode."""
SCREEN_DAMCON = 8
"""Damage control, as a display_mode."""
LEFT = 1
"""A turn that lowers the heading."""
RIGHT = 2
"""A turn that raises the heading."""
ASTERN = 1
"""Thrust tail first, which the game's own header calls "forwards"."""
AHEAD = 2
"""Thrust nose first."""
NARROWER = 1
"""Makes the science beam one degree narrower."""
WIDER = 2
"""Makes the science beam one degree wider."""
SOUND_EXPLOSION = 1
"""The sound of a kill."""
SOUND_TORPEDO = 2
"""The sound of a torpedo's launch, and of a hit that does not kill."""
SOUND_PHASER = 3
"""The sound of a phaser shot."""
DECK_ROBOT = 0
"""The deck's robot."""
DECK_WARP_DRIVE = 1
"""The deck's warp drive."""
DECK_SENSOR_ARRAY = 2
"""The deck's sensor array."""
DECK_COMMUNICATIONS = 3
"""The deck's communications."""
DECK_NAVIGATION = 4
"""The deck's navigation."""
DECK_PHASER_BANK = 5
"""The deck's phaser bank."""
DECK_TORPEDO_SYSTEM = 6
"""The deck's torpedo system."""
DECK_SHIELD_SYSTEM = 7
"""The deck's shield system."""
DECK_SOCKET = 8
"""A socket on the deck."""
DEMON_ATTACK = 1
"""The game master's order to attack, which is the only order."""
NO_ID = 0xFFFFFFFF
"""The id that stands for "no object"."""
MAX_NAME_LENGTH = 19
"""The most bytes in a ship's name or a password, not counting the NUL."""
MAX_MESSAGE_LENGTH = 2053
"""The length of the longest message in bytes."""


@dataclass(frozen=True)
class _Ship(Message):
    """A crew's ship. Its angles are radians, clockwise from up: (sin h, -cos h)."""

    id: int = 0
    """The object's id."""
    alive: int = 0
    """1 while the ship is alive, and 0 while it is dead."""
    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""
    vx: float = 0.0
    """How far the ship moved along x in the last tick, in world units."""
    vy: float = 0.0
    """How far the ship moved along y in the last tick, in world units."""
    heading: float = 0.0
    """The direction of the ship's nose, in radians."""
    torpedoes: int = 0
    """The number of torpedoes in store, not counting those in the tubes."""
    power: int = 0
    """The reactor's output. 0xFFFFFFFF is 100%."""
    gun_heading: float = 0.0
    """The direction of the gun in radians. It is absolute, not relative to the ship."""
    sci_heading: float = 0.0
    """The direction of the science beam in radians. It is absolute, not relative to the ship."""
    sci_beam_width: float = 0.0
    """The science beam's full width, in radians."""
    tubes: int = 0
    """The high four bits count the loaded torpedoes, and the low four bits those that are loading.
    """
    throttle: int = 0
    """The position of the throttle, from 0 to 255."""
    rpm: int = 0
    """The reactor's speed, from 0 to 255."""
    fuel: int = 0
    """The fuel that is left. 0xFFFFFFFF is a full tank."""
    temp: int = 0
    """The reactor's temperature, from 0 to 255."""
    pwr_maneuvering: int = 0
    """The power allocated to maneuvering, from 0 to 255."""
    pwr_warp: int = 0
    """The power allocated to the warp drive, from 0 to 255."""
    pwr_impulse: int = 0
    """The power allocated to the impulse drive, from 0 to 255."""
    pwr_sensors: int = 0
    """The power allocated to the sensors, from 0 to 255."""
    pwr_comms: int = 0
    """The power allocated to comms, from 0 to 255."""
    pwr_phaserbanks: int = 0
    """The power allocated to the phaser banks, from 0 to 255."""
    pwr_shields: int = 0
    """The power allocated to the shields, from 0 to 255."""
    scizoom: int = 0
    """The science station's zoom, from 0 to 255, which sets its range."""
    warpdrive: int = 0
    """The warp drive's charge, from 0 to 255. 255 is warp 10."""
    requested_warpdrive: int = 0
    """The charge that the crew has asked for, toward which warpdrive moves."""
    requested_shield: int = 0
    """The strength that the crew has asked for, toward which shield_strength in SHIP_SDATA moves.
    """
    phaser_charge: int = 0
    """The phaser's charge, from 0 to 255."""
    phaser_wavelength: int = 0
    """The phaser's wavelength, on the same scale as a target's shield_wavelength."""

    _member = "ship"


@dataclass(frozen=True)
class _Place(Message):
    """A starbase or a planet."""

    id: int = 0
    """The object's id."""
    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""

    _member = "place"


@dataclass(frozen=True)
class _Shot(Message):
    """A laser or a torpedo in flight."""

    id: int = 0
    """The object's id."""
    ship_id: int = 0
    """The id of the ship that fired it."""
    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""
    vx: float = 0.0
    """The velocity along x, in world units per tick."""
    vy: float = 0.0
    """The velocity along y, in world units per tick."""

    _member = "shot"


@dataclass(frozen=True)
class _Login(Message):
    """A client's login. The name and the password together identify a crew."""

    role: int = 0
    """The client's roles, as ROLE_ bits."""
    shipname: str = ""
    """The ship's name, of ASCII letters and digits."""
    password: str = ""
    """The ship's password, of ASCII letters and digits. It travels unencrypted."""

    _member = "login"


@dataclass(frozen=True)
class _Welcome(Message):
    """The server's answer to a login."""

    ship_id: int = 0
    """The id of the client's own ship."""

    _member = "welcome"


@dataclass(frozen=True)
class _Nudge(Message):
    """One press of a key that turns or pushes something. No message reports the key's release."""

    direction: int = 0
    """LEFT or RIGHT, ASTERN or AHEAD, NARROWER or WIDER. Other values do nothing. Send 1 to 2."""

    _member = "nudge"


@dataclass(frozen=True)
class _Target(Message):
    """The object that a message refers to."""

    id: int = 0
    """The object's id."""

    _member = "target"


@dataclass(frozen=True)
class _Explosion(Message):
    """An explosion, which the client draws as sparks."""

    id: int = 0
    """The object's id."""
    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""
    nsparks: int = 0
    """The number of sparks."""
    velocity: int = 0
    """The sparks' speed, in world units per frame."""
    time: int = 0
    """How long the sparks last, in frames of 1/30 s."""

    _member = "explosion"


@dataclass(frozen=True)
class _Sound(Message):
    """A sound to play."""

    sound: int = 0
    """A SOUND_ value, or another of the client's sounds up to 11."""

    _member = "sound"


@dataclass(frozen=True)
class _ComputerShip(Message):
    """A computer ship. Its heading is radians, clockwise from right: (cos h, sin h)."""

    id: int = 0
    """The object's id."""
    alive: int = 0
    """1 while the ship is alive, and 0 once it is destroyed."""
    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""
    speed: float = 0.0
    """The speed in world units per tick."""
    heading: float = 0.0
    """The direction of the ship's nose, in radians."""
    victim: int = 0
    """The id of the object that the ship attacks, or NO_ID."""

    _member = "computer_ship"


@dataclass(frozen=True)
class _Science(Message):
    """What a science scan reveals."""

    id: int = 0
    """The object's id."""
    subclass: int = 0
    """A computer ship's class, from 0 to 6; otherwise 0."""
    shield_strength: int = 0
    """The shield's strength, from 0 to 255. At 255 it stops a laser whose wavelength is outside the
    weak band.
    """
    shield_wavelength: int = 0
    """The middle of the shield's weak band: the wavelengths against which it protects least."""
    shield_width: int = 0
    """The width of the shield's weak band."""
    shield_depth: int = 0
    """How much weaker the shield is in its weak band."""
    name: str = ""
    """The object's name: at most 19 bytes, and then a NUL."""

    _member = "science"


@dataclass(frozen=True)
class _Setting(Message):
    """A slider's position."""

    value: int = 0
    """The slider's position, from 0 to 255."""
    ship_id: int = 0
    """The id of the sender's ship."""

    _member = "setting"
    _own_ship = ("ship_id",)


@dataclass(frozen=True)
class _Onscreen(Message):
    """A station to show on the main screen."""

    display_mode: int = 0
    """The station to show, as a SCREEN_ value. Send 0 to 8."""

    _member = "onscreen"


@dataclass(frozen=True)
class _Damage(Message):
    """A ship's damage: 0 is intact and 255 destroyed."""

    id: int = 0
    """The ship's id."""
    shields: int = 0
    """The damage to the shields. At 255 the ship dies."""
    impulse: int = 0
    """The damage to the impulse drive."""
    warp: int = 0
    """The damage to the warp drive."""
    torpedo_tubes: int = 0
    """The damage to the torpedo tubes."""
    phaser_banks: int = 0
    """The damage to the phaser banks."""
    sensors: int = 0
    """The damage to the sensors."""
    comms: int = 0
    """The damage to the radio."""

    _member = "damage"


@dataclass(frozen=True)
class _Point(Message):
    """A point in space."""

    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""

    _member = "point"


@dataclass(frozen=True)
class _Respawn(Message):
    """The countdown until a dead ship respawns."""

    seconds: int = 0
    """The seconds until the ship respawns."""

    _member = "respawn"


@dataclass(frozen=True)
class _Netstats(Message):
    """The whole server's traffic since it started."""

    bytes_sent: int = 0
    """The bytes sent to all clients."""
    bytes_received: int = 0
    """The bytes received from all clients."""
    elapsed_seconds: int = 0
    """The seconds since the server started. It is never 0, because the original client divides by
    it.
    """

    _member = "netstats"


@dataclass(frozen=True)
class _Comms(Message):
    """A line of comms. A server ends it with a NUL, which length counts; a client does not."""

    text: str = ""
    """The line, in no stated encoding. Decoding puts a NUL after it."""

    _member = "comms"
    _counts = (("text", "length"),)


@dataclass(frozen=True)
class _WarpLimbo(Message):
    """A blank screen during a warp jump."""

    frames: int = 0
    """How long the screen stays blank, in frames of 1/30 s."""

    _member = "warp_limbo"


@dataclass(frozen=True)
class _DemonCommand(Message):
    """A game master's order to computer ships."""

    command: int = 0
    """The order, which must be DEMON_ATTACK. Other values do nothing."""
    x: int = 0
    """Not used."""
    y: int = 0
    """Not used."""
    attackers: tuple[int, ...] = ()
    """The ids of the ships that get the order."""
    victims: tuple[int, ...] = ()
    """The ids of the objects to attack."""

    _member = "demon_command"
    _counts = (("attackers", "n_attackers"), ("victims", "n_victims"))


@dataclass(frozen=True)
class _Nebula(Message):
    """A cloud that hides what is in it."""

    id: int = 0
    """The object's id."""
    x: float = 0.0
    """The x coordinate in world units. It grows to the right."""
    y: float = 0.0
    """The y coordinate in world units. It grows down the screen."""
    radius: float = 0.0
    """The radius in world units."""

    _member = "nebula"


@dataclass(frozen=True)
class _DeckObject(Message):
    """The robot or a system on the crew's own damage-control deck, which is centred on (0, 0)."""

    id: int = 0
    """The object's id."""
    ship_id: int = 0
    """Not used."""
    type: int = 0
    """What the object is, as a DECK_ value."""
    x: float = 0.0
    """The position across the deck, in deck units."""
    y: float = 0.0
    """The position along the deck, in deck units."""
    velocity: float = 0.0
    """The robot's speed in deck units per tick. It is positive when the robot moves backward."""
    heading: float = 0.0
    """The heading that the robot is turning to: radians, clockwise from up."""

    _member = "deck_object"


@dataclass(frozen=True)
class _DeckSocket(Message):
    """A socket beside a system on the deck."""

    id: int = 0
    """The object's id."""
    ship_id: int = 0
    """Not used."""
    type: int = 0
    """Always DECK_SOCKET."""
    x: float = 0.0
    """The position across the deck, in deck units."""
    y: float = 0.0
    """The position along the deck, in deck units."""
    contents_id: int = 0
    """Not used."""
    system: int = 0
    """The system that the socket belongs to, as a DECK_ value."""
    part: int = 0
    """Which of that system's five sockets it is."""

    _member = "deck_socket"


class UpdateShip(_Ship, protocol="SNIS001", code=100):
    """From the server. The state of a crew's ship."""


class UpdateStarbase(_Place, protocol="SNIS001", code=101):
    """From the server. A starbase."""


class UpdateLaser(_Shot, protocol="SNIS001", code=102):
    """From the server. A phaser shot."""


class UpdateTorpedo(_Shot, protocol="SNIS001", code=103):
    """From the server. A torpedo."""


class UpdatePlayer(_Login, protocol="SNIS001", code=104):
    """From a client. The login. It follows the 7 bytes "SNIS001", and is never sent again."""


class IdClientShip(_Welcome, protocol="SNIS001", code=106):
    """From the server. Accepts the login. A server refuses one by closing the connection."""


class UpdatePlanet(_Place, protocol="SNIS001", code=107):
    """From the server. A planet, which the original client shows as an asteroid."""


class RequestYaw(_Nudge, protocol="SNIS001", code=108):
    """From a client. Turns the ship LEFT or RIGHT."""


class RequestThrust(_Nudge, protocol="SNIS001", code=109):
    """From a client. Pushes the ship ASTERN or AHEAD."""


class RequestGunyaw(_Nudge, protocol="SNIS001", code=110):
    """From a client. Turns the gun LEFT or RIGHT."""


class RequestTorpedo(Message, protocol="SNIS001", code=111):
    """From a client. Fires a loaded torpedo."""


class DeleteObject(_Target, protocol="SNIS001", code=112):
    """From the server. An object is gone for good. The id may be one that this client never saw."""


class UpdateExplosion(_Explosion, protocol="SNIS001", code=113):
    """From the server. An explosion."""


class PlaySound(_Sound, protocol="SNIS001", code=114):
    """From the server. Plays a sound on the crew's clients that have ROLE_SOUND."""


class RequestSciyaw(_Nudge, protocol="SNIS001", code=115):
    """From a client. Turns the science beam LEFT or RIGHT."""


class RequestScibeamwidth(_Nudge, protocol="SNIS001", code=116):
    """From a client. Makes the science beam NARROWER or WIDER."""


class UpdateShip2(_Ship, protocol="SNIS001", code=117):
    """From the server. A computer ship, with the same fields as a crew's ship. The original server
    never sends it, but its client reads it.
    """


class EconUpdateShip(_ComputerShip, protocol="SNIS001", code=118):
    """From the server. A computer ship."""


class RequestShipSdata(_Target, protocol="SNIS001", code=119):
    """From a client. Asks for an object's SHIP_SDATA."""


class ShipSdata(_Science, protocol="SNIS001", code=120):
    """From the server. The result of a scan. It is sent to the crew that asked for it, and in every
    tick for the crew's own ship.
    """


class LoadTorpedo(Message, protocol="SNIS001", code=121):
    """From a client. Starts loading a torpedo tube."""


class RequestThrottle(_Setting, protocol="SNIS001", code=123):
    """From a client. Sets the ship's throttle."""


class RequestManeuveringPwr(_Setting, protocol="SNIS001", code=124):
    """From a client. Sets pwr_maneuvering."""


class RequestWarpPwr(_Setting, protocol="SNIS001", code=125):
    """From a client. Sets pwr_warp."""


class RequestImpulsePwr(_Setting, protocol="SNIS001", code=126):
    """From a client. Sets pwr_impulse."""


class RequestShieldsPwr(_Setting, protocol="SNIS001", code=127):
    """From a client. Sets pwr_shields."""


class RequestCommsPwr(_Setting, protocol="SNIS001", code=128):
    """From a client. Sets pwr_comms."""


class RequestSensorsPwr(_Setting, protocol="SNIS001", code=129):
    """From a client. Sets pwr_sensors."""


class RequestPhaserbanksPwr(_Setting, protocol="SNIS001", code=130):
    """From a client. Sets pwr_phaserbanks."""


class RequestScizoom(_Setting, protocol="SNIS001", code=131):
    """From a client. Sets scizoom."""


class RequestWarpdrive(_Setting, protocol="SNIS001", code=132):
    """From a client. Sets requested_warpdrive, as far as power allows."""


class EngageWarp(_Setting, protocol="SNIS001", code=133):
    """From a client. Makes a warp jump in the direction of the nose. The value is ignored."""


class RoleOnscreen(_Onscreen, protocol="SNIS001", code=134):
    """Both ways. Puts a station on the main screen. Echoed to the crew's main screens."""


class SciSelectTarget(_Target, protocol="SNIS001", code=135):
    """Both ways. Selects an object. Echoed to the crew's science stations."""


class UpdateDamage(_Damage, protocol="SNIS001", code=136):
    """From the server. The damage of a ship that this client has been told of."""


class RequestLaser(Message, protocol="SNIS001", code=137):
    """From a client. Fires the phaser."""


class RequestLaserWavelength(_Setting, protocol="SNIS001", code=138):
    """From a client. Sets phaser_wavelength."""


class SciSelectCoords(_Point, protocol="SNIS001", code=139):
    """Both ways. Selects a point. Echoed to the crew's science stations."""


class RequestShield(_Setting, protocol="SNIS001", code=140):
    """From a client. Sets requested_shield, as far as power allows."""


class UpdateRespawnTime(_Respawn, protocol="SNIS001", code=141):
    """From the server. The countdown to respawning, which is sent every tick while the crew's ship
    is dead.
    """


class UpdateNetstats(_Netstats, protocol="SNIS001", code=142):
    """From the server. The server's traffic statistics, which are sent every 16th tick."""


class CommsTransmission(_Comms, protocol="SNIS001", code=143):
    """Both ways. A line of comms. There is only one channel, and the server relays the line to
    everyone as "SHIP: text".
    """


class WarpLimbo(_WarpLimbo, protocol="SNIS001", code=144):
    """From the server. The crew's ship has made a warp jump, so its screens go blank for a moment.
    """


class DemonCommand(_DemonCommand, protocol="SNIS001", code=145):
    """From a client. Orders computer ships. It needs ROLE_DEMON."""


class UpdateNebula(_Nebula, protocol="SNIS001", code=146):
    """From the server. A nebula."""


class DamconObjUpdate(_DeckObject, protocol="SNIS001", code=147):
    """From the server. The repair robot or a system, on the crew's deck."""


class RequestRobotYaw(_Nudge, protocol="SNIS001", code=148):
    """From a client. Turns the robot LEFT or RIGHT."""


class RequestRobotThrust(_Nudge, protocol="SNIS001", code=149):
    """From a client. Drives the robot ASTERN or AHEAD."""


class DamconSocketUpdate(_DeckSocket, protocol="SNIS001", code=150):
    """From the server. A socket on the crew's deck."""


class Noop(Message, protocol="SNIS001", code=65535):
    """Both ways. Does nothing."""
