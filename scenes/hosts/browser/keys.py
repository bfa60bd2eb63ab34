"""The page's key events as inputs, by the same names as on the desktop."""

import re

from sprites.widgets.inputs import REPEATING, Key

_NAMED = {
    "Enter": "enter", "Escape": "esc", " ": "space", "Tab": "tab",
    "Backspace": "backspace", "Delete": "delete",
    "ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
    "Home": "home", "End": "end", "PageUp": "pageup", "PageDown": "pagedown",
}  # fmt: skip


def read_key(symbol: str, place: str, shift: bool, control: bool, repeat: bool) -> Key | None:
    """`symbol` and `place` are the event's `key` and `code`. None for a key that means nothing."""
    # By place where the symbol is no help: AZERTY's digit row, and letters that are not Latin.
    digit = place.removeprefix("Digit") if place.startswith("Digit") else ""
    letter = place.removeprefix("Key") if place.startswith("Key") and not symbol.isascii() else ""
    plain = symbol if re.fullmatch(r"[A-Za-z0-9]|F[0-9]+", symbol) else ""
    name = _NAMED.get(symbol) or (digit or plain or letter).lower()
    text = symbol if len(symbol) == 1 and not control else ""
    if control:
        name = f"ctrl+{name}"
    if not (name or text) or (repeat and name not in REPEATING):
        return None
    return Key(name, shift, repeat, text, figure="" if shift else digit)
