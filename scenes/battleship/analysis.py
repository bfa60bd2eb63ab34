"""The review of one seat's battle: each shot's chance beside the best on offer."""

from collections.abc import Callable

from game.battleship import Cell, Game, Seat
from game.battleship.aiming.review import Judgement, shots_of
from game.battleship.messages import seat_name, verdict
from game.history import History
from game.language import _, plural
from game.work import Work
from scenes.battleship.sidebar import told
from scenes.play.analysis import Analysis
from sprites.widgets.chart import Bar

_NEARLY = 0.9


class ShotAnalysis(Analysis):
    gives_verdict = True

    def __init__(
        self, history: History[Game], seat: Seat, on_shot: Callable[[Cell], object]
    ) -> None:
        super().__init__()
        self.legend = _("Green: the shot's chance · grey: the best · × ruled out")
        self.name = seat_name(history.state, seat)
        self._shots = shots_of(history, seat)
        self.stops = [*(shot.position for shot in self._shots), history.position]
        self._ending = history.state
        self._judgements: list[Judgement] = []
        self._on_shot = on_shot
        self._costliest: int | None = None

    def extend(self) -> Work[bool]:
        judgement = yield from self._shots[len(self.bars)].judge()
        self._judgements.append(judgement)
        self.bars.append(Bar(judgement.chance, judgement.best, judgement.ruled_out))
        if more := len(self.bars) < len(self._shots):
            return more
        losses = [each.best - each.chance for each in self._judgements]
        good = sum(each.chance >= _NEARLY * each.best for each in self._judgements)
        self._costliest = losses.index(max(losses)) if good < len(losses) else None
        self.verdict = plural(
            "{good} of {n} shot went to one of the likeliest cells.",
            "{good} of {n} shots went to one of the likeliest cells.",
            len(losses),
            good=good,
        )
        return False

    def turning_point(self) -> int | None:
        return self._costliest

    def point_out(self, stop: int) -> None:
        if stop < len(self._shots):
            self._on_shot(self._shots[stop].shot.cell)

    def caption(self, stop: int) -> str:
        if stop == len(self._shots):
            return verdict(self._ending)
        caption = self._shots[stop].caption(
            self._judgements[stop] if stop < len(self.bars) else None, told
        )
        return f"{_('The costliest shot.')} {caption}" if stop == self._costliest else caption
