import pytest

import snisnet
from servers import PATIENT_TIMEOUTS, Served
from snisnet._station import Station


@pytest.fixture(autouse=True)
def _patient_clients(monkeypatch):
    """The default timeouts would make tests fail on a slow machine."""
    for name, seconds in PATIENT_TIMEOUTS.items():
        monkeypatch.setitem(Station.__init__.__kwdefaults__, name, seconds)


@pytest.fixture
def served():
    server = Served()
    yield server
    server.stop()


@pytest.fixture
def client(served):
    with snisnet.Client(served.address, ship="Alpha") as client:
        yield client
