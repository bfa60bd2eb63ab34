"""What is kept of the progress and where, and the ways to share, stop or delete the copy."""

from collections.abc import Callable
from functools import partial

from config.tickets import chosen_server
from game.language import _
from game.work import Work
from scenes.devices import wording
from scenes.devices.inviting import InviteDeviceScene
from scenes.devices.keeper import Keeper
from scenes.devices.notice import NoticePage
from scenes.devices.offer import OfferScene
from scenes.framework.app import App
from scenes.framework.scene import Scene
from sprites.widgets.controls import Button


def devices_scene(app: App, keeper: Keeper) -> Work[Scene]:
    if app.host.can_serve:
        return DevicesScene(app, keeper)
    network = yield from app.host.network()
    if network.copies == "anyone" or (network.copies and keeper.membership.key):
        return DevicesScene(app, keeper, network.home)
    return OfferScene(app)


class DevicesScene(NoticePage):
    def __init__(self, app: App, keeper: Keeper, home: str = "") -> None:
        """`home` is the server that a page came from."""
        super().__init__(app, _("Devices"))
        self._keeper, self._home = keeper, home
        self._add = Button("", "a", self._invite, primary=True)
        self._enter = Button(_("Enter a link"), "e", app.router.enter_code)
        self._off = Button(_("Turn off"), "o", keeper.turn_off)
        self._on = Button(_("Turn on"), "o", self._turn_on)
        self._delete = Button(_("Delete the copy"), "d", self._ask_to_delete)
        self._deleted = False

    @property
    def _server(self) -> str:
        """Where the copy is, or would be."""
        held = self._keeper.membership
        return held.server if held.key or self._home else chosen_server(self.app.options)

    def _invite(self) -> None:
        self.app.scenes.push(
            InviteDeviceScene(self.app, self._keeper, self._server, self._add.label)
        )

    def _ask_to_delete(self) -> None:
        def on_deleted() -> None:
            self._deleted = True
            if self.app.scenes.top is asking:
                asking.back()
            elif self.app.scenes.top is not self:
                self.app.toast.show(_("The copy is deleted."))

        asking = DeleteScene(self.app, self._keeper, on_deleted)
        self.app.scenes.push(asking)

    def _turn_on(self) -> None:
        begin = partial(self._keeper.copy.begin, self._server)
        self._keeper.order(begin, lambda _none: None, self.app.toast.show)

    def refresh(self) -> None:
        keeper, held = self._keeper, self._keeper.membership
        place = wording.place_of(self._home or self._server)
        self._add.label = _("Add a device") if place or held.key else _("Continue on my phone")
        switch = [self._off] if held.on else [self._on] * bool(held.key or self._home)
        self.show(
            self._words(place), [self._add, self._enter, *switch, *[self._delete] * bool(held.key)]
        )
        waiting = _("Up to date.") if keeper.level else _("Exchanging…")
        problem = keeper.problem and f"{keeper.problem} {_('Your progress is safe here.')}"
        deleted = _("The copy is deleted.") * (self._deleted and not held.key)
        self.status = (problem or waiting) if held.on else deleted
        self.troubled = bool(keeper.problem)

    def _words(self, place: str) -> list[str]:
        held, what = self._keeper.membership, wording.what_is_kept()
        if held.on and not place:
            listens = _("While the game is open, this computer takes visitors from its network.")
            return [
                _("This computer keeps a copy of your progress for your other devices."),
                what,
                listens,
            ]
        if held.on:
            return [_("A copy of your progress is kept at {address}.", address=place), what]
        if held.key:
            where = place or _("this computer")
            return [
                _(
                    "This device sends nothing. The copy at {address} stays until you delete it.",
                    address=where,
                ),
                _("Adding a device turns the copy on again."),
                what,
            ]
        return [
            _("Your progress is on this device alone."),
            _("If you add another, a copy will be kept at {address}.", address=place)
            if place
            else _("A phone on the same Wi-Fi can share it, through a copy on this computer."),
            what,
        ]


class DeleteScene(NoticePage):
    def __init__(self, app: App, keeper: Keeper, on_deleted: Callable[[], object]) -> None:
        super().__init__(app, _("Delete the copy"))
        self._keeper, self._on_deleted = keeper, on_deleted
        self._delete = Button(_("Delete for good"), "y", self._order)
        self.show(
            [
                _("The server forgets your progress, and your devices stop sharing it."),
                _("Each device keeps what it has. A browser that is erased gets nothing back."),
            ],
            [self._delete],
        )

    def _order(self) -> None:
        self.status, self.troubled = _("Connecting…"), False
        self._keeper.order(self._keeper.copy.delete, lambda _none: self._on_deleted(), self.fail)
