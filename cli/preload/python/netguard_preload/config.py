"""Makes secrets, and required keys that are missing, unknown, whichever getter reads them."""

from __future__ import annotations

import re
from functools import partial
from typing import Any, Callable

import pulumi
from pulumi.runtime.config import get_config

from . import journal
from .frames import caller, is_sdk
from .stand_in import stand_in

_GETTER = re.compile(r"(get|require)(_secret)?(_bool|_int|_float|_object)?")


def _with_stand_ins(value: object, origin: str) -> object:
    """An object can hold secrets at any depth."""
    if isinstance(value, dict):
        return {key: _with_stand_ins(member, origin) for key, member in value.items()}
    if isinstance(value, list):
        return [_with_stand_ins(member, origin) for member in value]
    return stand_in(origin) if isinstance(value, str) and value == journal.UNKNOWN_TEXT else value


def _adapt(name: str, original: Callable[..., Any]) -> Callable[..., Any]:
    def getter(self: pulumi.Config, key: str, *args: object, **kwargs: object) -> Any:
        full_key = self.full_key(key)
        origin = f"the config key {full_key}"
        value = get_config(full_key)
        if value is None and name.startswith("require"):
            journal.note("missing required key", key=full_key)
        elif value != journal.UNKNOWN_TEXT:
            is_unset = value is None or full_key in journal.DEFAULTED_KEYS
            if is_unset and journal.USES_ESC and not is_sdk(caller()):
                journal.note("optional key under ESC", key=full_key)
            return _with_stand_ins(original(self, key, *args, **kwargs), origin)
        return pulumi.Output.secret(stand_in(origin)) if "_secret" in name else stand_in(origin)

    return getter


def install() -> None:
    getters = [name for name in dir(pulumi.Config) if _GETTER.fullmatch(name)]
    for name in getters:
        journal.wrap(pulumi.Config, name, partial(_adapt, name))
    journal.note_patch("config", "require" in getters)
