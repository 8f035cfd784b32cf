"""Programs that use gevent's monkey patching. A stalled greenlet makes a script hang."""

import pytest

from servers import PATIENCE, require_module, run_script

PATCH = "from gevent import monkey; monkey.patch_all()"


@pytest.fixture(autouse=True)
def _needs_gevent():
    require_module("gevent")


@pytest.mark.parametrize(
    "start",
    [PATCH, f"import snisnet; {PATCH}", PATCH.replace("()", "(thread=False)")],
)
def test_greenlets_share_a_client(served, start):
    script = """
import gevent

def listen():
    for event in client.events():
        if isinstance(event, snisnet.events.Comms):
            heard.append(event.text)

def fly():
    client.throttle(42)
    client.wait_until(lambda ship: ship.throttle == 42 and heard)
    client.close()

# Waits must end because they are notified, and not because they look again after a while.
snisnet._connection._LONGEST_WAIT_SECONDS = 3600
client, heard = join(), []
client.say("hello")
listener, pilot = gevent.spawn(listen), gevent.spawn(fly)
pilot.get()
listener.get()
assert heard[-1].endswith("hello")
"""
    run_script(served, script, first=start)


@pytest.mark.parametrize(
    "wait",
    [
        "snisnet.find(3600, **SEARCH)",
        "snisnet.Client('no such server', ship='A', join_timeout=None, **SEARCH)",
    ],
)
def test_another_greenlet_can_end_a_long_wait(served, wait):
    script = f"""
import gevent
waiter = gevent.spawn(lambda: {wait})
for _ in range(5):
    gevent.sleep(0.01)
assert not waiter.dead
waiter.kill()
"""
    run_script(served, script, first=PATCH)


def test_a_signal_handler_may_command_and_close(served, client):
    script = """
import signal
station = join()
signal.signal(signal.SIGALRM, lambda *_: (station.throttle(42), station.close()))
signal.setitimer(signal.ITIMER_REAL, 0.05)
list(station.events())
"""
    run_script(served, script, first=PATCH)
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)
