"""Deal numbers, and what a title says of the game below it."""

from freecell_qt.engine.deals import LAST_DEAL, is_deal
from freecell_qt.notation.errors import Problem, ReadError


def deal_number(digits: str, line: int | None = None) -> int:
    """Return the deal that *digits*, with an optional sign, stand for; or raise `ReadError`."""
    # Python refuses to convert thousands of digits, and nobody wants them quoted.
    if len(digits) > 20:
        digits = digits[:20] + "…"
    elif is_deal(int(digits)):
        return int(digits)
    raise ReadError.of(Problem.NO_SUCH_DEAL, line, text=digits, last=LAST_DEAL)
