"""The few calls to SDL that pygame does not offer, made on the copy that pygame has loaded.

Unlike pygame's own, they let other threads run while they wait.
"""

import ctypes
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache

import pygame

_AUDIO = 0x10
_SAMPLES_OF_16_BITS = 0x8010
_POLL_SECONDS = 0.008


@cache
def _library() -> ctypes.CDLL | None:
    """None where pygame is built in some way that hides SDL. Each call then has a fallback."""
    try:
        if sys.platform == "win32":
            # By name alone, a stand-alone build would load a second copy.
            find = ctypes.WinDLL("kernel32").GetModuleHandleW
            find.restype = ctypes.c_void_p
            library = ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
        else:
            library = ctypes.CDLL(pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        library.SDL_GetCurrentAudioDriver.restype = ctypes.c_char_p
    except (OSError, AttributeError):
        return None
    return library


def _handle(library: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))


def wait_for_event(seconds: float) -> None:
    """Sleep until there is input. `pygame.event.wait` would poll every millisecond."""
    if library := _library():
        library.SDL_WaitEventTimeout(None, max(1, round(1000 * seconds)))
    else:
        time.sleep(min(seconds, _POLL_SECONDS))


def usable_area() -> pygame.Rect:
    """The main display less its bars and docks, in points, as windows are measured."""
    bounds = (ctypes.c_int * 4)()
    if (library := _library()) and library.SDL_GetDisplayUsableBounds(0, bounds) == 0:
        return pygame.Rect(*bounds)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def frame_of(window: pygame.Window) -> tuple[int, int, int, int]:
    """How thick the system's frame is, in pixels: top, left, bottom, right. 0 if not known."""
    top, left, bottom, right = edges = [ctypes.c_int() for _ in range(4)]
    if library := _library():
        library.SDL_GetWindowBordersSize(_handle(library, window), *map(ctypes.byref, edges))
    return top.value, left.value, bottom.value, right.value


def show(window: pygame.Window, parts: list[pygame.Rect]) -> None:
    """`Window.flip`, for some parts only. They must lie inside the window's surface."""
    if library := _library():
        rects = b"".join(struct.pack("4i", *part) for part in parts)
        if library.SDL_UpdateWindowSurfaceRects(_handle(library, window), rects, len(parts)) == 0:
            return
    window.flip()


def audio_answers(rate: int) -> bool:
    """Whether a sound device opens. It may take seconds, so it is for a thread of its own."""
    if not (library := _library()):
        return True
    if library.SDL_InitSubSystem(_AUDIO):
        return False
    wanted = struct.pack("iHBBHHIPP", rate, _SAMPLES_OF_16_BITS, 1, 0, 1024, 0, 0, 0, 0)
    # The default device may open where SDL lists none.
    with _quiet_alsa() if library.SDL_GetCurrentAudioDriver() == b"alsa" else nullcontext():
        if device := library.SDL_OpenAudioDevice(None, 0, wanted, None, 0):
            library.SDL_CloseAudioDevice(device)
    library.SDL_QuitSubSystem(_AUDIO)  # or pygame would take the mixer for open already
    return bool(device)


@contextmanager
def _quiet_alsa() -> Iterator[None]:
    """With no sound card, ALSA would print its complaints to the player's terminal."""
    set_handler = ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    set_handler(ignore)
    try:
        yield
    finally:
        set_handler(None)
