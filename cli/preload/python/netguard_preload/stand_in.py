"""What a program is given for a plain value that cannot be known offline."""

from __future__ import annotations

import dis
from types import FrameType
from typing import Any, Callable, Iterator

import pulumi
from pulumi.output import Unknown
from pulumi.runtime.rpc import UNKNOWN

from . import journal
from .frames import caller, is_sdk
from .journal import UNKNOWN_TEXT

_LISTS_MEMBERS = {"keys", "values", "items"}


class StandIn(str, Unknown):
    """
    Whatever is read from it, or computed from it, is unknown too. The SDK takes it for its own unknown, as text it
    holds the unknown's sentinel, and a loop over it runs once.
    """

    _origin: str
    _is_drained = False

    def __new__(cls, origin: str, text: str = UNKNOWN_TEXT) -> StandIn:
        """`origin` names it: "the config key app:region"."""
        self = super().__new__(cls, text)
        self._origin = origin
        return self

    def __init__(self, *_: object) -> None:
        pass

    def __getattribute__(self, name: str) -> Any:
        # A result's field can share the name of a method of str, as in `keys[0].title`.
        if name == "encode":
            self._note_invention("bytes", caller())
        if name.startswith("_") or name == "encode":
            return super().__getattribute__(name)
        self._is_drained = name == "pop"
        if name in _LISTS_MEMBERS:
            self._note("size of an unknown", caller())
        return self._derive(caller())

    def __call__(self, *_: object, **__: object) -> StandIn:
        return self

    def __getitem__(self, _: object) -> StandIn:
        return self._derive(caller())

    def __iter__(self) -> Iterator[StandIn]:
        return iter([StandIn(self._origin)] * _targets(caller()))

    def __reversed__(self) -> Iterator[StandIn]:
        return iter(self)

    def _agree(self, *_: object) -> bool:
        self._note("decision on an unknown", caller())
        return True

    def _deny(self, _: object) -> bool:
        self._note("decision on an unknown", caller())
        return False

    __contains__ = __ne__ = _agree
    __lt__ = __le__ = __gt__ = __ge__ = _deny

    def __eq__(self, other: object) -> bool:
        self._note("decision on an unknown", caller())
        return str.__eq__(self, other) is True

    def __hash__(self) -> int:
        return str.__hash__(self)

    def __bool__(self) -> bool:
        self._note("decision on an unknown", caller())
        return self._size() > 0

    def __len__(self) -> int:
        self._note("size of an unknown", caller())
        return self._size()

    def _size(self) -> int:
        """`while zones: zones.pop()` has to end."""
        was_drained, self._is_drained = self._is_drained, False
        return 0 if was_drained else 1

    def __index__(self) -> int:
        # Python insists on a real number here, as in `range(count)`.
        self._note_invention("a number", caller())
        return 1

    __int__ = __index__

    def __float__(self) -> float:
        self._note_invention("a number", caller())
        return 1.0

    # Known text stays beside the sentinel, since it is what keeps two resources' names apart.
    def __add__(self, other: object) -> StandIn:
        return self._derive(caller(), str.__add__(self, other) if isinstance(other, str) else UNKNOWN_TEXT)

    def __radd__(self, other: object) -> StandIn:
        return self._derive(caller(), str.__add__(other, self) if isinstance(other, str) else UNKNOWN_TEXT)

    def _combine(self, *_: object) -> StandIn:
        return self._derive(caller())

    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _combine
    __mod__ = __pow__ = __rpow__ = __or__ = __ror__ = __neg__ = __round__ = __deepcopy__ = __copy__ = _combine

    def __format__(self, _: str) -> str:
        return str.__str__(self)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        # A dynamic provider is pickled with the values that it uses.
        return str, (UNKNOWN,)

    def _derive(self, user: FrameType, text: str = UNKNOWN_TEXT) -> StandIn:
        if not is_sdk(user):
            journal.note("stand-in", [], value=self._origin)
        return StandIn(self._origin, text)

    def _note(self, event: str, user: FrameType) -> None:
        if not is_sdk(user):
            journal.note(event, value=self._origin)

    def _note_invention(self, needed: str, user: FrameType) -> None:
        if not is_sdk(user):
            reason = f"the program needed {needed} for {self._origin}, so a value was made up"
            journal.note("blind spot", guess="invented value", kind="made-up values", reason=reason)


def _targets(frame: FrameType) -> int:
    """How many values the code that is iterating needs: two for `key, value = pair`, and otherwise one."""
    operation, count = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
    if operation == dis.opmap["UNPACK_SEQUENCE"]:
        return count
    return count + 1 if operation == dis.opmap["UNPACK_EX"] else 1


def stand_in(origin: str) -> StandIn:
    journal.note("stand-in", [], value=origin)
    return StandIn(origin)


def unknown_output() -> pulumi.Output[Any]:
    return pulumi.Output.from_input(pulumi.UNKNOWN)


def holds(value: object, is_wanted: Callable[[object], bool], depth: int = 20) -> bool:
    """Looks through lists, dictionaries and the SDKs' own argument and result classes."""
    if isinstance(value, dict):
        members = [*value.keys(), *value.values()]
    elif isinstance(value, (list, tuple)):
        members = list(value)
    elif hasattr(type(value), "_pulumi_output_type") or hasattr(type(value), "_pulumi_input_type"):
        members = list(vars(value).values())
    else:
        return is_wanted(value)
    return depth > 0 and any(holds(member, is_wanted, depth - 1) for member in members)


def holds_unknown(value: object) -> bool:
    """Whether a value that the SDK takes for known was built from a stand-in."""
    return holds(value, lambda member: isinstance(member, str) and str.__contains__(member, UNKNOWN))
