"""Contacts, the other readouts and the commands for physical controls."""

import pytest

import snisnet
from servers import PATIENCE, PATIENT_TIMEOUTS, Playback
from snisnet import Display, Kind, errors, events
from test_snis068 import hear_out


def test_the_readouts_of_a_scene_from_the_real_server():
    playback = Playback("../scene/scene")
    with snisnet.Client(playback.address, ship="Nerd", silence_timeout=None) as client:
        lines = [it for it in hear_out(playback, client) if isinstance(it, events.Comms)]
        assert (lines[1].sender, lines[1].body) == ("Nerd", "TX/RX INITIATED ON CHANNEL 5698")
        assert lines[1] == events.Comms("Nerd:  | TX/RX INITIATED ON CHANNEL 5698")

        nearest = client.contacts(Display.WEAPONS)[0]
        assert (nearest.name, nearest.kind, nearest.heading) == ("SB-07", Kind.STARBASE, None)
        blip = next(it for it in client.contacts(Display.LONG_RANGE) if it.id == 844)
        assert (blip.kind, blip.name, blip.speed) == (None, None, None)
        assert client.get_scan(844) is None
        assert round(client.get_scan(841).cargo_bays[0].quantity) == 94

        ship, mission = client.ship, client.get_mission()
        assert (ship.channel, ship.antenna_mark) == (5698, None)
        assert ship.warp_condition.part_health == (100, 100, 100)
        assert (mission.choices, mission.comms_button) == (("FIGHT", "FLEE"), None)
        assert client.get_cipher().deciphered == "MEE_ ME __ _E___"
        assert len(client.get_deck().parts) == 27
        assert [waypoint.row for waypoint in client.waypoints()] == [0]
        assert client.stars() == []
        with pytest.raises(errors.NotFoundError, match='did you mean "ALPHA"'):
            client.select("alpah")


def test_steps_and_a_stick_move_the_ship(served):
    with snisnet.Client(served.address, ship="Knobs", **PATIENT_TIMEOUTS) as client:
        for _ in range(5):
            client.throttle("up 10")
        client.wait_until(lambda ship: ship.throttle == 50, PATIENCE)
        before = client.ship.heading_degrees
        client.steer("yaw", 0.5)
        client.wait_until(lambda ship: 20 < (ship.heading_degrees - before) % 360 < 340, PATIENCE)
        assert client.get_mission() is None
