"""Joins the ship Kite at the address that is given, and moves its throttle."""

import sys

import snisnet

address, position = sys.argv[1], int(sys.argv[2])
with snisnet.Client(address, ship="Kite", join_timeout=120, silence_timeout=120) as client:
    client.throttle(position)
    client.wait_until(lambda ship: ship.throttle == position, 120)
print(snisnet.__file__)
