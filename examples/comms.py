"""Greets the other crews, and prints comms messages and red alerts."""

import asyncio

import snisnet
from snisnet import events


async def main() -> None:
    async with snisnet.AsyncClient(ship="Enterprise", password="secret") as client:
        client.say("Enterprise is listening")
        async for event in client.events():
            if isinstance(event, events.Comms):
                print(event.text)
            elif isinstance(event, events.RedAlert):
                print("RED ALERT" if event.on else "Stand down")


asyncio.run(main())
