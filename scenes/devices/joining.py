"""Where a link from another device leads. Nothing is sent or spent until the player agrees."""

from functools import partial

from game.errors import BadInputError
from game.language import _
from game.links.device_links import DeviceLink
from game.work import Work
from scenes.devices import wording
from scenes.devices.keeper import Keeper
from scenes.devices.notice import NoticePage
from scenes.framework.app import App
from scenes.framework.scene import Scene
from sprites.widgets.controls import Button


def scene_for(app: App, keeper: Keeper, link: DeviceLink) -> Work[Scene]:
    if app.host.can_serve:
        if not link.server:
            raise BadInputError(_("give the whole link, which names its server"))
        return JoinDeviceScene(app, keeper, link, link.server)
    network = yield from app.host.network()
    if link.server not in ("", network.home) or not network.copies:
        raise BadInputError(_("that link is for another site; open it in the browser"))
    return JoinDeviceScene(app, keeper, link._replace(server=""), network.home)


class JoinDeviceScene(NoticePage):
    def __init__(self, app: App, keeper: Keeper, link: DeviceLink, address: str) -> None:
        super().__init__(app, _("Add this device"))
        self._keeper, self._link, self._address = keeper, link, address
        self._join = Button(_("Join the two"), "enter", self._order, primary=True)

    def refresh(self) -> None:
        held = self._keeper.membership
        others = wording.left_behind(held, self._link.server) or (
            _("Any devices that you have added to this one come along.") if held.key else ""
        )
        self.show(
            [
                _(
                    "This device and the one that made the link will share their stars, streak, "
                    "ranks and games. Neither loses anything."
                ),
                _(
                    "The copy is kept at {address}. Joining cannot be undone, so use only a link "
                    "that you made yourself.",
                    address=wording.place_of(self._address),
                ),
                others,
            ],
            [self._join],
        )

    def _order(self) -> None:
        if self.troubled or not self.status:  # a second press would find the link spent
            self.status, self.troubled = _("Connecting…"), False
            join = partial(self._keeper.copy.join, *self._link)
            self._keeper.order(join, self._on_joined, self.fail)

    def _on_joined(self, _none: None) -> None:
        if self.app.scenes.top is self:
            self.app.scenes.go_home()
        self.app.toast.show(_("Joined. Your progress now follows you."))
