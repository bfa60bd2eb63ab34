"""What a page does unasked, since a browser may erase all that it has stored.

With a server, it begins a copy, and has the key and its seats put in a cookie. The seats are in
no copy, so they reach no other device. With none, it offers to install itself and to back up.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING

from config import tickets
from config.membership import Membership, keep_membership, membership_in
from config.options import SWITCH, among
from game.language import _
from game.state import Status
from game.work import Work
from scenes.framework.app import App

if TYPE_CHECKING:
    from game.sync.remote import Remote
    from scenes.devices.copy import Copy

_OFFERED_OPTION, _UNTOLD_OPTION = "copy.offered", "copy.untold"
_GAMES_WORTH_A_BACKUP = 3
_MOST_SEATS = 60
_KEY = re.compile("(?:^|\\.)(on|off)-([0-9a-f]{32}|)(?=\\.|$)")
_SEAT = re.compile("([a-z0-9]{8})-([0-9a-f]{32})")


class Safeguards:
    def __init__(
        self, app: App, reach: Callable[[str], Work[Remote]], copy: Callable[[], Copy]
    ) -> None:
        self._app, self._reach, self._copy = app, reach, copy
        self._note: str | None = None
        """What the cookie is known to hold. Each visit sets it once, so that it never runs out."""
        self._has_played = False

    def see_to_them(self) -> Work[None]:
        app = self._app
        self._has_played |= any(scene.holds_game for scene in app.scenes.stack)
        if not (copies := (yield from app.host.network()).copies):
            yield from self._offer()
            return
        yield from self.recall()
        at_a_table = app.scenes.top.holds_game and not app.scenes.top.is_dialog
        may_begin = copies == "anyone" and app.in_sight and not at_a_table
        if may_begin and not membership_in(app.options) and (yield from self._has_finished(1)):
            yield from self._copy().begin("")
            app.options.remember(_UNTOLD_OPTION, True)
        if app.options.recall(_UNTOLD_OPTION, False, among(SWITCH)):
            self._tell_of_the_copy()
        if (note := self._note_now()) != self._note:
            yield from (yield from self._reach("")).remember(note)
            self._note = note

    def _tell_of_the_copy(self) -> None:
        """At the menu or a day's page, where the line covers nothing of a game."""
        from scenes.screens.day import DayScene

        app = self._app
        at_leisure = len(app.scenes.stack) == 1 or isinstance(app.scenes.top, DayScene)
        if at_leisure and app.in_sight and not app.opening.pending:
            app.options.remember(_UNTOLD_OPTION, False)
            if (held := membership_in(app.options)) and held.on:
                app.store.notices.append(
                    _("This server now keeps a copy of your progress. Options can turn that off.")
                )

    def recall(self) -> Work[None]:
        """Before anything else, lest a new key take the place of the one in the cookie."""
        options = self._app.options
        if self._note is not None or membership_in(options):
            return
        note = yield from (yield from self._reach("")).recall()
        for room, token in _SEAT.findall(note):
            if not tickets.ticket_for(options, room):
                tickets.keep(options, tickets.Ticket(room, "", token, unfinished=True))
                self._app.on_news()
        if found := _KEY.search(note):
            keep_membership(options, Membership("", found[2], on=found[1] == "on"))
            if found[1] == "on":
                self._app.store.notices.append(_("Your progress is coming back from this server."))
            elif found[2]:
                self._app.store.notices.append(
                    _("This server still has your progress. Turn the copy on in Options to get it.")
                )
        self._note = note

    def _note_now(self) -> str:
        options = self._app.options
        held = membership_in(options)
        key = [f"{'on' if held.on else 'off'}-{held.key}"] if held else []
        seats = [f"{each.room}-{each.token}" for each in tickets.watched_rooms(options)]
        return ".".join([*key, *seats[:_MOST_SEATS]])

    def _offer(self) -> Work[None]:
        """Once, as the player comes back to the menu."""
        app = self._app
        if not self._has_played or app.options.recall(_OFFERED_OPTION, False, among(SWITCH)):
            return
        worth_it = yield from self._has_finished(_GAMES_WORTH_A_BACKUP)
        if worth_it and app.in_sight and len(app.scenes.stack) == 1 and not app.opening.pending:
            from scenes.devices.offer import OfferScene

            app.options.remember(_OFFERED_OPTION, True)
            app.scenes.push(OfferScene(app))

    def _has_finished(self, games: int) -> Work[bool]:
        def count(db: Connection) -> bool:
            query = "SELECT 1 FROM Save WHERE status != ? LIMIT ?"
            return len(db.execute(query, (Status.PLAYING, games)).fetchall()) == games

        return self._app.store.read(count)
