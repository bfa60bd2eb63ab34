"""Input as scenes see it: the same on every keyboard layout, and in layout units."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import pygame

from sprites.render.layout import Point


class Key(NamedTuple):
    """A key by name: `a`, `7`, `enter`, `left`, `f1`, `ctrl+z`. Other keys have an empty name."""

    name: str
    shift: bool = False
    repeat: bool = False


class Text(NamedTuple):
    text: str


class Composition(NamedTuple):
    """What an input method is still putting together."""

    text: str


class Press(NamedTuple):
    at: Point


class Release(NamedTuple):
    at: Point


class Hover(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    across: int
    down: int


Input: TypeAlias = Key | Text | Composition | Press | Release | Hover | Wheel

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
NOWHERE = (-1e6, -1e6)

_NAMED = {
    pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_ESCAPE: "esc",
    pygame.K_SPACE: "space", pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace", pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down",
    pygame.K_HOME: "home", pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown",
    pygame.K_KP_0: "0",
    **{pygame.K_KP_1 + n: str(n + 1) for n in range(9)},
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
    **{ord(character): character for character in "abcdefghijklmnopqrstuvwxyz0123456789"},
}  # fmt: skip
_DIGIT_ROW = {pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")}
_LETTER_PLACES = {pygame.KSCAN_A + n: chr(ord("a") + n) for n in range(26)}
_REPEATING = {*ARROWS, "backspace", "delete", "tab", "u", "r", "ctrl+z", "ctrl+y"}
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.05


def key_name(event: pygame.Event) -> str:
    scancode, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    # By place where the symbol is no help: AZERTY's digit row, and letters that are not Latin.
    by_place = _DIGIT_ROW.get(scancode) or (event.key > 127 and _LETTER_PLACES.get(scancode))
    name = _NAMED.get(event.key) or by_place or ""
    if modifiers & pygame.KMOD_ALT:  # also AltGr, which Windows sends as Ctrl+Alt
        return ""
    return f"ctrl+{name}" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


class Translator:
    """Turns pygame's events into inputs."""

    def __init__(self) -> None:
        self._text_input = False
        self._held: tuple[int, Key] | None = None
        self._next_repeat = 0.0
        pygame.key.stop_text_input()

    @property
    def holding(self) -> bool:
        """Whether a key that repeats is down."""
        return self._held is not None

    def expect_text(self, where: pygame.Rect | None) -> None:
        """An input method swallows letter keys, so it is on only while a field has the focus."""
        if where:
            pygame.key.set_text_input_rect(where)
        if bool(where) != self._text_input:
            self._text_input = bool(where)
            (pygame.key.start_text_input if where else pygame.key.stop_text_input)()

    def translate(self, events: list[pygame.Event], scale: float, now: float) -> Iterator[Input]:
        """The inputs in one batch of events; `scale` is window points to a layout unit."""
        has_text = self._text_input or any(event.type == pygame.TEXTINPUT for event in events)
        for event in events:
            if event.type == pygame.KEYDOWN:
                yield self._key(event, now)
                # A quick typist gets ahead of the field that their first key opens.
                if not has_text and (typed := _typed(event)):
                    yield Text(typed)
            elif event.type == pygame.TEXTINPUT:
                yield Text(event.text)
            elif event.type == pygame.TEXTEDITING:
                yield Composition(event.text)
            elif pointer := _pointer_input(event, scale):
                yield pointer

    def repeated(self, now: float) -> Key | None:
        """A held key, again. pygame's own repeat cannot be told from a new press."""
        if self._held and not pygame.key.get_pressed()[self._held[0]]:
            self._held = None
        if not self._held or now < self._next_repeat:
            return None
        self._next_repeat = now + _REPEAT_INTERVAL
        return self._held[1]

    def _key(self, event: pygame.Event, now: float) -> Key:
        key = Key(key_name(event), bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT))
        self._held = (event.key, key._replace(repeat=True)) if key.name in _REPEATING else None
        self._next_repeat = now + _REPEAT_DELAY
        return key


def _typed(event: pygame.Event) -> str:
    name, character = key_name(event), getattr(event, "unicode", "")
    if name.isdigit():
        return name
    return character if character.isprintable() and not name.startswith("ctrl+") else ""


def _pointer_input(event: pygame.Event, scale: float) -> Input | None:
    if event.type == pygame.MOUSEWHEEL:
        sideways = pygame.key.get_mods() & pygame.KMOD_SHIFT
        return Wheel(-event.y, 0) if sideways else Wheel(event.x, -event.y)
    if event.type == pygame.WINDOWLEAVE:
        return Hover(NOWHERE)
    if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        return None
    at = (event.pos[0] / scale, event.pos[1] / scale)
    if event.type == pygame.MOUSEMOTION:
        return Hover(at)
    if event.button != pygame.BUTTON_LEFT:
        return None
    return Press(at) if event.type == pygame.MOUSEBUTTONDOWN else Release(at)
