import pytest

import snisnet
from servers import Served


@pytest.fixture
def served():
    server = Served()
    yield server
    server.stop()


@pytest.fixture
def client(served):
    with snisnet.Client(served.address, ship="Alpha") as client:
        yield client
