"""What is parsed from an unknown is unknown, as in `json.loads(secret.secret_data)`."""

from __future__ import annotations

import base64
import json
from typing import Any, Callable

from . import journal
from .stand_in import StandIn, holds_unknown


def _unless_unknown(parse: Callable[..., Any]) -> Callable[..., Any]:
    def parse_if_known(*args: Any, **kwargs: Any) -> Any:
        return args[0] if args and isinstance(args[0], StandIn) else parse(*args, **kwargs)

    return parse_if_known


def _unless_it_holds_one(decode: Callable[..., Any]) -> Callable[..., Any]:
    def decode_if_known(s: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(s, StandIn):
            return s
        text = s.decode("latin-1") if isinstance(s, bytes) else s
        return StandIn("a value") if holds_unknown(text) else decode(s, *args, **kwargs)

    return decode_if_known


def install() -> None:
    journal.wrap(json, "loads", _unless_unknown)
    journal.wrap(base64, "b64decode", _unless_it_holds_one)
