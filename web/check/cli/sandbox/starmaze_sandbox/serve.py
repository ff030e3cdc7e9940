"""Puts up every guard that this system has, and then answers the checker, a line at a time."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any

from starmaze_sandbox import audit, landlock, seatbelt, seccomp

# What compiled modules, such as NumPy's, load in their turn.
SHARED_LIBRARIES = [
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache", "/nix/store", "/gnu/store"),
    *("/System/Library", "/usr/local/Cellar", "/opt/homebrew/Cellar", "/opt/local/lib"),
    *("/home/linuxbrew/.linuxbrew/Cellar", "/usr/share/zoneinfo", "/dev/urandom"),
]


def libraries(packages: list[str]) -> list[str]:
    """All that may be read outside the scratch folder."""
    found = [*sys.path, *SHARED_LIBRARIES, os.path.join(sys.base_prefix, "lib")]
    searched = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    found += [folder for folder in searched if os.path.basename(folder.rstrip("/")) in ("lib", "lib64")]
    for folder in packages:
        with suppress(OSError):
            found += [entry.path for entry in os.scandir(folder) if entry.is_symlink() and entry.is_dir()]
    return [os.path.realpath(path) for path in found if os.path.exists(path)]


def limit(most_memory: int, most_written: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_DATA: most_memory, resource.RLIMIT_FSIZE: most_written, resource.RLIMIT_CORE: 0}
        for kind, most in limits.items():
            # A lower limit may stand already, and macOS refuses some.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def confine(readable: list[str], scratch: str) -> None:
    # A Python that was built without ctypes can't ask the system for anything.
    with suppress(ImportError):
        import ctypes

        if sys.platform == "linux":
            libc = ctypes.CDLL(None)
            seccomp.give_up_privileges(libc)
            landlock.restrict(libc, readable, scratch)
            seccomp.restrict(libc)
        elif sys.platform == "darwin":
            seatbelt.restrict(ctypes.CDLL(None), readable, scratch)
    audit.restrict(readable, scratch)


def serve(harness: str, packages: list[str], most_memory: int, most_written: int) -> None:
    # The program's own standard input and output must not be the checker's.
    requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path += [folder for folder in packages if folder not in sys.path]
    limit(most_memory, most_written)
    confine(libraries(packages), os.path.realpath(os.getcwd()))
    scope: dict[str, Any] = {"__name__": "harness"}
    exec(harness, scope)
    print("ready", file=replies, flush=True)
    for request in requests:
        print(scope["handle"](request), file=replies, flush=True)
