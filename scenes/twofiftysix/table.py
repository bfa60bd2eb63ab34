"""What every table of 256 has: a crane between two barges."""

from abc import abstractmethod
from itertools import chain
from typing import Generic, TypeVar

from game.language import _
from game.twofiftysix import Move, Side
from game.twofiftysix.position import SeatView
from scenes.play.playback import Playback
from scenes.play.table import Table
from scenes.twofiftysix.barge import Barge
from sprites.render.theme import THEMES, tile_colors
from sprites.twofiftysix.crates import Build, Crate, build_of

BargeT = TypeVar("BargeT", bound=Barge)

KEYS = {
    Move.SPLIT_LEFT: "left",
    Move.SPLIT_RIGHT: "right",
    Move.MERGE_LEFT: "a",
    Move.MERGE_RIGHT: "d",
}


class DockTable(Table[SeatView], Generic[BargeT]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        setup = playback.view.setup
        doubles = (2 * value for value in setup.tile_values)
        self._colors = tile_colors(
            [*setup.tile_values, *setup.multiples, *chain(*setup.cargo), *doubles]
        )
        self.barges = {side: self._new_barge(side) for side in playback.view.sides}

    @abstractmethod
    def _new_barge(self, side: Side) -> BargeT: ...

    def crate(self, value: int) -> Crate:
        """A night brings sizes that its first hour does not know of."""
        color = self._colors.get(value) or THEMES["dark"].tile(value)
        return Crate(value, color, build_of(value) if self.view.stacked else Build.RIBBED)

    def _chain_refusal(self) -> str | None:
        game = self.playback.view_at()  # a key pressed in mid-chain meets the chain's end
        return {
            0: _("nothing can merge with {total}", total=game.total),
            2: _("there is a twin on each side; choose one"),
        }.get(len(game.merges()))

    def _merge_chain(self) -> None:
        """Merge for as long as there is just one way to."""
        game, links = self.playback.view_at(), []
        while len(merges := game.merges()) == 1:
            links.append(merges[0])
            game = game.after_merge(merges[0].side)
        self.playback.move(*links)
