"""Brings a store and its copy on a server level, a page at a time and in short slices."""

import json
from contextlib import suppress
from functools import partial
from itertools import compress, islice
from sqlite3 import Connection
from typing import NamedTuple

from game.errors import BadInputError
from game.progress import ledger
from game.progress.columns import sound
from game.progress.facts import COPY_MARK, Fact, Option, travels
from game.progress.spelling import spelled
from game.rooms.refusals import BadMessageError, LimitError
from game.storage.store import Store
from game.sync.protocol import LARGEST_FACT, Page, facts_in
from game.sync.remote import Remote, ServerError, nonsense
from game.work import Work, begun

_CHARACTERS_IN_A_REQUEST = 128 * 1024
_MOST_REQUESTS = 2000
"""A full copy takes fewer, both ways. A server that never comes to an end is not believed."""


class Place(NamedTuple):
    """How far the two have come."""

    birth: str = ""
    taken: int = 0
    """A cursor of the copy's."""
    sent: int = 0
    """A cursor of the store's. A page numbers its facts anew at each start, so what is stored is
    not this number but a mark among them."""


class Exchange:
    """It may be dropped at any point. At worst, some facts are then sent twice."""

    def __init__(self, store: Store, facts_at_once: int) -> None:
        self.news = 0
        """How many facts it has brought in."""
        self.shared = False
        self._store, self._at_once = store, facts_at_once
        self._place = self._marked = Place()
        self._heard: list[range] = []
        """Arrivals that came from the copy, behind some that have yet to go there."""

    def run(self, remote: Remote, key: str, *, listen: bool = True) -> Work[None]:
        """Unless it is to `listen`, it asks only if there is something to send."""
        marked = yield from self._store.read(_marked_place)
        if marked != self._marked:  # by an earlier start, or by another tab
            self._place = self._marked = marked
            self._heard = []
        try:
            yield from self._trade(remote, key, listen=listen, send=True)
        except ServerError as error:
            if error.cause in (LimitError.cause, BadMessageError.cause):
                # A copy that can take no more can still give what it has.
                yield from self._trade(remote, key, listen=listen, send=False)
            raise

    def _trade(self, remote: Remote, key: str, *, listen: bool, send: bool) -> Work[None]:
        births: set[str] = set()
        ahead: Work[Page] | None = None
        for _request in range(_MOST_REQUESTS):
            place = self._place
            lines, sent = (yield from self._unsent()) if send and not ahead else ([], place.sent)
            if not (lines or listen or ahead):
                self._place = place._replace(sent=sent)
                return
            page = yield from ahead or remote.exchange(key, place.birth, place.taken, lines)
            births.add(page.birth)
            if page.birth != place.birth:  # the copy is new, and may lack all that went before
                place, sent, self._heard = Place(page.birth), 0 if place.sent else sent, []
            if len(births) > 2 or (page.more and page.cursor <= place.taken):
                break
            self._place = place._replace(sent=sent)
            # The next page comes while this one is taken in.
            ahead = begun(remote.exchange(key, page.birth, page.cursor, [])) if page.more else None
            yield from self._take(page)
            if lines or self._place[:2] != self._marked[:2]:
                yield from self._mark()
            self.shared, listen = page.shared, False
        raise nonsense()

    def _unsent(self) -> Work[tuple[list[str], int]]:
        """A request's worth of lines, and the cursor that they lead to."""
        lines: list[str] = []
        cursor, size = self._place.sent, 0
        while True:
            found, end = yield from self._store.read(_some_since, cursor, self._at_once)
            for arrival, fact in found:
                if travels(fact) and not any(arrival in heard for heard in self._heard):
                    line = spelled(fact)
                    if len(line) <= LARGEST_FACT:
                        lines.append(line)
                        size += len(line)
                if size >= _CHARACTERS_IN_A_REQUEST:
                    return lines, arrival
            if len(found) < self._at_once:
                return lines, end
            cursor = found[-1][0]
            yield None

    def _take(self, page: Page) -> Work[None]:
        try:
            facts = yield from facts_in(page.lines)
        except BadInputError as error:
            raise ServerError(str(error)) from None
        progress = list(map(travels, facts))
        facts, lines = list(compress(facts, progress)), list(compress(page.lines, progress))
        if facts:  # or a page's storage could fall ever further behind
            yield from self._store.settled()
        for first in range(0, len(facts), self._at_once):
            some = slice(first, first + self._at_once)
            self._note((yield from self._store.join(facts[some], lines[some])))
            yield None
        self._place = self._place._replace(taken=page.cursor)

    def _note(self, arrivals: range) -> None:
        self.news += len(arrivals)
        if arrivals.start == self._place.sent + 1:
            self._place, self._heard = self._place._replace(sent=arrivals.stop - 1), []
        elif self._heard and self._heard[-1].stop == arrivals.start:
            self._heard[-1] = range(self._heard[-1].start, arrivals.stop)
        elif arrivals:
            self._heard.append(arrivals)

    def _mark(self) -> Work[None]:
        if marked := (yield from self._store.transact(partial(_mark, self._place))):
            self._place = self._marked = marked
            self._heard = []


def _some_since(db: Connection, cursor: int, most: int) -> tuple[list[tuple[int, Fact]], int]:
    end = ledger.cursor(db)  # first, since another program may add to the file meanwhile
    return list(islice(ledger.arrivals_since(db, cursor), most)), end


def _mark(place: Place, db: Connection) -> Place | None:
    if any(map(travels, ledger.since(db, place.sent))):
        return None
    ledger.add(db, ledger.stamped(db, [Option(COPY_MARK, json.dumps(place[:2]))]))
    return _marked_place(db)


def _marked_place(db: Connection) -> Place:
    query = f"SELECT value, arrival FROM {sound(Option)} WHERE key = ?"
    for value, arrival in db.execute(query, (ledger.key_of(Option, COPY_MARK),)):
        with suppress(ValueError, RecursionError):
            match json.loads(value):
                case [str(birth), int(taken)] if taken >= 0:
                    return Place(birth, taken, arrival)
    return Place()
