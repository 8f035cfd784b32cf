//! A station's readouts, compared with the original client's screens in a recorded scene.

use std::time::Instant;

use snisnet::bridge::kind;
use snisnet::bridge::snis068::*;
use snisnet::bridge::station::contact::{Contact, Displays};
use snisnet::bridge::station::happening::Kind;
use snisnet::bridge::station::{Instruction, JoinMode, Joining, Options, Station};
use snisnet::client::Client;
use snisnet::protocol::{Login, OwnedFrame, Sender, Typed};

use super::support::*;

const ALPHA: u32 = 841;
const BRAVO: u32 = 842;
const FAR: u32 = 843;
const MID: u32 = 844;
const STARBASE: u32 = 845;
const WRECK: u32 = 850;
const PLANET: u32 = 851;
const ASTEROID: u32 = 852;

struct Scene {
    station: Station,
    rest: std::vec::IntoIter<OwnedFrame>,
}

impl Scene {
    fn of(stream: &[u8]) -> Self {
        let login = Login::new(b"Nerd", b"pw", ROLE_ALL);
        let joining = Joining { login, mode: JoinMode::JoinOrCreate, ..Joining::default() };
        let station = GAME.new_station(&joining, Options::default()).unwrap();
        Self { station, rest: frames(Sender::Server, stream).into_iter() }
    }

    /// The scene once the world is complete, and before anything but the wreck has moved.
    fn at_rest() -> Self {
        let mut scene = Self::of(&data("scene/scene.s2c.bin"));
        scene.play_until(|station| station.status().is_world_complete);
        scene
    }

    fn play_until(&mut self, condition: impl Fn(&Station) -> bool) {
        for frame in self.rest.by_ref() {
            self.station.handle_bytes(frame.bytes(), Instant::now());
            let is_end_of_tick = frame.layout().code == code::LATENCY_CHECK;
            if is_end_of_tick && self.station.ship().is_some() && condition(&self.station) {
                return;
            }
        }
        panic!("the recording has ended");
    }

    fn ids(&self, displays: Displays) -> Vec<u32> {
        let mut ids: Vec<_> = self.station.contacts(displays).iter().map(|it| it.id).collect();
        ids.sort_unstable();
        ids
    }

    fn contact(&self, displays: Displays, id: u32) -> Contact {
        self.station.contacts(displays).into_iter().find(|it| it.id == id).unwrap()
    }

    /// Gives a command, and returns the requests that it becomes.
    fn command(&mut self, text: &str) -> Result<Vec<Message>, String> {
        take_sent(&mut self.station);
        let command = Instruction::Command(text.parse().unwrap());
        self.station.command(0, command).map_err(|cause| cause.to_string())?;
        Ok(take_requests(&mut self.station))
    }
}

#[test]
fn the_gauges_are_those_of_the_screens() {
    let ship = Scene::at_rest().station.ship().unwrap();
    let navigation = (ship.heading_degrees, ship.mark, ship.altitude.get().unwrap());
    assert_eq!(format!("{navigation:.1?}"), "(59.8, 14.1, 10637.4)");
    assert_eq!(
        format!("{:.2?}", (ship.amps, ship.volts, ship.temperature)),
        "(98.04, 99.61, 63.92)"
    );
    assert_eq!((ship.torpedoes_total, ship.wavelength_dial), (11, 10.0));
    assert!(ship.lamps.low_warp_power.is_on() && !ship.lamps.low_sensor_power.is_on());
    assert_eq!(ship.solar_system.text(), b"default");
}

#[test]
fn each_display_shows_what_the_games_does() {
    let scene = Scene::at_rest();
    assert_eq!(scene.ids(Displays::NAVIGATION), [ALPHA, BRAVO, STARBASE, PLANET, ASTEROID]);
    assert_eq!(scene.ids(Displays::WEAPONS), [ALPHA, STARBASE, ASTEROID]);
    // Weapons' radar has its middle at the pixel (640, 600), and a radius of 88.
    for (id, pixel) in
        [(ALPHA, [637.0, 599.0]), (STARBASE, [687.0, 617.0]), (ASTEROID, [555.0, 613.0])]
    {
        let [right, up] = scene.contact(Displays::WEAPONS, id).weapons_radar;
        let (x, y) = (640.0 + 88.0 * right, 600.0 - 88.0 * up);
        assert!((x - pixel[0]).hypot(y - pixel[1]) < 2.0, "{id} is at {x}, {y}");
    }
    let names =
        scene.station.contacts(Displays::NAVIGATION).into_iter().map(|it| it.name.text().to_vec());
    assert_eq!(names.collect::<Vec<_>>(), [&b"ALPHA"[..], b"NEOSTZENIUS", b"SB-07", b"", b"TERRA"]);
}

#[test]
fn an_object_beyond_the_sensors_is_hidden_and_an_unscanned_blip_tells_nothing() {
    let scene = Scene::at_rest();
    assert_eq!(scene.ids(Displays::SCIENCE), [ALPHA, STARBASE, WRECK, ASTEROID]);
    assert!(scene.station.mirror().get(FAR).is_some() && !scene.ids(Displays::ALL).contains(&FAR));

    let blip = scene.contact(Displays::ALL, MID);
    assert_eq!((blip.kind.get(), blip.name.text(), blip.heading.get()), (None, &b""[..], None));
    let error = (blip.offset[0] - 24_000.0).hypot(blip.offset[2] + 8000.0);
    assert!(error > 100.0 && error < blip.blur, "{error} in a cloud of {}", blip.blur);
    assert!(scene.station.scan(MID).is_none());

    // Navigation sees this one's shape, and science alone does not.
    assert_eq!(scene.contact(Displays::ALL, BRAVO).kind.get(), Some(&kind::COMPUTER_SHIP));
    assert_eq!(scene.contact(Displays::LONG_RANGE, BRAVO).kind.get(), None);
}

#[test]
fn the_selection_reads_as_on_sciences_page_of_details() {
    let mut scene = Scene::at_rest();
    scene.play_until(|station| station.ship().unwrap().selected_object.get() == Some(ALPHA));
    let (contact, course) =
        (scene.contact(Displays::ALL, ALPHA), scene.station.ship().unwrap().selection);
    assert_eq!(format!("{:.1?}", (contact.bearing, contact.mark)), "(56.3, 15.5)");
    assert_eq!(
        format!("{:.2?}", (contact.range, contact.warp_needed.get().unwrap())),
        "(3741.66, 0.12)"
    );
    assert_eq!(
        (course.range.get(), course.bearing.get()),
        (Some(contact.range), Some(contact.bearing))
    );
    assert_eq!(course.eta_seconds.get(), None);

    let scan = scene.station.scan(ALPHA).unwrap();
    assert_eq!(
        [scan.name.text(), scan.faction.text(), scan.ship_class.text()],
        [&b"ALPHA"[..], b"NEUTRAL", b"FREIGHTER"]
    );
    assert_eq!((scan.registration.get(), scan.lifeforms.get()), (Some(841), Some(10)));
    let cargo = scan.cargo_bays[..scan.cargo_bay_count as usize].iter().map(|bay| bay.quantity);
    assert_eq!(format!("{:.2?}", cargo.collect::<Vec<_>>()), "[94.00, 71.00, 73.00, 73.00, 66.00]");
    // This shield has two troughs, so its stated wavelength is the peak between them.
    assert_eq!((scan.shield_wavelength, scan.weakest_wavelength.get()), (211, Some(190)));
    assert_eq!([0, 188, 212].map(|wavelength| scan.shield_curve[wavelength / 4]), [91, 25, 90]);
}

#[test]
fn a_contact_is_selected_and_aimed_at_by_name() {
    let mut scene = Scene::at_rest();
    let select = |id| Ok(vec![Message::of(request::select_object(id).unwrap().frame()).unwrap()]);
    assert!(scene.command("select bravo").unwrap_err().contains("nothing named \"bravo\""));
    assert!(scene.command("select alpah").unwrap_err().contains("did you mean \"ALPHA\"?"));
    assert!(scene.command("aim at 843").unwrap_err().contains("no display shows"));
    assert!(scene.command("aim at sb-07").unwrap_err().contains("roll the ship"));

    let [Message::RequestWeaponsYawPitch(aim)] = scene.command("aim at Terra").unwrap()[..] else {
        panic!("it is one request")
    };
    let Some(Message::UpdateShip(mut ship)) =
        Message::of(scene.station.own_ship().unwrap().update())
    else {
        panic!("the ship is known")
    };
    let ((sy, cy), (sp, cp)) = ((aim.yaw / 2.0).sin_cos(), (aim.pitch / 2.0).sin_cos());
    ship.weap_orientation = [cy * cp, sy * sp, sy * cp, cy * sp].map(|part| part as f32);
    hear(&mut scene.station, &[Message::UpdateShip(ship)]);
    let [ahead, up, right] = scene.contact(Displays::GUNSIGHT, PLANET).from_gun;
    assert!(up.hypot(right) < ahead / 1000.0, "{ahead}, {up}, {right}");

    assert_eq!(scene.command("select sb-07"), select(STARBASE));
    assert_eq!(Scene::at_rest().command("select nearest"), select(ALPHA));
    let mut scene = Scene::at_rest();
    scene.play_until(|station| station.ship().unwrap().selected_object.get() == Some(ALPHA));
    assert_eq!(scene.command("select next"), select(STARBASE));
}

#[test]
fn a_missions_menu_button_and_cipher_are_read_and_answered() {
    let mut scene = Scene::at_rest();
    assert!(scene.station.cipher().is_none());
    scene.play_until(|station| {
        station.mission().unwrap().choice_count > 0
            && station.cipher().is_some_and(|cipher| cipher.guess.text().contains(&b'M'))
    });
    let (mission, cipher) = (scene.station.mission().unwrap(), scene.station.cipher().unwrap());
    assert_eq!([mission.title.text(), mission.choices[1].text()], [&b"ORDERS"[..], b"FLEE"]);
    assert_eq!(
        [mission.weapons_button.text(), mission.comms_button.text()],
        [&b"OVERLOAD"[..], b""]
    );
    assert_eq!(
        [cipher.text.text(), cipher.deciphered.text()],
        [b"DTTZ DT QZ ZTKKQ", b"MEE_ ME __ _E___"]
    );
    assert_eq!(cipher.by_frequency.text(), b"TZDKQ");

    let guess = format!("guess {}", str::from_utf8(cipher.guess.text()).unwrap());
    let [Message::CipherGuess(sent)] = scene.command(&guess).unwrap()[..] else {
        panic!("{guess}")
    };
    assert_eq!(sent.text.text(), b"____T_______D_____________");

    assert!(scene.command("choose 2").unwrap_err().contains("0 to 1"));
    assert_eq!(
        scene.command("choose 1"),
        Ok(vec![Message::TextscreenChoice(MenuChoice { choice: 1 })])
    );
    assert_eq!(scene.station.mission().unwrap().choice_count, 0);
}

#[test]
fn a_hail_tells_the_channel_and_a_sound_tells_of_docking() {
    let mut scene = Scene::at_rest();
    let ship = scene.station.ship().unwrap();
    assert_eq!((ship.channel.get(), ship.docked.0, ship.docked_known.0), (None, 0, 1));
    scene.play_until(|station| station.ship().unwrap().docked.is_on());
    assert_eq!(scene.station.ship().unwrap().channel.get(), Some(5698));

    let mut lines = Vec::new();
    while let Some((_, happening)) = scene.station.poll_event() {
        let line = happening.filter(|it| it.kind == Kind::Comms);
        lines.extend(
            line.map(|it| {
                [it.sender, it.body].map(|text| String::from_utf8_lossy(text).to_string())
            }),
        );
    }
    assert_eq!(lines[1..3], [["Nerd", "TX/RX INITIATED ON CHANNEL 5698"], ["SB-07", ""]]);
}

#[test]
fn a_ship_that_docks_is_lined_up_and_is_later_free_again() {
    let mut scene = Scene::of(&capture("combat.s2c"));
    scene.play_until(|station| {
        station.ship().is_some_and(|ship| ship.docked.is_on() && ship.docking_aligned.is_on())
    });
    assert!(
        (0.8..=1.001).contains(&scene.station.ship().unwrap().docking_alignment.get().unwrap())
    );
    scene.play_until(|station| !station.ship().unwrap().docked.is_on());
}

#[test]
fn the_deck_has_every_part_in_its_socket() {
    let deck = Scene::at_rest().station.deck().unwrap();
    assert_eq!((deck.housing_count, deck.socket_count, deck.part_count), (10, 29, 27));
    for part in &deck.parts[..27] {
        let socket = deck.sockets.iter().find(|it| Some(it.id) == part.socket.get()).unwrap();
        assert_eq!(
            (socket.system.text(), socket.part, part.health),
            (part.system.text(), part.part, 100.0)
        );
    }
    assert!(deck.housings.iter().any(|it| it.system.text() == b"repair_station"));
}

#[test]
fn the_star_map_of_a_multiverse_has_its_lanes() {
    let mut scene = Scene::of(&capture("gate-out.s2c"));
    scene.play_until(|station| station.stars().len() > 1);
    let stars = scene.station.stars();
    assert_eq!(stars.iter().filter(|star| star.here.is_on()).count(), 1);
    assert_eq!(
        [(stars[0].lane_count, stars[0].lanes[0]), (stars[1].lane_count, stars[1].lanes[0])],
        [(1, 1), (1, 0)]
    );
}
