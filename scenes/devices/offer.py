"""Where no server keeps a copy: the offer to install the page, and to back up."""

from functools import partial

from game.language import _
from scenes.devices import wording
from scenes.devices.notice import NoticePage
from scenes.framework.app import App
from scenes.screens.files import back_up
from sprites.widgets.controls import Button


class OfferScene(NoticePage):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Keep it safe"))
        self._back_up = Button(_("Back up"), "b", partial(back_up, app), primary=True)
        self._install = Button(_("Install"), "i", self._ask_the_browser)

    def _ask_the_browser(self) -> None:
        if install := self.app.host.install:
            install()

    def refresh(self) -> None:
        can_install = bool(self.app.host.install)
        installing = (
            _("Installed, the game is safer from that.")
            if can_install
            else _(
                "On the home screen it is safer: add it from the browser's Share button or menu. "
                "It may start empty there, so back up first."
            )
        )
        self.show(
            [
                wording.lost_with_the_browser(),
                installing,
                _("A backup is a file. Restore, in Options, takes it in on any device."),
            ],
            [self._back_up, *[self._install] * can_install],
        )
