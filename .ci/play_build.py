"""Plays both games to their outcome files, and invites a friend, in a real window.

python .ci/play_build.py PROGRAM [ARGUMENT ...]

The program starts on a virtual screen, in an empty folder, with nothing on its PATH. It listens on
loopback only. Needs Xvfb and xdotool.
"""

import ctypes
import json
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from config import VERSION
from config.settings import parse_settings
from game import battleship, twofiftysix
from tests.support.xserver import eventually, virtual_screen

T = TypeVar("T")

LOOPBACK = "127.0.0.1"
SEED = "k7m2"
SETTINGS = b"6,false,false,2"
MOVE_KEYS = {"SL": "Left", "SR": "Right", "ML": "a", "MR": "d"}
PATIENCE_SECONDS = 90
X_MAP_NOTIFY, X_CLIENT_MESSAGE = 19, 33
X_SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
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


def shows_a_picture(frame_buffer: Path) -> bool:
    pixels = frame_buffer.read_bytes()[FRAME_HEADER_BYTES:]
    return len(set(pixels[::7])) > SHADES_OF_A_BLANK_WINDOW


def has_settled(frame_buffer: Path, earlier: bytes) -> bool:
    """Whether the picture has changed, and then stood still for a second."""
    picture = frame_buffer.read_bytes()
    time.sleep(1)
    return picture != earlier and picture == frame_buffer.read_bytes()


class Window:
    """The running program, once it has drawn its first frame."""

    def __init__(
        self, process: subprocess.Popen[bytes], screen: dict[str, str], frame_buffer: Path
    ) -> None:
        self._process, self._screen, self._frame_buffer = process, screen, frame_buffer
        started = time.monotonic()
        # SDL replaces its first window before it draws, and keys sent to that one are lost.
        self.wait_for("first frame", lambda: shows_a_picture(frame_buffer))
        # The screen has no other window, and a one-file program's belongs to another process.
        search = ("search", "--onlyvisible", "--class", ".")
        self._id = self.wait_for("window", lambda: self.xdotool(*search).split())[-1]
        self.seconds_to_open = time.monotonic() - started
        self.xdotool("windowfocus", "--sync", self._id)

    def xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.run(
            command, env=self._screen, capture_output=True, text=True, timeout=60, check=False
        ).stdout

    def wait_for(self, what: str, condition: Callable[[], T]) -> T:
        process = self._process
        try:
            found = eventually(
                lambda: condition() or process.poll() is not None, PATIENCE_SECONDS, interval=0.1
            )
        except TimeoutError:
            sys.exit(f"no {what} after {PATIENCE_SECONDS} s")
        if process.returncode is not None:
            sys.exit(f"the program ended with status {process.returncode} before its {what}")
        return found

    def go_on(self, key: str) -> None:
        settled = partial(has_settled, self._frame_buffer, self._frame_buffer.read_bytes())
        self.xdotool("key", key)
        self.wait_for("next screen", settled)

    def close(self) -> None:
        """What a close button does. A signal would miss the child of a one-file program."""
        with x_connection(self._screen) as (xlib, display):
            message = ClientMessage(type=X_CLIENT_MESSAGE, window=int(self._id), format=32)
            message.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
            message.data[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
            window, no_mask = ctypes.c_ulong(int(self._id)), ctypes.c_long(0)
            xlib.XSendEvent(display, window, False, no_mask, ctypes.byref(message))
        if status := self._process.wait(PATIENCE_SECONDS):
            sys.exit(f"the program closed with status {status}")


@contextmanager
def x_connection(screen: dict[str, str]) -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p]]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(screen["DISPLAY"].encode()))
    try:
        yield xlib, display
    finally:
        xlib.XCloseDisplay(display)


@contextmanager
def no_other_window(screen: dict[str, str]) -> Iterator[None]:
    """The screen reports each window that it shows, so the briefest flash counts."""
    with x_connection(screen) as (xlib, display):
        root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))
        xlib.XSelectInput(display, root, ctypes.c_long(X_SUBSTRUCTURE_NOTIFY_MASK))
        xlib.XSync(display, False)
        yield
        xlib.XSync(display, False)
        if xlib.XCheckTypedEvent(display, X_MAP_NOTIFY, ctypes.byref(ClientMessage())):
            sys.exit("the program showed a second window")


@contextmanager
def opened(
    command: list[str], screen: dict[str, str], frame_buffer: Path, folder: Path
) -> Iterator[Window]:
    # Without a driver named, the program has to find the screen as it would for a player.
    env = {name: value for name, value in screen.items() if not name.startswith(("PYTHON", "SDL_"))}
    # With an empty cache, it cannot serve a site that an earlier run unpacked.
    env |= {"PATH": str(folder), "XDG_CACHE_HOME": str(folder / "cache")}
    process = subprocess.Popen([*command, "--data-dir", "data"], cwd=folder, env=env)
    try:
        window = Window(process, screen, frame_buffer)
        yield window
        window.close()
    finally:
        process.kill()


def play(
    script: Script, program: list[str], screen: dict[str, str], frame_buffer: Path, folder: Path
) -> None:
    (folder / "settings.txt").write_bytes(SETTINGS)
    (folder / "out").mkdir()
    outcome_file = folder / "out" / script.outcome_file
    command = [*program, *script.arguments, "--seed", SEED, "--out-dir", "out"]
    with opened(command, screen, frame_buffer, folder) as window:
        for _ in range(script.screens_before_the_table):
            window.go_on("Return")
        window.xdotool("key", "--delay", "100", *script.keys)
        window.wait_for(script.outcome_file, outcome_file.exists)
    written = outcome_file.read_text("utf-8")
    if written != f"{script.outcome}\n":
        sys.exit(f"{script.outcome_file} holds {written!r}, not {script.outcome!r}")
    print(f"{script.outcome} (first frame after {window.seconds_to_open:.1f} s)")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def fetch(port: int, path: str) -> bytes:
    with closing(HTTPConnection(LOOPBACK, port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", path)
        answer = connection.getresponse()
        if answer.status != 200:
            sys.exit(f"{path} was answered with status {answer.status}")
        return answer.read()


def check_what_is_served(port: int) -> None:
    if (version := json.loads(fetch(port, "/health"))["version"]) != VERSION:
        sys.exit(f"/health names version {version}, not {VERSION}")
    named = re.findall(r'"((?:game|pyodide)-[0-9a-f.]+/[^"]+)"', fetch(port, "/").decode())
    if not named:
        sys.exit("the page names none of the game's files")
    for name in set(named):
        fetch(port, f"/{name}")


def holds_a_room(data: Path) -> bool:
    """Read as bytes, because the server keeps its database locked."""
    first_choice = battleship.Mode.SONAR.value.encode()
    return any(first_choice in file.read_bytes() for file in data.glob("rooms.db*"))


def invite(program: list[str], screen: dict[str, str], frame_buffer: Path, folder: Path) -> None:
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    command = [*program, "--host", LOOPBACK, "--port", str(port)]
    with opened(command, screen, frame_buffer, folder) as window, no_other_window(screen):
        window.go_on("m")
        window.go_on("f")
        window.go_on("i")
        window.xdotool("key", "Return")
        started = time.monotonic()
        window.wait_for("server", lambda: is_listening(port))
        # The window makes the room over a WebSocket, so this tries the client too.
        window.wait_for("room", lambda: holds_a_room(folder / "data"))
        seconds = time.monotonic() - started
        check_what_is_served(port)
    if is_listening(port):
        sys.exit("the server outlived the window")
    print(f"A friend is invited (room and page after {seconds:.1f} s)")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for needed in ("Xvfb", "xdotool", sys.argv[1]):
        if not shutil.which(needed):
            sys.exit(f"{needed} is needed, and was not found")
    words = [shutil.which(sys.argv[1]), *sys.argv[2:]]
    program = [str(Path(word).absolute()) if Path(word).is_file() else word for word in words]
    checks = (partial(play, script_for_256()), partial(play, script_for_battleship()), invite)
    with TemporaryDirectory() as frames, virtual_screen("1280x720", "-fbdir", frames) as screen:
        for check in checks:
            with TemporaryDirectory() as folder:
                check(program, screen, Path(frames, "Xvfb_screen0"), Path(folder))


if __name__ == "__main__":
    main()
