"""Plays both games to their outcome files, in a real window on a virtual screen.

python .ci/play_build.py PROGRAM [ARGUMENT ...]

The program starts in an empty folder with nothing on its PATH. Needs Xvfb and xdotool.
"""

import ctypes
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from config.settings import parse_settings
from game import battleship, twofiftysix
from tests.support.xserver import eventually, virtual_screen

SEED = "k7m2"
SETTINGS = b"6,false,false,2"
MOVE_KEYS = {"SL": "Left", "SR": "Right", "ML": "a", "MR": "d"}
PATIENCE_SECONDS = 90
X_CLIENT_MESSAGE = 33
FRAME_HEADER_BYTES = 4096
SHADES_OF_A_BLANK_WINDOW = 32


class Script(NamedTuple):
    arguments: list[str]
    screens_before_the_table: int
    keys: list[str]
    outcome_file: str
    outcome: str | None


class ClientMessage(ctypes.Structure):
    """Xlib's XClientMessageEvent, padded to the size of an XEvent."""

    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 17),
    )


def script_for_256() -> Script:
    game = twofiftysix.new_game(twofiftysix.Setup("Ada", (2, 4, 8), target=40), SEED)
    keys = []
    while not game.status.over:
        move = game.legal_moves()[0]
        keys.append(MOVE_KEYS[move])
        game, _ = game.play(move)
    arguments = ["256", "--name", "Ada", "--set", "2,4,8", "--target", "40"]
    return Script(arguments, 1, keys, "outcome.txt", game.outcome)


def script_for_battleship() -> Script:
    game = battleship.Game.start(battleship.Setup(parse_settings(SETTINGS)), SEED)
    targets = (ship.cell for ship in game.computer_ships)
    keys = []
    while not game.status.over:
        if game.players_turn:
            cell = next(targets)
            keys += [str(cell.x), "comma", str(cell.y), "Return"]
        else:
            cell = battleship.computer_shot(game)
        game, _ = game.play(cell)
    arguments = ["battleship", "--settings", "settings.txt", "--random-fleet"]
    return Script(arguments, 2, keys, "gameoutcome.txt", game.outcome)


def xdotool(screen: dict[str, str], *arguments: str) -> str:
    return subprocess.run(
        ["xdotool", *arguments], env=screen, capture_output=True, text=True, timeout=60, check=False
    ).stdout


def shows_a_picture(frame_buffer: Path) -> bool:
    pixels = frame_buffer.read_bytes()[FRAME_HEADER_BYTES:]
    return len(set(pixels[::7])) > SHADES_OF_A_BLANK_WINDOW


def has_settled(frame_buffer: Path, earlier: bytes) -> bool:
    """Whether the picture has changed, and then stood still for a second."""
    picture = frame_buffer.read_bytes()
    time.sleep(1)
    return picture != earlier and picture == frame_buffer.read_bytes()


def ask_to_close(screen: dict[str, str], window: str) -> None:
    """What a close button does. A signal would miss the child of a one-file program."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(screen["DISPLAY"].encode()))
    message = ClientMessage(type=X_CLIENT_MESSAGE, window=int(window), format=32)
    message.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
    message.data[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
    no_mask = ctypes.c_long(0)
    xlib.XSendEvent(display, ctypes.c_ulong(int(window)), False, no_mask, ctypes.byref(message))
    xlib.XCloseDisplay(display)


def play(
    program: list[str], script: Script, screen: dict[str, str], frame_buffer: Path, folder: Path
) -> None:
    (folder / "settings.txt").write_bytes(SETTINGS)
    (folder / "out").mkdir()
    outcome_file = folder / "out" / script.outcome_file
    folders = ["--data-dir", "data", "--out-dir", "out"]
    command = [*program, *script.arguments, "--seed", SEED, *folders]
    # Without a driver named, the program has to find the screen as it would for a player.
    env = {name: value for name, value in screen.items() if not name.startswith(("PYTHON", "SDL_"))}
    started = time.monotonic()
    process = subprocess.Popen(command, cwd=folder, env=env | {"PATH": str(folder)})

    def wait_for(what, condition):
        try:
            found = eventually(
                lambda: condition() or process.poll() is not None, PATIENCE_SECONDS, interval=0.1
            )
        except TimeoutError:
            sys.exit(f"no {what} after {PATIENCE_SECONDS} s")
        if process.returncode is not None:
            sys.exit(f"the program ended with status {process.returncode} before its {what}")
        return found

    try:
        # SDL replaces its first window before it draws, and keys sent to that one are lost.
        wait_for("first frame", lambda: shows_a_picture(frame_buffer))
        # The screen has no other window, and a one-file program's belongs to another process.
        search = ("search", "--onlyvisible", "--class", ".")
        window = wait_for("window", lambda: xdotool(screen, *search).split())[-1]
        opened = time.monotonic() - started
        xdotool(screen, "windowfocus", "--sync", window)
        for _ in range(script.screens_before_the_table):
            settled = partial(has_settled, frame_buffer, frame_buffer.read_bytes())
            xdotool(screen, "key", "Return")
            wait_for("next screen", settled)
        xdotool(screen, "key", "--delay", "100", *script.keys)
        wait_for(script.outcome_file, outcome_file.exists)
        ask_to_close(screen, window)
        status = process.wait(PATIENCE_SECONDS)
    finally:
        process.kill()
    written = outcome_file.read_text("utf-8")
    if written != f"{script.outcome}\n":
        sys.exit(f"{script.outcome_file} holds {written!r}, not {script.outcome!r}")
    if status != 0:
        sys.exit(f"the program closed with status {status}")
    print(f"{script.outcome} (first frame after {opened:.1f} s)")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for needed in ("Xvfb", "xdotool", sys.argv[1]):
        if not shutil.which(needed):
            sys.exit(f"{needed} is needed, and was not found")
    words = [shutil.which(sys.argv[1]), *sys.argv[2:]]
    program = [str(Path(word).absolute()) if Path(word).is_file() else word for word in words]
    with TemporaryDirectory() as frames, virtual_screen("1280x720", "-fbdir", frames) as screen:
        for script in (script_for_256(), script_for_battleship()):
            with TemporaryDirectory() as folder:
                play(program, script, screen, Path(frames, "Xvfb_screen0"), Path(folder))


if __name__ == "__main__":
    main()
