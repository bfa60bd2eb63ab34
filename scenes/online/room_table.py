"""What a duel's table and a race's share: the line to their room, and the way out."""

from abc import abstractmethod
from functools import partial

from game.language import _
from game.rooms.requests import Resign
from scenes.framework.app import App
from scenes.online.connection import Connection, Contact
from scenes.play.actions import ActionsScene
from scenes.play.coach import draw_card
from scenes.play.table_scene import TableScene
from scenes.screens.passing_on import link_button
from sprites.render.canvas import Canvas
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button


class RoomTable(TableScene):
    def __init__(self, app: App, title: str, connection: Connection, link: str) -> None:
        super().__init__(app, title, back=_("More"))
        self.back_button.short = "…"
        self.connection, self._link = connection, link

    @abstractmethod
    def ways_out(self) -> list[Button]: ...

    def take_refusal(self, message: str) -> None:
        self.refuse(message)

    def on_top(self) -> None:
        self.app.want_sound()
        self.connection.check()

    def back(self) -> None:
        buttons = [
            self._rules(),
            link_button(self.app, lambda: self._link),
            *self.ways_out(),
            Button(_("Menu"), "m", self.app.scenes.go_home),
        ]
        seated = self.connection.state and self.connection.state.me
        about = _("Your seat is kept if you leave.") if seated else _("You are watching.")
        self.app.scenes.push(ActionsScene(self.app, self.title, about, _("Resume"), buttons))

    def resign_button(self, label: str, warning: str) -> Button:
        def resign() -> None:
            self.app.scenes.back_to(self)
            if state := self.connection.state:
                self.connection.act_or_refuse(Resign(state.game))

        sure = ActionsScene(self.app, label, warning, _("Back"), [Button(label, "y", resign)])
        return Button(label, "q", partial(self.app.scenes.push, sure))

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.connection.contact is not Contact.UP:
            words = self.connection.problem or _("Reconnecting…")
            place = canvas.area.inset(Space.SNUG).top(Space.CONTROL).move(0, 48 * canvas.tall)
            place = place.middle(min(place.w, canvas.text_width(words, Type.LABEL) + 40), place.h)
            draw_card(canvas, place)
            with canvas.told_as("status", words, place):
                canvas.paragraph(
                    words, place.inset(Space.TIGHT, 2), Type.LABEL, align="center", middle=True
                )
