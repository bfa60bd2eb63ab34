"""All that a device can do with its copy on a server, for the window and the terminal alike."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from config.membership import Membership, keep_membership, membership_in
from config.options import Options
from game.errors import BadInputError
from game.rooms.protocol import new_token
from game.storage.store import Store
from game.sync.exchange import Exchange
from game.sync.protocol import DeletedError, MovedError
from game.sync.remote import Remote, ServerError, nonsense
from game.work import Work

T = TypeVar("T")

_MOST_MOVES = 8


class Copy:
    def __init__(
        self,
        store: Store,
        options: Options,
        reach: Callable[[str], Work[Remote]],
        facts_at_once: int = 1000,
    ) -> None:
        """`reach` is given a membership's `server`."""
        self.exchange = Exchange(store, facts_at_once)
        self._store, self._options, self._reach = store, options, reach
        self._level_with = ""
        """The key of the last exchange that was finished."""

    @property
    def membership(self) -> Membership:
        return membership_in(self._options) or Membership()

    def begin(self, server: str) -> Work[None]:
        """With the key that it had there, if it had one."""
        yield from self._options.read_again()
        held = self.membership
        known = held.key and held.server == server
        self._keep(held._replace(on=True) if known else Membership(server, new_token(), on=True))
        yield from self._store.settled()  # a key that has been used must never be lost
        yield from self._options.read_again()  # and another tab may have made one too

    def bring_level(self, *, listen: bool = True) -> Work[None]:
        def exchange(remote: Remote, key: str) -> Work[None]:
            yield from self.exchange.run(remote, key, listen=listen or key != self._level_with)
            self._level_with = key

        yield from self._with_key(exchange)
        if self.membership.former:
            yield from self._forward()

    def invite(self, server: str) -> Work[str]:
        """The code of a link to its copy there, which is begun if there is none."""
        if self.membership.key and self.membership.server == server:
            try:
                code = yield from self._with_key(Remote.invite)
            except ServerError as error:
                if error.cause != DeletedError.cause:
                    raise
            else:
                self._keep(self.membership._replace(on=True))
                return code
        code = yield from (yield from self._reach(server)).invite(key := new_token())
        yield from self._before_leaving_for(server)
        self._keep(Membership(server, key, on=True, on_trial=not server))
        return code

    def join(self, server: str, code: str) -> Work[None]:
        """The next `bring_level` joins the facts, and sends this device's others on after it."""
        remote = yield from self._reach(server)
        if not (yield from remote.peek(code)):  # so that a bad link changes nothing
            yield from self._before_leaving_for(server)
        key, held = (yield from remote.claim(code)), self.membership
        if key == held.key:
            self._keep(held._replace(on=True))
        else:
            self._keep(Membership(server, key, True, held.key if held.server == server else ""))

    def turn_off(self) -> None:
        self._keep(self.membership._replace(on=False))

    def delete(self) -> Work[None]:
        if self.membership.former:
            yield from self._forward()
        yield from self._with_key(Remote.delete)
        self._keep(Membership())

    def _before_leaving_for(self, server: str) -> Work[None]:
        """It takes along what its other devices have sent. A server that it leaves may be gone."""
        if self.membership.key:
            stays = self.membership.server == server
            try:
                yield from self.bring_level()
            except BadInputError:
                if stays and self.membership.key:
                    raise

    def _forward(self) -> Work[None]:
        held = self.membership
        if held.former != held.key:
            with suppress(MovedError):  # its devices have followed another of theirs
                yield from (yield from self._reach(held.server)).forward(held.former, held.key)
        self._keep(self.membership._replace(former=""))

    def _with_key(self, ask: Callable[[Remote, str], Work[T]]) -> Work[T]:
        """It follows a copy that has been joined to another, and lets go of a deleted one."""
        remote = yield from self._reach(self.membership.server)
        for _move in range(_MOST_MOVES):
            try:
                return (yield from ask(remote, self.membership.key))
            except MovedError as moved:
                self._keep(self.membership._replace(key=str(moved.fields["key"])))
            except ServerError as error:
                if error.cause == DeletedError.cause:
                    self._keep(Membership())
                raise
        raise nonsense()

    def _keep(self, membership: Membership) -> None:
        keep_membership(self._options, membership)
