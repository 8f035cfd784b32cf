import asyncio
import threading

import pytest

import snisnet
from servers import PATIENCE, eventually, reserved_port
from snisnet import errors, events


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


def test_tasks_share_a_client_until_one_closes_it(served):
    async def listen(client):
        async for event in client.events():
            if isinstance(event, events.Comms):
                heard.append(event.text)

    async def gauge(client):
        async for ship in client.updates(0):
            levels.add(ship.throttle)

    async def fly(client):
        client.say("off we go")
        for level in (200, 100):
            client.throttle(level)
            await client.wait_until(lambda ship, level=level: ship.throttle == level)
            await client.wait_until(lambda _, level=level: level in levels)
        await client.wait_until(lambda _: heard)
        await client.close()

    async def main():
        client = await snisnet.AsyncClient(served.address, ship="Alpha")
        await asyncio.gather(listen(client), gauge(client), fly(client))

    heard, levels = [], set()
    run(main())
    assert heard[-1].endswith("off we go")
    assert {100, 200} <= levels


def test_failures_are_raised(served):
    async def main():
        with pytest.raises(errors.RefusedError):
            await snisnet.AsyncClient(f"127.0.0.1:{reserved_port()}", ship="Alpha")
        async with snisnet.AsyncClient(served.address, ship="Alpha") as client:
            with pytest.raises(errors.TimedOutError):
                await client.wait_until(lambda _: False, 0.01)
            served.stop()
            with pytest.raises(ConnectionError):
                [event async for event in client.events()]

    run(main())


def test_a_join_that_is_cancelled_leaves_nothing_behind(served):
    async def main():
        nowhere = f"127.0.0.1:{reserved_port()}"
        client = snisnet.AsyncClient(nowhere, ship="Alpha", reconnect=True, **served.search)
        with pytest.raises(errors.StateError, match="await it"):
            client.throttle(1)
        with pytest.raises(asyncio.TimeoutError):
            await asyncio.wait_for(client, 0.1)

    run(main())
    eventually(lambda: all(thread.name != "snisnet" for thread in threading.enumerate()))


def test_with_reconnect_it_waits_for_a_server_that_starts_later(served, caplog):
    async def main():
        client = snisnet.AsyncClient(
            "Test game", ship="Alpha", reconnect=True, join_timeout=0.5, **served.search
        )
        await asyncio.to_thread(eventually, lambda: "trying again" in caplog.text)
        served.start()
        async with client:
            assert client.address[1] == served.port
            assert events.Back() not in [event async for event in client.events(0)]

    served.stop()
    run(main())
