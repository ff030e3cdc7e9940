"""Linux 5.13 and later: the kernel holds this process, even root's, to the files that are named here."""

from __future__ import annotations

import os
import struct
from typing import Any

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = PATH_BENEATH = 1

WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = (1 << bit for bit in range(1, 6))
MAKE_DIR, MAKE_FILE, MOVE, TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
READ = READ_FILE | READ_DIR
CHANGE = WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | MOVE | TRUNCATE
OF_FILES = READ_FILE | WRITE_FILE | TRUNCATE

# How many rights over files the first versions know. All that a version knows is refused unless it is granted.
RIGHTS_KNOWN = {1: 13, 2: 14, 3: 15, 4: 15}
TCP = SIGNALS_AND_SOCKETS = 0b11


def restrict(libc: Any, readable: list[str], scratch: str) -> None:
    from ctypes import c_long

    def call(*arguments: int | bytes | None) -> int:
        return int(libc.syscall(*(c_long(each) if isinstance(each, int) else each for each in arguments)))

    def insist(*arguments: int | bytes) -> int:
        if (result := call(*arguments)) < 0:
            raise OSError("Landlock is present, but could not be set up")
        return result

    version = call(CREATE_RULESET, None, 0, ASK_VERSION)
    if version < 1:
        return
    known = (1 << RIGHTS_KNOWN.get(version, 16)) - 1
    handled = struct.pack("=QQQ", known, TCP if version >= 4 else 0, SIGNALS_AND_SOCKETS if version >= 6 else 0)
    ruleset = insist(CREATE_RULESET, handled, len(handled), 0)
    for path, rights in {**dict.fromkeys(readable, READ), scratch: READ | CHANGE, os.devnull: OF_FILES}.items():
        place = os.open(path, vars(os)["O_PATH"])
        granted = rights & known & (known if os.path.isdir(path) else OF_FILES)
        insist(ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", granted, place), 0)
        os.close(place)
    insist(RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
