"""Sends a SNIS068 message that has no command, and prints the server's echo of it."""

import snisnet
from snisnet.snis068 import SciDetails, ScienceView

with snisnet.Client(ship="Enterprise", password="secret", messages=[SciDetails]) as client:
    client.send(SciDetails(ScienceView.LONG_RANGE))
    for event in client.events(timeout=1):
        if isinstance(event, SciDetails):
            print(event)
