"""Keeps the copy level in the background. It loads nothing more until there is a copy to keep."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from config.membership import Membership, keep_membership, membership_in
from game.errors import BadInputError
from game.messages import sentence
from game.work import Work
from scenes.framework.app import App
from scenes.framework.scheduler import Job, Timer

if TYPE_CHECKING:
    from game.sync.remote import Remote
    from scenes.devices.copy import Copy
    from scenes.devices.safeguards import Safeguards

T = TypeVar("T")

_AFTER_A_SCREEN = 0.3
"""So that its first frames, and a first move, come first."""
_AFTER_A_MOVE, _AFTER_A_MOVE_ALONE = 2, 15
_BETWEEN_LOOKS = 10
_AFTER_FAILURES = (3, 10, 30, 120)
_FACTS_IN_A_FRAME, _FACTS_ON_A_THREAD = 80, 2500


class Keeper:
    def __init__(self, app: App) -> None:
        self.problem = ""
        """Why the last exchange failed, as a sentence."""
        self.level = False
        """Whether the last exchange was finished."""
        self._app, self._in_a_page = app, not app.host.can_serve
        self._round, self._order, self._timer = Job(), Job(), Timer()
        self._failures = self._news_told = 0
        self._shared, self._listen = False, True
        self._has_server = not self._in_a_page
        self._expecting_until = 0.0
        if (
            self.membership.on_trial and not self._in_a_page
        ):  # nobody came, so this computer does not listen unasked
            keep_membership(app.options, self.membership._replace(on=False))
        app.store.on_write = self._after_a_write

    @property
    def membership(self) -> Membership:
        return membership_in(self._app.options) or Membership()

    @cached_property
    def copy(self) -> Copy:
        from scenes.devices.copy import Copy

        at_once = _FACTS_IN_A_FRAME if self._in_a_page else _FACTS_ON_A_THREAD
        return Copy(self._app.store, self._app.options, self.reach, at_once)

    def nudge(self) -> Job:
        """The screen has changed, or has come into sight or left it."""
        if self._app.in_sight:
            self._listen |= self._shared
            self._within(_AFTER_A_SCREEN)
        elif self._has_work and not self._order.pending:  # a hidden page may not last
            self._listen |= self.membership.on_trial
            self._round.cancel()
            self._begin_round()
        return self._round

    def order(
        self,
        work: Callable[[], Work[T]],
        on_done: Callable[[T], object],
        on_failure: Callable[[str], object],
    ) -> None:
        """What the player has asked for. It goes before any exchange, and outlives its screen."""

        def carry_out() -> Work[None]:
            try:
                if self._in_a_page:
                    yield from self._safeguards.recall()
                answer = yield from work()
            except BadInputError as error:
                on_failure(sentence(error))
            else:
                self.problem, self.level, self._failures = "", False, 0
                on_done(answer)
            self._listen = True
            self._within(0)

        self._round.cancel()
        self._order.cancel()
        self._order = self._app.scheduler.run(carry_out())

    def expect_a_device(self, seconds: float) -> None:
        self._expecting_until = self._app.now + seconds

    def turn_off(self) -> None:
        self._round.cancel()
        self.copy.turn_off()
        self.problem = ""
        self._within(0)

    def reach(self, server: str) -> Work[Remote]:
        from game.sync.remote import Remote

        network = yield from self._app.host.network()
        if not (address := network.home or server):
            address = (network.hosting or (yield from network.host(self._app.language))).here
        return Remote(network.post, address)

    @cached_property
    def _safeguards(self) -> Safeguards:
        from scenes.devices.safeguards import Safeguards

        return Safeguards(self._app, self.reach, lambda: self.copy)

    @property
    def _has_work(self) -> bool:
        return self._in_a_page or self.membership.on

    def _after_a_write(self) -> None:
        if self._has_server and not self._failures:
            self._within(_AFTER_A_MOVE if self._shared else _AFTER_A_MOVE_ALONE)

    def _within(self, seconds: float) -> None:
        sooner = not self._timer.pending or self._app.now + seconds < self._timer.due
        if sooner and self._has_work:
            self._timer.cancel()
            self._timer = self._app.scheduler.after(seconds, self._begin_round)

    def _begin_round(self) -> None:
        self._timer.cancel()
        if self._round.pending or self._order.pending:
            self._within(_AFTER_A_MOVE)
        else:
            self._round = self._app.scheduler.run(self._keep_level())

    def _keep_level(self) -> Work[None]:
        was_on = self.membership.on
        try:
            if self._in_a_page:
                self._has_server = bool((yield from self._app.host.network()).copies)
                yield from self._safeguards.see_to_them()
            if self._has_server and self.membership.on:
                yield from self._exchange()
            self.problem, self.level, self._failures = "", True, 0
        except BadInputError as error:
            self.problem, self.level, self._failures = sentence(error), False, self._failures + 1
            if was_on and not self.membership.on:  # another device has deleted the copy
                self._app.store.notices.append(self.problem)
        if self._failures and self._app.in_sight:
            self._within(_AFTER_FAILURES[min(self._failures, len(_AFTER_FAILURES)) - 1])
        elif self._shared and self.membership.on and self._app.in_sight:
            self._listen = True
            self._within(_BETWEEN_LOOKS)

    def _exchange(self) -> Work[None]:
        try:
            yield from self.copy.bring_level(listen=self._listen)
        except BadInputError:
            self._tell_of_news()
            raise
        shared = self.copy.exchange.shared
        self._listen, self._shared = False, shared or self._app.now < self._expecting_until
        if shared:
            keep_membership(self._app.options, self.membership._replace(on_trial=False))
        self._tell_of_news()

    def _tell_of_news(self) -> None:
        if self._news_told != (news := self.copy.exchange.news):
            self._news_told = news
            self._app.on_news()
