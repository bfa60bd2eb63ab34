"""A result that travels in a link, after its code and a `~`. Nobody has vouched for it."""

from game.rng import seed_from

SIGN = "~"
_CHECK_LETTERS = 3
_HIGHEST_SCORE = 200
"""Far beyond the best that anyone can do in a Squall or a Night shift."""


def with_result(code: str, result: object) -> str:
    """It ends in a few letters that show whether it has been cut short or mistyped."""
    return f"{code}{SIGN}{result}{seed_from(code, str(result))[:_CHECK_LETTERS]}"


def result_in(code: str, tail: str) -> str:
    """Of what follows the sign. It is empty if that is not as it was sent."""
    result = tail[:-_CHECK_LETTERS]
    return result if with_result(code, result) == f"{code}{SIGN}{tail}" else ""


def read_score(result: str) -> int | None:
    sound = len(result) < 9 and result.isdecimal() and int(result) <= _HIGHEST_SCORE
    return int(result) if sound else None
