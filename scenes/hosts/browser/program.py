"""The game's life in a tab. `main.js` makes a `Tab`, and `turns.js` gives it its turns."""

import gc
import json
import os
import random
import time
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from config.flags import Flags
from config.options import Options
from game.language import _
from game.links.room_links import find_room
from game.storage.database import FILE_NAME
from game.storage.files import into_folders
from scenes.framework.host import Dropped, Event, Linked, Shown
from scenes.framework.loop import Loop
from scenes.hosts.browser.bridge import Bridge, remembering
from scenes.hosts.browser.host import Browser
from scenes.hosts.browser.keys import read_key
from scenes.hosts.browser.mirror import mirrored
from scenes.hosts.browser.saves import TabStore
from scenes.start import open_app
from sprites.widgets.inputs import NOWHERE, Back, Focus, Hover, Key, Press, Release, Typed, Wheel

# Both are in memory.
_DATA, _OUTBOX = Path("/saves"), Path("/outbox")
DATABASE_FILE = str(_DATA / FILE_NAME)
"""Where `saves.js` puts its snapshot, and takes the next from."""
_WORK_SECONDS = 0.004
_LAG_IN_MOTION, _LAG_AFTER_TOUCH = 0.5, 0.05


def open_store() -> TabStore:
    return TabStore(_DATA, into_folders(_OUTBOX))


class Tab:
    def __init__(self, bridge: Bridge, visit: str, store: TabStore) -> None:
        """`visit` is the JSON of `Visit` in `main.js`."""
        facts = json.loads(visit)
        # Python may have come from a snapshot, with the same numbers to come as at the last start.
        random.seed()
        os.environ["LANGUAGE"] = ":".join(facts["languages"])
        self._bridge = bridge = remembering(bridge)
        self.host = Browser(bridge, (facts["width"], facts["height"]), facts["density"])
        self.store = store
        store.give_damaged = bridge.saves.giveDamaged if bridge.saves.hasDamaged() else None

        def make_host(options: Options) -> Browser:
            options.defaults |= _preferences(facts)
            return self.host

        self.app = open_app(Flags(data_dir=_DATA, out_dir=_OUTBOX), self.store, make_host)
        self.app.keyboard, self.app.for_fingers = not facts["touch"], facts["touch"]
        if facts["link"]:
            self.app.router.open_code(facts["link"])
        elif facts["bookmark"]:
            self.app.router.reopen(facts["bookmark"])
        self.app.opening.finish()  # or the menu would show first
        self.loop = Loop(self.app)
        self._update_waits = self._by_touch = False
        self._mirror, self._mirror_due = "", float("inf")
        gc.freeze()  # keeps the collector's pauses, which scan every module, out of frames

    @property
    def at_menu(self) -> bool:
        return len(self.app.scenes.stack) == 1 and not self.app.opening.pending

    def turn(self, news: str) -> float | None:
        """Take the JSON of some `News`. Returns the seconds until the next turn, if one is due."""
        now = time.perf_counter()
        events = [event for each in json.loads(news) for event in self._events_in(each)]
        drew = self.loop.step(now, events)
        # An input is answered before any job goes on.
        if not drew:
            self.loop.work(_WORK_SECONDS)
        if drew:
            self._mirror_due = min(self._mirror_due, now + self._mirror_lag(events))
            if now >= self._mirror_due or not self.loop.lively:
                self._show_mirror()
        self._tell_the_browser()
        if self.store.has_changed():
            self._bridge.saves.save()
        # At a pause or an ending, since Firefox stops the player to put the question.
        if drew and self.app.scenes.top.is_dialog and not self.app.scenes.top.typing:
            self._bridge.saves.persist()
        if (
            self._update_waits
            and self.at_menu
            and self.store.all_kept
            and self._bridge.address.home()
        ):
            self._update_waits = False
            self._bridge.updates.adopt()
        if self.loop.has_work:
            return 0
        due = self.loop.next_turn
        return None if due is None else max(0.001, due - time.perf_counter())

    def on_news(self) -> None:
        self.app.on_news()

    def _mirror_lag(self, events: list[Event]) -> float:
        """While things move the picture comes first, but for a reader, keys or a field."""
        if all(isinstance(event, Hover) for event in events):
            return _LAG_IN_MOTION
        return _LAG_AFTER_TOUCH if self._by_touch and not self.app.scenes.top.typing else 0

    def _tell_the_browser(self) -> None:
        scenes = self.app.scenes
        headline = next(filter(None, (scene.headline for scene in scenes.stack[::-1])), "")
        self._bridge.attention.follow(headline, scenes.top.holds_game and not scenes.top.overlay)
        between_games = self.at_menu or (scenes.top.is_dialog and not self.app.opening.pending)
        idle = between_games or not self.app.in_sight
        self._bridge.snapshots.follow(idle)
        # Not between two pages of a long history either, or each would get a snapshot.
        if idle and not (self.loop.lively or self.loop.has_work or self.app.scheduler.pending):
            self._bridge.saves.tidy()
        if not self.app.opening.pending:
            bookmark = next(filter(None, (scene.bookmark for scene in scenes.stack[::-1])), "")
            self._bridge.address.follow(scenes.depth, bookmark, _room_in(bookmark))

    def _show_mirror(self) -> None:
        self._mirror_due = float("inf")
        mirror = mirrored(self.app, self.loop.canvas)
        if mirror != self._mirror:
            self._mirror = mirror
            self._bridge.mirror.show(mirror)

    def _events_in(self, news: list[Any]) -> Iterator[Event]:
        match news:
            case ["size", width, height, density]:
                self.host.resize((width, height), density)
                yield Shown(self.app.in_sight)
            case ["shown", in_sight]:
                yield Shown(in_sight)
            case ["link", text]:
                yield Linked(text)
            case ["dropped", path]:
                yield Dropped(Path(path))
            case ["picked", path] if self.host.on_picked:
                self.host.on_picked(Path(path))
                yield Shown(self.app.in_sight)
            case ["copied", done] if self.host.on_copied:
                self.host.on_copied(done)
                yield Shown(self.app.in_sight)
            case ["cannot paste"]:
                self.store.notices.append(_("This browser lets you paste only in the field."))
            case ["socket", number, text]:
                self.host.sockets.arrived(number, text)
            case ["answer", number, status, text]:
                self.host.sockets.answered(number, status, text)
            case ["update"]:
                self._update_waits = True
            case _:
                yield from self._inputs_in(news)

    def _inputs_in(self, news: list[Any]) -> Iterator[Event]:
        match news:
            case ["key", *parts] if key := read_key(*parts):
                self.app.keyboard |= not self.app.scenes.top.typing  # or it may be a phone's
                self._by_touch = False
                yield key
            case ["back"]:
                yield Back()
            case ["pasted", text]:
                yield Key("", text=text.strip())
            case ["typed", text]:
                self._mirror = ""  # the input must be put right even if the field refuses this
                yield Typed(text)
            case ["focus", x, y, name]:
                self._by_touch = False
                yield Focus((x, y), name)
            case ["press", finger, x, y, secondary, touch, age]:
                self._by_touch = touch
                self.app.keyboard &= not touch
                yield Press((x, y), secondary, touch, finger, age)
            case ["release", finger, *at]:
                yield Release(tuple(at) or NOWHERE, finger)
            case ["hover", finger, *at]:
                yield Hover(tuple(at) or NOWHERE, finger)
            case ["wheel", across, down]:
                yield Wheel(across, down)


@lru_cache(maxsize=1)
def _room_in(bookmark: str) -> str:
    """The address keeps it, so that a chat program's "open in browser" leads to the same room."""
    return str(find_room(bookmark) or "")


def _preferences(facts: dict[str, Any]) -> dict[str, object]:
    theme = "contrast" if facts["contrast"] else "light" if facts["light"] else "dark"
    return {"theme": theme, "motion": "off" if facts["still"] else "normal"}
