"""Answers each request to `/copies/SHELF`, within the limits on their size and rate."""

import asyncio
from collections.abc import Iterable
from functools import partial

from aiohttp import web

from config.limits import MEBIBYTE
from game.errors import BadInputError, IllegalMoveError, MoveError
from game.fields import Fields
from game.links.device_links import CODE
from game.messages import quoted
from game.progress.facts import travels
from game.rooms.keys import holder_of
from game.rooms.protocol import PROTOCOL
from game.rooms.refusals import BadMessageError, LimitError, ProtocolError, StorageError, refusal
from game.sync import protocol
from game.sync.protocol import KEY, LARGEST_REQUEST, NOTE, matching, shelf_of
from game.work import Work
from scenes.server.addresses import Caller, caller_of
from scenes.server.allowance import AllowanceByAddress
from scenes.server.copies import cookie
from scenes.server.copies.links import Links
from scenes.server.copies.shelves import Offered, Shelves
from scenes.server.disk import Disk
from scenes.server.log import log
from scenes.server.settings import ServerSettings
from scenes.server.slices import in_slices

_SECONDS_TO_SEND = 60
_WORTH_PACKING = 2048
_STATUSES = {
    IllegalMoveError.cause: 403,
    protocol.NoLinkError.cause: 404,
    protocol.MovedError.cause: 409,
    protocol.SpentLinkError.cause: 410,
    protocol.DeletedError.cause: 410,
    LimitError.cause: 429,
    StorageError.cause: 503,
}


class Desk:
    def __init__(self, disk: Disk, settings: ServerSettings) -> None:
        self._disk, self._settings = disk, settings
        limits = self._limits = settings.limits
        self._shelves, self._links = Shelves(limits), Links()
        self._by_key = AllowanceByAddress(limits.copy_requests_per_minute)
        self._by_address = AllowanceByAddress(limits.address_requests_per_minute)
        self._traffic = AllowanceByAddress(limits.address_mib_per_minute * MEBIBYTE)
        self._limits_met: set[tuple[str, object]] = set()

    async def answer(self, request: web.Request) -> web.Response:
        caller = caller_of(request, self._settings)
        try:
            response = await self._answer(request, caller, await self._text_of(request, caller))
        except BadInputError as error:
            response = self._refusal(error, caller)
        self._traffic.charge(caller.address, response.content_length or 0)
        return response

    async def forget_the_expired(self) -> None:
        self._links.forget_the_expired()
        self._limits_met.clear()
        for allowance in (self._by_key, self._by_address, self._traffic):
            allowance.forget_the_rested()
        while await self._disk.transact(self._shelves.remove_an_unused):
            pass

    async def _text_of(self, request: web.Request, caller: Caller) -> str:
        limits, address, size = self._limits, caller.address, request.content_length
        if not self._by_address.take(address):
            raise LimitError("address-requests-per-minute", limits.address_requests_per_minute)
        if self._traffic.is_spent(address):
            raise LimitError("address-mib-per-minute", limits.address_mib_per_minute)
        if size is None or "Content-Encoding" in request.headers:
            raise BadMessageError("a request has a Content-Length, and no Content-Encoding")
        if size > LARGEST_REQUEST:
            raise LimitError("request-bytes", LARGEST_REQUEST)
        self._traffic.charge(address, size)
        try:
            async with asyncio.timeout(_SECONDS_TO_SEND):
                return (await request.content.readexactly(size)).decode()
        except TimeoutError:
            raise LimitError("seconds-to-send", _SECONDS_TO_SEND) from None
        except (UnicodeError, EOFError, OSError):
            raise BadMessageError("a request is whole, and in UTF-8") from None

    async def _answer(self, request: web.Request, caller: Caller, text: str) -> web.Response:
        fields, lines = protocol.read_message(text)
        if fields.get("protocol", int) != PROTOCOL:
            raise ProtocolError
        reply = partial(_reply, kind := fields.get("type", str))
        match kind:
            case "exchange":
                return await self._exchange(self._key_in(fields, request), caller, fields, lines)
            case "invite":
                key = self._key_in(fields, request)
                await self._disk.transact(lambda db: self._shelves.living(db, key, caller))
                return reply(code=self._links.make(key))
            case "peek":
                return reply(spent=self._links.is_spent(matching(fields, "code", CODE)))
            case "claim":
                key = self._links.spend(matching(fields, "code", CODE))
                await self._disk.transact(lambda db: self._shelves.share(db, key))
                return reply(key=key)
            case "forward" | "delete":
                heir = matching(fields, "heir", KEY) if kind == "forward" else ""
                await self._close(self._key_in(fields, request), caller, heir)
                return reply()
            case "remember":
                cookie.set_note(request, response := reply(), matching(fields, "note", NOTE))
                return response
            case "recall":
                return reply(note=cookie.note_in(request))
        raise BadMessageError(f"no message has the type {quoted(kind)}")

    def _key_in(self, fields: Fields, request: web.Request) -> str:
        key = matching(fields, "key", KEY)
        if request.match_info["shelf"] != shelf_of(key):
            raise BadMessageError("the path does not end in this key's shelf")
        if not self._by_key.take(holder_of(key)):
            raise LimitError("copy-requests-per-minute", self._limits.copy_requests_per_minute)
        return key

    async def _exchange(
        self, key: str, caller: Caller, fields: Fields, lines: list[str]
    ) -> web.Response:
        birth, cursor = fields.get("birth", str), max(0, fields.get("cursor", int))
        offered = await in_slices(_offered_in(lines))
        page = await self._disk.transact(
            lambda db: self._shelves.exchange(db, key, caller, birth, cursor, offered)
        )
        return _reply("exchange", **page._asdict())

    async def _close(self, key: str, caller: Caller, heir: str) -> None:
        if heir == key:
            raise BadMessageError("a copy cannot be its own heir")
        await self._disk.transact(lambda db: self._shelves.close(db, key, caller, heir))
        await self._disk.leave_no_trace()

    def _refusal(self, error: BadInputError, caller: Caller) -> web.Response:
        error = error if isinstance(error, MoveError) else BadMessageError(error)
        met = caller.address, error.fields.get("name")
        if isinstance(error, LimitError) and met not in self._limits_met:
            self._limits_met.add(met)
            log.warning("copies: %s met the limit on %s", *met)
        return _response(protocol.message_text(refusal(error)), _STATUSES.get(error.cause, 400))


def _offered_in(lines: list[str]) -> Work[list[Offered]]:
    offered = []
    for fact in (yield from protocol.facts_in(lines)):
        if not travels(fact):
            raise BadMessageError("a token, or an option of one device, is not progress")
        offered.append(Offered.of(fact))
        if len(offered) % 50 == 0:
            yield None
    return offered


def _reply(kind: str, lines: Iterable[str] = (), **fields: object) -> web.Response:
    return _response(protocol.message_text({"type": kind, **fields}, lines), 200)


def _response(text: str, status: int) -> web.Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    # What is large is packed on a thread, apart from the sockets.
    response = web.Response(text=text, status=status, headers=headers, zlib_executor_size=16_384)
    if len(text) > _WORTH_PACKING:
        response.enable_compression()
    return response
