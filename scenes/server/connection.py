"""One WebSocket, from its first message to its close."""

import asyncio
import json
from contextlib import suppress
from math import ceil

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from config.limits import Limits
from game.errors import MoveError
from game.rooms.keys import holder_of
from game.rooms.refusals import BadMessageError, LimitError, refusal
from game.rooms.replies import PONG
from game.rooms.requests import Action, Glance, Join, Look, Ping, read_request
from scenes.server.addresses import Caller
from scenes.server.allowance import Allowance
from scenes.server.directory import Directory
from scenes.server.guest import Guest
from scenes.server.log import log, short
from scenes.server.outbox import Outbox

_CLOSING_SECONDS = 1
_EXCESS_MESSAGES = 1000
"""So many past the limit are each refused. Then the socket is closed, as refusing costs too."""


class Connection:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        room: str,
        caller: Caller,
        directory: Directory,
        limits: Limits,
    ) -> None:
        self._socket, self._transport = socket, transport
        self._room, self._caller = room, caller
        self._directory, self._limits = directory, limits
        self._outbox = Outbox(socket, transport, limits.unsent_bytes)
        self._messages = Allowance(limits.messages_per_second, limits.message_burst)
        self._excess = Allowance(limits.messages_per_second, _EXCESS_MESSAGES)
        self._guest: Guest | None = None
        self._limits_met: set[object] = set()

    async def serve(self, *, crowded: bool) -> None:
        """`crowded` is whether its address has too many sockets already."""
        delivery = asyncio.create_task(self._outbox.deliver())
        try:
            if crowded:
                raise LimitError("sockets-per-address", self._limits.sockets_per_address)
            await self._converse()
        except LimitError as error:
            self._refuse(error)
            await self.close(WSCloseCode.POLICY_VIOLATION)
        finally:
            delivery.cancel()
            if self._guest:
                await self._directory.leave(self._room, self._guest)

    async def close(self, code: WSCloseCode) -> None:
        try:
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self._outbox.emptied()
                await self._socket.close(code=code)
        except TimeoutError:
            self._transport.abort()

    async def _converse(self) -> None:
        """Until the socket closes. A `LimitError` that comes out of here closes it."""
        seconds = self._limits.seconds_to_join
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            try:
                async with asyncio.timeout_at(None if self._guest else deadline):
                    message = await anext(self._socket, None)
            except TimeoutError:
                raise LimitError("seconds-to-join", ceil(seconds)) from None
            if message is None or message.type is WSMsgType.ERROR:
                return
            if self._messages.take():
                await self._answer(message)
            else:
                self._refuse_as_too_many()
            await asyncio.sleep(0)  # reading what has already arrived gives nobody else a turn

    def _refuse_as_too_many(self) -> None:
        error = LimitError("messages-per-second", self._limits.messages_per_second)
        if not self._excess.take():
            raise error
        self._refuse(error)

    async def _answer(self, message: WSMessage) -> None:
        try:
            if message.type is WSMsgType.TEXT:
                await self._carry_out(message.data)
            elif message.type is WSMsgType.BINARY:
                raise BadMessageError("a message is text")
            elif message.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._socket.pong(message.data)
        except MoveError as error:
            self._refuse(error)

    async def _carry_out(self, text: str) -> None:
        match read_request(text):
            case Action() as action if self._guest:
                await self._directory.act(self._room, self._guest, action)
            case Ping():
                self._outbox.put(PONG)
            case Look(token):
                self._outbox.put(
                    await self._directory.look(self._room, holder_of(token), self._caller.address)
                )
            case Glance(key):
                self._outbox.put(await self._directory.glance(self._room, key))
            case Join() as request:
                await self._join(request)
            case _:
                raise BadMessageError("'open' or 'join' comes first")

    async def _join(self, request: Join) -> None:
        holder = holder_of(request.token)
        if self._guest and self._guest.holder != holder:
            raise BadMessageError("this socket has joined with another token")
        guest = self._guest or Guest(holder, request.name, self._caller, self._outbox.put)
        await self._directory.enter(self._room, guest, request)
        self._guest = guest

    def _refuse(self, error: MoveError) -> None:
        if isinstance(error, LimitError) and (name := error.fields["name"]) not in self._limits_met:
            self._limits_met.add(name)
            room, address = short(self._room), self._caller.address
            log.warning("room %s: %s met the limit on %s", room, address, name)
        self._outbox.put(json.dumps(refusal(error)))
