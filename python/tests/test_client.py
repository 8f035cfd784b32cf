"""The blocking client, against `snisnet serve`."""

import signal
import subprocess
import sys
import threading

import pytest

import snisnet
from servers import PATIENCE, PATIENT_TIMEOUTS, eventually, longer_and_longer, reserved_port
from snisnet import errors, events, snis001


def first(client, kind):
    return next(event for event in client.events(PATIENCE) if isinstance(event, kind))


def test_commands_show_in_the_ship(client):
    assert (client.protocol, client.connected) == ("SNIS001", True)
    before = client.ship
    for level, read in [(200, 200), ("20%", 51), (snisnet.level(1.01), 255)]:
        client.throttle(level)
        client.wait_until(lambda ship, read=read: ship.throttle == read, PATIENCE)
    client.send(snis001.RequestThrottle(3))
    assert client.wait_until(lambda ship: ship.throttle == 3, PATIENCE).id == before.id
    assert client.latest(snis001.UpdateShip).throttle == 3
    assert before.throttle == 0


def test_an_event_waits_until_it_is_taken_once(client):
    client.say("hello")
    assert first(client, events.Comms).text.endswith("hello")
    client.say("goodbye")
    assert first(client, events.Comms).text.endswith("goodbye")


def test_the_oldest_events_give_way_and_are_counted(served, monkeypatch):
    monkeypatch.setattr(snisnet._connection, "MOST_EVENTS", 3)
    with snisnet.Client(served.address, ship="Alpha", messages=[snis001.UpdateShip]) as client:
        eventually(lambda: client.stats.events_dropped)
        assert len(list(client.events(timeout=0))) == 3


def test_a_slider_is_merged_and_ends_where_it_was_left(client):
    for level in range(256):
        client.throttle(level)
    client.wait_until(lambda ship: ship.throttle == 255, PATIENCE)
    assert client.stats.settings_merged > 0


@pytest.mark.parametrize(
    ("misuse", "error", "why"),
    [
        (lambda it: it.throttle(1.0), TypeError, r"snisnet\.level\(\)"),
        (lambda it: it.throttle(256), ValueError, "0 to 255"),
        (lambda it: it.fire("torpedoo"), ValueError, 'did you mean "torpedo"'),
        (lambda it: it.command("throtle 1"), ValueError, 'did you mean "throttle"'),
        (lambda it: it.red_alert(), errors.InvalidArgumentError, "SNIS001 has no"),
        (lambda it: it.say("a\0b"), ValueError, "NUL"),
        (lambda it: it.say("a\nthrottle 1"), ValueError, "line break"),
        (lambda it: it.send("throttle 1"), TypeError, r"command\(\) takes a text"),
        (lambda it: it.send(snisnet.Message()), TypeError, "not a message class"),
        (lambda it: it.say(5), TypeError, "text must be a str, not int"),
        (lambda it: it.say("\ud800"), errors.InvalidArgumentError, "half of a surrogate pair"),
        (
            lambda it: it.latest(snis001.UpdateStarbase),
            ValueError,
            r"^no UpdateStarbase is kept for object \d+, a Kind.SHIP$",
        ),
        (lambda it: it.crew_state(snis001.UpdateShip), ValueError, r"crew_state\(\) is only for"),
        (lambda it: it.get_object(1, at="now"), TypeError, "at must be a number, not str"),
        (lambda it: next(it.events("1")), TypeError, "timeout must be a number, not str"),
        (lambda it: next(it.updates(float("nan"))), ValueError, "interval is not a number"),
        (lambda it: it.get_object(2**32), ValueError, "id is 4294967296"),
        (lambda it: it.wait_until(lambda _: False, 0.01), TimeoutError, r"within 0\.01 s"),
    ],
)
def test_misuse_names_its_cause_and_does_no_harm(client, misuse, error, why):
    with pytest.raises(error, match=why):
        misuse(client)
    assert client.throttle(1)


@pytest.mark.parametrize(
    ("server", "options", "why"),
    [
        ("127.0.0.1:70000", {}, "from 1 to 65535"),
        (" ", {}, "the host is missing"),
        ("127.0.0.1:1", {"protocol": "snis69"}, "SNIS068 or SNIS001"),
        ("127.0.0.1:1", {"join_timeout": 0}, "over 0 seconds"),
        ("127.0.0.1:1", {"password": "x" * 20}, "19"),
        ("127.0.0.1:1", {"protocol": 68}, "SNIS068 or SNIS001"),
        ("127.0.0.1:1", {"sslp_port": 70000}, "sslp_port is 70000; it must be from 0 to 65535"),
    ],
)
def test_a_bad_setting_is_refused(server, options, why):
    with pytest.raises(errors.InvalidArgumentError, match=why):
        snisnet.Client(server, ship="Alpha", **options)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"create": "yes"}, "create must be True, False, None or 'if_missing'"),
        ({"join_timeout": "5"}, "join_timeout must be a number, not str"),
        ({"lobby": 2914}, "lobby must be a str, not int"),
        ({"messages": snis001.UpdateShip}, "messages must be a list"),
    ],
)
def test_a_setting_of_the_wrong_type_is_named(options, why):
    with pytest.raises(TypeError, match=why):
        snisnet.Client(f"127.0.0.1:{reserved_port()}", ship="Alpha", **options)


def test_a_failed_join_raises_and_leaves_no_thread():
    with pytest.raises(errors.RefusedError) as raised:
        snisnet.Client(f"127.0.0.1:{reserved_port()}", ship="Alpha")
    assert isinstance(raised.value, ConnectionError)
    eventually(lambda: all(thread.name != "snisnet" for thread in threading.enumerate()))


def test_the_end_is_raised_after_the_last_events(served, client):
    client.say("goodbye")
    eventually(lambda: client._connection.events)
    served.stop()
    eventually(lambda: not client.connected)
    assert first(client, events.Event)
    for use in [lambda: list(client.events()), lambda: client.ship, client.engage]:
        with pytest.raises(ConnectionError):
            use()


def test_it_goes_on_after_a_restart_at_another_port(served, caplog):
    (server,) = next(
        filter(None, (snisnet.find(it, **served.search) for it in longer_and_longer()))
    )
    with snisnet.Client(server, ship="Alpha", reconnect=True, **served.search) as client:
        client.throttle(9)
        client.wait_until(lambda ship: ship.throttle == 9, PATIENCE)
        served.stop()
        reason = first(client, events.Lost).reason
        assert (client.connected, client.ship.throttle) == (False, 9)
        assert (client.throttle(1), client.engage()) == (True, False)
        eventually(lambda: reason in caplog.text)

        served.start()
        first(client, events.Back)
        assert client.address[1] == served.port
        client.wait_until(lambda ship: ship.throttle == 1, PATIENCE)
        assert client.throttle(2)
        assert any(ship.throttle == 2 for ship, _ in zip(client.updates(), range(600)))


def test_other_threads_command_and_close_while_one_waits(client):
    def slide(system):
        for level in range(200):
            client.power(system, level % 11)
        client.wait_until(lambda ship: getattr(ship, system).power == 1, PATIENCE)
        done.append(system)

    def play():
        sliders = [threading.Thread(target=slide, args=[it]) for it in ("warp", "comms")]
        for step in (threading.Thread.start, threading.Thread.join):
            list(map(step, sliders))
        client.close()

    done, player = [], threading.Thread(target=play)
    player.start()
    list(client.events())
    player.join()
    assert sorted(done) == ["comms", "warp"]
    with pytest.raises(errors.ClosedError):
        client.engage()


def test_a_signal_handler_may_command_and_close(served, client):
    def last_words(*_):
        station.throttle(42)
        station.close()

    station = snisnet.Client(served.address, ship="Alpha")
    usual = signal.signal(signal.SIGUSR1, last_words)
    threading.Timer(0.1, signal.raise_signal, [signal.SIGUSR1]).start()
    for _ in station.updates(0):
        pass
    signal.signal(signal.SIGUSR1, usual)
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)


@pytest.mark.parametrize(
    "wait",
    [
        "c = Client(ADDRESS, ship='A', **PATIENT); ready(); list(c.events())",
        "c = Client(ADDRESS, ship='A', **PATIENT); ready(); [c.throttle(1) for _ in c.updates(0)]",
        "ready(); Client(NOWHERE, ship='A', reconnect=True, **SEARCH)",
        "ready(); find(600, **SEARCH)",
    ],
)
def test_ctrl_c_interrupts(served, wait):
    script = f"""
import signal, threading
from snisnet import *
signal.signal(signal.SIGINT, signal.default_int_handler)
ADDRESS, NOWHERE, SEARCH = {served.address!r}, "127.0.0.1:{reserved_port()}", {served.search!r}
PATIENT = {PATIENT_TIMEOUTS!r}
ready = threading.Timer(0.2, print, ["ready"]).start
{wait}"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-uc", script], **pipes) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=PATIENCE)[1].endswith("KeyboardInterrupt\n")
        finally:
            child.kill()
