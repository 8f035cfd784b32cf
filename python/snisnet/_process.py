"""What happens to open connections when the process exits or forks."""

from __future__ import annotations

import _thread
import atexit
import os
import sys
import threading
from contextlib import ExitStack
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._connection import Connection

_connections: set[Connection] = set()
# Held from just before a fork until just after it, as are the locks in `_held_during_fork`.
_forking = _thread.RLock()
_held_during_fork = ExitStack()
_exit_watchers: dict[int, threading.Thread] = {}


def add(connection: Connection) -> None:
    """Makes sure that the connection is closed at exit, so that its last commands are sent."""
    _connections.add(connection)
    multiprocessing = sys.modules.get("multiprocessing")
    if multiprocessing is not None and multiprocessing.parent_process() is not None:
        # A child that multiprocessing has forked skips `atexit`, but waits for its threads.
        watcher = threading.Thread(target=_close_all_last, name="snisnet exit", daemon=False)
        if _exit_watchers.setdefault(os.getpid(), watcher) is watcher:
            watcher.start()


def remove(connection: Connection) -> None:
    """Forgets a connection whose handle has been freed."""
    _connections.discard(connection)


def _close_all() -> None:
    connections = _connections.copy()
    for connection in connections:
        connection.start_closing()
    for connection in connections:
        connection.close()


def _close_all_last() -> None:
    """Closes every connection once all other threads that delay the exit have ended."""
    this = threading.current_thread()
    while others := [
        thread
        for thread in threading.enumerate()
        if thread is not this and not thread.daemon and thread.is_alive()
    ]:
        others[0].join()
    _close_all()


def _before_fork() -> None:
    _forking.acquire()
    for connection in _connections.copy():
        connection.pause_for_fork(_held_during_fork)


def _after_fork() -> None:
    _held_during_fork.close()
    _forking.release()


def _after_fork_in_child() -> None:
    while _connections:
        _connections.pop().abandon_in_forked_child()
    _after_fork()


atexit.register(_close_all)
if sys.platform != "win32":
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork_in_child
    )
