"""The `sync` command: joins this data folder to a copy on a server, and brings the two level."""

import asyncio
import json
from contextlib import closing

from config.flags import Flags
from config.options import Options
from game.checks import given
from game.errors import BadInputError
from game.language import _
from game.links.device_links import DeviceLink, find_device_link
from game.links.room_links import server_address
from game.storage.store import Store
from game.sync.protocol import NoLinkError, SpentLinkError
from game.sync.remote import Remote, ServerError
from game.work import Work, finish
from scenes.devices.copy import Copy
from scenes.devices.wording import left_behind
from scenes.failure import FatalError
from scenes.server import client
from scenes.terminal.console import say, warn


def run(flags: Flags) -> None:
    if flags.server is not None and flags.link is not None:
        raise BadInputError(_("give --server or a link, not both"))
    server, link = given("--server", flags.server, server_address), _link_in(flags)
    with closing(Store(flags.data_folder)) as store:
        try:
            answer = _sync(Copy(store, Options(store), _reach), server, link)
        except ServerError as error:
            if error.cause in (NoLinkError.cause, SpentLinkError.cause):
                raise
            raise FatalError(error) from None
    for notice in store.take_notices():
        warn(notice)
    say(json.dumps(answer) if flags.json else "\n".join(_lines_of(answer)))


def _link_in(flags: Flags) -> DeviceLink | None:
    if flags.link is None:
        return None
    link = find_device_link(flags.link)
    if not (link and link.server):
        example = DeviceLink("https://example.org/", "…")
        raise BadInputError(_("a link to a device looks like {example}", example=example))
    return link


def _sync(copy: Copy, server: str | None, link: DeviceLink | None) -> dict[str, object]:
    before, code = copy.membership, None
    if link:
        finish(copy.join(link.server, link.code))
    elif server:
        code = finish(copy.invite(server))
    elif not before.on:
        raise BadInputError(_("no server keeps a copy of this progress; give --server or a link"))
    finish(copy.bring_level())
    server = copy.membership.server
    if words := left_behind(before, server):
        warn(words)
    new_link = {"link": str(DeviceLink(server, code))} if code else {}
    return {"server": server, "received": copy.exchange.news, **new_link}


def _lines_of(answer: dict[str, object]) -> list[str]:
    news = _("New progress has come.") if answer["received"] else _("Nothing new has come.")
    lines = [f"{_('The copy at {address} is up to date.', address=answer['server'])} {news}"]
    if "link" in answer:
        lines += [_("This link adds one device, within ten minutes:"), str(answer["link"])]
    return lines


def _reach(server: str) -> Work[Remote]:
    if not server:
        raise BadInputError(_("this computer is the server, and its window exchanges while open"))
    yield None
    return Remote(_post, server)


def _post(url: str, text: str) -> Work[tuple[int, str]]:
    yield None
    return asyncio.run(client.post(url, text))
