"""Runs the manual's example programs unchanged, except that they join a server on loopback."""

import runpy
import threading

import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

import snisnet
from servers import CHECKOUT, PATIENCE, Playback, eventually
from snisnet import events
from snisnet._station import Station

MISO = 9


@pytest.fixture
def start(monkeypatch):
    """Starts an example, and returns its client. Closing the client ends the example."""
    clients, threads, join = [], [], Station.__init__

    def start(name, address, **search):
        def join_there(client, **options):
            join(client, address, **search, **options)
            clients.append(client)

        monkeypatch.setattr(Station, "__init__", join_there)
        path = str(CHECKOUT / "examples" / name)
        threads.append(threading.Thread(target=runpy.run_path, args=[path], daemon=True))
        threads[0].start()
        eventually(lambda: clients)
        return threads[0]

    yield start
    clients[0]._connection.close()
    threads[0].join(PATIENCE)
    assert not threads[0].is_alive()


@pytest.mark.filterwarnings("ignore::gpiozero.GPIOZeroWarning")
def test_throttle(served, start, monkeypatch):
    pins = MockFactory(pin_class=MockPWMPin)
    monkeypatch.setattr(gpiozero.Device, "pin_factory", pins)
    with snisnet.Client(served.address, ship="Enterprise", password="secret") as crewmate:
        start("throttle.py", served.address, **served.search)
        pins.pin(MISO).drive_high()
        crewmate.wait_until(lambda ship: ship.throttle == 255, PATIENCE)
        assert pins.pin(18).state == pytest.approx(crewmate.ship.fuel, abs=0.1)
        assert pins.pin(18).state > 0

        def has_fired():
            pins.pin(17).drive_low()
            pins.pin(17).drive_high()
            return any(isinstance(event, events.Sound) for event in crewmate.events(0.2))

        eventually(has_fired)


def test_comms(served, start, capsys):
    start("comms.py", served.address)
    eventually(lambda: "Enterprise is listening" in capsys.readouterr().out)


def test_science_page(start, capsys):
    request = bytes([175, 1])  # SCI_DETAILS, which the server echoes
    playback = Playback("crew-b", lambda stream: stream + request)
    start("science_page.py", playback.address)
    eventually(lambda: "SciDetails(mode=1)" in capsys.readouterr().out)
    eventually(lambda: request in playback.received)
