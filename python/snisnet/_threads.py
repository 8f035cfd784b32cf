"""Starting a thread and waiting for it, with or without gevent's monkey patching.

The patching turns threads into greenlets, which all share one thread of the operating system. A
call that blocks in the C library would stop all of them, so such calls need a real thread.
"""

from __future__ import annotations

import contextlib
import importlib
import queue
import sys
import threading
from typing import Any, Callable, Protocol, TypeVar

T = TypeVar("T")


class Wakeup(Protocol):
    """Lets any thread or signal handler end a wait of the thread or greenlet that made it."""

    def notify(self) -> None:
        """Ends the present wait, or else the next one."""

    def wait(self, seconds: float) -> None:
        """Returns after a `notify`, or after `seconds`."""


def new_wakeup() -> Wakeup:
    """A `Wakeup` for the calling thread or greenlet."""
    return _GreenletWakeup() if _is_in_greenlet() else _ThreadWakeup()


def start_thread(run: Callable[[], object]) -> None:
    """Calls `run` on a new thread of the operating system, which does not delay the exit."""
    if _is_patched():
        _unpatched("_thread", "start_new_thread")(run, ())
    else:
        threading.Thread(target=run, name="snisnet", daemon=True).start()


def call_blocking(function: Callable[[], T]) -> T:
    """Calls a function that blocks in the C library, and lets other greenlets run meanwhile."""
    if not _is_in_greenlet():
        return function()

    def attempt() -> tuple[Any, Exception | None]:
        # gevent's thread pool would print an exception before passing it on.
        try:
            return function(), None
        except Exception as error:
            return None, error

    result: T
    result, error = sys.modules["gevent"].get_hub().threadpool.apply(attempt)
    if error is not None:
        raise error
    return result


class _ThreadWakeup:
    def __init__(self) -> None:
        # A signal handler may use a SimpleQueue. With a threading.Event it could deadlock.
        self._notices: queue.SimpleQueue[None] = _unpatched("queue", "SimpleQueue")()

    def notify(self) -> None:
        self._notices.put(None)

    def wait(self, seconds: float) -> None:
        with contextlib.suppress(queue.Empty):
            self._notices.get(timeout=seconds)
        while not self._notices.empty():
            self._notices.get()


class _GreenletWakeup:
    def __init__(self) -> None:
        self._loop = sys.modules["gevent"].get_hub().loop
        self._event = importlib.import_module("gevent.event").Event()

    def notify(self) -> None:
        self._loop.run_callback_threadsafe(self._event.set)

    def wait(self, seconds: float) -> None:
        self._event.wait(seconds)
        self._event.clear()


def _is_patched() -> bool:
    monkey = sys.modules.get("gevent.monkey")
    return monkey is not None and bool(monkey.is_anything_patched())


def _is_in_greenlet() -> bool:
    """Whether the caller can yield to other greenlets.

    gevent's event loop cannot, and that is where a signal handler usually runs.
    """
    if not _is_patched():
        return False
    gevent = sys.modules["gevent"]
    return gevent.getcurrent() is not gevent.get_hub()


def _unpatched(module: str, name: str) -> Any:
    if _is_patched():
        return sys.modules["gevent.monkey"].get_original(module, name)
    return getattr(sys.modules[module], name)
