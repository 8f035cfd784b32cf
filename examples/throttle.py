"""A throttle lever, a fuel gauge and a trigger on a Raspberry Pi."""

from gpiozero import MCP3008, PWMLED, Button

import snisnet

lever, gauge, trigger = MCP3008(channel=0), PWMLED(18), Button(17)
position = snisnet.level(lever.value)

with snisnet.Client(ship="Enterprise", password="secret", reconnect=True) as client:
    trigger.when_pressed = lambda: client.fire("phasers")
    for ship in client.updates(0.02):
        # A lever at rest must not overrule the helm, so noise is not a move.
        if abs((level := snisnet.level(lever.value)) - position) > 2:
            client.throttle(position := level)
        gauge.value = ship.fuel
