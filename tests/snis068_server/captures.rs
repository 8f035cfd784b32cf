//! The server must accept the messages that the game's own programs sent.

use snisnet::bridge::mark;
use snisnet::protocol::{Decoder, Effect, OwnedFrame, Sender};

use super::*;

const NAMES: [&str; 7] =
    ["full", "stations", "combat", "demon", "crew-b", "gate-out", "refused-wrongpw"];

fn capture(name: &str, sender: Sender) -> Vec<OwnedFrame> {
    let side = if sender == Sender::Server { "s2c" } else { "c2s" };
    let path = format!("{}/tests/data/snis068/{name}.{side}.bin", env!("CARGO_MANIFEST_DIR"));
    let mut decoder = Decoder::new(&PROTOCOL, sender);
    decoder.feed(&std::fs::read(path).unwrap());
    std::iter::from_fn(|| decoder.next_frame().unwrap().map(OwnedFrame::from)).collect()
}

#[test]
fn every_recorded_message_is_safe_and_objects_keep_their_bytes() {
    for frame in NAMES.into_iter().flat_map(|name| capture(name, Sender::Server)) {
        let safe = GAME.playback.make_safe(frame.frame());
        let safe = safe.unwrap_or_else(|error| panic!("{}: {error}", frame.frame()));
        let needs_mending = match Message::of(frame.frame()).unwrap() {
            Message::UpdateShip(it) => {
                [it.antenna_aim_x, it.antenna_aim_y, it.antenna_aim_z] != [0.0; 3]
                    || it.docking_speed < -999_999.0
            }
            Message::UpdateTurret(it) => it.base_orientation == [0.0; 4],
            _ => false,
        };
        if matches!(frame.layout().handling.effect, Effect::Update(_)) && !needs_mending {
            assert!(safe == frame, "{}\n{}", frame.frame(), safe.frame());
        }
    }
}

#[test]
fn the_real_clients_requests_pass_and_set_what_the_real_server_set() {
    for name in ["stations", "combat", "demon", "crew-b"] {
        let mut config = Config::default();
        config.bridge_limits.comms_per_second = 1000;
        let mut rig = Rig::new(|now| Server::new(config, now));
        let client = rig.join("Kite");
        let ship_id = rig.ship_id(client);
        rig.server.bridge.allow_game_master(client, true).unwrap();
        let mut has_released = false;
        for mut request in capture(name, Sender::Client).into_iter().skip(1) {
            // The recorded client keeps sending voice after it has released its talking stick, and
            // no server relays that.
            has_released |= request.layout().code == code::TALKING_STICK_RELEASE;
            if has_released && request.layout().code == code::OPUS_AUDIO_DATA {
                continue;
            }
            request.set_word(mark::OWN_SHIP, ship_id);
            rig.send_bytes(client, request.bytes());
            rig.ticks(1);
            let ignored = rig.server.core().client_traffic(client).unwrap().requests_ignored;
            assert_eq!(ignored, 0, "{name}: {}", request.frame());
        }
        if name == "stations" {
            let answers = capture(name, Sender::Server);
            let sliders = |power: Message| {
                let it = body!(UpdatePowerData, power);
                let all = [
                    it.maneuvering,
                    it.warp,
                    it.impulse,
                    it.sensors,
                    it.comms,
                    it.phasers,
                    it.shields,
                    it.tractor,
                ];
                all.map(|device| (device.control, device.allocation))
            };
            let real =
                answers.iter().rfind(|it| it.layout().code == code::UPDATE_POWER_DATA).unwrap();
            let ours = kept(&rig, ship_id, code::UPDATE_POWER_DATA);
            assert_eq!(sliders(ours), sliders(Message::of(real.frame()).unwrap()));
        }
    }
}
