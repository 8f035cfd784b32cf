//! Steps, toggles and sticks, against a model of the original server on a link with a delay.

use std::collections::VecDeque;

use snisnet::ErrorKind;
use snisnet::bridge::snis068::*;
use snisnet::bridge::station::JoinMode::*;
use snisnet::client::Client;

use super::model::Model;
use super::support::*;

/// The original server's rules for some controls. Angles are in degrees, and rates are per tick.
struct Bridge {
    model: Model,
    /// The requests of each tick that have yet to reach the server.
    link: VecDeque<Vec<Message>>,
    yaw_rate: f64,
    /// How far the ship turned to the right in the last tick.
    turned: f64,
    beam_rate: f64,
    robot: DeckObject,
    requests: usize,
}

/// Adds a nudge to a rate, unless the rate has reached its limit.
fn nudge(rate: &mut f64, direction: u8, [coarse, fine]: [f64; 2], limit: f64) {
    let step = [coarse, -coarse, fine, -fine][usize::from(direction)];
    if *rate * step.signum() < limit {
        *rate += step;
    }
}

impl Bridge {
    fn with_delay(ticks: usize) -> Self {
        let mut model =
            Model::with_crew(GAME.new_station(&joining(WaitForCrew), RECONNECTING).unwrap());
        model.state.power.maneuvering.flow = 255;
        let robot =
            DeckObject { id: 8, deck_type: deck_type::ROBOT.into(), ..DeckObject::default() };
        let link = vec![Vec::new(); ticks].into();
        let mut bridge =
            Self { model, link, yaw_rate: 0.0, turned: 0.0, beam_rate: 0.0, robot, requests: 0 };
        bridge.play(20);
        bridge
    }

    fn command(&mut self, lines: &[&str]) {
        for line in lines {
            self.model.command(1, line).unwrap();
        }
    }

    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.link.push_back(take_requests(&mut self.model.station));
            for request in self.link.pop_front().unwrap() {
                self.requests += 1;
                self.obey(request);
            }
            let ship = &mut self.model.state.ship;
            (self.turned, self.yaw_rate) = (-self.yaw_rate, 0.85 * self.yaw_rate);
            ship.yaw_velocity = self.yaw_rate.to_radians();
            ship.sci_heading += self.beam_rate.to_radians();
            self.beam_rate *= 0.45;
            self.model.send(&[Message::DamconObjUpdate(self.robot)]);
            self.model.play(1);
        }
    }

    fn obey(&mut self, request: Message) {
        let (ship, power) = (&mut self.model.state.ship, &mut self.model.state.power);
        let top_rate = 5.0 * f64::from(power.maneuvering.flow) / 255.0;
        match request {
            Message::RequestYaw(it) => {
                nudge(&mut self.yaw_rate, it.direction, [1.0, 0.1], top_rate)
            }
            Message::RequestSciyaw(it) => {
                nudge(&mut self.beam_rate, it.direction, [3.5, 0.5], 15.0)
            }
            Message::RequestRobotThrust(it) => {
                nudge(&mut self.robot.velocity, it.direction - 1, [0.5; 2], 25.0);
            }
            Message::SetThrottle(to) => power.impulse.control = to.value,
            Message::SetShieldsPwr(to) => power.shields.allocation = to.value,
            Message::ApplyEngineeringPreset(_) => power.shields.allocation = 230,
            Message::RequestReverse(to) => ship.reverse = to.reverse,
            Message::DockingMagnets(_) => ship.flags ^= ship_flags::DOCKING_MAGNETS,
            echoed @ Message::RequestRedalert(_) => self.model.send(&[echoed]),
            _ => {}
        }
    }
}

#[test]
fn no_step_is_lost_while_earlier_ones_are_on_their_way() {
    let mut bridge = Bridge::with_delay(2);
    for line in
        ["throttle up 10", "throttle up 10", "throttle down 10", "throttle up 20%", "throttle up"]
    {
        bridge.command(&[line]);
        bridge.play(1);
    }
    bridge.play(5);
    assert_eq!(bridge.model.throttle(), 10 + 51 + 13);

    // A crewmate moves the lever, and the next step starts from there.
    bridge.model.state.power.impulse.control = 250;
    bridge.play(1);
    bridge.command(&["throttle up 10", "throttle down 5"]);
    bridge.play(5);
    assert_eq!(bridge.model.throttle(), 250);
}

#[test]
fn a_step_waits_for_a_preset_and_later_commands_keep_their_order() {
    let mut bridge = Bridge::with_delay(2);
    bridge.command(&["preset 1", "power shields down 30"]);
    bridge.play(10);
    assert_eq!(bridge.model.state.power.shields.allocation, 200);
    bridge.command(&["preset 1", "power shields down 30", "power shields 5", "power shields up 1"]);
    bridge.play(10);
    assert_eq!(bridge.model.state.power.shields.allocation, 6);
}

#[test]
fn a_switch_ends_up_as_its_commands_say_however_fast_they_come() {
    for (lines, expected) in [
        (&["on", "on"][..], 1),
        (&["toggle", "toggle"], 0),
        (&["on", "toggle", "toggle"], 1),
        (&["toggle", "off", "off"], 0),
    ] {
        let mut bridge = Bridge::with_delay(2);
        for (name, word) in ["magnets", "reverse", "red-alert"]
            .iter()
            .flat_map(|it| lines.iter().map(move |word| (it, word)))
        {
            bridge.command(&[&format!("{name} {word}")]);
        }
        bridge.play(20);
        let ship = bridge.model.station.ship().unwrap();
        assert_eq!(
            [ship.docking_magnets.0, ship.reverse.0, ship.red_alert.0],
            [expected; 3],
            "{lines:?}"
        );
    }
}

#[test]
fn a_step_a_toggle_or_a_stick_is_not_kept_between_connections() {
    let mut bridge = Bridge::with_delay(0);
    bridge.command(&["steer yaw 1"]);
    bridge.play(3);
    bridge.model.drop_link();
    for line in ["throttle up 10", "reverse toggle", "steer yaw 1"] {
        assert_eq!(bridge.model.command(1, line).unwrap_err().kind(), ErrorKind::State);
    }
    bridge.command(&["steer yaw 0"]);
    bridge.model.log_in(true);
    bridge.requests = 0;
    bridge.play(20);
    assert_eq!(bridge.requests, 0);
}

#[test]
fn the_ship_turns_in_proportion_to_the_stick_and_stops_when_it_is_let_go() {
    for (delay, deflection) in
        [0, 1, 3].into_iter().flat_map(|it| [0.1, -0.5, 1.0].map(|to| (it, to)))
    {
        let mut bridge = Bridge::with_delay(delay);
        bridge.command(&[&format!("steer yaw {deflection}")]);
        bridge.play(20);
        for _ in 0..20 {
            bridge.play(1);
            let turned = bridge.turned;
            assert!((turned - 5.0 * deflection).abs() < 0.15, "{delay}, {deflection}: {turned}");
        }
        bridge.command(&["steer yaw 0"]);
        for tick in 0..25 {
            bridge.play(1);
            let turned = bridge.turned * deflection.signum();
            let is_braking = tick < delay + 2;
            assert!(
                turned > -0.2 && (is_braking || turned < 0.2),
                "{delay}, {deflection}: {turned}"
            );
        }

        // From now on the station leaves the helm to its crewmates.
        (bridge.yaw_rate, bridge.requests) = (3.0, 0);
        bridge.play(1);
        bridge.command(&["steer yaw 0"]);
        bridge.play(10);
        assert_eq!(bridge.requests, 0);
    }
}

#[test]
fn a_stick_makes_up_for_what_it_did_not_predict() {
    let mut bridge = Bridge::with_delay(1);
    bridge.command(&["robot steer drive 0.6"]);
    bridge.play(20);
    // The robot runs into something, and the server slows it.
    bridge.robot.velocity = -4.5;
    bridge.play(30);
    assert_eq!(bridge.robot.velocity, -9.0);
}

#[test]
fn a_stick_sends_nothing_to_a_ship_that_has_no_power_or_is_destroyed() {
    for (flow, alive) in [(0, 1), (255, 0)] {
        let mut bridge = Bridge::with_delay(0);
        (bridge.model.state.power.maneuvering.flow, bridge.model.state.ship.alive) = (flow, alive);
        bridge.play(1);
        bridge.command(&["steer yaw 1"]);
        bridge.play(10);
        assert_eq!(bridge.requests, 0);
    }
}

#[test]
fn a_station_brakes_the_robot_before_it_leaves() {
    let mut bridge = Bridge::with_delay(1);
    bridge.command(&["robot steer drive 0.6"]);
    bridge.play(30);
    assert_eq!(bridge.robot.velocity, -9.0);
    let can_leave = |_: &u32| {
        bridge.play(1);
        bridge.model.station.prepare_to_leave()
    };
    assert!((0..30).find(can_leave).is_some());
    assert_eq!(bridge.robot.velocity, 0.0);
}

#[test]
fn the_guns_stick_swings_it_at_a_steady_rate_and_no_lower_than_level() {
    let mut model = Model::with_crew(client(WaitForCrew));
    model.command(1, "gun steer pitch -1").unwrap();
    model.command(2, "gun steer yaw 0.4").unwrap();
    for ticks in 1..=5 {
        let Some(Message::RequestWeaponsYawPitch(aim)) = take_requests(&mut model.station).pop()
        else {
            panic!("the gun is pointed in each tick")
        };
        assert!(
            (aim.yaw.to_degrees() + 2.0 * f64::from(ticks)).abs() < 0.01 && aim.pitch.abs() < 1e-6
        );
        model.play(1);
    }
}

#[test]
fn the_beam_reaches_a_bearing_or_the_command_is_reported() {
    for (delay, goal) in [(0, 200.0), (2, 271.5), (2, 88.0)] {
        let mut bridge = Bridge::with_delay(delay);
        bridge.command(&["beam bearing 10", &format!("beam bearing {goal}")]);
        bridge.play(60);
        let bearing = bridge.model.station.ship().unwrap().beam_bearing;
        assert!((bearing - goal).abs() < 0.6, "{bearing} is not {goal}");
        assert_eq!(bridge.model.station.pending_commands(), 0);
    }
    // This model's beam has a fixed width.
    let mut bridge = Bridge::with_delay(0);
    bridge.command(&["beam spread 40"]);
    bridge.play(100);
    assert!(
        notices(&mut bridge.model.station).concat().contains("\"beam spread 40\" was given up")
    );
}
