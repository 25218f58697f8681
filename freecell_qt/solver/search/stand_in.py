"""The few names of the `cython` module that the searches use, so that they run without it."""

from contextlib import nullcontext
from typing import Generic, TypeVar

T = TypeVar("T")

compiled = False


class const(Generic[T]):
    """Marks a value that the C compiler may fold."""


def declare(_type: object, value: T) -> T:
    return value


def _unchanged(definition: T) -> T:
    return definition


class _NoGil(nullcontext[None]):
    """Serves both as a decorator and in a `with` statement."""

    __call__ = staticmethod(_unchanged)


cclass = cfunc = final = _unchanged
nogil = _NoGil()
