"""macOS: the sandbox that sandbox-exec applies, entered from inside so that Python has started already."""

from __future__ import annotations

import json
import os
from typing import Any


def profile(readable: list[str], scratch: str) -> str:
    """The last rule that matches decides."""

    def beneath(paths: list[str]) -> str:
        return " ".join(f"(subpath {json.dumps(path, ensure_ascii=False)})" for path in paths)

    return f"""(version 1)
(allow default)
(deny network* process-fork process-exec* signal mach-lookup appleevent-send file-read-data file-write*)
(allow file-read-data {beneath(readable)})
(allow file-read-data file-write* {beneath([scratch, os.devnull])})"""


def restrict(libc: Any, readable: list[str], scratch: str) -> None:
    from ctypes import byref, c_char_p, c_uint64

    # It fails inside another sandbox, and the audit hook is then the guard.
    libc.sandbox_init(os.fsencode(profile(readable, scratch)), c_uint64(0), byref(c_char_p()))
