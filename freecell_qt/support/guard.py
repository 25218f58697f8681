"""Keeps an exception in an event handler from unwinding through Qt."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

P = ParamSpec("P")


def guarded(handler: Callable[P, Any]) -> Callable[P, Any]:
    """Hand an exception to `sys.excepthook`, as PySide does for slots. Raising it can crash Qt."""

    @wraps(handler)
    def call(*args: P.args, **kwargs: P.kwargs) -> object:
        try:
            return handler(*args, **kwargs)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        # An event filter must answer, and Qt ignores the answer of other handlers.
        return False

    return call
