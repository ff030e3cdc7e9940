"""The guard that every system has. It sees what Python's own library does, but not what compiled code does."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# Events whose first argument is a path.
READS = frozenset(("os.listdir", "os.scandir", "os.getxattr", "os.listxattr", "ctypes.dlopen"))
CHANGES = frozenset(
    (
        *("os.chdir", "os.chflags", "os.chmod", "os.chown", "os.mkdir", "os.remove", "os.removexattr", "os.rmdir"),
        *("os.setxattr", "os.truncate", "os.utime", "sqlite3.connect"),
    )
)
# The beginnings of other events' names.
PROCESSES = ("os.exec", "os.fork", "os.kill", "os.posix_spawn", "os.spawn", "os.startfile", "os.system", "subprocess.")
NETWORK = ("socket.bind", "socket.connect", "socket.getaddr", "socket.gethostby", "socket.getname", "socket.send")
WAYS_AROUND = (
    *("os.link", "os.symlink", "resource.", "syslog.", "webbrowser.", "winreg.", "_winapi.", "_posixsubprocess."),
    *("ctypes.dlsym", "ctypes.call_function", "sqlite3.enable_load_extension"),
)
REFUSED = (*PROCESSES, *NETWORK, *WAYS_AROUND)
LOCAL_SOCKET = 1


def refuse(what: object) -> NoReturn:
    raise PermissionError(f"a checked program may not use {what}")


def restrict(readable: list[str], scratch: str) -> None:
    def spelt(path: Any) -> str:
        return os.path.join(os.path.normcase(os.path.realpath(os.fsdecode(path))), "")

    to_change = (spelt(scratch), spelt(os.devnull))
    to_read = (*to_change, *map(spelt, readable))

    def require(path: Any, allowed: tuple[str, ...]) -> None:
        # A descriptor was judged when it was opened, and no path means the current folder.
        if path is not None and not isinstance(path, int) and not spelt(path).startswith(allowed):
            refuse(os.fsdecode(path))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            require(arguments[0], to_change if arguments[2] & WRITING else to_read)
        elif event in READS:
            require(arguments[0], to_read)
        elif event in CHANGES:
            require(arguments[0], to_change)
        elif event == "os.rename":
            require(arguments[0], to_change)
            require(arguments[1], to_change)
        # asyncio wakes itself through a pair of local sockets.
        elif event.startswith(REFUSED) or (event == "socket.__new__" and arguments[1] != LOCAL_SOCKET):
            refuse(event)

    # Searches that draw themselves clear the screen with it, and that is no fault.
    vars(os)["system"] = lambda command: 1
    # multiprocessing starts processes with this, which raises no event.
    with suppress(ImportError):
        vars(__import__("_posixsubprocess"))["fork_exec"] = lambda *_: refuse("processes")
    sys.addaudithook(hook)
