"""Tells the command what happened in the program. ../../journal-entry.ts describes the entries."""

from __future__ import annotations

import json
import os
from typing import Any, Callable

from .frames import Frame, program_frames

USES_ESC = bool(os.environ.get("NETGUARD_USES_ESC"))
UNKNOWN_TEXT = os.environ["NETGUARD_UNKNOWN_TEXT"]
DEFAULTED_KEYS = set(json.loads(os.environ.get("NETGUARD_DEFAULTED_KEYS", "[]")))

_file = open(os.environ["NETGUARD_JOURNAL"], "ab", buffering=0)  # noqa: SIM115 (open for as long as the program runs)
_last_line = ""


def note(event: str, frames: list[Frame] | None = None, **details: object) -> None:
    global _last_line
    line = json.dumps({"event": event, "frames": program_frames() if frames is None else frames, **details})
    # A loop can repeat an entry many times. Two resources that look alike are still two.
    if line != _last_line or event == "declared":
        _file.write(f"{line}\n".encode())
    _last_line = line


def wrap(holder: object, name: str, wrapper: Callable[[Any], Any]) -> bool:
    """Replaces a function, in those versions of the SDK that have it."""
    original = getattr(holder, name, None)
    if original is not None:
        setattr(holder, name, wrapper(original))
    return original is not None


def note_patch(name: str, took_hold: bool) -> None:
    note("patch", [], name=name, tookHold=took_hold)
