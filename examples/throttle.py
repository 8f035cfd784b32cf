"""A throttle lever, a fuel gauge and a trigger on a Raspberry Pi."""

from gpiozero import MCP3008, PWMLED, Button

import snisnet

lever, gauge, trigger = MCP3008(channel=0), PWMLED(18), Button(17)

with snisnet.Client(ship="Enterprise", password="secret", reconnect=True) as client:
    trigger.when_pressed = lambda: client.fire("phasers")
    for ship in client.updates(0.02):
        client.throttle(snisnet.level(lever.value))
        gauge.value = ship.fuel
