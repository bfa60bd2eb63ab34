"""The one path from pygame's events to inputs. It knows layouts, modifiers and repeats."""

import sys
from collections.abc import Iterator
from itertools import pairwise

import pygame

from sprites.widgets.inputs import (
    NOWHERE,
    REPEATING,
    Composition,
    Hover,
    Input,
    Key,
    Press,
    Release,
    Wheel,
)

_NAMED = {
    pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_ESCAPE: "esc",
    pygame.K_SPACE: "space", pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace", pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down",
    pygame.K_HOME: "home", pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown",
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
    **{ord(character): character for character in "abcdefghijklmnopqrstuvwxyz0123456789"},
}  # fmt: skip
# What a key of the number pad types with NumLock on, and what it is without.
_PAD = {
    pygame.K_KP_0: ("0", ""), pygame.K_KP_1: ("1", "end"), pygame.K_KP_2: ("2", "down"),
    pygame.K_KP_3: ("3", "pagedown"), pygame.K_KP_4: ("4", "left"), pygame.K_KP_5: ("5", ""),
    pygame.K_KP_6: ("6", "right"), pygame.K_KP_7: ("7", "home"), pygame.K_KP_8: ("8", "up"),
    pygame.K_KP_9: ("9", "pageup"), pygame.K_KP_PERIOD: (",", "delete"),
}  # fmt: skip
_DIGIT_ROW = {pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")}
_LETTER_PLACES = {pygame.KSCAN_A + n: chr(ord("a") + n) for n in range(26)}

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.05
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


def read_key(event: pygame.Event, text: str) -> Key:
    """`text` is what the system says that the key typed."""
    scancode, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # also AltGr: on Windows, Ctrl+Alt
        return Key("", shift, text=text)
    if event.key in _PAD:
        figure, other = _PAD[event.key]
        # A Mac has no NumLock.
        if not (modifiers & pygame.KMOD_NUM or text or sys.platform == "darwin"):
            return Key(other, shift)
        return Key(figure, shift, text=text, figure=figure)
    # By place where the symbol is no help: AZERTY's digit row, and letters that are not Latin.
    foreign = event.key > 127 or event.key == 0
    digit = _DIGIT_ROW.get(scancode, "")
    name = digit or _NAMED.get(event.key) or (_LETTER_PLACES.get(scancode, "") if foreign else "")
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Key(f"ctrl+{name}", shift)
    comma = "," if scancode == pygame.KSCAN_COMMA and foreign else ""
    return Key(name, shift, text=text, figure="" if shift else digit or comma)


class Translator:
    def __init__(self) -> None:
        self._text_input = False
        self._held: tuple[int, Key] | None = None
        self._next_repeat = 0.0
        self._density = 1.0
        pygame.key.stop_text_input()

    @property
    def next_repeat(self) -> float | None:
        return self._next_repeat if self._held and self._held[1].name in REPEATING else None

    def expect_text(self, where: pygame.Rect | None) -> None:
        """An input method swallows letter keys, so it is on only while a field has the focus.

        `where` is in points. On Windows, SDL passes it on unscaled to a system that takes pixels.
        """
        if where:
            scale = self._density if sys.platform == "win32" else 1
            pygame.key.set_text_input_rect(pygame.Rect([round(n * scale) for n in where]))
        if bool(where) != self._text_input:
            self._text_input = bool(where)
            (pygame.key.start_text_input if where else pygame.key.stop_text_input)()

    def translate(self, events: list[pygame.Event], density: float, now: float) -> Iterator[Input]:
        """The inputs in one batch of events."""
        self._density, taken = density, None
        for event, following in pairwise([*events, pygame.Event(pygame.NOEVENT)]):
            if event.type == pygame.KEYDOWN:
                taken = following if following.type == pygame.TEXTINPUT else None
                key = read_key(event, taken.text if taken else self._unreported_text(event))
                self._held, self._next_repeat = (event.key, key), now + _REPEAT_DELAY
                yield key
            elif event.type == pygame.KEYUP and self._held and self._held[0] == event.key:
                self._held = None
            elif event.type == pygame.TEXTINPUT and event is not taken:
                yield from self._lone_text(event.text)
            elif event.type == pygame.TEXTEDITING:
                yield Composition(event.text)
            elif pointer := _pointer_input(event, density):
                yield pointer
        yield from self._repeated(now)

    def _unreported_text(self, event: pygame.Event) -> str:
        """A quick typist gets ahead of the field that their first key opens."""
        character: str = getattr(event, "unicode", "")
        on_pad_without_lock = event.key in _PAD and not getattr(event, "mod", 0) & pygame.KMOD_NUM
        usable = character.isprintable() and not (self._text_input or on_pad_without_lock)
        return character if usable else ""

    def _lone_text(self, text: str) -> Iterator[Key]:
        """From an input method, or a held key, whose repeats pygame reports in no other way."""
        if not self._held:
            yield Key("", text=text)
        elif not (key := self._held[1]).name.startswith("ctrl+"):
            yield Key("", repeat=True, text=text, figure=key.figure)

    def _repeated(self, now: float) -> Iterator[Key]:
        if self._held and not pygame.key.get_pressed()[self._held[0]]:
            self._held = None
        if self._held and self.next_repeat is not None and now >= self._next_repeat:
            self._next_repeat = now + _REPEAT_INTERVAL
            yield Key(self._held[1].name, self._held[1].shift, repeat=True)


def _pointer_input(event: pygame.Event, density: float) -> Input | None:
    if event.type == pygame.MOUSEWHEEL:
        # With Shift, macOS has already moved the turn to x.
        if pygame.key.get_mods() & pygame.KMOD_SHIFT and not event.x:
            return Wheel(-event.y, 0)
        return Wheel(event.x, -event.y)
    if event.type == pygame.WINDOWLEAVE:
        return Hover(NOWHERE)
    if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        return None
    at = (event.pos[0] * density, event.pos[1] * density)
    if event.type == pygame.MOUSEMOTION:
        return Hover(at)
    if event.button not in _BUTTONS:
        return None
    if event.type == pygame.MOUSEBUTTONUP:
        return Release(at)
    return Press(at, secondary=event.button == pygame.BUTTON_RIGHT)
