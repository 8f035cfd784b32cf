"""Joins a server and says where its ship is: python3 ctypes_bot.py HOST PORT

It knows only the structs of 1.0.0, and so shows that such a program still runs.
"""

import sys
from ctypes import (
    CDLL,
    Structure,
    byref,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_uint32,
    c_void_p,
    sizeof,
)

OK = 0

lib = CDLL("libsnisnet.so.1")
lib.snisnet_last_error.restype = c_char_p


class Config(Structure):
    _fields_ = [
        ("struct_size", c_uint32),
        ("port", c_uint32),
        ("host", c_char_p),
        ("ship_name", c_char_p),
        ("password", c_char_p),
        ("roles", c_uint32),
        ("join_timeout_ms", c_uint32),
        ("silence_timeout_ms", c_uint32),
        ("reserved", c_uint32),
    ]


class Event(Structure):
    _fields_ = [
        ("struct_size", c_uint32),
        ("kind", c_uint32),
        ("ship_id", c_uint32),
        ("status", c_int32),
        ("message", c_void_p),
        ("reason", c_char_p),
    ]


class Object(Structure):
    _fields_ = [
        *((name, c_uint32) for name in ("struct_size", "id", "kind", "alive")),
        *((name, c_double) for name in ("x", "y", "vx", "vy", "heading", "radius")),
        ("shooter", c_uint32),
        ("name", c_char * 20),
    ]


def check(status: int) -> int:
    if status < 0:
        sys.exit(lib.snisnet_last_error().decode())
    return status


def main(host: str, port: str) -> None:
    config, client = Config(), c_void_p()
    check(lib.snisnet_client_config_init(byref(config), c_size_t(sizeof(config))))
    config.host, config.port, config.ship_name = host.encode(), int(port), b"Python"
    check(lib.snisnet_client_new(byref(config), byref(client)))

    event, ship = Event(sizeof(Event)), Object(sizeof(Object))
    while not ship.kind:
        check(lib.snisnet_client_service(client, 100))
        check(lib.snisnet_client_status(client))
        while check(lib.snisnet_client_next_event(client, byref(event))) == OK:
            # It fails until the ship has come.
            lib.snisnet_client_get_object(client, event.ship_id, byref(ship))
    print(f"ship {ship.id} is at ({ship.x:.0f}, {ship.y:.0f})")
    lib.snisnet_client_free(client)


if __name__ == "__main__":
    main(*sys.argv[1:])
