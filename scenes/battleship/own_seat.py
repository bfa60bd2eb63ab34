"""A battle as one seat sees it, whoever fills the other."""

from functools import partial

from game.battleship import Cell, Seat, Shot, messages
from game.battleship.seat_view import SeatView
from game.language import _
from game.messages import percent
from scenes.battleship.battle import BattleTable
from scenes.battleship.lessons import tip_for
from scenes.framework.page import Figure
from scenes.play.playback import BEAT_SECONDS, Playback
from sprites.widgets.controls import Button
from sprites.widgets.widget import Widget


class OwnSeatTable(BattleTable):
    def __init__(self, playback: Playback[SeatView], seat: Seat) -> None:
        super().__init__(playback, seat)
        self._sink = Button(_("Fire until sunk"), "f", self._fire_until_sunk)
        self._rearrange = Button(_("Rearrange the fleet"), "a", lambda: self.rearrange())
        level = _(messages.LEVEL_NAMES[self.view.setup.level])
        self.subtitle = "" if self.view.names else _("against the computer: {level}", level=level)

    @property
    def news(self) -> tuple[Shot, ...]:
        """This seat's last shot, and the reply if it has come."""
        return self.view.latest[-2 if self.view.to_move is self.shooter else -1 :]

    def reveals(self, seat: Seat) -> bool:
        return seat is self.shooter or self.view.status.over

    def show(self, event: object) -> None:
        super().show(event)
        shots, misses = self.view.shots_by(self.shooter), self.view.misses_by(self.shooter)
        self.tip = tip_for(self.view.view_of(self.shooter))
        if shots:
            self.final_figures = [
                Figure(_("Shots"), str(shots)),
                Figure(_("Misses"), str(misses)),
                Figure(_("Accuracy"), percent(1 - misses / shots)),
            ]

    def pick_own(self, cell: Cell) -> None:
        sea = self.view.seas[self.shooter]
        if not (ship := sea.fleet.at(cell)):
            super().pick_own(cell)
            return
        left = ship.hull - sea.under_fire.hits_at(cell)
        fields = {"ship": ship.name, "cell": cell, "left": left, "hull": ship.hull}
        self.playback.message.say(_("{ship}, at {cell}: hull {left} of {hull}.", **fields))

    def refresh(self, focus: Widget | None) -> None:
        damaged = self.view.view_of(self.shooter).damaged
        self._sink.refusal = None if damaged else _("no enemy ship is damaged")
        if self.playback.untouched and not self.view.names:
            self.extras = [self._rearrange]
        else:
            self.extras = [self._sink] if self.view.setup.settings.multiple_hits else []
        super().refresh(focus)

    def _fire_until_sunk(self) -> None:
        known, cursor = self.view.view_of(self.shooter), self.target.board.cursor
        damaged = known.grid.cells_in(known.damaged)
        self._keep_firing(cursor if cursor and cursor in damaged else damaged[0])

    def _keep_firing(self, cell: Cell) -> None:
        self.fire(cell)
        playback, known = self.playback, self.view.view_of(self.shooter)
        if known.grid.bit(cell) & known.damaged and not playback.over:
            playback.repeat(2 * BEAT_SECONDS * playback.app.pace, partial(self._keep_firing, cell))
