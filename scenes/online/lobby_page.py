"""How a lobby looks: a heading, the QR code and the link, the players, and the buttons."""

from typing import NamedTuple

from game.language import _
from game.rooms.states import Phase, RaceState, RoomState
from scenes.framework.page import Page
from scenes.online import wording
from scenes.online.lanes import draw_lanes, draw_results
from scenes.online.qr import draw_qr
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, place_row
from sprites.widgets.widget import Widget

_ROW, _LOW_ROW = 34, 26
_WIDEST = 940


class LobbyContent(NamedTuple):
    heading: str
    about: str
    state: RoomState | None
    link: str
    inviting: bool
    with_code: bool
    extras: list[Widget]
    buttons: list[Button]
    """In a row under the `extras`."""
    footer: list[Button]


def _has_results(state: RoomState) -> bool:
    return isinstance(state, RaceState) and state.phase is Phase.OVER


class LobbyPage(Page):
    _shown: LobbyContent

    def show(self, content: LobbyContent) -> None:
        self._shown = content
        self.widgets = [*content.extras, *content.buttons, *content.footer, self.back_button]

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas, self._shown.footer)
            if canvas.low:
                side = (
                    min(cut.rest.w * 0.42, canvas.area.h - 2 * Space.CONTROL - 40)
                    * self._shown.with_code
                )
                self._code = cut.left(side, Space.SNUG).top(side)
            self._place_words(canvas, cut, code_between=canvas.tall)
            self.column.end(cut)
            return
        area = self.place_header(canvas)
        cut = Cutter(area.middle(min(area.w, _WIDEST if self._shown.with_code else 640), area.h))
        side = 400 * self._shown.with_code
        self._code = cut.left(side, Space.WIDE * self._shown.with_code).middle(side, side)
        trial = Cutter(cut.rest)
        self._place_words(canvas, trial, code_between=False)
        cut.top(max(0, trial.rest.h - Space.LARGE_CONTROL - Space.GAP) / 2)
        self._place_words(canvas, cut, code_between=False)
        if self._shown.footer:
            place_row(canvas, self._shown.footer, cut.top(Space.LARGE_CONTROL))

    def _place_words(self, canvas: Canvas, cut: Cutter, *, code_between: bool) -> None:
        width, style = cut.rest.w, self._style(canvas)
        self._heading_area = cut.top(Space.CONTROL if canvas.compact else 56)
        self._about = cut.top(
            canvas.paragraph_height(self._shown.about, width, style) + 1, Space.TIGHT
        )
        if code_between:
            side = min(width, 260, canvas.area.h * 0.36) * self._shown.with_code
            self._code = cut.top(side, Space.HAIR).middle(side, side)
        link = canvas.paragraph_height(self._link_lines(canvas, width), width, Type.LABEL) + 1
        self._link_area = cut.top(link * self._shown.inviting, Space.TIGHT)
        state = self._shown.state
        self._rows = len(state.players) + _has_results(state) if state else 0
        row = _ROW if self._rows < 5 or canvas.compact else _LOW_ROW
        self._players = cut.top((self._rows * row + Space.GAP) * bool(state), Space.TIGHT)
        for widget in self._shown.extras:
            widget.area = cut.top(Space.CONTROL, Space.TIGHT)
        if self._shown.buttons:
            place_row(canvas, self._shown.buttons, cut.top(Space.CONTROL, Space.TIGHT))

    def _link_lines(self, canvas: Canvas, width: float) -> str:
        fits = canvas.text_width(self._shown.link, Type.LABEL) < width
        return self._shown.link if fits else self._shown.link.replace("#", "\n#")

    def _style(self, canvas: Canvas) -> Style:
        return Type.CAPTION if canvas.compact else Type.BODY

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        heading, about = self._shown.heading, self._shown.about
        with canvas.told_as("status", f"{heading} {about}", self._heading_area):
            canvas.text(
                heading,
                self._heading_area,
                Type.HEADING if canvas.compact else Type.BANNER,
                align="center",
            )
            canvas.paragraph(about, self._about, self._style(canvas), align="center")
        if self._shown.with_code:
            draw_qr(canvas, self._code, self._shown.link)
        if self._shown.inviting:
            with canvas.told_as("text", self._shown.link, self._link_area):
                lines = self._link_lines(canvas, self._link_area.w)
                canvas.paragraph(lines, self._link_area, Type.LABEL, align="center")
        if self._shown.state:
            self._draw_players(canvas, self._shown.state)

    def _draw_players(self, canvas: Canvas, state: RoomState) -> None:
        canvas.panel(self._players)
        margin = Space.TIGHT if canvas.tall else Space.GAP
        rows = self._players.inset(margin, Space.TIGHT).rows(self._rows)
        if isinstance(state, RaceState) and _has_results(state):
            draw_results(canvas, rows, state)
        elif isinstance(state, RaceState) and not self._shown.inviting:
            draw_lanes(canvas, dict(enumerate(rows)), state)
        else:
            for seat, row in enumerate(rows):
                _draw_player(canvas, row, seat, state)


def _draw_player(canvas: Canvas, row: Area, seat: int, state: RoomState) -> None:
    player, cut = state.players[seat], Cutter(row)
    standing = wording.standing_of(player, state)
    name = _("{name} (you)", name=player.name) if seat == state.seat else player.name
    with canvas.told_as("text", f"{name}: {standing}", row):
        beside = row.w - canvas.text_width(standing, Type.CAPTION) - Space.TIGHT
        if canvas.fits(name, beside, Type.LABEL):
            canvas.text(standing, row, Type.CAPTION, canvas.theme.quiet, "right")
            cut.right(row.w - beside)
        canvas.text(name, cut.rest, Type.LABEL)
