"""Closing, dropping, copying and exiting."""

import asyncio
import copy
import gc
import logging
import os
import pickle
import signal
import threading
import warnings

import pytest

import snisnet
from servers import PATIENCE, Playback, eventually, run_script
from snisnet import _abi, errors, events, snis068
from test_abi import MESSAGES, subclasses


def descriptors():
    return set(os.listdir("/dev/fd"))


def client_threads():
    return [thread for thread in threading.enumerate() if thread.name == "snisnet"]


@pytest.fixture
def slow_leaving(monkeypatch):
    """Leaving takes until the test sets the second event. The first says that it has begun."""
    has_begun, may_end, free = threading.Event(), threading.Event(), _abi.snisnet_client_free

    def slow_free(handle):
        has_begun.set()
        assert may_end.wait(PATIENCE)
        free(handle)

    monkeypatch.setattr(_abi, "snisnet_client_free", slow_free)
    yield has_begun, may_end
    may_end.set()


def test_close_releases_the_descriptors_before_it_returns(served):
    before = descriptors()
    with snisnet.Client(served.address, ship="Alpha"):
        assert descriptors() > before
    assert descriptors() <= before


def test_a_dropped_client_warns_sends_and_releases_everything(served, client):
    before = descriptors()
    dropped = snisnet.Client(served.address, ship="Alpha")
    dropped.throttle(42)
    with pytest.warns(ResourceWarning, match="unclosed <snisnet.Client of ship 'Alpha'"):
        del dropped
    eventually(lambda: len(client_threads()) == 1 and descriptors() <= before)
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)


def test_a_client_that_has_ended_releases_everything_unasked(served):
    before = descriptors()
    client = snisnet.Client(served.address, ship="Alpha")
    served.stop()
    eventually(lambda: not client_threads() and descriptors() <= before)
    with pytest.raises(ConnectionError):
        client.engage()


def test_a_callback_or_an_iterator_keeps_its_client(served):
    def drop_both():
        nonlocal throttle, updates
        throttle = updates = None
        gc.collect()

    throttle = snisnet.Client(served.address, ship="Alpha").throttle
    updates = snisnet.Client(served.address, ship="Alpha").updates(0.01)
    gc.collect()
    assert throttle(42)
    eventually(lambda: next(updates).throttle == 42)
    with pytest.warns(ResourceWarning) as caught:
        drop_both()
    assert len(caught) == 2


@pytest.mark.parametrize("last_act", ["drop", "close"])
def test_a_finalizer_may_run_on_the_clients_thread(served, client, monkeypatch, last_act):
    """The finalizer runs while its thread holds the handle, and another thread waits for that."""
    stations, service = [snisnet.Client(served.address, ship="Alpha")], _abi.snisnet_client_service
    connection = stations[0]._connection

    def other_thread_waits():
        turnstile = connection._handle._turnstile
        if is_free := turnstile.acquire(blocking=False):
            turnstile.release()
        return not is_free

    def service_and_finalize(handle, timeout):
        if handle is connection._handle._pointer and stations:
            is_servicing.set()
            eventually(other_thread_waits)
            stations[0].throttle(42)
            if last_act == "close":
                stations[0].close()
            stations.clear()
        return service(handle, timeout)

    is_servicing = threading.Event()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ResourceWarning)
        monkeypatch.setattr(_abi, "snisnet_client_service", service_and_finalize)
        assert is_servicing.wait(PATIENCE)
        with pytest.raises(errors.ClosedError):
            connection.use(lambda _: None)
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)
    eventually(lambda: len(client_threads()) == 1)


def test_a_signal_handler_may_close_in_the_middle_of_a_call(served, client):
    station = snisnet.Client(served.address, ship="Alpha")
    usual = signal.signal(signal.SIGUSR1, lambda *_: (station.throttle(42), station.close()))
    station._connection.use(lambda _: signal.raise_signal(signal.SIGUSR1))
    signal.signal(signal.SIGUSR1, usual)
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)


def test_close_does_not_wait_for_a_log_handler(served, caplog):
    client = snisnet.Client(served.address, ship="Alpha", reconnect=True, **served.search)
    # This is the state of a program whose signal handler has interrupted a call to `logging`.
    with caplog.at_level(logging.WARNING), caplog.handler.lock:
        served.stop()
        eventually(lambda: client._connection._is_busy_offline)
        client.close()
    eventually(lambda: not client_threads())


def test_ctrl_c_ends_a_slow_close_and_the_client_still_leaves(served, slow_leaving):
    def press_ctrl_c():
        assert has_begun.wait(PATIENCE)
        signal.raise_signal(signal.SIGUSR1)

    has_begun, may_end = slow_leaving
    client = snisnet.Client(served.address, ship="Alpha")
    usual = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    threading.Thread(target=press_ctrl_c).start()
    with pytest.raises(KeyboardInterrupt):
        client.close()
    signal.signal(signal.SIGUSR1, usual)
    assert client_threads()
    may_end.set()
    eventually(lambda: not client_threads())


def test_a_slow_close_lets_other_tasks_run_and_may_be_cancelled(served, slow_leaving):
    async def main():
        client = await snisnet.AsyncClient(served.address, ship="Alpha")
        closing = asyncio.ensure_future(client.close())
        assert await asyncio.to_thread(has_begun.wait, PATIENCE)
        assert closing.cancel()
        may_end.set()
        await client.close()

    has_begun, may_end = slow_leaving
    asyncio.run(main())
    eventually(lambda: not client_threads())


@pytest.mark.parametrize(
    "script",
    [
        "c = join(); c.throttle(1); c.throttle(42)",
        "atexit.register(lambda: c.throttle(42)); c = join()",
        "c = join(); Timer(0.05, c.throttle, [42]).start()",
        "c = join(); Thread(target=list, args=[c.events()], daemon=True).start(); c.throttle(42)",
        "class Lamp:\n def __del__(self): self.c.close()\n"
        "lamp = Lamp(); lamp.c = join(); lamp.c.throttle(42)",
    ],
)
def test_a_script_that_never_closes_exits_quietly_and_still_sends(served, client, script):
    run_script(served, f"import atexit; from threading import Thread, Timer\n{script}")
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)


def test_each_use_raises_an_exception_of_its_own(served, client):
    served.stop()
    eventually(lambda: not client.connected)
    with pytest.raises(ConnectionError) as first:
        client.engage()
    with pytest.raises(ConnectionError) as second:
        client.engage()
    assert first.value is not second.value
    assert first.value.args == second.value.args


def test_repr_has_the_ship_and_the_state_but_no_password(served):
    with snisnet.Client(served.address, ship="Alpha", password="hunter2") as client:
        state = f"connected to 127.0.0.1 port {served.port}"
        assert repr(client) == f"<snisnet.Client of ship 'Alpha', {state}>"
    assert repr(client) == "<snisnet.Client of ship 'Alpha', closed>"


def repickle(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, repickle])
def test_values_and_errors_can_be_copied_and_a_client_cannot(duplicate):
    with snisnet.Client(Playback("crew-b").address, ship="charlie") as client:
        values = [client.ship, client.stats, *client.objects(), client.latest(snis068.UpdateShip)]
        with pytest.raises(TypeError, match="cannot be pickled or copied"):
            duplicate(client)
    values += [snisnet.Server("a", "b", 1, "c"), snisnet.Kind.SHIP | snisnet.Kind.PLANET]
    values += [events.Lost("why"), events.Death(), *(kind() for kind in MESSAGES)]
    for value in values:
        twin = duplicate(value)
        assert (type(twin), twin, hash(twin)) == (type(value), value, hash(value))
    for kind in subclasses(errors, snisnet.Error):
        twin = duplicate(kind("the cause"))
        assert (type(twin), str(twin)) == (kind, "the cause")
