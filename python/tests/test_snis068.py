"""SNIS068, from captures of the original server."""

import asyncio
import dataclasses
import re
import socket
import struct

import pytest

import snisnet
from servers import PATIENCE, Playback, eventually, expected, sent_by_the_real_client
from snisnet import errors, events, snis001, snis068
from test_abi import MESSAGES

ALL_068 = [kind for kind in MESSAGES if kind.__module__ == snis068.__name__]


def join(playback, **options):
    return snisnet.Client(playback.address, ship="charlie", silence_timeout=None, **options)


def hear_out(playback, client):
    eventually(lambda: client.stats.bytes_received == len(playback.stream))
    return list(client.events(timeout=0))


def plain(value):
    if isinstance(value, dict):
        return value.get("text", value.get("value"))
    return value


def test_messages_have_the_values_that_the_game_read():
    playback = Playback("crew-b")
    with join(playback, messages=ALL_068) as client:
        heard = [it for it in hear_out(playback, client) if isinstance(it, snisnet.Message)]
        assert client.stats.events_dropped == 0
    compared = 0
    for line in expected("crew-b", "s2c"):
        message = dataclasses.asdict(heard[line["index"]])
        for name, value in line["fields"].items():
            if name in message and isinstance(plain(value), (int, float, str)):
                assert message[name] == plain(value), line
                compared += 1
    assert compared > 300


def test_the_ship_and_the_world():
    playback = Playback("crew-b")
    with join(playback) as client:
        hear_out(playback, client)
        ship, update = client.ship, client.latest(snis068.UpdateShip)
        assert (client.protocol, client.address[0]) == ("SNIS068", "127.0.0.1")
        assert (ship.id, ship.x, ship.torpedoes) == (update.id, update.x, update.torpedoes)
        assert (ship.alive, ship.selected_object, ship.waypoints) == (True, None, ())
        assert 0 < ship.fuel <= 1
        assert client.world_complete
        assert client.latest(snis068.UpdatePowerData).id == ship.id
        assert client.latest(snis068.UpdatePlanet, 0xFFFFFFF0) is None
        assert client.crew_state(snis068.SetSolarsystem) == [snis068.SetSolarsystem("default")]

        (own,) = client.objects(snisnet.Kind.SHIP)
        assert (own.kind, own.id, own.z, own.shooter) == (snisnet.Kind.SHIP, ship.id, ship.z, None)
        assert own == client.get_object(own.id)
        assert client.get_object(ship.id, at=client.time).id == ship.id
        assert client.get_object(0xFFFFFFF0) is None
        assert own in client.objects()
        assert client.objects(snisnet.Kind.DECK_PART)[0] not in client.objects()


def test_a_latecomer_does_not_know_of_red_alert():
    with join(Playback("crew-b")) as client:
        assert (client.ship.red_alert, client.ship.red_alert_known) == (None, False)


def test_a_client_waits_for_its_crew_and_says_so(caplog):
    async def wait_in_vain(playback):
        client = snisnet.AsyncClient(playback.address, ship="charlie")
        await asyncio.to_thread(eventually, lambda: 'crew of "charlie"' in caplog.text)
        assert not client.connected
        await client.close()

    asyncio.run(wait_in_vain(Playback("refused-wrongpw")))


def test_only_a_missions_text_has_line_breaks():
    playback = Playback("stations")
    with join(playback, create="if_missing") as client:
        heard = hear_out(playback, client)
    lines = [event.text for event in heard if isinstance(event, events.Comms)]
    assert len(lines) > 5
    assert not any("\\n" in line or "\n" in line for line in lines)
    assert events.ScreenText("TITLE\nline one\nline two") in heard


def test_happenings_come_in_order_and_other_messages_do_not():
    playback = Playback("combat")
    with join(playback, create="if_missing") as client:
        heard = hear_out(playback, client)
    kinds = [type(event) for event in heard]
    assert kinds.index(events.Death) < kinds.index(events.Respawn)
    assert events.Sound(snis068.Sound.LASER_FIRE, "LASER_FIRE") in heard
    assert not any(isinstance(event, snisnet.Message) for event in heard)


def test_commands_and_messages_leave_as_the_real_clients_did():
    red_alert = sent_by_the_real_client("stations", "REQUEST_REDALERT", on=1)
    playback = Playback("crew-b")
    with join(playback, merge_settings=False) as client:
        ship_id = struct.pack(">I", client.ship.id)
        assert client.red_alert()
        assert client.send(snis068.RequestRedalert(1))
        client.throttle("100%")
        client.say('"é"')
        client.send(snis068.SetThrottle(77))
    received = playback.everything_received()
    assert received.count(red_alert) == 2
    assert re.search(re.escape(ship_id) + b".?\xff", received, re.DOTALL)
    assert re.search(re.escape(ship_id) + b".?\x4d", received, re.DOTALL)
    assert '"é"'.encode() in received


def test_a_late_refusal_is_raised_by_the_join():
    with pytest.raises(errors.NoSuchShipError):
        join(Playback("refused-wrongpw"), create=False, join_timeout=PATIENCE)


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (snis068.SetThrottle(256), "is 256; it must be from 0 to 255"),
        (snis068.SetThrottle(-1), "is -1"),
        (snis068.CommsSay(text="x" * 300), "text has length 300; the limit is 255"),
        (snis068.CommsSay(text="a\0b"), "text contains a NUL"),
        (snis068.UpdateShip(orientation=(1.0,)), "has length 1; it must be 4"),
        (snis068.UpdatePlanet(), "is not a request"),
        (snis001.RequestLaser(), "is of SNIS001, and the server speaks SNIS068"),
    ],
)
def test_a_bad_message_is_refused(message, why):
    with join(Playback("crew-b")) as client, pytest.raises(ValueError, match=why):
        client.send(message)


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (snis068.WaypointAdd(x="1"), "x must be a number, not str"),
        (snis068.UpdateShip(orientation=1), "orientation must be a sequence, not int"),
    ],
)
def test_a_field_of_the_wrong_type_is_named(message, why):
    with join(Playback("crew-b")) as client, pytest.raises(TypeError, match=why):
        client.send(message)


def sample_arguments(method):
    by_type = {"int | str": 9, "bool": True, "int": 1, "int | str | None": None, "float": 1e-07}
    by_name = {"on": True, "key": "none", "degrees": 30, "deflection": 0}

    def sample(parameter, hint):
        if parameter in by_name:
            return by_name[parameter]
        if "Literal" in hint or "Name" in hint:
            return eval(hint, vars(snisnet._commands)).__args__[-1]
        return by_type.get(hint, "x")

    hints = method.__annotations__.items()
    return {
        parameter: sample(parameter, hint) for parameter, hint in hints if parameter != "return"
    }


def test_every_command_method_spells_a_command():
    methods = {
        name: method
        for name, method in vars(snisnet._commands.Commands).items()
        if name[0] != "_" and name != "command" and "Only in SNIS001" not in method.__doc__
    }
    # What these send depends on the ship's next ticks, and the capture has no more.
    sticks = ["steer", "gun_steer", "beam_steer", "robot_steer"]
    others = ["magnets", "starmap", "aim_at", "beam_at", "beam_bearing", "beam_spread"]
    deferred = [methods.pop(name) for name in sticks + others]
    playback = Playback("crew-b")
    with join(playback, merge_settings=False) as client:
        hear_out(playback, client)
        for name, method in methods.items():
            before = client.stats.messages_sent
            assert method(client, **sample_arguments(method))
            assert client.stats.messages_sent > before, name
        for method in deferred:
            assert method(client, **sample_arguments(method))
        playback.peer.shutdown(socket.SHUT_RDWR)


def test_a_peers_text_cannot_drive_a_terminal():
    lines = [it for it in expected("crew-b", "s2c") if it["name"] == "COMMS_TRANSMISSION"]
    line = next(it for it in lines if it["fields"]["subcode"] == 0)
    end = line["offset"] + line["length"]
    playback = Playback("crew-b", lambda it: it[: end - 5] + b"\x1b\n\xff.\0" + it[end:])
    with join(playback) as client:
        said = next(it for it in hear_out(playback, client) if isinstance(it, events.Comms))
    assert said.text.endswith(r"\x1b\n\xff.")
