"""Children of a process that has a client. Each script fails by raising or by printing an error."""

import pytest

from servers import PATIENCE, run_script

PARENT = """
import multiprocessing, os, sys, threading, warnings
warnings.filterwarnings("ignore", ".*multi-threaded", DeprecationWarning)
before = len(os.listdir("/dev/fd"))
client = join()

def fork(child):
    if (pid := os.fork()) == 0:
        child()
        sys.exit(0)
    assert os.waitpid(pid, 0)[1] == 0

def in_process(child):
    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    assert process.exitcode == 0
"""
PARENT_GOES_ON = """
client.throttle(7)
client.wait_until(lambda ship: ship.throttle == 7)
"""


@pytest.mark.parametrize("start", ["fork", "in_process"])
def test_a_child_is_told_that_the_client_is_the_parents(served, start):
    script = f"""
def child():
    assert not client.connected
    for use in [client.engage, client.objects, lambda: client.ship, lambda: next(client.events())]:
        try:
            use()
        except snisnet.errors.StateError as error:
            assert f"belongs to the parent process ({{os.getppid()}})" in str(error)
        else:
            raise AssertionError(use)
    client.close()

client.say("this event is the parent's")
client.wait_until(lambda _: client._connection.events)
{start}(child)
"""
    run_script(served, PARENT + script + PARENT_GOES_ON)


def test_children_exit_and_keep_no_descriptor_while_the_client_is_busy(served):
    script = """
def child():
    assert len(os.listdir("/dev/fd")) == before

def read():
    while not is_done:
        client.objects()

is_done, reader = False, threading.Thread(target=read, daemon=True)
reader.start()
for _ in range(10):
    fork(child)
is_done = True
reader.join()
"""
    run_script(served, PARENT + script + PARENT_GOES_ON)


@pytest.mark.parametrize("start", ["fork", "in_process"])
def test_a_childs_own_client_sends_even_if_it_is_never_closed(served, client, start):
    script = f"""
def child():
    global kept
    kept = join()
    # This keeps the client's thread from sending before the child has begun to exit.
    sys.setswitchinterval({PATIENCE})
    kept.throttle(1)
    kept.throttle(42)

{start}(child)
"""
    run_script(served, PARENT + script)
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)
