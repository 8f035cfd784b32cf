"""A C client's handle, shared between the thread that services it and the threads that use it."""

from __future__ import annotations

import _thread
import ctypes
from contextlib import ExitStack
from typing import Any, Callable, TypeVar

from . import _abi

T = TypeVar("T")


class SharedHandle:
    """Gives the handle to one thread at a time. The pointer is NULL before `set` and after `free`.

    A signal handler or a finalizer can start between any two statements, and may use the client.
    So every lock is reentrant, and is taken by a plain `with`, which Ctrl-C cannot leave locked.
    """

    def __init__(self) -> None:
        self._pointer = ctypes.c_void_p()
        # gevent replaces `threading.RLock` with a lock for greenlets, but leaves this one alone.
        new_lock: Callable[[], Any] = _thread.RLock
        # Held during every call but `snisnet_client_wake`, so also while the servicing thread
        # waits for the network.
        self._in_use = new_lock()
        # Held by a thread that waits for `_in_use`, so that the servicing thread cannot overtake.
        self._turnstile = new_lock()
        # Keeps the handle from being freed during `snisnet_client_wake`.
        self._waking = new_lock()

    def set(self, pointer: ctypes.c_void_p) -> None:
        """Takes over a new handle."""
        self._pointer.value = pointer.value

    def wake(self) -> None:
        """Ends the servicing thread's present or next wait for the network."""
        with self._waking:
            if self._pointer:
                _abi.snisnet_client_wake(self._pointer)

    def borrow(self, action: Callable[[ctypes.c_void_p], T]) -> T:
        """Interrupts the servicing thread, and calls `action` with the handle."""
        if self._in_use._is_owned():
            # Waiting at the turnstile would deadlock with a thread that is waiting for this one.
            return action(self._pointer)
        with self._turnstile:
            self.wake()
            with self._in_use:
                return action(self._pointer)

    def borrow_for_service(self, action: Callable[[ctypes.c_void_p], T]) -> T:
        """Lets a waiting thread go first, and then calls `action`, which may wait until `wake`."""
        with self._turnstile:
            pass
        with self._in_use:
            return action(self._pointer)

    def is_held_by_this_thread(self) -> bool:
        """True in a signal handler or a finalizer that has interrupted a use of the handle."""
        return any(lock._is_owned() for lock in (self._in_use, self._turnstile, self._waking))

    def free(self) -> None:
        """Sends what is queued, disconnects and frees the handle."""
        with self._in_use, self._waking:
            pointer, self._pointer.value = self._pointer.value, None
        _abi.snisnet_client_free(pointer)

    def hold(self, locks: ExitStack) -> None:
        """Keeps other threads from using the handle until `locks` is closed."""
        self.borrow(lambda _: locks.enter_context(self._in_use))

    def free_in_forked_child(self) -> None:
        """Closes the child's copies of the descriptors. The server notices nothing."""
        pointer, self._pointer.value = self._pointer.value, None
        # Without `hold`, another thread may have been changing the handle during the fork.
        if self._in_use._is_owned():
            _abi.snisnet_client_free(pointer)
        # The threads that may have held these do not exist in the child.
        self._turnstile, self._waking = _thread.RLock(), _thread.RLock()
