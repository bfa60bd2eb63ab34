"""Wording that both games and both front ends share. Each game adds its own `messages`."""

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_QUOTE_LENGTH = 24


def quoted(text: str) -> str:
    """Someone's input, short and on one line, to be shown inside a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:_QUOTE_LENGTH])
    return f"'{shown}...'" if len(text) > _QUOTE_LENGTH else f"'{shown}'"


def sentence(text: str) -> str:
    """A refusal as it stands alone: with a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def spelled(number: int) -> str:
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def percent(chance: float) -> str:
    """A whole percentage that shows 0% and 100% only when they are true."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def chance_in_words(chance: float) -> str:
    if chance >= 1:
        return "a sure win"
    if chance > 0.99:
        return "almost a sure win"
    if chance >= 0.1:
        return f"about {round(chance * 100)} in 100"
    if chance >= 1e-9:
        two_figures = float(f"{1 / chance:.2g}")
        return f"about 1 in {two_figures:,.0f}"
    return "less than one in a billion"
