//! The table of SNIS068's messages, grouped by subject. Their fields are in `bodies`.

use std::time::Duration;

use super::bodies::*;
use super::values::{CONSTANTS, ROLE_ALL, role};
use crate::bridge::{Policy, Quota, kind};
use crate::protocol::codec::Body;
use crate::protocol::{Direction, Index, Protocol, messages};

const TAG: &str = "SNIS068";
const OPCODE_SIZE: usize = 1;
/// The length of `raw` in `snisnet_068_message`.
pub const RAW_WORDS: usize = 24;

/// The protocol of the game since July 2025.
pub static PROTOCOL: Protocol = Protocol {
    tag: TAG,
    preamble: Preamble::LAYOUT,
    opcode_size: OPCODE_SIZE,
    tick: Duration::from_millis(100),
    constants: CONSTANTS,
    raw_words: RAW_WORDS,
    layouts: LAYOUTS,
    index: Index::of(LAYOUTS),
};

/// A message's code in C and Python. Its decimal digits are 68, the direction, the opcode, and the
/// sub-code plus one, or 0 if there is no sub-code.
const fn code_of(opcode: u32, subcode: Option<u8>, direction: Direction) -> u32 {
    let direction = match direction {
        Direction::ToServer => 0,
        Direction::ToClient => 1,
        Direction::Both => 2,
        Direction::Never => 3,
    };
    let variant = if let Some(subcode) = subcode { subcode as u32 + 1 } else { 0 };
    680_000_000 + direction * 1_000_000 + opcode * 1000 + variant
}

const SCANS: &[u32] = &[code::SHIP_SDATA, code::SHIP_SDATA_WITHOUT_NAME];

messages! {
    policies: Policy;

    // The connection.

    /// The login. It follows "SNIS068" and one more byte, and is never sent again.
    104 UPDATE_PLAYER ToServer => UpdatePlayer(Hello): login();
    /// A message with no effect. The original client skips it, and its server never sends it.
    104 BARE_UPDATE_PLAYER (of UPDATE_PLAYER) ToClient => BareUpdatePlayer: idle();
    /// A message with no effect. The original client skips it, and its server never sends it.
    105 ACK_PLAYER ToClient => AckPlayer: idle();
    /// Gives the id of the client's ship. The server can still refuse the login seconds later.
    106 ID_CLIENT_SHIP ToClient => IdClientShip(Welcome): welcome();
    /// Refuses the login. The connection then closes.
    229 ADD_PLAYER_ERROR ToClient => AddPlayerError(Refusal): reserved();
    /// Sends the client to another server. It is repeated until the client goes.
    227 SWITCH_SERVER ToClient => SwitchServer(Destination);
    /// Says which assets to load.
    231 SET_SOLARSYSTEM ToClient => SetSolarsystem(SolarSystem): state();
    /// Tells the game master what this client shows.
    131 / 0 REPORT_SCREEN (of CLIENT_CONFIG) ToServer => ReportScreen(Screen);
    /// The game master has changed this client's roles.
    131 / 1 PERMIT_ROLES (of CLIENT_CONFIG) ToClient => PermitRoles(Roles);
    /// Asks for a series of clock samples.
    214 REQUEST_UNIVERSE_TIMESTAMP ToServer => RequestUniverseTimestamp: reserved();
    /// One of five clock samples. They also come unasked when the server skips time.
    215 UPDATE_UNIVERSE_TIMESTAMP ToClient => UpdateUniverseTimestamp(ClockSample): reserved();
    /// Ends each of the server's ticks. A client may send it back, so that the server can measure
    /// the round trip.
    236 LATENCY_CHECK Both => LatencyCheck(Probe): end_of_tick();
    /// The server's statistics, which are sent every 16th tick.
    142 UPDATE_NETSTATS ToClient => UpdateNetstats(Netstats): state().reserved();
    /// Describes the client's program.
    216 UPDATE_BUILD_INFO ToServer => UpdateBuildInfo(BuildInfo): idle();
    /// The sender has no format letters for an opcode.
    237 / 1 FORMAT_UNKNOWN (of CHECK_OPCODE_FORMAT) Both
        => FormatUnknown(FormatCheck): reserved().idle();
    /// The client's format letters match the server's.
    237 / 2 FORMAT_MATCH (of CHECK_OPCODE_FORMAT) ToClient
        => FormatMatch(FormatCheck): reserved().idle();
    /// Asks for the client's format letters for an opcode. The client need not answer.
    237 / 3 FORMAT_QUERY (of CHECK_OPCODE_FORMAT) ToClient
        => FormatQuery(FormatCheck): reserved().idle();
    /// Asks the server to compare the client's format letters with its own.
    237 / 4 FORMAT_VERIFY (of CHECK_OPCODE_FORMAT) ToServer
        => FormatVerify(Format): reserved().idle();
    /// The client's format letters differ from the server's. Nothing follows from that.
    237 / 5 FORMAT_MISMATCH (of CHECK_OPCODE_FORMAT) ToClient
        => FormatMismatch(FormatCheck): reserved().idle();
    /// Does nothing. A server sends it after 150 ms of silence.
    255 NOOP Both => Noop: idle();

    // Objects. The first update of an id creates it.

    /// A crew's ship, which may be the client's own or another crew's.
    100 UPDATE_SHIP ToClient => UpdateShip(Ship): update(&kind::SHIP);
    /// A computer ship.
    118 ECON_UPDATE_SHIP ToClient => EconUpdateShip(ComputerShip): update(&kind::COMPUTER_SHIP);
    /// A computer ship with the state of its AI. It is sent after TOGGLE_DEMON_AI_DEBUG_MODE.
    209 ECON_UPDATE_SHIP_DEBUG_AI ToClient
        => EconUpdateShipDebugAi(DebugShip): update(&kind::COMPUTER_SHIP);
    /// A starbase.
    101 UPDATE_STARBASE ToClient => UpdateStarbase(Starbase): update(&kind::STARBASE);
    /// A planet.
    161 UPDATE_PLANET ToClient => UpdatePlanet(Planet): update(&kind::PLANET);
    /// An asteroid.
    107 UPDATE_ASTEROID ToClient => UpdateAsteroid(Place): update(&kind::ASTEROID);
    /// A black hole.
    109 UPDATE_BLACK_HOLE ToClient => UpdateBlackHole(BlackHole): update(&kind::BLACK_HOLE);
    /// A nebula.
    146 UPDATE_NEBULA ToClient => UpdateNebula(Nebula): update(&kind::NEBULA);
    /// One mouth of a wormhole.
    154 UPDATE_WORMHOLE ToClient => UpdateWormhole(Place): update(&kind::WORMHOLE);
    /// A gate to another server, which is flown through along its x axis.
    228 UPDATE_WARPGATE ToClient => UpdateWarpgate(Pose): update(&kind::WARPGATE);
    /// A space monster.
    156 UPDATE_SPACEMONSTER ToClient
        => UpdateSpacemonster(Spacemonster): update(&kind::SPACEMONSTER);
    /// A wreck.
    178 UPDATE_DERELICT ToClient => UpdateDerelict(Derelict): update(&kind::DERELICT);
    /// The position of a cargo container, without its contents.
    222 UPDATE_CARGO_CONTAINER_POSITION ToClient
        => UpdateCargoContainerPosition(Place): update(&kind::CARGO_CONTAINER);
    /// A container and its contents, every 64th tick.
    212 UPDATE_CARGO_CONTAINER ToClient
        => UpdateCargoContainer(Container): update(&kind::CARGO_CONTAINER).also_patch();
    /// A warp core that was ejected.
    124 UPDATE_WARP_CORE ToClient => UpdateWarpCore(Place): update(&kind::WARP_CORE);
    /// A piece of a structure that a script has built.
    234 UPDATE_BLOCK ToClient => UpdateBlock(Block): update(&kind::BLOCK);
    /// A gun on a structure that a script has built.
    235 UPDATE_TURRET ToClient => UpdateTurret(Turret): update(&kind::TURRET);
    /// A phaser bolt.
    102 UPDATE_LASER ToClient => UpdateLaser(Laser): update(&kind::LASER);
    /// A torpedo.
    103 UPDATE_TORPEDO ToClient => UpdateTorpedo(Torpedo): update(&kind::TORPEDO);
    /// A missile.
    138 UPDATE_MISSILE ToClient => UpdateMissile(Pose): update(&kind::MISSILE);
    /// A decoy for missiles.
    132 UPDATE_FLARE ToClient => UpdateFlare(Place): update(&kind::FLARE);
    /// An explosion.
    113 UPDATE_EXPLOSION ToClient => UpdateExplosion(Explosion): update(&kind::EXPLOSION);
    /// A weapon's beam.
    173 UPDATE_LASERBEAM ToClient => UpdateLaserbeam(Beam): update(&kind::LASERBEAM);
    /// A tractor's beam.
    182 UPDATE_TRACTORBEAM ToClient => UpdateTractorbeam(Beam): update(&kind::TRACTORBEAM);
    /// The repair robot or a system, on the crew's deck.
    147 DAMCON_OBJ_UPDATE ToClient => DamconObjUpdate(DeckObject): update(&kind::DECK_OBJECT);
    /// A socket on the crew's deck.
    150 DAMCON_SOCKET_UPDATE ToClient => DamconSocketUpdate(DeckSocket): update(&kind::DECK_SOCKET);
    /// A replaceable part on the crew's deck.
    151 DAMCON_PART_UPDATE ToClient => DamconPartUpdate(DeckPart): update(&kind::DECK_PART);
    /// An object is gone, perhaps one that this client never saw. From a game master, it removes
    /// anything but a crew's ship.
    112 DELETE_OBJECT Both => DeleteObject(Target): delete() [needs_authority()];

    // Patches, which add details to an object.

    /// The result of a scan. It is sent for the crew's own ship in every tick, and for other
    /// objects while the sensors detect them.
    120 SHIP_SDATA ToClient => ShipSdata(Scan): patch() [repeated()];
    /// A scan that leaves the name as it was.
    117 SHIP_SDATA_WITHOUT_NAME ToClient => ShipSdataWithoutName(NamelessScan):
        patch().void_after(&[code::SHIP_SDATA]) [repeated()];
    /// A ship's cargo. It follows the ship's scan, unless the hold is empty.
    127 UPDATE_SHIP_CARGO_INFO ToClient
        => UpdateShipCargoInfo(Cargo): patch().void_after(SCANS) [repeated()];
    /// The power supply of a crew's ship. It follows each UPDATE_SHIP.
    160 UPDATE_POWER_DATA ToClient => UpdatePowerData(Power): patch() [with_own_ship()];
    /// The coolant supply of a crew's ship. It follows each UPDATE_POWER_DATA.
    199 UPDATE_COOLANT_DATA ToClient => UpdateCoolantData(Coolant): patch() [with_own_ship()];
    /// A ship's damage after it was hit, died or respawned. It shakes the screens of that ship's
    /// crew.
    136 UPDATE_DAMAGE ToClient
        => UpdateDamage(Damage): patch().void_after(&[code::SILENT_UPDATE_DAMAGE]);
    /// A ship's damage after any other change. It shakes no screen.
    208 SILENT_UPDATE_DAMAGE ToClient
        => SilentUpdateDamage(Damage): patch().void_after(&[code::UPDATE_DAMAGE]);
    /// The countdown to respawning. It follows the UPDATE_SHIP of a dead ship, which may be another
    /// crew's.
    141 UPDATE_RESPAWN_TIME ToClient
        => UpdateRespawnTime(Respawn): patch().void_after(&[code::UPDATE_SHIP]) [with_own_ship()];
    /// An asteroid's minerals. It follows UPDATE_ASTEROID every 64th tick.
    200 UPDATE_ASTEROID_MINERALS ToClient
        => UpdateAsteroidMinerals(Minerals): patch();
    /// Text for the object that science has selected.
    110 UPDATE_SCI_TEXT ToClient => UpdateSciText(Description): patch();
    /// Text for the planet that science has selected.
    140 UPDATE_PLANET_DESCRIPTION ToClient
        => UpdatePlanetDescription(Description): patch();

    // One-off events.

    /// A weapon has hit a shield.
    217 DETONATE ToClient => Detonate(Impact);
    /// A ship has jumped.
    187 ADD_WARP_EFFECT ToClient => AddWarpEffect(WarpEffect);
    /// Answers ENGAGE_WARP, and says whether the ship will jump.
    171 INITIATE_WARP ToClient => InitiateWarp(WarpAnswer);
    /// The crew's ship has begun a jump.
    144 / 0 WARP_LIMBO (of TERMINAL_EFFECT) ToClient => WarpLimbo(Limbo);
    /// The station acts as if it had restarted.
    144 / 1 TERMINAL_REBOOT (of TERMINAL_EFFECT) ToClient => TerminalReboot;
    /// The crew's ship has fallen into a wormhole.
    144 / 2 WORMHOLE_LIMBO (of TERMINAL_EFFECT) ToClient => WormholeLimbo(Limbo);
    /// The crew's ship is about to hit something.
    176 PROXIMITY_ALERT ToClient => ProximityAlert;
    /// The crew's ship has hit something.
    177 COLLISION_NOTIFICATION ToClient => CollisionNotification;
    /// The crew's ship is burning in a planet's air.
    221 ATMOSPHERIC_FRICTION ToClient => AtmosphericFriction;
    /// Plays a sound.
    114 PLAY_SOUND ToClient => PlaySound(Sound);
    /// Plays a script's sound.
    158 REQUEST_ONESHOT_SOUND ToClient => RequestOneshotSound(SoundFile);

    // What the crew sees.

    /// Switches red alert. Echoed to the crew.
    159 REQUEST_REDALERT Both
        => RequestRedalert(OnOff): state().setting() [urgent().echo(ROLE_ALL)];
    /// Puts the radio's text on the main screen, or takes it off. Echoed to the crew.
    184 COMMS_MAINSCREEN Both
        => CommsMainscreen(OnOff): state().setting() [urgent().echo(ROLE_ALL)];
    /// Puts a station on the main screen, or takes it off if it is there. Echoed to projectors.
    134 ROLE_ONSCREEN Both => RoleOnscreen(Onscreen) [urgent().echo(role::PROJECTOR)];
    /// Selects something. Echoed to science, navigation and weapons. The server also clears a
    /// target that is lost.
    135 SCI_SELECT_TARGET Both => SciSelectTarget(Selection):
        state() [urgent().echo(role::SCIENCE | role::NAVIGATION | role::WEAPONS)];
    /// Chooses science's page. Echoed to the sender and to projectors.
    175 SCI_DETAILS Both => SciDetails(ScienceView):
        state().setting() [urgent().echo_to_sender_and(role::PROJECTOR)];
    /// Turns the main screen. Echoed to it, navigation and weapons.
    153 MAINSCREEN_VIEW_MODE Both => MainscreenViewMode(MainView):
        state().setting() [urgent().echo(role::MAIN | role::NAVIGATION | role::WEAPONS)];
    /// Chooses the main screen's camera. Echoed to it.
    213 CYCLE_MAINSCREEN_POINT_OF_VIEW Both => CycleMainscreenPointOfView(MainCamera):
        state().setting() [urgent().echo(role::MAIN)];
    /// Chooses navigation's camera. Echoed to it.
    224 CYCLE_NAV_POINT_OF_VIEW Both
        => CycleNavPointOfView(NavCamera): state().setting() [urgent().echo(role::NAVIGATION)];
    /// Removes a waypoint, and closes the gap.
    240 / 1 WAYPOINT_CLEAR (of SET_WAYPOINT) ToServer
        => WaypointClear(WaypointRow) [answered_at_once()];
    /// Starts the crew's list of waypoints, and gives its length.
    240 / 2 WAYPOINT_COUNT (of SET_WAYPOINT) ToClient
        => WaypointCount(WaypointCount): state() [urgent()];
    /// One row of the crew's list of waypoints.
    240 / 3 WAYPOINT_ROW (of SET_WAYPOINT) ToClient => WaypointRow(Waypoint): state() [urgent()];
    /// Adds a waypoint, unless the list is full.
    240 / 4 WAYPOINT_ADD (of SET_WAYPOINT) ToServer => WaypointAdd(Point) [answered_at_once()];
    /// Ends the crew's list of waypoints, and says which one is selected.
    240 / 5 WAYPOINT_SELECTION (of SET_WAYPOINT) ToClient
        => WaypointSelection(WaypointSelection): state() [urgent()];
    /// A star, which the original client forgets after 10 s.
    239 UPDATE_SOLARSYSTEM_LOCATION ToClient => UpdateSolarsystemLocation(Star): state();
    /// Changes the sky.
    185 LOAD_SKYBOX ToClient => LoadSkybox(Skybox): state();
    /// Changes the loudness of speech.
    128 ADJUST_TTS_VOLUME ToClient => AdjustTtsVolume(Volume): state();
    /// Says which stations show a script's button.
    129 / 20 BUTTONS_SHOWN (of CUSTOM_BUTTON) ToClient => ButtonsShown(Buttons): state();
    /// Sets the label of a script's button.
    129 / 21 BUTTON_LABEL (of CUSTOM_BUTTON) ToClient => ButtonLabel(ButtonLabel): state();
    /// Presses the custom button of navigation.
    129 / 0 PRESS_NAVIGATION_BUTTON (of CUSTOM_BUTTON) ToServer => PressNavigationButton;
    /// Presses the custom button of weapons.
    129 / 1 PRESS_WEAPONS_BUTTON (of CUSTOM_BUTTON) ToServer => PressWeaponsButton;
    /// Presses the custom button of engineering.
    129 / 2 PRESS_ENGINEERING_BUTTON (of CUSTOM_BUTTON) ToServer => PressEngineeringButton;
    /// Presses the custom button of damage control.
    129 / 3 PRESS_DAMCON_BUTTON (of CUSTOM_BUTTON) ToServer => PressDamconButton;
    /// Presses the custom button of science.
    129 / 4 PRESS_SCIENCE_BUTTON (of CUSTOM_BUTTON) ToServer => PressScienceButton;
    /// Presses the custom button of comms.
    129 / 5 PRESS_COMMS_BUTTON (of CUSTOM_BUTTON) ToServer => PressCommsButton;
    /// A custom button with any other sub-code, which the server ignores.
    129 PRESS_OTHER_BUTTON (of CUSTOM_BUTTON) ToServer => PressOtherButton(OtherButton): idle();
    /// Takes a script's text off the main screen.
    233 / 0 TEXTSCREEN_CLEAR (of TEXTSCREEN_OP) ToClient => TextscreenClear;
    /// Puts a script's text on the main screen.
    233 / 1 TEXTSCREEN_TEXT (of TEXTSCREEN_OP) ToClient => TextscreenText(TimedText);
    /// Puts a script's menu on the main screen.
    233 / 2 TEXTSCREEN_MENU (of TEXTSCREEN_OP) ToClient => TextscreenMenu(Menu);
    /// Answers a script's menu.
    233 / 3 TEXTSCREEN_CHOICE (of TEXTSCREEN_OP) ToServer => TextscreenChoice(MenuChoice);

    // Text and voice.

    /// Says a line on the crew's channel. One that starts with "/" is a command, such as /hail.
    143 / 0 COMMS_SAY (of COMMS_TRANSMISSION) ToServer
        => CommsSay(SpokenLine) [quota(Quota::Comms)];
    /// A line on the crew's channel, as "SENDER | TEXT". A weak signal can garble it, even its NUL.
    143 / 0 COMMS_HEARD (of COMMS_TRANSMISSION) ToClient => CommsHeard(Line);
    /// A line in cipher.
    143 / 1 COMMS_ENCIPHERED (of COMMS_TRANSMISSION) ToClient => CommsEnciphered(Line);
    /// Changes the crew's guess at the cipher.
    143 / 2 CIPHER_GUESS (of COMMS_TRANSMISSION) ToServer => CipherGuess(KeyGuess): setting();
    /// The crew's current guess at the cipher.
    143 / 2 CIPHER_KEY (of COMMS_TRANSMISSION) ToClient => CipherKey(CipherKey): state();
    /// The text that the crew is to decipher, if any.
    143 / 3 CIPHER_TEXT (of COMMS_TRANSMISSION) ToClient => CipherText(Line): state();
    /// Shows the cipher at comms, or hides it.
    183 COMMS_CRYPTO ToServer => CommsCrypto(OnOff): setting();
    /// Tells or asks the ship's computer something, in English.
    230 / 1 COMPUTER_REQUEST (of NATURAL_LANGUAGE_REQUEST) ToServer
        => ComputerRequest(Command) [quota(Quota::Comms)];
    /// The computer speaks. From a client, "SHIP: TEXT" makes that ship's computer speak.
    230 / 2 COMPUTER_SPEECH (of NATURAL_LANGUAGE_REQUEST) Both
        => ComputerSpeech(Line) [needs_authority().quota(Quota::Comms)];
    /// Asks for a talking stick, which is the permission to send voice.
    201 / 1 TALKING_STICK_REQUEST (of TALKING_STICK) ToServer => TalkingStickRequest [urgent()];
    /// Grants a talking stick. The protocol cannot refuse one, so a denied request gets no reply.
    201 / 2 TALKING_STICK_GRANT (of TALKING_STICK) ToClient => TalkingStickGrant [urgent()];
    /// Gives the talking stick back.
    201 / 3 TALKING_STICK_RELEASE (of TALKING_STICK) ToServer => TalkingStickRelease [urgent()];
    /// Voice, which is passed on only from a client that holds a talking stick.
    188 OPUS_AUDIO_DATA Both => OpusAudioData(Voice) [urgent()];

    // Sliders and switches.

    /// Tunes the phasers.
    139 / 0 SET_LASER_WAVELENGTH (of ADJUST_CONTROL_INPUT) ToServer
        => SetLaserWavelength(Setting): setting();
    /// Sets navigation's zoom.
    139 / 1 SET_NAVZOOM (of ADJUST_CONTROL_INPUT) ToServer => SetNavzoom(Setting): setting();
    /// Sets the main screen's zoom.
    139 / 2 SET_MAINZOOM (of ADJUST_CONTROL_INPUT) ToServer => SetMainzoom(Setting): setting();
    /// Moves the throttle: impulse.control in UPDATE_POWER_DATA.
    139 / 3 SET_THROTTLE (of ADJUST_CONTROL_INPUT) ToServer => SetThrottle(Setting): setting();
    /// Sets science's range.
    139 / 4 SET_SCIZOOM (of ADJUST_CONTROL_INPUT) ToServer => SetScizoom(Setting): setting();
    /// Moves the warp lever: warp.control in UPDATE_POWER_DATA.
    139 / 5 SET_WARPDRIVE (of ADJUST_CONTROL_INPUT) ToServer => SetWarpdrive(Setting): setting();
    /// Moves the shields' lever: shields.control in UPDATE_POWER_DATA.
    139 / 6 SET_SHIELD (of ADJUST_CONTROL_INPUT) ToServer => SetShield(Setting): setting();
    /// Allocates power to maneuvering.
    139 / 7 SET_MANEUVERING_PWR (of ADJUST_CONTROL_INPUT) ToServer
        => SetManeuveringPwr(Setting): setting();
    /// Allocates power to the tractor beam.
    139 / 8 SET_TRACTOR_PWR (of ADJUST_CONTROL_INPUT) ToServer => SetTractorPwr(Setting): setting();
    /// Allocates power to life support.
    139 / 9 SET_LIFESUPPORT_PWR (of ADJUST_CONTROL_INPUT) ToServer
        => SetLifesupportPwr(Setting): setting();
    /// Allocates power to the shields.
    139 / 10 SET_SHIELDS_PWR (of ADJUST_CONTROL_INPUT) ToServer
        => SetShieldsPwr(Setting): setting();
    /// Allocates power to the impulse drive.
    139 / 11 SET_IMPULSE_PWR (of ADJUST_CONTROL_INPUT) ToServer
        => SetImpulsePwr(Setting): setting();
    /// Allocates power to the warp drive.
    139 / 12 SET_WARP_PWR (of ADJUST_CONTROL_INPUT) ToServer => SetWarpPwr(Setting): setting();
    /// Allocates power to the sensors.
    139 / 13 SET_SENSORS_PWR (of ADJUST_CONTROL_INPUT) ToServer
        => SetSensorsPwr(Setting): setting();
    /// Allocates power to the phasers.
    139 / 14 SET_PHASERBANKS_PWR (of ADJUST_CONTROL_INPUT) ToServer
        => SetPhaserbanksPwr(Setting): setting();
    /// Allocates power to the radio.
    139 / 15 SET_COMMS_PWR (of ADJUST_CONTROL_INPUT) ToServer => SetCommsPwr(Setting): setting();
    /// Allocates coolant to maneuvering.
    139 / 16 SET_MANEUVERING_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetManeuveringCoolant(Setting): setting();
    /// Allocates coolant to the tractor beam.
    139 / 17 SET_TRACTOR_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetTractorCoolant(Setting): setting();
    /// Allocates coolant to life support.
    139 / 18 SET_LIFESUPPORT_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetLifesupportCoolant(Setting): setting();
    /// Allocates coolant to the shields.
    139 / 19 SET_SHIELDS_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetShieldsCoolant(Setting): setting();
    /// Allocates coolant to the impulse drive.
    139 / 20 SET_IMPULSE_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetImpulseCoolant(Setting): setting();
    /// Allocates coolant to the warp drive.
    139 / 21 SET_WARP_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetWarpCoolant(Setting): setting();
    /// Allocates coolant to the sensors.
    139 / 22 SET_SENSORS_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetSensorsCoolant(Setting): setting();
    /// Allocates coolant to the phasers.
    139 / 23 SET_PHASERBANKS_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetPhaserbanksCoolant(Setting): setting();
    /// Allocates coolant to the radio.
    139 / 24 SET_COMMS_COOLANT (of ADJUST_CONTROL_INPUT) ToServer
        => SetCommsCoolant(Setting): setting();
    /// Switches the lights on with 255, or off with 0.
    139 / 25 SET_EXTERIOR_LIGHTS (of ADJUST_CONTROL_INPUT) ToServer
        => SetExteriorLights(Setting): setting();
    /// Silences the alarms with 1, or lets them sound with 0.
    139 / 26 SET_SILENCE_ALARMS (of ADJUST_CONTROL_INPUT) ToServer
        => SetSilenceAlarms(Setting): setting();
    /// Fires a missile at something near the turret's line.
    139 / 27 FIRE_MISSILE (of ADJUST_CONTROL_INPUT) ToServer
        => FireMissile(Trigger) [needs_life().quota(Quota::Shots)];
    /// Drops decoys for missiles.
    139 / 28 DEPLOY_FLARE (of ADJUST_CONTROL_INPUT) ToServer
        => DeployFlare(Trigger) [needs_life().quota(Quota::Shots)];
    /// Makes the scanner's ball turn with the ship with 1, or not with 0.
    139 / 29 SET_ALIGN_SCIBALL_TO_SHIP (of ADJUST_CONTROL_INPUT) ToServer
        => SetAlignSciballToShip(Setting): setting();
    /// Makes the science beam turn by itself with 1, or not with 0.
    139 / 30 SET_SCI_AUTO_SWEEP (of ADJUST_CONTROL_INPUT) ToServer
        => SetSciAutoSweep(Setting): setting();

    // Navigation.

    /// Nudges the rate of yaw.
    108 REQUEST_YAW ToServer => RequestYaw(Turn) [needs_life()];
    /// Nudges the rate of pitch.
    189 REQUEST_PITCH ToServer => RequestPitch(Pitch) [needs_life()];
    /// Nudges the rate of roll. LEFT brings the right side down.
    190 REQUEST_ROLL ToServer => RequestRoll(Turn) [needs_life()];
    /// Chooses thrust ahead or astern.
    172 REQUEST_REVERSE ToServer => RequestReverse(Reverse): setting();
    /// Makes a warp jump in the direction of the nose, if the warp drive is charged.
    133 ENGAGE_WARP ToServer => EngageWarp(Action) [needs_life()];
    /// Chooses the attitude indicator's mode.
    220 NAV_TRIDENT_MODE ToServer => NavTridentMode(Trident): setting();
    /// Toggles the docking magnets.
    223 DOCKING_MAGNETS ToServer => DockingMagnets(Action) [answered_at_once()];
    /// Toggles an orbit of the nearest planet.
    226 REQUEST_STANDARD_ORBIT ToServer
        => RequestStandardOrbit(Action) [answered_at_once().needs_life()];
    /// Toggles the star map.
    238 REQUEST_STARMAP ToServer => RequestStarmap(Action) [answered_at_once()];

    // Weapons.

    /// Points the turret.
    198 REQUEST_WEAPONS_YAW_PITCH ToServer => RequestWeaponsYawPitch(Aim): setting();
    /// Nudges the turret's rate of yaw.
    195 REQUEST_MANUAL_GUNYAW ToServer => RequestManualGunyaw(Turn) [needs_life()];
    /// Nudges the turret's rate of pitch.
    196 REQUEST_MANUAL_GUNPITCH ToServer => RequestManualGunpitch(Pitch) [needs_life()];
    /// Spends the phasers' charge on two bolts along the turret.
    197 REQUEST_MANUAL_LASER ToServer => RequestManualLaser [needs_life().quota(Quota::Shots)];
    /// Fires a torpedo along the turret, if one is loaded.
    111 REQUEST_TORPEDO ToServer => RequestTorpedo [needs_life().quota(Quota::Shots)];
    /// Loads a tube, in 3 s.
    121 LOAD_TORPEDO ToServer => LoadTorpedo [needs_life()];
    /// Sets victim_id. The original client never sends it.
    174 WEAP_SELECT_TARGET ToServer => WeapSelectTarget(Target): setting();
    /// Fires a beam at victim_id. The original client never sends it.
    137 REQUEST_LASER ToServer => RequestLaser [needs_life().quota(Quota::Shots)];
    /// Sets weapzoom. The original client never sends it.
    157 REQUEST_WEAPZOOM ToServer => RequestWeapzoom(Setting): setting();

    // Science.

    /// Nudges the science beam's rate of turn.
    115 REQUEST_SCIYAW ToServer => RequestSciyaw(Turn) [needs_life()];
    /// Widens the science beam with LEFT, or narrows it with RIGHT.
    116 REQUEST_SCIBEAMWIDTH ToServer => RequestScibeamwidth(Turn) [needs_life()];
    /// Nudges the rate of yaw of the scanner's ball.
    191 REQUEST_SCIBALL_YAW ToServer => RequestSciballYaw(Turn);
    /// Nudges the rate of pitch of the scanner's ball.
    192 REQUEST_SCIBALL_PITCH ToServer => RequestSciballPitch(Pitch);
    /// Nudges the rate of roll of the scanner's ball.
    193 REQUEST_SCIBALL_ROLL ToServer => RequestSciballRoll(Turn);
    /// Rotates the scanner's ball. It corrupts the original server's memory, so no client may send
    /// it.
    194 REQUEST_SCIBALL_ROT ToServer => RequestSciballRot(BallRotation): reserved();
    /// Takes an object in tow. The same one again, or NO_ID, lets it go.
    181 REQUEST_TRACTORBEAM ToServer => RequestTractorbeam(Target) [needs_life()];
    /// Sends the mining robot to the selected waypoint, or else to an asteroid, wreck or container.
    225 REQUEST_MINING_BOT ToServer => RequestMiningBot(Target) [needs_life()];

    // Engineering and damage control.

    /// Stores the sliders of power and coolant as a preset.
    241 SAVE_ENGINEERING_PRESET ToServer => SaveEngineeringPreset(Preset) [answered_at_once()];
    /// Sets the sliders of power and coolant from a preset. On a new ship, preset 1 gives enough to
    /// fly and fight.
    242 APPLY_ENGINEERING_PRESET ToServer => ApplyEngineeringPreset(Preset) [answered_at_once()];
    /// Asks to eject the warp core. That happens when two such requests come within 10 s.
    123 EJECT_WARP_CORE ToServer => EjectWarpCore(Ejection) [needs_life()];
    /// Nudges the robot's rate of turn. LEFT is clockwise on the screen.
    148 REQUEST_ROBOT_YAW ToServer => RequestRobotYaw(Turn);
    /// Nudges the robot's speed. BACKWARDS is toward its gripper.
    149 REQUEST_ROBOT_THRUST ToServer => RequestRobotThrust(Thrust);
    /// Makes the robot take the nearest part, or drop its own.
    152 REQUEST_ROBOT_GRIPPER ToServer => RequestRobotGripper;
    /// Chooses who drives the robot.
    186 ROBOT_AUTO_MANUAL ToServer => RobotAutoManual(RobotMode): setting();
    /// Gives the robot its next step. The original client never sends it.
    232 / 1 ROBOT_SHORT_TERM_GOAL (of REQUEST_ROBOT_CMD) ToServer => RobotShortTermGoal(RobotGoal);
    /// Gives the robot a destination. The original client never sends it.
    232 / 2 ROBOT_LONG_TERM_GOAL (of REQUEST_ROBOT_CMD) ToServer => RobotLongTermGoal(RobotGoal);

    // Real-time strategy.

    /// Ends RTS mode, and removes every object except the crews' ships.
    125 / 0 RTS_DISABLE (of DEMON_RTSMODE) Both => RtsDisable [needs_authority()];
    /// Begins RTS mode, in which a battlefield replaces every object but the crews' ships.
    125 / 1 RTS_ENABLE (of DEMON_RTSMODE) Both => RtsEnable [needs_authority()];
    /// Opens a page at comms, or closes it if it is open.
    126 / 1 RTS_COMMS_BUTTON (of RTS_FUNC) ToServer => RtsCommsButton(RtsPage) [answered_at_once()];
    /// Orders a unit to be built.
    126 / 2 RTS_BUILD_UNIT (of RTS_FUNC) ToServer => RtsBuildUnit(RtsBuild);
    /// Gives a unit an order.
    126 / 3 RTS_COMMAND_UNIT (of RTS_FUNC) ToServer => RtsCommandUnit(RtsOrder);
    /// A faction's home planet. In RTS mode it is sent for both factions in every tick.
    126 / 4 RTS_HOME_PLANET (of RTS_FUNC) ToClient => RtsHomePlanet(HomePlanet): state();

    // The game master.

    /// Prints on the console. The original server sends it to everyone.
    130 / 0 CONSOLE_TEXT (of CONSOLE_OP) ToClient => ConsoleText(ConsoleLine);
    /// A line typed at the console: a command in capitals, or a script and its arguments.
    180 EXEC_LUA_SCRIPT ToServer => ExecLuaScript(Command) [needs_authority()];
    /// Saves the world as a script, if the server allows that.
    218 ENSCRIPT ToServer => Enscript(ScriptName) [needs_authority()];
    /// Creates an object.
    162 CREATE_ITEM ToServer => CreateItem(NewObject) [needs_authority()];
    /// Moves and turns an object.
    170 DEMON_MOVE_OBJECT ToServer => DemonMoveObject(DemonMove) [needs_authority()];
    /// Stops every script, and removes every object except the crews' ships.
    179 DEMON_CLEAR_ALL ToServer => DemonClearAll [needs_authority()];
    /// Orders an attack.
    145 DEMON_COMMAND ToServer => DemonCommand(DemonCommand) [needs_authority()];
    /// Takes over a computer ship or a starbase.
    166 DEMON_POSSESS ToServer => DemonPossess(Target) [needs_authority()];
    /// Returns a ship or a starbase that the game master has taken over to the server's control.
    167 DEMON_DISPOSSESS ToServer => DemonDispossess(Target) [needs_authority()];
    /// Nudges a possessed ship's rate of yaw.
    168 / 0 DEMON_YAW (of DEMON_ROT) ToServer => DemonYaw(DemonTurn) [needs_authority()];
    /// Nudges a possessed ship's rate of pitch.
    168 / 1 DEMON_PITCH (of DEMON_ROT) ToServer => DemonPitch(DemonTurn) [needs_authority()];
    /// Nudges a possessed ship's rate of roll.
    168 / 2 DEMON_ROLL (of DEMON_ROT) ToServer => DemonRoll(DemonTurn) [needs_authority()];
    /// A game master's rotation with any other sub-code, which the server ignores.
    168 DEMON_OTHER_ROT (of DEMON_ROT) ToServer
        => DemonOtherRot(OtherDemonTurn): idle() [needs_authority()];
    /// Nudges a possessed ship's speed.
    169 DEMON_THRUST ToServer => DemonThrust(DemonThrust) [needs_authority()];
    /// Fires a torpedo from a computer ship.
    164 DEMON_FIRE_TORPEDO ToServer => DemonFireTorpedo(Target) [needs_authority()];
    /// Fires a bolt from a computer ship.
    165 DEMON_FIRE_PHASER ToServer => DemonFirePhaser(Target) [needs_authority()];
    /// Says a line on the crew's channel, as another object.
    163 / 0 DEMON_SAY (of DEMON_COMMS_XMIT) ToServer
        => DemonSay(SpokenLine) [needs_authority().quota(Quota::Comms)];
    /// Does what CIPHER_GUESS does. The original client never sends it.
    163 / 2 DEMON_CIPHER_GUESS (of DEMON_COMMS_XMIT) ToServer
        => DemonCipherGuess(KeyGuess) [needs_authority()];
    /// Toggles ECON_UPDATE_SHIP_DEBUG_AI for this client.
    210 TOGGLE_DEMON_AI_DEBUG_MODE ToServer => ToggleDemonAiDebugMode [needs_authority()];
}
