// The types of what the gateway sends. Pages import only types from here, so it is never loaded.
// docs/commands.md explains each value. A value that is unknown, or that the game lacks, is absent.

/** @typedef {"navigation" | "weapons" | "engineering" | "science" | "comms" | "damcon"} Role */
/** @typedef {Role | "captain"} StationName */
/** @typedef {[number, number, number]} Vector */
/** @typedef {[number, number, number, number]} Quaternion */

/**
 * @typedef {object} State
 * @property {string} version The gateway's.
 * @property {StationName} [station] The station for which the state was made.
 * @property {Partial<Record<StationName, number>>} guests How many pages are at each station.
 * @property {Game} game
 * @property {string[]} commands The names of the commands that this station has in this game.
 * @property {number} [tick]
 * @property {Ship} [ship]
 * @property {Record<string, Contact>} [contacts] By id. A waypoint's id is "waypoint ROW".
 * @property {Scan} [scan] Science's selection.
 * @property {Scan} [shields] The own ship.
 * @property {Deck} [deck]
 * @property {Mission} [mission]
 * @property {Cipher} [cipher]
 * @property {Star[]} [stars]
 * @property {Record<string, LogLine>} [log] By rising number.
 */

/** @typedef {State & { ship: Ship }} Aboard */

/**
 * @typedef {object} Game
 * @property {"joining" | "waiting" | "lost" | "moving" | "silent" | "aboard"} phase
 * @property {string} [reason]
 */

/**
 * @typedef {"shields" | "impulse" | "warp" | "maneuvering" | "phasers" | "sensors" | "comms"
 *   | "tractor" | "life_support"} SystemName
 */

/**
 * @typedef {object} System Each value is a level.
 * @property {number} power
 * @property {number} [power_flow]
 * @property {number} [coolant]
 * @property {number} [coolant_flow]
 * @property {number} [heat]
 */

/**
 * @typedef {object} Condition
 * @property {number} health
 * @property {number[]} [part_health]
 * @property {boolean} [failing]
 * @property {boolean} [overheating]
 */

/**
 * @typedef {"low_oxygen" | "no_oxygen" | "low_fuel" | "no_fuel" | "low_sensor_power"
 *   | "low_maneuvering_power" | "low_impulse_power" | "low_warp_power" | "low_phaser_power"
 *   | "low_tractor_power" | "low_shield_power" | "shields_off" | "shields_down" | "core_ejected"
 *   | "alarm" | "scan_detected"} Lamp
 */

/** @typedef {Partial<Record<"range" | "bearing" | "mark" | "closing_rate" | "eta_seconds" | "warp_needed", number>>} Course */

/**
 * @typedef {"x" | "y" | "fuel" | "gun_yaw" | "throttle" | "warp_lever" | "warp_charge" | "shield_lever"
 *   | "phaser_charge" | "phaser_wavelength" | "torpedoes" | "torpedoes_loaded" | "torpedoes_loading"
 *   | "science_zoom" | "heading_degrees" | "speed_per_second" | "navigation_radius" | "weapons_radius"
 *   | "science_range" | "gun_bearing" | "beam_bearing" | "beam_spread" | "shield_percent"} Reading
 */

/**
 * @typedef {"z" | "oxygen" | "gun_pitch" | "selected_waypoint" | "selected_object" | "respawn_seconds"
 *   | "missiles" | "navigation_zoom" | "main_zoom" | "wallet" | "emf" | "mark" | "roll_degrees"
 *   | "yaw_rate" | "pitch_rate" | "roll_rate" | "warp_factor" | "navigation_reach" | "gun_mark"
 *   | "antenna_bearing" | "antenna_mark" | "altitude" | "docking_alignment" | "docking_speed"
 *   | "wavelength_dial" | "torpedoes_total" | "amps" | "volts" | "temperature" | "fuel_seconds"
 *   | "berth_range" | "berth_bearing" | "berth_mark" | "berth_facing_bearing" | "berth_facing_mark"
 *   | "stardate" | "channel" | "reactor_output" | "reactor_heat"} OptionalReading
 */

/**
 * @typedef {"alive" | "red_alert" | "reverse" | "missile_lock" | "alarms_silenced" | "exterior_lights"
 *   | "docking_magnets" | "in_secure_area" | "science_sweep" | "robot_auto" | "docking_aligned"
 *   | "docking_slow" | "docked" | "starmap" | "comms_on_screen" | "can_load_torpedo"} Flag
 */

/**
 * @typedef {Record<Reading, number>
 *   & Partial<Record<OptionalReading, number> & Record<Flag, boolean>>
 *   & Partial<Record<SystemName, System> & Record<`${SystemName}_condition`, Condition>>
 *   & { name: string, solar_system?: string, orientation?: Quaternion, selection?: Course,
 *       lamps?: Partial<Record<Lamp, boolean>> }} Ship
 */

/**
 * @typedef {object} Contact
 * @property {[number, ...Vector, ...Vector]} track A tick, the offset from the ship on that tick,
 *   and the change of the offset in a second.
 * @property {Vector} course Range, bearing and mark.
 * @property {string} [kind] An unidentified blip has none.
 * @property {string} [name]
 * @property {string} [faction]
 * @property {number} [radius]
 * @property {number} [blur]
 * @property {number} [heading]
 * @property {boolean} [scanned]
 * @property {boolean} [selected]
 * @property {boolean} [on_navigation]
 * @property {boolean} [on_weapons]
 * @property {boolean} [on_gunsight]
 * @property {boolean} [on_science]
 * @property {boolean} [in_phaser_range]
 * @property {boolean} [in_torpedo_range]
 */

/**
 * @typedef {Partial<Record<"kind" | "name" | "faction" | "ship_class" | "government" | "technology"
 *     | "economy" | "security" | "description" | "mission_text", string>
 *   & Record<"id" | "registration" | "lifeforms" | "weakest_wavelength" | "shield_noise"
 *     | "carbon" | "silicates" | "nickel_iron" | "precious_metals", number>
 *   & { bounty: boolean, position: Vector, shield_curve: number[], cargo_bays: { item: number, quantity: number }[] }>} Scan
 */

/** @typedef {{ x: number, y: number, system: SystemName | "repair_station" }} OnDeck */
/** @typedef {OnDeck & { part: number, socket?: number, health: number, needs_repair_station?: boolean }} Part */

/**
 * @typedef {object} Deck
 * @property {number} width
 * @property {number} length
 * @property {{ x: number, y: number, heading: number }} robot
 * @property {Record<string, OnDeck>} [housings]
 * @property {Record<string, OnDeck & { contents?: number }>} [sockets]
 * @property {Record<string, Part>} [parts]
 */

/** @typedef {Partial<{ title: string, text: string, choices: string[] } & Record<`${Role}_button`, string>>} Mission */
/** @typedef {{ text: string, deciphered: string, guess: string, by_frequency: string }} Cipher */
/** @typedef {{ name: string, here: boolean, position: Vector, lanes: number[] }} Star */
/** @typedef {{ sender?: string, body: string }} LogLine */
/** @typedef {{ event: string, on?: boolean, milliseconds?: number, text?: string }} Happening */

export {};
