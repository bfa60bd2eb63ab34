"""Shows the link that adds a device, and its QR code, until that is used or runs out."""

from urllib.parse import urlsplit

from game.language import _
from game.links.device_links import DeviceLink
from game.sync.protocol import LINK_SECONDS, NoLinkError
from game.sync.remote import ServerError
from game.work import Work
from scenes.devices.keeper import Keeper
from scenes.framework.app import App
from scenes.framework.network import Hosting
from scenes.online.lobby_page import LobbyContent, LobbyPage
from scenes.online.wording import no_network, nobody_comes
from scenes.screens.passing_on import link_button
from sprites.widgets.controls import Button, Spinner
from sprites.widgets.widget import Widget

_BETWEEN_LOOKS, _NOBODY_SECONDS = 2, 45


class InviteDeviceScene(LobbyPage):
    def __init__(self, app: App, keeper: Keeper, server: str, title: str) -> None:
        super().__init__(app, title)
        self._keeper, self._server, self._home = keeper, server, ""
        self._hosting: Hosting | None = None
        self._address: Spinner[str] | None = None
        self._share = link_button(app, lambda: self.link)
        self._again = Button(_("Make a new link"), "enter", self._ask, primary=True)
        self._done = Button(_("Menu"), "enter", app.scenes.go_home, primary=True)
        self._ask()

    @property
    def link(self) -> str:
        own = self._hosting.addresses if self._hosting else []
        server = self._address.value if self._address else next(iter(own), self._home)
        return str(DeviceLink(server, self._code_in_link))

    def _ask(self) -> None:
        self._code_in_link, self._problem, self._added, self._made_at = "", "", False, self.app.now
        self._keeper.order(self._invite, self._show_link, self._fail)

    def _invite(self) -> Work[str]:
        network = yield from self.app.host.network()
        self._home = network.home or self._server
        if not self._home:
            self._hosting = hosting = yield from network.host(self.app.language)
            self._home, self._address = hosting.here, None
            if hosting.addresses[1:]:
                names = {address: urlsplit(address).netloc for address in hosting.addresses}
                self._address = Spinner(names, hosting.addresses[0], hosting.listen_at)
                self._address.name = _("This computer's address")
        return (yield from self._keeper.copy.invite(self._server))

    def _show_link(self, code: str) -> None:
        self._code_in_link, self._made_at = code, self.app.now
        self._keeper.expect_a_device(LINK_SECONDS)
        self._look_later()

    def _fail(self, problem: str) -> None:
        self._problem = problem

    def _look_later(self) -> None:
        self.scheduler.after(_BETWEEN_LOOKS, lambda: self.scheduler.run(self._look()))

    def _look(self) -> Work[None]:
        remote, cause = (yield from self._keeper.reach(self._server)), ""
        try:
            self._added = yield from remote.peek(self._code_in_link)
        except ServerError as error:
            cause = error.cause
        if self._added:
            self.app.sounds.play("ping")
            self._keeper.nudge()
        elif cause == NoLinkError.cause or self.app.now > self._made_at + LINK_SECONDS:
            self._fail(_("That link has run out."))
        else:
            self._look_later()

    def refresh(self) -> None:
        hosting = self._hosting
        ended = self._problem or self._added
        inviting = bool(self._code_in_link and not ended and (not hosting or hosting.addresses))
        with_code = inviting and not (hosting and hosting.no_page)
        extras: list[Widget] = [self._address] if self._address and inviting else []
        footer = [self._share] if inviting else [self._done if self._added else self._again]
        footer *= bool(self._code_in_link or ended)
        self.show(
            LobbyContent(*self._words(), None, self.link, inviting, with_code, extras, [], footer)
        )
        if self.focus not in self.widgets:
            self.focus = next(iter(footer), None)

    def _words(self) -> tuple[str, str]:
        hosting = self._hosting
        if self._problem:
            return _("No link"), self._problem
        if self._added:
            return _("Device added"), _("Both now have the same stars, streak, ranks and games.")
        if not self._code_in_link:
            own = self.app.host.can_serve and not self._server
            slow = _("The first time, building the phone's page takes a little while.")
            return _("Getting ready…"), slow if own else ""
        lines = [
            _(
                "Open the link on your other device, and show nobody else. "
                "It works once, for ten minutes."
            )
        ]
        if hosting and not hosting.addresses:
            return no_network()
        if hosting:
            lonely = self.app.now > self._made_at + _NOBODY_SECONDS
            same_network = _(
                "The phone must be on this Wi-Fi, and this game open, whenever it plays."
            )
            lines += [hosting.notice, nobody_comes() if lonely else same_network]
        if hosting and hosting.no_page:
            only = _("The link works only in another copy of the desktop game.")
            return _("Send the link"), " ".join(filter(None, [hosting.no_page, only, *lines[:2]]))
        return _("Scan to join"), " ".join(filter(None, lines))
