"""Devices that keep a copy on a real server, and a plain client for what no device would send."""

import json
from contextlib import closing
from http.client import HTTPConnection

from config.options import Options
from game.progress import ledger
from game.progress.facts import travels
from game.progress.spelling import spelled
from game.rooms.protocol import PROTOCOL
from game.sessions import opening
from game.storage.store import Store
from game.sync.protocol import shelf_of
from game.sync.remote import Remote
from game.work import finish
from scenes.devices.copy import Copy
from scenes.server import client
from tests.support.games import ace, read, read_code
from tests.support.server import PATIENCE_SECONDS, wait_for


def progress_in(store):
    return read(store, lambda db: sorted(map(spelled, filter(travels, ledger.since(db)))))


class Device:
    """`sent` has the text of each request. `meddle` is given each answer, and may change it."""

    def __init__(self, folder, server, store=None):
        self.address, self.store = server.address, store or Store(folder)
        self.options = Options(self.store)
        self.copy = Copy(self.store, self.options, self._reach)
        self.sent, self.meddle = [], lambda answer: answer

    def close(self):
        self.store.close()

    def _reach(self, address):
        yield
        return Remote(self._post, address)

    def _post(self, url, text):
        self.sent.append(text)
        yield
        return self.meddle(wait_for(client.post(url, text)))

    @property
    def progress(self):
        return progress_in(self.store)

    @property
    def facts_sent(self):
        """Since this was last asked."""
        sent, self.sent = self.sent, []
        return [line for text in sent for line in text.splitlines()[1:]]

    def begin(self, code):
        return finish(opening.begin_anew(read_code(code), self.store))

    def win(self, *codes):
        for code in codes:
            ace(self.begin(code))
        return self

    def sync(self):
        if not self.copy.membership.on:
            finish(self.copy.begin(self.address))
        finish(self.copy.bring_level())
        return self

    def invite(self):
        return finish(self.copy.invite(self.address))

    def join(self, other):
        finish(self.copy.join(other.address, other.sync().invite()))
        return self.sync()


def held_for(server, key):
    """The lines of a copy, over all its pages."""
    pages = [ask(server, "exchange", key=key)]
    while (last := pages[-1])["more"]:
        pages.append(ask(server, "exchange", key=key, birth=last["birth"], cursor=last["cursor"]))
    return [line for page in pages for line in page["lines"]]


def ask(server, kind, *lines, shelf=None, headers=None, source="127.0.0.1", **fields):
    """The answer's first line, with its `status`, `headers` and other `lines` added."""
    usual = {"birth": "", "cursor": 0} if kind == "exchange" else {}
    head = json.dumps({"type": kind, "protocol": PROTOCOL, **usual, **fields})
    if not shelf:
        shelf = shelf_of(fields["key"]) if "key" in fields else fields.get("code", "")[:4]
    line = HTTPConnection("127.0.0.1", server.port, PATIENCE_SECONDS, (source, 0))
    with closing(line):
        body = "\n".join([head, *lines]).encode()
        line.request("POST", f"/copies/{shelf or 'cookie'}", body, headers or {})
        answer = line.getresponse()
        first, *rest = answer.read().decode().split("\n")
    told = json.loads(first) if first.startswith("{") else {"text": first}
    return told | {"status": answer.status, "headers": answer.headers, "lines": rest}
